"""Group fragments into rows of cells. An ordinary line is a row with one cell."""

from hybrid_ie.readers.pdf.fragments import Fragment
from hybrid_ie.readers.pdf.geometry import around, level
from hybrid_ie.readers.stances import is_stance

Cell = list[Fragment]
Row = list[Cell]

_PROSE_LINES = 4
_PROSE_WORDS = 4
_SLACK = 3


def page_rows(fragments: list[Fragment]) -> list[Row]:
    rows: list[Row] = []
    for fragment in fragments:
        row = rows[-1] if rows else []
        if row and _continues(row, fragment):
            row[-1].append(fragment)
        elif row and _beside(row, fragment):
            # Only now does it show that the lines before were the first cell of a row.
            while len(row) == 1 and rows[1:] and _opens(rows[-2], row[0], fragment):
                row[0][:0] = rows.pop(-2)[0]
            row.append([fragment])
        else:
            rows.append([[fragment]])
    return [part for row in _with_centred_cells(rows) for part in _undone_if_prose(row)]


def is_prose(lines: list[Fragment]) -> bool:
    lower = sum(word.text[0].islower() for line in lines for word in line.words)
    words = sum(len(line.words) for line in lines)
    return len(lines) >= _PROSE_LINES and words >= _PROSE_WORDS * len(lines) and lower > words / 2


def _continues(row: Row, fragment: Fragment) -> bool:
    """Whether it is the next line of a cell that is not the row's first."""
    last = row[-1][-1]
    if len(row) == 1 or level(last.box, fragment.box) or fragment.box.top < last.box.top:
        return False
    if last.cell or fragment.cell:
        return last.cell == fragment.cell
    clear = fragment.box.left > max(line.box.right for line in row[-2])
    under = fragment.box.left < last.box.right and last.box.left < fragment.box.right
    return clear and under and fragment.box.top - last.box.bottom < 2 * fragment.height


def _beside(row: Row, fragment: Fragment) -> bool:
    last = row[-1][-1]
    whole = around([line.box for cell in row for line in cell])
    one_row = last.cell and fragment.cell and last.cell[1::2] == fragment.cell[1::2] and len(row) == 1
    return fragment.box.left >= last.box.right - 1 and bool(fragment.box.top < whole.bottom - 1 or one_row)


def _opens(earlier: Row, cell: Cell, beside: Fragment) -> bool:
    line = earlier[0][0]
    if len(earlier) > 1 or line.box.right > beside.box.left or line.box.top >= cell[0].box.top:
        return False
    if line.cell or cell[0].cell:
        return line.cell == cell[0].cell
    return line.box.bottom > beside.box.top + 0.2 * line.height


def _with_centred_cells(rows: list[Row]) -> list[Row]:
    """In a row that is centred on its height, the first cell starts as far above the others as it ends below."""
    done: list[Row] = []
    for row in rows:
        if len(row) > 1 and not row[0][0].cell:
            others = around([line.box for cell in row[1:] for line in cell])
            top, start = others.top + others.bottom - row[0][-1].box.bottom, len(done)
            while start and len(done[start - 1]) == 1:
                line = done[start - 1][0][0]
                if line.box.right > others.left or line.box.top < top - _SLACK or line.text.endswith((":", ".")):
                    break
                start -= 1
            if done[start:] and done[start][0][0].box.top < top + _SLACK and not is_stance(row[0][0].text):
                row[0][:0] = [earlier[0][0] for earlier in done[start:]]
                del done[start:]
        done.append(row)
    return done


def _undone_if_prose(row: Row) -> list[Row]:
    """Columns of running text are read one after the other."""
    if len(row) > 1 and not row[0][0].cell and is_prose(row[0]):
        return [[[line]] for cell in row for line in cell]
    return [row]
