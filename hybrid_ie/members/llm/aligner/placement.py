"""Choose one place for each quote: an event's quotes together, and each in a place of its own if it can have one."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain
from math import inf

from hybrid_ie.members.llm.aligner.anchors import choose_anchors
from hybrid_ie.members.llm.aligner.borrowing import nearest
from hybrid_ie.members.llm.aligner.claims import Alignment, Claim, Dropped, Match, Placed
from hybrid_ie.members.llm.aligner.matching import Matcher
from hybrid_ie.members.llm.aligner.nearness import Nearness, around
from hybrid_ie.members.llm.aligner.words import Words

NOT_FOUND = "not in the text"
TAKEN = "no place left for it"
UNANCHORED = "its event was not found"

_PAST_ANOTHER_EVENT = 3.0
_SHARING = 3.0
_REACH = 6


def align(text: str, events: Sequence[Sequence[Claim]], anchor: str | None = None) -> Alignment:
    """`anchor` is the label that stands once in each event. Without it, quotes are taken to be in text order."""
    placement = _Placement(text)
    events = [[claim._replace(event=number) for claim in event] for number, event in enumerate(events)]
    if anchor is None:
        placement.in_order(chain.from_iterable(events))
    else:
        placement.by_events(events, anchor)
    placement.result.placed.sort(key=lambda placed: placed.match)
    return placement.result


class _Placement:
    def __init__(self, text: str) -> None:
        self.result = Alignment()
        self._matcher = Matcher(text)
        self._nearness = Nearness(text)
        self._used = bytearray(len(text))
        self._anchors: list[Match] = []
        self._holders: dict[tuple[int, int], Claim] = {}

    def in_order(self, claims: Iterable[Claim]) -> None:
        done = 0
        for claim in claims:
            matches = self._matcher.find(claim)
            at = bisect_left(matches, (done,))
            ahead = sorted(matches[at : at + _REACH], key=lambda match: -match.score)
            if placed := self._take(claim, chain(ahead, matches)):
                done = placed.match.end
            else:
                self._drop(claim)

    def by_events(self, events: Sequence[Sequence[Claim]], label: str) -> None:
        parted, strays = [], []
        for event in events:
            # A quote given twice in an event is still one quote.
            claims = list({claim[:2]: claim for claim in event}.values())
            if anchor := next((claim for claim in claims if claim.label == label), None):
                parted.append((anchor, [claim for claim in claims if claim is not anchor]))
            else:
                strays += claims
        members = []
        for (anchor, others), match in zip(parted, choose_anchors(parted, self._matcher, self._nearness), strict=True):
            if placed := self._take(anchor, [match] if match else []):
                self._anchors.append(placed.match)
                members += [(claim, placed.match) for claim in others]
            else:
                self._drop(anchor)
                strays += others
        self._anchors.sort()
        left = self._beside_anchors([member for member in members if not member[0].overlay])
        for claim, match in [*left, *(member for member in members if member[0].overlay)]:
            self._borrow(claim, match)
        for claim in (claim for claim in strays if not claim.overlay):
            # With no anchor to go by, only a quote that stands once has a sure place, if that is in no other event.
            matches = self._matcher.find(claim)
            sure = len(matches) == 1 and (claim.loose or not self._in_another_event(matches[0], None))
            if not self._take(claim._replace(likelihood=claim.likelihood / 2), matches if sure else []):
                self._drop(claim, UNANCHORED)

    def _beside_anchors(self, members: list[tuple[Claim, Match]]) -> list[tuple[Claim, Match]]:
        """Gives back those that got no place."""
        options = [self._options(claim, anchor) for claim, anchor in members]

        def urgency(at: int) -> tuple[bool, int, float]:
            # First what has no other place, then a long quote before one that it may contain.
            return len(options[at]) > 1, -len(members[at][0].text), options[at][0][0] if options[at] else 0

        alike, left = defaultdict(list), []
        for at in sorted(range(len(members)), key=urgency):
            claim, anchor = members[at]
            # Sharing the same words with another event is likelier than a mention far off.
            limit = min((cost + _SHARING for cost, match in options[at] if self._is_twin(claim, match)), default=inf)
            if self._take(claim, (match for cost, match in options[at] if cost <= limit)):
                alike[anchor, Words(claim.text).joined].append((at, self.result.placed.pop()))
            else:
                left.append(members[at])
        # "A favor, dois do PS; contra, um do PS": the same words go to their places in the order given.
        for group in alike.values():
            matches = sorted(placed.match for _, placed in group)
            self.result.placed += [Placed(p.claim, match) for (_, p), match in zip(sorted(group), matches, strict=True)]
        return left

    def _borrow(self, claim: Claim, anchor: Match) -> None:
        matches = [m for m in around(self._matcher.find(claim), anchor.start, _REACH) if self._may_borrow(claim, m)]
        if not (match := nearest(claim, matches, anchor, self._nearness)):
            self._drop(claim)
            return
        if not (claim.loose or claim.overlay) and self._in_another_event(match, anchor):
            claim = claim._replace(likelihood=claim.likelihood / 2)
        if claim.overlay or not self._take(claim, [match]):
            self.result.borrowed.append(Placed(claim, match))

    def _may_borrow(self, claim: Claim, match: Match) -> bool:
        """A name is not taken from inside other words, and has two stances in one event only as a split group."""
        if claim.loose or claim.overlay or self._is_free(match):
            return True
        holder = self._holders.get(match[:2])
        return holder is not None and not holder.loose and (holder.event != claim.event or claim.share is not None)

    def _is_twin(self, claim: Claim, match: Match) -> bool:
        holder = self._holders.get(match[:2])
        return holder is not None and holder.label == claim.label and holder.event != claim.event

    def _options(self, claim: Claim, anchor: Match) -> list[tuple[float, Match]]:
        matches = around(self._matcher.find(claim), anchor.start, _REACH)
        if len(self._anchors) == 1 == len(matches):
            return [(0, matches[0])]
        return sorted(
            (self._nearness.cost(claim, match, anchor) + _PAST_ANOTHER_EVENT * self._is_past(match, anchor), match)
            for match in matches
            if claim.loose or not self._in_another_event(match, anchor)
        )

    def _is_past(self, match: Match, anchor: Match) -> bool:
        """Whether another event's anchor lies between the two."""
        return bisect_left(self._anchors, match) - bisect_left(self._anchors, anchor) not in (0, 1)

    def _in_another_event(self, match: Match, anchor: Match | None) -> bool:
        sentence = self._nearness.sentence
        if anchor and sentence(anchor) == sentence(match):
            return False
        return any(sentence(other) == sentence(match) for other in around(self._anchors, match.start, 1))

    def _is_free(self, match: Match) -> bool:
        return self._used.find(1, match.start, match.end) < 0

    def _take(self, claim: Claim, matches: Iterable[Match]) -> Placed | None:
        if not (match := next(filter(self._is_free, matches), None)):
            return None
        self._used[match.start : match.end] = b"\1" * (match.end - match.start)
        self._holders[match[:2]] = claim
        self.result.placed.append(Placed(claim, match))
        return self.result.placed[-1]

    def _drop(self, claim: Claim, reason: str = TAKEN) -> None:
        self.result.dropped.append(Dropped(claim, reason if self._matcher.find(claim) else NOT_FOUND))
