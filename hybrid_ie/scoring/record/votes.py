"""Judge one event against its labelled vote."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from hybrid_ie.core.result import CountKey, Event
from hybrid_ie.labelled.minutes import LabelledMember, LabelledVote
from hybrid_ie.scoring.record.ballots import (
    Ballot,
    cast,
    given_ballots,
    labelled_ballots,
    minority_left_out,
    misreported,
)
from hybrid_ie.scoring.record.pairing import Offsets, names_subject

# Judged by its words and not by the event's `follow_on`, so that the product cannot excuse its own error.
_FOLLOWS_ON = re.compile(
    r"(mais,?\s+((foi|se)\s+)?|(ainda|também),?\s+)delib|delib\w+,?\s+(ainda|também)", re.IGNORECASE
)
_BEFORE, _AFTER = 15, 25


@dataclass(frozen=True)
class Verdict:
    event: Event
    vote: LabelledVote | None
    faults: list[str]
    ballots: set[Ballot]
    right_ballots: set[Ballot]

    @property
    def right(self) -> bool:
        return not self.faults

    @property
    def right_kind(self) -> bool:
        """Labels call a veto a matter."""
        return self.vote is not None and self.vote.kind == ("matter" if self.event.kind == "veto" else self.event.kind)


def is_scored(event: Event, vote: LabelledVote | None, text: str) -> bool:
    """An optional vote counts neither way, nor does a follow-on decision that nobody labelled."""
    if vote:
        return not vote.optional
    start = event.voting.start
    return not _FOLLOWS_ON.search(text[max(0, start - _BEFORE) : start + _AFTER])


def judge_event(
    event: Event, vote: LabelledVote | None, members: Sequence[LabelledMember], offsets: Offsets
) -> Verdict:
    given = given_ballots(event, vote, members)
    if vote is None:
        return Verdict(event, None, ["no vote"], cast(given), set())
    checks = {
        "outcome": event.outcome in vote.outcome,
        "counts": above_zero(event.counts) == above_zero(vote.counts),
        "subject": not vote.subjects or names_subject(event, vote, offsets),
    }
    labelled = labelled_ballots(vote)
    faults = [part for part, right in checks.items() if not right]
    faults += [f"voter {name}" for name in sorted(misreported(given, labelled))]
    faults += [f"without {name}" for name in sorted(minority_left_out(given, vote))]
    # A right stance on the wrong matter is a misreport.
    right_ballots = given & labelled if checks["subject"] and checks["outcome"] else set()
    return Verdict(event, vote, faults, cast(given), right_ballots)


def above_zero(counts: Mapping[CountKey, int]) -> dict[CountKey, int]:
    return {side: count for side, count in counts.items() if count}
