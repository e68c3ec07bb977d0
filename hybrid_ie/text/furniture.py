"""Find running headers, footers, page numbers and signature stamps."""

import re
from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches

from hybrid_ie.core.folding import fold
from hybrid_ie.portuguese.name_words import PARTICLES
from hybrid_ie.portuguese.roles import INSTITUTION
from hybrid_ie.portuguese.sentences import ends_sentence
from hybrid_ie.portuguese.stances import ABSTENTION, AGAINST, FAVOR, MAJORITY, UNANIMITY
from hybrid_ie.portuguese.verbs import PLAIN_RESULT
from hybrid_ie.text.blanks import BLANK
from hybrid_ie.text.stamps import stamp_lines

_EDGE_LINES = 10
_SHORTEST_WRAP = 45
_LONGEST_LINE = 200
_SHARE_OF_PAGES = 0.4  # under a half, since odd and even pages may differ
_SHARE_FOR_PROSE = 0.8  # a line from the middle of a formula falls at many pages' edges by chance
_PAGE_NUMBER = re.compile(
    r"(\bpag(ina|\.)? ?\d+ ?(de|/) ?\d+|(^|[-–|] |  )\W{0,3}(pag(ina)?|p|fls?|folha)\W{1,3}\d+)\W*$"
    r"|^\s*\d{1,3}/\d{1,3}\s*$"
)
_LETTERHEAD = re.compile(rf"\s*{INSTITUTION}( [a-z' -]+)?\s*")
_HEADER_LINE = re.compile(rf"\s*({INSTITUTION}|ac?ta (n|da \d|da (reuniao|sessao))|mod(elo|\.) ?\S*\d|\S+/ac?ta \d)")
_BARE_NUMBER = re.compile(r"[-–\s]*\d{1,4}( ?(/|de) ?\d{1,4})?[-–\s]*")
# A formula can end many pages by chance, and to drop it would lose a vote.
_CONTENT = re.compile(
    rf"\b({PLAIN_RESULT}|vot(o|ou|aram|os|acao)\b|{FAVOR}|{AGAINST}|{ABSTENTION}|{UNANIMITY}|{MAJORITY})"
)
# With one item to a page, the items' numbers count pages too.
_ITEM = re.compile(r"\s*(ponto|item|proposta|deliberacao|projeto|mocao|requerimento|indicacao|\d+\. [a-z])")
_ARTICLE = re.compile(r"\b((d|n|pel|a)?[ao]|[dn]?est[ae])\s*$")
_LONGEST_ENTRY = 60
_GAP = re.compile(
    r"(?P<between>(?<=\d)[-–—\s|]++(?=\d))|[-–—\s|\"“”]+"
)  # what OCR is loose about, unless it parts numbers
_SPECK = re.compile(r"\s*[^\s\d]{1,2}(?: [^\s\d]{1,2}){0,2}\s*")
_SHORTEST_MISREAD, _MISREAD = 20, 0.92  # characters, and how alike

_Key = tuple[str, int | None]


def blank_furniture(text: str) -> str:
    """The text at the same length, with each character of furniture replaced by BLANK."""
    pages = [re.split(r"(\r\n?|\n)", page) for page in text.split("\f")]
    edges = [[at for at, line in enumerate(lines) if line.strip()] for lines in pages]
    running = _running_keys([[lines[at] for at in filled] for lines, filled in zip(pages, edges, strict=True)])
    spellings = sorted(line for line, number in running if number is None and len(line) > _SHORTEST_MISREAD)
    copies = Counter(line.strip() for lines in pages for line in lines)
    for number, (lines, filled) in enumerate(zip(pages, edges, strict=True)):
        furniture = {at for at in filled if _is_page_number(lines[at])}
        stamped = (filled[at] for at in stamp_lines([lines[at] for at in filled]))
        furniture.update(at for at in stamped if not _CONTENT.search(fold(lines[at])))
        for inwards in (filled[:_EDGE_LINES], filled[::-1][:_EDGE_LINES]) if running else ():
            known = [at in furniture or _is_running(lines[at], number, running, spellings) for at in inwards]
            is_later_head = number > 0 and inwards[:1] == filled[:1]
            furniture.update(inwards[: _depth([lines[at] for at in inwards], known, is_later_head=is_later_head)])
        furniture.update(_stray_headers(lines, filled, furniture, copies))
        for at in furniture:
            lines[at] = BLANK * len(lines[at])
    return "\f".join("".join(lines) for lines in pages)


def _running_keys(pages: list[list[str]]) -> set[_Key]:
    """What recurs at the edges of pages. A line that only ever carries on a vote, such as a voter's name, does not."""
    if len(pages) < 2:
        return set()
    seen, outside_votes, in_vote = Counter[_Key](), set[_Key](), False
    prose = set[_Key]()
    for number, lines in enumerate(pages):
        on_page = set()
        for at, line in enumerate(lines):
            if min(at, len(lines) - 1 - at) < _EDGE_LINES:
                on_page.update(keys := list(_keys(line, number)))
                outside_votes.update(() if in_vote else keys)
                prose.update(keys if len(line) > _LONGEST_ENTRY and (line[0].islower() or line[-1] == ",") else ())
            in_vote = bool(_CONTENT.search(fold(line))) or (in_vote and len(line.strip()) < _LONGEST_ENTRY)
            in_vote = in_vote and not ends_sentence(line.rstrip().rstrip("-_ "))
        seen.update(on_page)
    shares = {key: _SHARE_FOR_PROSE if key in prose else _SHARE_OF_PAGES for key in outside_votes}
    return {key for key, share in shares.items() if seen[key] >= max(2, share * len(pages))}


