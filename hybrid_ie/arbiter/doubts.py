"""Mark where one member finds a vote or a stance and another denies it."""

from bisect import bisect_left
from collections.abc import Sequence

from hybrid_ie.arbiter.proposals import DISAGREE, Proposals
from hybrid_ie.document import Span


def mark_denials(kept: Sequence[Span], proposals: Proposals) -> list[Span]:
    return list(kept)
