"""A table, whatever it is written in, and the figures in its cells."""

from collections.abc import Sequence
from typing import NamedTuple

from hybrid_ie.scoring.bootstrap import Interval


class Table(NamedTuple):
    title: str
    note: str
    headings: Sequence[str]
    rows: list[list[str]]


def percent(*rates: float) -> str:
    return " / ".join(f"{100 * rate:.1f}" for rate in rates)


def interval(spread: Interval, sign: str) -> str:
    value, low, high = (f"{100 * rate:{sign}.1f}" for rate in (spread.value, spread.low, spread.high))
    return f"{value} ({low} to {high})"
