"""Line plots as inline SVG, so that the page is one file and runs no script."""

from collections.abc import Mapping, Sequence
from html import escape
from itertools import cycle
from math import ceil, floor

_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#666")
_LEFT, _TOP, _WIDTH, _HEIGHT = 55, 15, 400, 260

Points = Sequence[tuple[float, float]]


def plot(lines: Mapping[str, Points], x_title: str, y_title: str, *, diagonal: bool = False) -> str:
    """Both values are from 0 to 1, and are shown in per cent."""
    values = [100 * y for points in lines.values() for _, y in points]
    low, high = (0, 100) if diagonal else (5 * floor(min(values) / 5), 5 * ceil(max(values) / 5 + 0.01))

    def at(x: float, y: float) -> tuple[float, float]:
        return round(_LEFT + _WIDTH * x, 1), round(_TOP + _HEIGHT * (high - 100 * y) / (high - low), 1)

    parts = []
    for step in range(6):
        level = low + (high - low) * step / 5
        x, y = at(step / 5, level / 100)
        parts += [
            f'<path d="M{_LEFT} {y}h{_WIDTH}M{x} {_TOP}v{_HEIGHT}" stroke="#ddd"/>',
            f'<text x="{_LEFT - 6}" y="{y + 4}" text-anchor="end">{level:g}</text>',
            f'<text x="{x}" y="{_TOP + _HEIGHT + 16}" text-anchor="middle">{20 * step}</text>',
        ]
    if diagonal:
        parts.append(f'<path d="M{_LEFT} {_TOP + _HEIGHT}l{_WIDTH} -{_HEIGHT}" stroke="#999" stroke-dasharray="4"/>')
    for row, ((name, points), colour) in enumerate(zip(lines.items(), cycle(_COLOURS), strict=False)):
        places = [at(*point) for point in points]
        parts += [
            f'<polyline points="{" ".join(f"{x},{y}" for x, y in places)}" fill="none" stroke="{colour}"/>',
            *(f'<circle cx="{x}" cy="{y}" r="3" fill="{colour}"/>' for x, y in places),
            f'<text x="{_LEFT + _WIDTH + 12}" y="{_TOP + 10 + 17 * row}" fill="{colour}">{escape(name)}</text>',
        ]
    return (
        f'<svg viewBox="0 0 660 320" role="img" aria-label="{y_title} against {x_title}">{"".join(parts)}'
        f'<text x="{_LEFT + _WIDTH / 2}" y="312" text-anchor="middle">{x_title}</text>'
        f'<text transform="translate(14 {_TOP + _HEIGHT / 2}) rotate(-90)" text-anchor="middle">{y_title}</text></svg>'
    )