def _depth(inwards: list[str], known: list[bool], *, is_later_head: bool) -> int:
    """How many lines at a page's edge are furniture. OCR makes specks of a logo, and anything of ornate type."""
    depth = 0
    for at, line in enumerate(inwards):
        is_above_header = is_later_head and sum(known[at + 1 : at + 5]) >= 3 and not known[-1]
        may_be_ornate = is_above_header and len(line) < _LONGEST_ENTRY and not ends_sentence(line)
        if known[at]:
            depth = at + 1
        elif not (may_be_ornate or _SPECK.fullmatch(line)) or _CONTENT.search(fold(line)) or _ITEM.match(fold(line)):
            break
    return depth


def _is_running(line: str, page: int, running: set[_Key], spellings: list[str]) -> bool:
    """OCR reads a header a little differently on each page."""
    keys = list(_keys(line, page))
    if not keys or not running.isdisjoint(keys):
        return bool(keys)
    twin = get_close_matches(keys[0][0], spellings, 1, _MISREAD)
    return bool(twin) and not _ITEM.match(fold(line))


def _is_page_number(line: str) -> bool:
    if len(line) >= _LONGEST_LINE or not (found := _PAGE_NUMBER.search(plain := fold(line))):
        return False
    if fraction := re.fullmatch(r"\s*(\d+)/(\d+)\s*", line):
        return 0 < int(fraction[1]) <= int(fraction[2])
    cites_a_page = found.start() > 0 and line[0].islower() and " " in line[: found.start()].strip()
    return not cites_a_page and not _CONTENT.search(plain)


def is_letterhead(line: str) -> bool:
    """Whether the line is only an institution's name, in capitals."""
    return line.isupper() and len(line) < _LONGEST_ENTRY and bool(_LETTERHEAD.fullmatch(fold(line)))


def _stray_headers(lines: list[str], filled: list[int], known: set[int], copies: Counter[str]) -> Iterator[int]:
    """Headers in the middle of the text, where it has lost its page breaks. Those that open it stay."""
    above, run = "", list[int]()
    for at in filled:
        line = lines[at]
        in_header = bool(run) and run[-1] not in known
        if (
            at in known
            or (in_header and _BARE_NUMBER.fullmatch(line))
            or _may_be_header(line, above, in_header, copies)
        ):
            run.append(at)
            continue
        marks = [place for place in run if place in known or _BARE_NUMBER.fullmatch(lines[place])]
        if run and _is_unfinished(above, line):
            yield from run
        elif marks and ends_sentence(above.rstrip().rstrip("-_= ")):
            # Below a page number, "Ata n.º 5" may be the next item's heading.
            yield from (place for place in run if place <= marks[-1] or is_letterhead(lines[place]))
        above, run = line, []


def _may_be_header(line: str, above: str, in_header: bool, copies: Counter[str]) -> bool:
    is_set_apart = line.isupper() and not above.isupper()
    is_marked = is_set_apart or in_header or line.startswith("Mod")
    is_short = len(line) < 0.7 * len(above) or (is_marked and len(line) < _LONGEST_ENTRY)
    stands_out = is_short and line.lstrip()[0].isupper() and line.rstrip()[-1].isalnum()
    if not (stands_out and len(line) < _LONGEST_LINE and _HEADER_LINE.match(plain := fold(line))):
        return False
    if line.split()[-1] in PARTICLES:
        return False  # a title that runs on into the minute's first sentence
    if _CONTENT.search(plain) or (plain.lstrip().startswith("junta") and not is_set_apart):
        return False  # a parish may be a voter
    # After "remeter à", a lone "Assembleia Municipal" is the sentence going on.
    return is_set_apart or in_header or copies[line.strip()] > 1 or not _ARTICLE.search(fold(above[-12:]))


def _is_unfinished(above: str, below: str) -> bool:
    last = above.rstrip()[-1:]
    is_wrapped = _SHORTEST_WRAP <= len(above) < _LONGEST_LINE / 0.7 and (last.islower() or last == ",")
    is_title = above[:1].isupper() and _HEADER_LINE.match(fold(above)) and "," not in above
    return (is_wrapped and not is_title) or (last.isalnum() and below.lstrip()[0].islower())


def _keys(line: str, page: int) -> Iterator[_Key]:
    """What a line shares with its twins on other pages: all of it, or all but a number that counts pages."""
    if len(line) > _LONGEST_LINE or _CONTENT.search(plain := fold(line)):
        return
    is_number = _BARE_NUMBER.fullmatch(line)
    line = _GAP.sub(lambda gap: " " * (gap.lastgroup == "between"), plain)
    if not is_number:
        yield line, None
    for number in () if _ITEM.match(plain) else re.finditer(r"\d{1,6}", line):
        yield f"{line[: number.start()]}#{line[number.end() :]}", int(number[0]) - page
