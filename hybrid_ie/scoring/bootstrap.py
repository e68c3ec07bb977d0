"""Confidence intervals by resampling whole meetings, since the items of one meeting are alike."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import TypeVar

import numpy as np
from pydantic import BaseModel

from hybrid_ie.scoring.matching import Counts
from hybrid_ie.scoring.summary import summarise

Item = TypeVar("Item")
DocumentCounts = Mapping[str, Counts]


class Interval(BaseModel):
    """A value on all the data, and its 95% percentile interval."""

    value: float
    low: float
    high: float


def bootstrap(
    items: Sequence[Item],
    meetings: Sequence[str],
    statistic: Callable[[Sequence[Item]], float],
    *,
    rounds: int = 1000,
    seed: int = 0,
) -> Interval:
    """`meetings` names the meeting of each item."""
    by_meeting = defaultdict(list)
    for item, meeting in zip(items, meetings, strict=True):
        by_meeting[meeting].append(item)
    groups, random = [by_meeting[meeting] for meeting in sorted(by_meeting)], Random(seed)
    values = [
        statistic([item for group in random.choices(groups, k=len(groups)) for item in group]) for _ in range(rounds)
    ]
    low, high = np.quantile(values, [0.025, 0.975])
    return Interval(value=statistic(items), low=low, high=high)


def exact_macro_f1(documents: Sequence[DocumentCounts]) -> float:
    return summarise(documents).exact.macro_f1


def paired_difference(
    before: Sequence[Item],
    after: Sequence[Item],
    meetings: Sequence[str],
    statistic: Callable[[Sequence[Item]], float],
    *,
    rounds: int = 1000,
    seed: int = 0,
) -> Interval:
    """After less before, for two systems on the same items. Each round draws the same meetings for both."""

    def difference(pairs: Sequence[tuple[Item, Item]]) -> float:
        return statistic([second for _, second in pairs]) - statistic([first for first, _ in pairs])

    return bootstrap(list(zip(before, after, strict=True)), meetings, difference, rounds=rounds, seed=seed)
