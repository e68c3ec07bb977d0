"""Deal examples into folds."""

from collections.abc import Sequence
from random import Random

from hybrid_ie.core.example import Example


def deal(examples: Sequence[Example], count: int, seed: int) -> list[list[Example]]:
    """At most `count` folds of whole meetings, with each domain's meetings spread evenly over them."""
    domains = {example.meeting: example.domain or "" for example in examples}
    meetings = sorted(Random(seed).sample(sorted(domains), len(domains)), key=domains.__getitem__)
    fold_of = {meeting: at % count for at, meeting in enumerate(meetings)}
    return [[e for e in examples if fold_of[e.meeting] == fold] for fold in range(min(count, len(meetings)))]


def without(examples: Sequence[Example], fold: Sequence[Example]) -> list[Example]:
    meetings = {example.meeting for example in fold}
    return [example for example in examples if example.meeting not in meetings]
