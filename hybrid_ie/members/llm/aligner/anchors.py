"""Give each event its own occurrence of its anchor word: near its other quotes, and in the order given."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence

from hybrid_ie.members.llm.aligner.claims import Claim, Match
from hybrid_ie.members.llm.aligner.matching import Matcher
from hybrid_ie.members.llm.aligner.nearness import Nearness, around, mismatch

# For each occurrence gone back over, or else a run of votes could all slip to their neighbours' words.
_OUT_OF_ORDER = 3.5
_MOST_OUT_OF_ORDER = 50.0
_SHARED = 100.0
_UNDER_ITS_HEADING = 5.0
_DESCRIBED_LATER = 2.0
_REACH = 8


def choose_anchors(
    events: Sequence[tuple[Claim, Sequence[Claim]]], matcher: Matcher, nearness: Nearness
) -> list[Match | None]:
    """For each pair of an anchor and its event's other claims; None where no occurrence is left."""
    totals, seen = Counter(anchor.text for anchor, _ in events), Counter[str]()
    costs = {}
    for number, (anchor, others) in enumerate(events):
        share = seen[anchor.text] / totals[anchor.text]
        seen[anchor.text] += 1
        if matches := matcher.find(anchor):
            weighed = others if len(matches) > 1 or len(events) > 1 else ()
            costs[number] = {
                match: mismatch(anchor, match)
                + sum(_least_cost(claim, match, matches, matcher, nearness) for claim in weighed)
                for match in _likely(matches, share, others, matcher)
            }
    wanted = dict(zip(costs, _cheapest_path(list(costs.values())), strict=True))
    # The path keeps neighbours apart. Of any others that want one occurrence, the best fit has it.
    owners: dict[int, int] = {}
    chosen: list[Match | None] = [None] * len(events)
    ranked = sorted(wanted, key=lambda number: costs[number][wanted[number]])
    seconds = [(number, match) for number in ranked for match in sorted(costs[number], key=costs[number].__getitem__)]
    for number, match in [*((number, wanted[number]) for number in ranked), *seconds]:
        if chosen[number] is None and owners.setdefault(match.start, number) == number:
            chosen[number] = match
    return chosen


def _likely(matches: list[Match], share: float, others: Sequence[Claim], matcher: Matcher) -> list[Match]:
    """Of very many occurrences, those at the event's turn and those beside its rarest quote."""
    if len(matches) <= 2 * _REACH:
        return matches
    rarest = min(filter(None, map(matcher.find, others)), key=len, default=[])
    at_its_turn = around(matches, matches[int(share * len(matches))].start, _REACH // 2)
    beside = [match for other in rarest if len(rarest) <= _REACH for match in around(matches, other.start, 2)]
    return sorted({*at_its_turn, *beside})


def _least_cost(claim: Claim, anchor: Match, rivals: list[Match], matcher: Matcher, nearness: Nearness) -> float:
    costs = []
    for match in around(matcher.find(claim), anchor.start, 2):
        later = claim.loose and nearness.sentence(match) > nearness.sentence(anchor)
        costs.append(nearness.cost(claim, match, anchor) + _DESCRIBED_LATER * later)
        # However long the debate, a heading goes with the vote after it, and not with the nearer one before it.
        if (
            claim.loose
            and match.end <= anchor.start
            and bisect_left(rivals, (match.end,)) == bisect_left(rivals, anchor)
        ):
            costs.append(mismatch(claim, match) + _UNDER_ITS_HEADING)
    return min(costs, default=0)


def _cheapest_path(costs: list[dict[Match, float]]) -> list[Match]:
    """Viterbi: one match for each event."""
    totals: dict[Match, float] = {Match(-1, -1, 0): 0}
    pointers = []
    ranks = {start: rank for rank, start in enumerate(sorted({-1, *(m.start for options in costs for m in options)}))}
    for options in costs:
        best = {
            match: min(
                (total + _step(ranks[match.start] - ranks[before.start]), before) for before, total in totals.items()
            )
            for match in options
        }
        totals = {match: best[match][0] + cost for match, cost in options.items()}
        pointers.append({match: before for match, (_, before) in best.items()})
    path = [min(totals, key=totals.__getitem__)]
    for pointer in reversed(pointers):
        path.append(pointer[path[-1]])
    return path[-2::-1]


def _step(forward: int) -> float:
    return _SHARED if forward == 0 else min(_OUT_OF_ORDER * max(0, -forward), _MOST_OUT_OF_ORDER)
