"""Write a table as paragraphs.

In a table of votes, a name's place gives its stance, and plain text has no places. So such a table
is written as a roll call, "Contra: Rui Vaz, Eva Luz.", in the table's own words.
"""

import re
from collections import defaultdict
from itertools import pairwise, zip_longest

from hybrid_ie.text.folding import fold

Cell = list[str]
Row = list[Cell]

_STANCE = re.compile(
    r"(?:(?:n\W*[oº°] de )?vot(?:os?|ou|aram) )?(?:(?P<taken>(?:a )?favor|favorave(?:l|is)|contra|contrari[oa]s?"
    r"|desfavorave(?:l|is)|abstenc(?:ao|oes)|abst|absteve-se|abstiveram-se)|(?P<answer>sim|nao)|(?:em )?brancos?|nulos?"
    r"|ausentes?|ausencias?|faltas?|faltou|impedid[oa]s?|nao vot(?:ou|aram)|nao participou)\W*(?:\d+\W*)?"
)
_MARK = re.compile(r"[xX×✓✔✗✘☑☒√•●■\uf0fb-\uf0fe]\ufe0f?")
_NOTHING = re.compile(r"[-–—_☐.\s]*")
_PROSE = 400
_LABEL = 80


def is_stance(text: str) -> bool:
    return bool(_stance(text))


def is_taken_stance(text: str) -> bool:
    """Whether it says for, against or abstaining, which only a vote does."""
    return bool((stance := _stance(text)) and stance["taken"])


def heads_votes(row: Row) -> bool:
    """Whether its cells, or their first lines, name different stances side by side."""
    texts = [cell[0] if is_stance(cell[0]) else _text(cell) for cell in row if _text(cell)]
    stances = [" ".join(fold(text).split()) for text in texts if is_stance(text)]
    # "Sim" and "Não" alone could head any table, and "Rui Vaz | Contra | Eva Luz | A favor" heads none.
    together = any(is_stance(left) and is_stance(right) for left, right in pairwise(texts))
    return together and len(set(stances)) == len(stances) and any(map(is_taken_stance, stances))


def table_paragraphs(rows: list[Row]) -> list[str]:
    """Each cell is a list of paragraphs. Rows with no votes are written with " | " between cells."""
    rows = [part for row in rows if any(row) for part in _unstacked(row)]
    if not _headers(rows) and len(rows) > 1 and len(rows[0]) > 2:
        turned = [list(column) for column in zip_longest(*rows, fillvalue=[])]
        if _headers(turned[:1]) and not is_stance(_text(rows[0][0])):
            rows = turned
    starts = _headers(rows)
    paragraphs = _stance_per_row(rows[: starts[0]] if starts else rows)
    for start, end in zip(starts, [*starts[1:], None], strict=False):
        paragraphs += _stance_per_column(rows[start], rows[start + 1 : end])
    # Page breaks in cells must outlive any rewriting, or later pages would be misnumbered.
    breaks = sum(line.count("\f") for row in rows for cell in row for line in cell)
    return paragraphs + ["\f"] * (breaks - "".join(paragraphs).count("\f"))


def _stance(text: str) -> re.Match[str] | None:
    return _STANCE.fullmatch(" ".join(fold(text).split())) if len(text) < _LABEL else None


def _text(cell: Cell) -> str:
    return " ".join(" ".join(cell).split())


def _headers(rows: list[Row]) -> list[int]:
    return [at for at, row in enumerate(rows) if heads_votes(row)]


def _unstacked(row: Row) -> list[Row]:
    """Part a row that holds several: headings with names below them, or a list of names beside one of stances."""
    if heads_votes(row) and any(cell and is_stance(cell[0]) and not is_stance(_text(cell)) for cell in row):
        return [[cell[:1] for cell in row], [cell[1:] for cell in row]]
    if len({len(cell) for cell in row}) == 1 and any(sum(map(is_stance, cell)) > 1 for cell in row):
        return [[[line] for line in lines] for lines in zip(*row, strict=True)]
    return [row]


def _stance_per_column(header: Row, rows: list[Row]) -> list[str]:
    stances = {at: _text(cell).rstrip(":") for at, cell in enumerate(header) if is_stance(_text(cell))}
    roll: dict[int, list[str]] = {at: [] for at in stances}
    others: list[str] = []
    for row in rows:
        filled = {at: cell for at, cell in enumerate(row) if not _NOTHING.fullmatch(_text(cell))}
        votes = {at: cell for at, cell in filled.items() if at in stances}
        labels = [_text(cell) for at, cell in filled.items() if at not in stances]
        if len(row) < len(header):
            others += _plain(row)
        elif labels and votes and all(_MARK.fullmatch(_text(cell)) for cell in votes.values()):
            for at in votes:
                roll[at].append(_voter(labels))
        elif votes and all(label.rstrip(".").isdigit() for label in labels):
            for at, cell in votes.items():
                roll[at] += cell
        elif votes:
            others.append(" | ".join([*labels, *(f"{stances[at]}: {_listed(cell)}" for at, cell in votes.items())]))
        else:
            others += _plain(row)
    # A heading with nobody under it is kept only if it says more than its stance: "Contra (0)".
    called = [
        f"{stances[at]}: {_listed(names)}." if names else f"{stances[at]}."
        for at, names in roll.items()
        if names or re.search(r"\d", stances[at])
    ]
    captions = [text for at, cell in enumerate(header) if at not in stances and (text := _text(cell))]
    return [*([" | ".join(captions)] if captions else []), *called, *others] if called or others else _plain(header)


def _stance_per_row(rows: list[Row]) -> list[str]:
    texts = [[text for cell in row if (text := _text(cell))] for row in rows]
    voting = any(is_taken_stance(text) for row in texts for text in row)
    voting = voting or any(
        re.fullmatch(r"(sentido d[eo] )?vot(o|acao)", fold(text)) for row in texts[:2] for text in row
    )
    paragraphs: list[str] = []
    roll: defaultdict[str, list[str]] = defaultdict(list)
    for row, cells in zip([*rows, []], [*texts, []], strict=True):
        stances = [at for at, text in enumerate(cells) if voting and is_stance(text)]
        if stances == [len(cells) - 1] and stances[0] and all(len(text) < _LABEL for text in cells):
            roll[cells[-1].rstrip(".:")].append(_voter(cells[:-1]))
            continue
        paragraphs += [f"{stance}: {_listed(names)}." for stance, names in roll.items()]
        roll.clear()
        if stances == [0] and len(cells) == 2:
            paragraphs.append(f"{cells[0].rstrip(':')}: {_listed([cell for cell in row if _text(cell)][1])}.")
        else:
            paragraphs += _plain(row)
    return paragraphs


def _voter(cells: list[str]) -> str:
    name, *more = [cell for cell in cells if not cell.rstrip(".").isdigit()] or cells
    return f"{name} ({', '.join(more)})" if more else name


def _listed(names: list[str]) -> str:
    listed = ", ".join(_text([name]).strip(",; ") for name in names if name.strip())
    return listed.replace(" e, ", " e ").removesuffix(".")


def _plain(row: Row) -> list[str]:
    cells = [cell for cell in row if cell]
    if len(cells) < 2 or any(len(_text(cell)) > _PROSE for cell in cells):
        return [paragraph for cell in cells for paragraph in cell]
    return [" | ".join("; ".join(cell) for cell in cells).replace(": | ", ": ").replace(":; ", ": ")]
