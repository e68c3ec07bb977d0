"""Put the rows of a table into columns, so that an empty cell keeps its place."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from hybrid_ie.readers import tables
from hybrid_ie.readers.pdf.fragments import Fragment
from hybrid_ie.readers.pdf.geometry import Box, around
from hybrid_ie.readers.pdf.rows import Cell, Row, is_prose
from hybrid_ie.readers.stances import is_stance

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
        columns = list(dict.fromkeys(map(_extent, head)))
        self.doubtful = any(is_stance(line.text) for row in self.rows[1:] for cell in row for line in cell)
        placed = [[(self._column(_extent(cell), columns), cell) for cell in row] for row in self.rows]
        columns.sort()
        lines = {
            column: [line for row in placed for at, cell in row if at == column for line in cell] for column in columns
        }
        if not head[0][0].cell and len(columns) > 1 and all(map(is_prose, lines.values())):
            return ["\n".join(line.text for column in columns for line in lines[column])]
        widths = {column: _width(lines[column]) for column in columns}
        for column, following in pairwise(columns):
            pitch = min(following.left - column.left, _centre(following) - _centre(column))
            widths[column] = max(widths[column], pitch - _PADDING)
        if not head[0][0].cell:
            widths[columns[-1]] = max(widths.values())
        grid = [
            [
                [text for at, cell in row if at == column for text in self._entries(cell, widths[column])]
                for column in columns
            ]
            for row in placed
        ]
        return tables.table_paragraphs(grid)

    def _entries(self, cell: Cell, width: float) -> list[str]:
        """The cell's paragraphs: a long name that wraps is one, and two names on two lines are two."""
        entries = [cell[0].text]
        for above, line in pairwise(cell):
            if re.search(r"\w-$", above.text):
                entries[-1] += f"\n{line.text}"
            elif self._wraps(above, line, width):
                entries[-1] += f" {line.text}"
            else:
                entries.append(line.text)
        return entries

    def _wraps(self, above: Fragment, line: Fragment, width: float) -> bool:
        if line.box.top - above.box.bottom > 0.6 * line.height:
            return False
        if re.search(rf"\b{_PARTICLE}$", above.text) or re.match(r"[a-zà-ÿ(]", line.text):
            return True
        word = line.words[0].box
        fits = above.box.right - above.box.left + line.height / 4 + word.right - word.left <= width
        if fits or is_stance(above.text) or re.search(r"[),;]$|^[A-Z]{2,5}$", above.text):
            return False
        # A full line and two more words may be one name or two.
        self.doubtful |= len(line.words) > 1
        return above.words[-1].spaced or not 1 < len(above.words) <= len(line.words)

    def _column(self, box: Box, columns: list[Box]) -> Box:
        """The column that a cell stands in, which is added to the others if it is new."""
        nearest = max(columns, key=lambda column: _overlap(box, column))
        under = [column for column in columns if _overlap(box, column) > 1]
        ruled = self.rows[0][0][0].cell
        if under:
            self.doubtful |= len(under) > 1
            return min(under) if ruled else nearest
        pitch = min((right - left for left, right in pairwise(sorted(map(_centre, columns)))), default=0)
        if not ruled and (box.left > min(columns).left or _centre(nearest) - _centre(box) < pitch / 2):
            self.doubtful = True
            # Under headings set to the left, a column reaches to the next one.
            lefts = {round(line.box.left) for row in self.rows[1:] for cell in row for line in cell}
            set_left = box.left > min(columns).left and any(round(column.left) in lefts for column in columns)
            if set_left and box.right < max(columns).left:
                return max(column for column in columns if column.left < box.left)
            if abs(_centre(box) - _centre(nearest)) < pitch / 2:
                return nearest
        columns.append(box)
        return box


def _extent(cell: Cell) -> Box:
    return around([line.extent for line in cell])


def _centre(box: Box) -> float:
    return (box.left + box.right) / 2


def _overlap(one: Box, other: Box) -> float:
    return min(one.right, other.right) - max(one.left, other.left)


def _width(lines: list[Fragment]) -> float:
    return max((line.extent.right - line.extent.left - _PADDING * bool(line.cell) for line in lines), default=0)
