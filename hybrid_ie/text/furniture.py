"""Find running headers, footers and page numbers."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from hybrid_ie.text.folding import fold
from hybrid_ie.text.sentences import ends_sentence

BLANK = "\0"
_EDGE_LINES = 10
_SHORTEST_WRAP = 45
_LONGEST_LINE = 200
_SHARE_OF_PAGES = 0.4  # under a half, since odd and even pages may differ
_PAGE_NUMBER = re.compile(
    r"(\bpag(ina|\.)? ?\d+ ?(de|/) ?\d+|(^|[-–|] |  )\W{0,3}(pag(ina)?|p|fls?|folha)\W{1,3}\d+)\W*$"
    r"|^\s*\d{1,3}/\d{1,3}\s*$"
)
_LETTERHEAD = re.compile(
    r"\s*(camara municipal|assembleia (municipal|de freguesia)|municipio de|estado d[eo]|ac?ta (n|da \d))"
)
_BARE_NUMBER = re.compile(r"[-–\s]*\d{1,4}( ?(/|de) ?\d{1,4})?[-–\s]*")
# A formula can end many pages by chance, and to drop it would lose a vote.
_CONTENT = re.compile(
    r"\b(deliber(ou|ad|acao ?:)|vot(o|ou|aram|os|acao)\b|abst[ei]|contra\b|favor|unanim|maioria"
    r"|(aprov|reprov|rejeit|ratific|autoriz|retir|adi)(ad[oa]s?|ar|ou)\b|(in)?defer(id|ir|iu))"
)
# With one item to a page, the items' numbers count pages too.
_ITEM = re.compile(r"\s*(ponto|item|proposta|deliberacao|projeto|mocao|requerimento|indicacao|\d+\. [a-z])")
_ARTICLE = re.compile(r"\b((d|n|pel|a)?[ao]|[dn]?est[ae])\s*$")
_LONGEST_ENTRY = 60

_Key = tuple[str, int | None]


def blank_furniture(text: str) -> str:
    """The text at the same length, with each character of furniture replaced by BLANK."""
    pages = [re.split(r"(\r\n?|\n)", page) for page in text.split("\f")]
    edges = [[at for at, line in enumerate(lines) if line.strip()] for lines in pages]
    running = _running_keys([[lines[at] for at in filled] for lines, filled in zip(pages, edges, strict=True)])
    copies = Counter(line.strip() for lines in pages for line in lines)
    for number, (lines, filled) in enumerate(zip(pages, edges, strict=True)):
        furniture = {at for at in filled if _is_page_number(lines[at])}
        for inwards in (filled[:_EDGE_LINES], filled[::-1][:_EDGE_LINES]) if running else ():
            for at in inwards:
                if at not in furniture and running.isdisjoint(_keys(lines[at], number)):
                    break
                furniture.add(at)
        body = [at for at in filled[:-1] if at not in furniture]
        furniture.update(at for above, at in pairwise(body) if _interrupts(lines[above], lines[at], copies))
        for at in furniture:
            lines[at] = BLANK * len(lines[at])
    return "\f".join("".join(lines) for lines in pages)


def _running_keys(pages: list[list[str]]) -> set[_Key]:
    """What recurs at the edges of pages. A line that only ever carries on a vote, such as a voter's name, does not."""
    if len(pages) < 2:
        return set()
    seen, outside_votes, in_vote = Counter[_Key](), set[_Key](), False
    for number, lines in enumerate(pages):
        on_page = set()
        for at, line in enumerate(lines):
            if min(at, len(lines) - 1 - at) < _EDGE_LINES:
                on_page.update(keys := list(_keys(line, number)))
                outside_votes.update(() if in_vote else keys)
            in_vote = bool(_CONTENT.search(fold(line))) or (in_vote and len(line.strip()) < _LONGEST_ENTRY)
            in_vote = in_vote and not ends_sentence(line.rstrip().rstrip("-_ "))
        seen.update(on_page)
    return {key for key in outside_votes if seen[key] >= max(2, _SHARE_OF_PAGES * len(pages))}


def _is_page_number(line: str) -> bool:
    if len(line) >= _LONGEST_LINE or not (found := _PAGE_NUMBER.search(plain := fold(line))):
        return False
    if fraction := re.fullmatch(r"\s*(\d+)/(\d+)\s*", line):
        return 0 < int(fraction[1]) <= int(fraction[2])
    cites_a_page = found.start() > 0 and line[0].islower() and " " in line[: found.start()].strip()
    return not cites_a_page and not _CONTENT.search(plain)


def _interrupts(above: str, line: str, copies: Counter[str]) -> bool:
    """Whether a letterhead breaks into a sentence, as it does in text that has lost its page breaks."""
    unfinished = len(above) >= _SHORTEST_WRAP and (above.rstrip()[-1].islower() or above.rstrip().endswith(","))
    stands_out = len(line) < 0.7 * len(above) < _LONGEST_LINE and line[0].isupper() and line.rstrip()[-1].isalnum()
    if not (unfinished and stands_out and _LETTERHEAD.match(plain := fold(line))) or _CONTENT.search(plain):
        return False
    # After "remeter à", a lone "Assembleia Municipal" is the sentence going on.
    return line.isupper() or copies[line.strip()] > 1 or not _ARTICLE.search(fold(above))


def _keys(line: str, page: int) -> Iterator[_Key]:
    """What a line shares with its twins on other pages: all of it, or all but a number that counts pages."""
    if len(line) > _LONGEST_LINE or _CONTENT.search(plain := fold(line)):
        return
    line = " ".join(line.split())
    if not _BARE_NUMBER.fullmatch(line):
        yield line, None
    for number in () if _ITEM.match(plain) else re.finditer(r"\d{1,6}", line):
        yield f"{line[: number.start()]}#{line[number.end() :]}", int(number[0]) - page
