"""Judge a whole minute, and add minutes up."""

from collections.abc import Iterable, Sequence

from hybrid_ie.core.result import Meeting, Result
from hybrid_ie.labelled.minutes import LabelledMinute, LabelledVote
from hybrid_ie.scoring.record.ballots import Ballot, labelled_ballots
from hybrid_ie.scoring.record.figures import Matches, MinuteScore, RecordCounts, RecordError, RecordReport
from hybrid_ie.scoring.record.meeting import judge_attendance, judge_facts
from hybrid_ie.scoring.record.pairing import Offsets, pair_events
from hybrid_ie.scoring.record.votes import Verdict, is_scored, judge_event


class JudgedMinute(MinuteScore):
    verdicts: list[Verdict]  # in the result's order, less the events that count neither way


def judge_minute(minute: LabelledMinute, result: Result) -> JudgedMinute:
    offsets = Offsets(result.text, minute.text)
    pairs = pair_events(result.events, minute.votes, offsets)
    verdicts = []
    for at, event in enumerate(result.events):
        vote = minute.votes[pairs[at]] if at in pairs else None
        if is_scored(event, vote, result.text):
            verdicts.append(judge_event(event, vote, minute.members, offsets))
    counts = _count_votes([vote for vote in minute.votes if not vote.optional], verdicts)
    counts.attendance, attendance_faults = judge_attendance(minute, result.meeting or Meeting())
    counts.facts, fact_faults = judge_facts(minute, result.meeting or Meeting())
    missed = [vote for at, vote in enumerate(minute.votes) if at not in pairs.values() and not vote.optional]
    errors = [RecordError(id=minute.id, at=vote.at[0], faults=["missed"]) for vote in missed]
    errors += [_error(minute.id, verdict, offsets) for verdict in verdicts if not verdict.right]
    errors += [RecordError(id=minute.id, faults=faults) for faults in (attendance_faults, fact_faults) if faults]
    errors.sort(key=lambda error: error.at or 0)
    return JudgedMinute(council=minute.council, counts=counts, errors=errors, verdicts=verdicts)


def report_record(judged: Sequence[MinuteScore]) -> RecordReport:
    councils = dict.fromkeys(minute.council for minute in judged)
    counts = RecordCounts.total(minute.counts for minute in judged)
    return RecordReport(
        minutes=len(judged),
        overall=counts.figures(),
        councils={
            name: RecordCounts.total(m.counts for m in judged if m.council == name).figures() for name in councils
        },
        counts=counts,
    )


def _count_votes(votes: Sequence[LabelledVote], verdicts: Sequence[Verdict]) -> RecordCounts:
    gold = [ballot for vote in votes for ballot in labelled_ballots(vote)]
    given = [ballot for verdict in verdicts for ballot in verdict.ballots]
    right = [ballot for verdict in verdicts for ballot in verdict.right_ballots]
    return RecordCounts(
        votes=Matches(gold=len(votes), given=len(verdicts), right=sum(verdict.right for verdict in verdicts)),
        ballots=Matches(gold=len(gold), given=len(given), right=len(right)),
        dissents=Matches(gold=_dissents(gold), given=_dissents(given), right=_dissents(right)),
        detected=sum(verdict.vote is not None for verdict in verdicts),
        right_kinds=sum(verdict.right_kind for verdict in verdicts),
        flagged=sum(bool(verdict.event.review) for verdict in verdicts),
        unflagged_errors=sum(not verdict.right and not verdict.event.review for verdict in verdicts),
    )


def _dissents(ballots: Iterable[Ballot]) -> int:
    return sum(ballot.stance != "favor" for ballot in ballots)


def _error(id: str, verdict: Verdict, offsets: Offsets) -> RecordError:
    at = offsets.labelled(verdict.event.voting.start)
    return RecordError(id=id, at=at, faults=verdict.faults, unflagged=not verdict.event.review)
