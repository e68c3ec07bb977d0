"""Write a table as paragraphs.

In a table of votes, a name's place gives its stance, and plain text has no places. So such a table
is written as a roll call, "Contra: Rui Vaz, Eva Luz.", in the table's own words.
"""

import re
from collections import defaultdict
from itertools import pairwise, zip_longest

from hybrid_ie.core import limits
from hybrid_ie.core.folding import fold
from hybrid_ie.readers.stances import is_stance, is_taken_stance
from hybrid_ie.readers.ticks import holds_only_ticks, is_mark, is_nothing, is_untold

Cell = list[str]
Row = list[Cell]

SPANNED: Cell = []  # stands, by identity, where the cell to the left goes on
UNTOLD = "| \ufffd |"  # stands for the rows of a tick table whose stances cannot be told

_PROSE = 400
_LABEL = 80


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
    limits.check_table(len(rows), max(map(len, rows), default=0))
    if not _headers(rows) and len(rows) > 1 and len(rows[0]) > 2:
        turned = [list(column) for column in zip_longest(*rows, fillvalue=[])]
        if _headers(turned[:1]) and not is_stance(_text(rows[0][0])):
            rows = turned
    starts = _headers(rows)
    paragraphs = _stance_per_row(_joined_to_stances(rows[: starts[0]] if starts else rows))
    for start, end in zip(starts, [*starts[1:], None], strict=False):
        paragraphs += _stance_per_column(rows[start], rows[start + 1 : end])
    # Page breaks in cells must outlive any rewriting, or later pages would be misnumbered.
    breaks = sum(line.count("\f") for row in rows for cell in row for line in cell)
    return paragraphs + ["\f"] * (breaks - "".join(paragraphs).count("\f"))


def _text(cell: Cell) -> str:
    return " ".join(" ".join(cell).split())


def _headers(rows: list[Row]) -> list[int]:
    """Where stances stand above stances, they are people's votes on several matters, and head nothing."""
    places = [set(), *({at for at, cell in enumerate(row) if is_stance(_text(cell))} for row in rows), set()]
    return [
        at for at, row in enumerate(rows) if heads_votes(row) and not places[at + 1] & (places[at] | places[at + 2])
    ]


def _unstacked(row: Row) -> list[Row]:
    """Part a row that holds several: headings with names below them, or a list of names beside one of stances."""
    if heads_votes(row) and any(cell and is_stance(cell[0]) and not is_stance(_text(cell)) for cell in row):
        return [[cell[:1] for cell in row], [cell[1:] for cell in row]]
    if len({len(cell) for cell in row}) == 1 and any(sum(map(is_stance, cell)) > 1 for cell in row):
        return [[[line] for line in lines] for lines in zip(*row, strict=True)]
    return [row]


def _stance_per_column(header: Row, rows: list[Row]) -> list[str]:
    stances = {at: _text(cell).rstrip(":") for at, cell in enumerate(header) if is_stance(_text(cell))}
    roll: defaultdict[int, list[str]] = defaultdict(list)
    paragraphs: list[str] = []

    def call_roll() -> None:
        paragraphs.extend(f"{stances[at]}: {_listed(roll.pop(at))}." for at in sorted(roll))

    signs = [[_text(cell) for at, cell in enumerate(row) if at in stances] for row in rows]
    ticked, untold = holds_only_ticks(text for row in signs for text in row), []
    for row, cells in zip(rows, signs, strict=True):
        filled = {at: cell for at, cell in enumerate(row) if not is_nothing(_text(cell))}
        votes = {at: cell for at, cell in filled.items() if at in stances}
        labels = [_text(cell) for at, cell in filled.items() if at not in stances]
        if any(cell is SPANNED and at in stances for at, cell in enumerate(row)):
            call_roll()
            paragraphs += _plain(row)
        elif ticked and is_untold(labels, cells):
            untold = [UNTOLD]  # a name with no stance beside it would be read as in favour
        elif votes and (not labels or all(is_mark(_text(cell)) for cell in votes.values())):
            for at, cell in votes.items():
                roll[at] += [_voter(labels)] if labels else cell
        elif filled:
            call_roll()
            paragraphs.append(" | ".join([*labels, *(f"{stances[at]}: {_listed(cell)}" for at, cell in votes.items())]))
    call_roll()
    paragraphs += untold
    # A heading with nobody under it is kept only if it says more than its stance: "Contra (0)".
    written = "".join(paragraphs)
    paragraphs += [f"{text}." for text in stances.values() if re.search(r"\d", text) and text not in written]
    captions = [cell for at, cell in enumerate(header) if at not in stances]
    return _plain(captions) + paragraphs if written else _plain(header)


def _joined_to_stances(rows: list[Row]) -> list[Row]:
    """Where a stance is written once beside several rows of names, make them one row."""
    joined: list[Row] = []
    for row in rows:
        if joined and len(row) == len(joined[-1]) == 2 and not row[0] and is_stance(_text(joined[-1][0])):
            joined[-1] = [joined[-1][0], joined[-1][1] + row[1]]
        else:
            joined.append(row)
    return joined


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
