"""Several papers named in one breath: "os Requerimentos n.ºs 7, 9 a 11/2020". Patterns read folded text."""

import re
from collections.abc import Iterator
from itertools import takewhile

from hybrid_ie.portuguese.papers import NUMBERED, Paper, Reference, find_papers, read_reference

_PLURAL = re.compile(r"\w+s\b|.*\bn\.? ?[º°o]\.?s")
_NEXT_NUMBER = re.compile(rf"(?:,? e|(?P<range> a| ao| ate)|[,;]) (?P<paper>{NUMBERED})(?! de [a-z]|[,.]\d|\w)")
_JOINT = re.compile(r"(?:[,;]| e) (?:[dn]?[oa]s? )?$| e aos? $")  # after a comma, "ao" tells what is amended
_EXCEPT = re.compile(
    r"\b(?:excep?to|excep?cao d[aeo]s?|salvo|menos) (?:[oa]s? )?(?:n\W|\d|requer|projec?t|propost|indic|moc)"
)
_LONGEST_RANGE = 100


def listed_with(first: str, plain: str) -> list[str]:
    """The names in the list that starts with the paper named `first`. A paper that is only cited ends the list."""
    papers = list(find_papers(plain, 0, len(plain)))
    at = next((at for at, paper in enumerate(papers) if paper.name == first), None)
    if at is None or _EXCEPT.search(plain, papers[at].end):
        return [first]
    joined = takewhile(lambda paper: _JOINT.search(plain, 0, paper.start), papers[at + 1 :])
    return list(dict.fromkeys(str(each) for paper in (papers[at], *joined) for each in _with_its_run(paper, plain)))


def _with_its_run(paper: Paper, plain: str) -> Iterator[Reference]:
    """With the bare numbers that follow a plural. The year of the last holds for those that have none."""
    run, end = [_read(plain[paper.start : paper.end])], paper.end
    while _PLURAL.match(plain, paper.start, paper.end) and (found := _NEXT_NUMBER.match(plain, end)):
        last, end = _read(found["paper"]), found.end()
        between = range(int(run[-1].number) + 1, int(last.number)) if found["range"] else range(0)
        if between and between.stop - between.start > _LONGEST_RANGE:
            break
        run += [*(last._replace(number=str(number)) for number in between), last]
    while not run[-1].year and any(each.year for each in run):  # "e 6/2025, 2 votos contra"
        run.pop()
    for at, each in enumerate(run):
        yield Reference(paper.kind, each.number, next((later.year for later in run[at:] if later.year), ""))


def _read(plain: str) -> Reference:
    return read_reference(plain) or Reference("", "0", "")
