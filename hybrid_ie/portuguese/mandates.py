"""The four years for which a council is elected."""

from bisect import bisect_right
from datetime import date, timedelta
from functools import lru_cache

# A Brazilian câmara takes office on New Year's Day. A Portuguese council is installed some weeks after an autumn poll.
_FIRST_DAY_IN_BRAZIL, _FIRST_DAY_IN_PORTUGAL = "01-01", "10-08"


@lru_cache(2**15)
def mandate_of(day: str, brazilian: bool) -> int:
    """The year in which the mandate began, for a day written as 2021-10-25."""
    year = int(day[:4]) - (day[5:] < _first_day(brazilian))
    return year - (year - 1) % 4


def mandates_of(days: list[str], brazilian: bool) -> dict[int, list[str]]:
    """Days in order, parted by mandate."""
    parted, start = {}, 0
    while start < len(days):
        mandate = mandate_of(days[start], brazilian)
        end = bisect_right(days, mandate, lo=start, key=lambda day: mandate_of(day, brazilian))
        parted[mandate], start = days[start:end], end
    return parted


def last_day_of(mandate: int, brazilian: bool) -> str:
    return str(date.fromisoformat(f"{min(mandate + 4, date.max.year):04}-{_first_day(brazilian)}") - timedelta(1))


def _first_day(brazilian: bool) -> str:
    return _FIRST_DAY_IN_BRAZIL if brazilian else _FIRST_DAY_IN_PORTUGAL
