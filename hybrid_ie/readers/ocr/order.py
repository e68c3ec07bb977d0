"""Put the lines found on a page in the order in which they are read."""

from hybrid_ie.readers.pdf.geometry import Box, Word, around, level

Line = list[Word]

_PROSE_LINES = 4
_PROSE_WORDS = 4
_SPACE, _STRETCHED_SPACE = 1.4, 2.5  # the widest, in heights of the line


def in_reading_order(lines: list[Line]) -> list[Line]:
    """Row by row, but columns of running text one after the other."""
    lines = sorted(lines, key=lambda line: _box(line).centre[1])
    for gutter in sorted({round(line[0].box.left) - 2 for line in lines if _is_prose(line)}):
        crossing = [at for at, line in enumerate(lines) if line[0].box.left < gutter < line[-1].box.right]
        for above, below in zip([-1, *crossing], [*crossing, len(lines)], strict=True):
            left = [line for line in lines[above + 1 : below] if line[0].box.left < gutter]
            right = [line for line in lines[above + 1 : below] if line[0].box.left >= gutter]
            if _is_column(left) and _is_column(right):
                parts = lines[: above + 1], left, right, lines[below:]
                return [line for part in parts for line in in_reading_order(part)]
    rows: list[list[Line]] = []
    for line in lines:
        if rows and level(_box(rows[-1][0]), _box(line)):
            rows[-1].append(line)
        else:
            rows.append([line])
    return [_closed_up([word for line in sorted(row, key=_box) for word in line]) for row in rows]


def _closed_up(words: Line) -> Line:
    """A word's edges are known only roughly, so all but a plain gap between cells is made a space."""
    is_prose = _is_prose(words)
    closed = words[:1]
    for word in words[1:]:
        before = closed[-1]
        gap, height = word.box.left - before.box.right, max(word.box.height, before.box.height)
        widest = height * (_STRETCHED_SPACE if is_prose else _SPACE if before.spaced else 1)
        if 0 < gap < widest and not before.text.isdigit():
            closed[-1] = before._replace(box=before.box._replace(right=word.box.left - 1), spaced=True)
        closed.append(word)
    return closed


def _box(line: Line) -> Box:
    return around([line[0].box, line[-1].box])


def _is_prose(line: Line) -> bool:
    return len(line) >= _PROSE_WORDS and sum(word.text[0].islower() for word in line) >= len(line) / 2


def _is_column(lines: list[Line]) -> bool:
    return sum(map(_is_prose, lines)) >= max(_PROSE_LINES, len(lines) / 3)
