"""Print a text to PDF, as a council does."""

import io
from dataclasses import dataclass

from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

_LEFT, _TOP, _WIDTH, _HEIGHT = 75, 765, 470, 690  # in points


@dataclass(frozen=True)
class Layout:
    font: str = "Helvetica"
    size: int = 10
    leading: int = 15
    header: tuple[str, ...] = ("Divisão Administrativa – Apoio aos Órgãos",)
    page_number: str = "Página {page} de {pages}"
    stamp: tuple[str, ...] = ()  # of a digital signature, at the foot of each page
    numbered: int = 1  # every so many lines have a number in the margin; with 0, none
    justified: bool = False
    fill: str = ""  # fills the last line of a paragraph
    tab: int = 0  # points between tab stops; with 0, a tab is a space

    def furniture(self, page: int, pages: int) -> list[str]:
        """All that a page holds beside the text and its line numbers."""
        return [*self.header, *self.stamp, self.page_number.format(page=page, pages=pages)]

    def width(self, text: str) -> float:
        return stringWidth(text, self.font, self.size)


@dataclass(frozen=True)
class _Line:
    cells: list[tuple[float, str]]  # how far along each starts
    word_space: float = 0


def printed(text: str, layout: Layout) -> bytes:
    lines = [line for paragraph in text.splitlines() for line in _lines(paragraph, layout)]
    lines_a_page = _HEIGHT // layout.leading
    pages = [lines[first : first + lines_a_page] for first in range(0, len(lines), lines_a_page)]
    canvas, number = Canvas(file := io.BytesIO(), invariant=True), 0
    for page, rows in enumerate(pages, 1):
        _draw_furniture(canvas, layout, page, len(pages))
        canvas.setFont(layout.font, layout.size)
        for row, line in enumerate(rows):
            height = _TOP - layout.leading * row
            number += bool(line.cells)
            if line.cells and layout.numbered and number % layout.numbered == 0:
                canvas.drawRightString(_LEFT - 20, height, str(number))
            for along, cell in line.cells:
                canvas.drawString(_LEFT + along, height, cell, wordSpace=line.word_space)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _draw_furniture(canvas: Canvas, layout: Layout, page: int, pages: int) -> None:
    canvas.setFont(layout.font, 8)
    for row, line in enumerate(reversed(layout.header)):
        canvas.drawCentredString(300, 805 + 10 * row, line)
    for row, line in enumerate(layout.stamp):
        canvas.drawString(_LEFT, 68 - 10 * row, line)
    canvas.drawRightString(_LEFT + _WIDTH, 35, layout.furniture(page, pages)[-1])


def _lines(paragraph: str, layout: Layout) -> list[_Line]:
    if not paragraph.strip():
        return [_Line([])]
    if layout.tab and "\t" in paragraph and (row := _table_row(paragraph, layout)):
        return [row]
    *full, last = simpleSplit(paragraph, layout.font, layout.size, _WIDTH)
    if layout.fill:
        last += " " + layout.fill * int((_WIDTH - layout.width(f"{last} ")) / layout.width(layout.fill))
    return [*(_full_line(line, layout) for line in full), _Line([(0, last)])]


def _full_line(line: str, layout: Layout) -> _Line:
    spare = (_WIDTH - layout.width(line)) / max(1, line.count(" "))
    return _Line([(0, line)], spare if layout.justified else 0)


def _table_row(paragraph: str, layout: Layout) -> _Line | None:
    """None if it is too wide for the page."""
    cells, along = [], 0.0
    for cell in paragraph.split("\t"):
        cells.append((along, cell))
        if along + layout.width(cell) > _WIDTH:
            return None
        along += layout.tab * (1 + (layout.width(cell) + layout.size) // layout.tab)
    return _Line(cells)
