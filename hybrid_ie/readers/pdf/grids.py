"""Put the rows of a table into columns, so that an empty cell keeps its place."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from hybrid_ie.readers import tables
from hybrid_ie.readers.pdf.fragments import Fragment, around
from hybrid_ie.readers.pdf.pages import Box
from hybrid_ie.readers.pdf.rows import Cell, Row, is_prose

_PADDING = 12
_PARTICLE = r"(?:d[aeo]s?|e)"
_NAMES = re.compile(rf"(?:(?:[(]?[A-ZÀ-Ý][^\s\d:]*|{_PARTICLE}|[-–]|\(\d+\)) )+|(?:\d+|\W) ")


def is_header(row: Row) -> bool:
    return tables.heads_votes([[line.text for line in cell] for cell in row])


@dataclass
class Grid:
    rows: list[Row]
    doubtful: bool = field(default=False, init=False)

    def takes(self, row: Row, *, new_page: bool = False) -> bool:
        """Whether a row goes on with this table. Under stances, a line may be a row with only one cell filled."""
        first, head = row[0][0], self.rows[0]
        foot = max(line.box.bottom for cell in self.rows[-1] for line in cell)
        if is_header(row) or bool(first.cell) != bool(head[0][0].cell):
            return False
        if first.cell:
            walls = [cell[0].extent.left for cell in head]
            touches = first.extent.top - max(cell[-1].extent.bottom for cell in self.rows[-1]) < first.height
            return any(abs(first.cell.left - wall) < 2 for wall in walls) if new_page else touches
        if not new_page and first.box.top - foot > 2 * first.height:
            return False
        if len(row) > 1:
            return True
        under = sum(_overlap(first.box, _extent(cell)) > 0 for cell in head)
        return is_header(head) and under < 2 and bool(_NAMES.fullmatch(f"{first.text} ")) and first.text[-1] != "."

    def paragraphs(self) -> list[str]:
        head = self.rows[0] if is_header(self.rows[0]) else max(self.rows, key=len)
        columns = [_extent(cell) for cell in head]
        placed = [[(self._column(_extent(cell), columns), cell) for cell in row] for row in self.rows]
        columns.sort()
        lines = {
            column: [line for row in placed for at, cell in row if at == column for line in cell] for column in columns
        }
        if not head[0][0].cell and len(columns) > 1 and all(map(is_prose, lines.values())):
            return ["\n".join(line.text for column in columns for line in lines[column])]
        widths = {column: _width(lines[column]) for column in columns}
        for column, following in pairwise(columns):
            widths[column] = max(widths[column], following.left - column.left - _PADDING)
        if not head[0][0].cell:
            widths[columns[-1]] = max(widths.values())
        grid = [
            [
                [text for at, cell in row if at == column for text in _entries(cell, widths[column])]
                for column in columns
            ]
            for row in placed
        ]
        return tables.table_paragraphs(grid)

    def _column(self, box: Box, columns: list[Box]) -> Box:
        """The column that a cell stands in, which is added to the others if it is new."""
        nearest = max(columns, key=lambda column: _overlap(box, column))
        if _overlap(box, nearest) > 1:
            under = [column for column in columns if _overlap(box, column) > 1]
            self.doubtful |= len(under) > 1 and not self.rows[0][0][0].cell
            return min(under) if self.rows[0][0][0].cell else nearest
        centres = sorted((column.left + column.right) / 2 for column in columns)
        pitch = min((right - left for left, right in pairwise(centres)), default=0)
        if abs(box.left + box.right - nearest.left - nearest.right) < pitch and not self.rows[0][0][0].cell:
            self.doubtful = True
            return nearest
        columns.append(box)
        return box


def _extent(cell: Cell) -> Box:
    return around([line.extent for line in cell])


def _overlap(one: Box, other: Box) -> float:
    return min(one.right, other.right) - max(one.left, other.left)


def _width(lines: list[Fragment]) -> float:
    return max((line.extent.right - line.extent.left - _PADDING * bool(line.cell) for line in lines), default=0)


def _entries(cell: Cell, width: float) -> list[str]:
    """The cell's paragraphs: a long name that wraps is one, and two names on two lines are two."""
    entries = [cell[0].text]
    for above, line in pairwise(cell):
        word = line.words[0].box
        full = above.box.right - above.box.left + word.right - word.left + line.height / 4 > width
        close = line.box.top - above.box.bottom < 0.6 * line.height
        unfinished = re.search(rf"\b{_PARTICLE}$", above.text) or re.match(r"[a-zà-ÿ(]", line.text)
        if above.text.endswith("-") and not above.text.endswith(" -") and len(above.text) > 1:
            entries[-1] += f"\n{line.text}"
        elif (
            close
            and (unfinished or (full and (above.words[-1].spaced or len(line.words) == 1)))
            and not (tables.is_stance(above.text) and not unfinished)
        ):
            entries[-1] += f" {line.text}"
        else:
            entries.append(line.text)
    return entries
