"""Find running headers, footers and page numbers."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from hybrid_ie.text.folding import fold

BLANK = "\0"
_EDGE_LINES = 10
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
_CONTENT = re.compile(r"\b(deliber(ou|ad)|vot(o|ou|aram|os)\b|absten|contra\b|favor\b)|ad[oa]s?,? por\b|unanim|maioria")


def blank_furniture(text: str) -> str:
    """The text at the same length, with each character of furniture replaced by BLANK."""
    pages = [re.split(r"(\r\n?|\n)", page) for page in text.split("\f")]
    edges = [[at for at, line in enumerate(lines) if line.strip()] for lines in pages]
    seen = Counter(
        key
        for number, (lines, filled) in enumerate(zip(pages, edges, strict=True))
        for key in {key for at in filled[:_EDGE_LINES] + filled[-_EDGE_LINES:] for key in _keys(lines[at], number)}
    )
    needed = max(2, _SHARE_OF_PAGES * len(pages))
    for number, (lines, filled) in enumerate(zip(pages, edges, strict=True)):
        furniture = {at for at in filled if _is_page_number(lines[at])}
        furniture.update(at for above, at in pairwise(filled[:-1]) if _interrupts(lines[above], lines[at]))
        for inwards in (filled[:_EDGE_LINES], filled[::-1][:_EDGE_LINES]) if len(pages) > 1 else ():
            for at in inwards:
                recurs = any(seen[key] >= needed for key in _keys(lines[at], number))
                if not (recurs or at in furniture):
                    break
                furniture.add(at)
        for at in furniture:
            lines[at] = BLANK * len(lines[at])
    return "\f".join("".join(lines) for lines in pages)


def _is_page_number(line: str) -> bool:
    return len(line) < _LONGEST_LINE and bool(_PAGE_NUMBER.search(plain := fold(line))) and not _CONTENT.search(plain)


def _interrupts(above: str, line: str) -> bool:
    """Whether a letterhead breaks into a sentence, as it does in text that has lost its page breaks."""
    unfinished = above.rstrip()[-1].islower() or above.rstrip().endswith(",")
    stands_out = len(line) < 0.7 * len(above) < _LONGEST_LINE and line[0].isupper() and line.rstrip()[-1].isalnum()
    return unfinished and stands_out and bool(_LETTERHEAD.match(plain := fold(line))) and not _CONTENT.search(plain)


def _keys(line: str, page: int) -> Iterator[tuple[str, int | None]]:
    """What a line shares with its twins on other pages: all of it, or all but a number that counts pages."""
    if len(line) > _LONGEST_LINE or _CONTENT.search(fold(line)):
        return
    line = " ".join(line.split())
    if not _BARE_NUMBER.fullmatch(line):
        yield line, None
    for number in re.finditer(r"\d{1,6}", line):
        yield f"{line[: number.start()]}#{line[number.end() :]}", int(number[0]) - page
