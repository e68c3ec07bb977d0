"""Write the rows of every page as text."""

from collections.abc import Iterator
from itertools import pairwise

from hybrid_ie.core.messages import say
from hybrid_ie.readers.pdf.fragments import Fragment
from hybrid_ie.readers.pdf.grids import Grid, is_header
from hybrid_ie.readers.pdf.rows import Row
from hybrid_ie.text.blanks import BLANK
from hybrid_ie.text.furniture import blank_furniture


def lay_out(pages: list[list[Row]]) -> tuple[list[str], list[str]]:
    """Each page's text, and warnings about tables of votes that may have been misread."""
    texts: list[str] = []
    warnings: list[str] = []
    unfinished: Grid | None = None
    for number, (rows, furniture) in enumerate(zip(pages, _furniture(pages), strict=True), 1):
        blocks: list[Fragment | Grid] = []
        grid, carried = None, unfinished
        for row, is_furniture in zip(rows, furniture, strict=True):
            if grid and not is_furniture and grid.takes(row):
                grid.rows.append(row)
            elif carried and not is_furniture and carried.takes(row, new_page=True):
                blocks.append(grid := Grid([carried.rows[0], row]))
                warnings.append(say("table_runs_on", page=number))
            else:
                grid = Grid([row]) if len(row) > 1 or row[0][0].cell else None
                blocks.append(grid or row[0][0])
            if not is_furniture:
                carried, unfinished = None, grid if grid and is_header(grid.rows[0]) else None
        texts.append("".join(_pieces(blocks)).strip())
        if any(isinstance(block, Grid) and block.doubtful and is_header(block.rows[0]) for block in blocks):
            warnings.append(say("table_ambiguous", page=number))
    return texts, warnings


def _furniture(pages: list[list[Row]]) -> list[list[bool]]:
    """Which rows are running headers and footers, through which a table may go on."""
    plain = ("\n".join(" ".join(line.text for cell in row for line in cell) for row in rows) for rows in pages)
    blanked = blank_furniture("\f".join(plain)).split("\f")
    return [
        [line.startswith(BLANK) and not row[0][0].cell for row, line in zip(rows, page.split("\n"), strict=False)]
        for rows, page in zip(pages, blanked, strict=True)
    ]


def _pieces(blocks: list[Fragment | Grid]) -> Iterator[str]:
    """Lines stay lines. A step down that is plainly more than the page's line spacing ends a paragraph."""
    steps = {
        at: below.words[0].baseline - above.words[0].baseline
        for at, (above, below) in enumerate(pairwise(blocks))
        if isinstance(above, Fragment) and isinstance(below, Fragment)
    }
    downward = sorted(step for step in steps.values() if step > 0)
    spacing = downward[len(downward) // 4] if downward else 0
    margin = max((block.box.right for block in blocks if isinstance(block, Fragment)), default=0)
    for at, block in enumerate(blocks):
        if isinstance(block, Grid):
            yield "\n\n".join([*block.paragraphs(), ""])
        else:
            # Spacing may change within a page, so a full line that ends in a word needs a longer step.
            runs_on = block.text[-1].isalnum() and block.box.right > margin - 6 * block.height
            yield block.text + ("\n" if at in steps and steps[at] <= (2.2 if runs_on else 1.25) * spacing else "\n\n")
