"""A place for a quote that has none of its own: "Rosa Dias votou contra ambas" names her once for two votes."""

from collections.abc import Iterable

from hybrid_ie.members.llm.aligner.claims import Claim, Match
from hybrid_ie.members.llm.aligner.nearness import Nearness, mismatch

# Characters from the anchor. Further off, a name is more likely another vote's than shared with it.
_FARTHEST = 1500


def nearest(claim: Claim, matches: Iterable[Match], anchor: Match, nearness: Nearness) -> Match | None:
    def cost(match: Match) -> float:
        on_anchor = match.start < anchor.end and anchor.start < match.end
        return mismatch(claim, match) if on_anchor else nearness.cost(claim, match, anchor)

    anywhere = claim.loose or claim.overlay
    in_reach = [match for match in matches if anywhere or abs(match.start - anchor.start) <= _FARTHEST]
    return min(in_reach, key=cost, default=None)
