"""Settle the links of one event."""

from collections import defaultdict
from collections.abc import Sequence
from math import prod

from hybrid_ie.arbiter.frames.matching import Account, same_mention
from hybrid_ie.arbiter.proposals import DISAGREE, Proposals
from hybrid_ie.arbiter.submission import Submission
from hybrid_ie.arbiter.trust import is_minor, trust
from hybrid_ie.core.frame import Frame, Link
from hybrid_ie.core.task import Task

Claim = tuple[Account, Link]
_TOGETHER = 200  # characters, as between a bill's number and its summary


class LinkSettler:
    def __init__(
        self,
        submissions: Sequence[Submission],
        weights: dict[str, float],
        stacked: Proposals | None,
        task: Task,
        silence: float,
    ) -> None:
        self._weights, self._stacked, self._task, self._silence = weights, stacked, task, silence
        # Every link of every frame, by place, to tell a member that missed a span from one that linked it elsewhere.
        linked = [
            each.model_copy(update={"spans": [link for f in each.frames or () for link in f.links]})
            for each in submissions
        ]
        self._linked = Proposals(linked, task)
        self._anchors = Proposals(
            [each.model_copy(update={"spans": [f.anchor for f in each.frames or ()]}) for each in submissions], task
        )

    def settle(self, event: Sequence[Account], frame: Frame) -> None:
        claims = [(account, link) for account in event for link in account.frame.links]
        single = [*self._task.required, *self._task.frame.shared]
        for label in dict.fromkeys(single):
            if rivals := [claim for claim in claims if claim[1].label == label]:
                frame.links.append(self._one_of(rivals))
        for group in self._groups([claim for claim in claims if claim[1].label not in single]):
            links, is_kept = self._slot(group, event)
            (frame.links if is_kept else frame.disputed).extend(links)
        frame.links.sort(key=lambda link: link.start)
        if len(event) == 1:
            frame.disputed += event[0].frame.disputed

    def _edge_rank(self, claim: Claim) -> tuple[bool, float]:
        account, link = claim
        return self._is_stacked(link), trust(account.submission.kind).edges * link.confidence

    def _strength(self, claim: Claim) -> float:
        return self._weights[claim[0].submission.member] * claim[1].score

    def _one_of(self, claims: Sequence[Claim]) -> Link:
        """A member that chose another mention of the same thing does not deny this one."""
        best = max(claims, key=lambda claim: sum(self._strength(c) for c in claims if self._is_same(claim, c)))
        agreeing = [claim for claim in claims if self._is_same(best, claim)]
        link = max(
            agreeing, key=lambda claim: (_says_much(claim[1]), self._is_stacked(claim[1]), self._strength(claim))
        )[1]
        is_contested = any(claim not in agreeing and not is_minor(claim[0].submission.kind) for claim in claims)
        return _merged(link, agreeing, is_contested)

    def _is_same(self, one: Claim, other: Claim) -> bool:
        """Two mentions with no word in common are of one thing if they stand together, or their item has one event."""
        if same_mention(one[1], other[1]):
            return True
        frames = [one[0].frame, other[0].frame]
        sorts = set(self._task.frame.classes) - {self._task.frame.ending}
        if any(len({frame.value(name) for frame in frames} - {None}) > 1 for name in sorts):
            return False
        first, second = sorted([one[1], other[1]], key=lambda link: link.start)
        if second.start - first.end < _TOGETHER and not self._anchors.between(first.start, second.start):
            return True
        start, end = one[0].submission.passage(frames[0].anchor.start) or (0, 0)
        members = [proposal.member for proposal in self._anchors.between(start, end)]
        return start <= first.start < second.start < end and len(members) == len(set(members))

    def _is_stacked(self, link: Link) -> bool:
        decided = self._stacked.group(link) if self._stacked else []
        return any(proposal.key == (link.start, link.end, link.label) for proposal in decided)

    def _groups(self, claims: Sequence[Claim]) -> list[list[Claim]]:
        """Links that are of one family and overlap, or quote the same words, are rival readings of one slot."""
        groups: list[list[Claim]] = []
        ends: dict[str, tuple[int, list[Claim]]] = {}
        by_words: dict[tuple[str, str], list[Claim]] = {}
        for claim in sorted(claims, key=lambda claim: claim[1].start):
            account, link = claim
            family = self._linked.family(link.label)
            end, group = ends.get(family, (0, []))
            if link.start >= end:
                group = by_words.get((link.label, link.text.lower()), [])
                if not group or any(other is account for other, _ in group):
                    groups.append(group := [])
            group.append(claim)
            ends[family], by_words[link.label, link.text.lower()] = (max(end, link.end), group), group
        return groups

    def _slot(self, group: Sequence[Claim], event: Sequence[Account]) -> tuple[list[Link], bool]:
        """The slot's links, and whether they are kept."""
        support: dict[str, float] = defaultdict(float)
        for claim in {(account.submission.member, link.label): (account, link) for account, link in group}.values():
            support[claim[1].label] += self._strength(claim)
        first, heard = group[0][1], {account.submission.member for account, _ in group}
        silent = [a.submission for a in event if a.submission.member not in heard and a.submission.had_a_say(first)]
        elsewhere = {proposal.member for proposal in self._linked.group(first)} - heard
        against = sum(
            self._weights[each.member] * (1 if each.member in elsewhere else self._silence) for each in silent
        )
        label, is_kept = max(support, key=support.__getitem__), sum(support.values()) >= against
        if first.label not in self._task.labels:
            is_kept = True  # few members have the slots that stand only in frames
        elif self._stacked:
            decided = [proposal.span.label for proposal in self._stacked.group(first)]
            label = next((each for each in decided if each in support), label)
            is_kept = bool(decided) and (is_kept or not elsewhere)
        backers = [claim for claim in group if claim[1].label == label]
        # One member's edges are taken whole: the stacker's choice, or else those of the kind that is best at edges.
        owner, _ = max(backers, key=self._edge_rank)
        is_contested = len(support) > 1 or any(not is_minor(submission.kind) for submission in silent)
        return [_merged(link, backers, is_contested) for account, link in backers if account is owner], is_kept


def _says_much(link: Link) -> bool:
    return len(link.text.split()) > 2


def _merged(link: Link, backers: Sequence[Claim], is_contested: bool) -> Link:
    scores = {account.submission.member: other.score for account, other in backers}
    shares = [other.share for _, other in backers if other.share is not None and other.overlaps(link)]
    return link.model_copy(
        update={
            "score": 1 - prod(1 - score for score in scores.values()),
            "share": link.share if link.share is not None else next(iter(shares), None),
            "sources": sorted(scores),
            "doubts": [*link.doubts, *[DISAGREE] * is_contested],
        }
    )
