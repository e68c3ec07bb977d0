"""What a second run fixed and broke, and whether the difference is more than chance."""

from typing import Literal

from pydantic import BaseModel

from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.scoring import Report
from hybrid_ie.scoring.bootstrap import Interval, exact_macro_f1, paired_difference
from hybrid_ie.scoring.mistakes import Mistake
from hybrid_ie.scoring.record import RecordFigures, vote_f1
from hybrid_ie.workbench.runs import Run

# With fewer, resampling them says little about other meetings.
FEWEST_MEETINGS = 5
Verdict = Literal["better", "worse", "no clear difference", "too few meetings to tell"]


class Change(BaseModel):
    id: str
    mistake: Mistake


class Difference(BaseModel):
    difference: Interval
    meetings: int
    verdict: Verdict
    warnings: list[str]


class Comparison(Difference):
    """Of spans, by exact macro F1."""

    before: Report
    after: Report
    fixed: list[Change]
    broken: list[Change]


class RecordComparison(Difference):
    """Of the record of whole minutes, by vote F1."""

    before: RecordFigures
    after: RecordFigures
    fixed: list[str]
    broken: list[str]


def compare(before: Run, after: Run) -> Comparison:
    _check_same_data(before, after)
    later = {document.id: document for document in after.documents}
    pairs = [(document, later[document.id]) for document in before.documents]
    meetings = [old.meeting for old, _ in pairs]
    difference = paired_difference(
        [old.counts for old, _ in pairs], [new.counts for _, new in pairs], meetings, exact_macro_f1
    )
    return Comparison(
        **dict(_judged(difference, len(set(meetings)), before, after)),
        before=before.report,
        after=after.report,
        fixed=[Change(id=old.id, mistake=gone) for old, new in pairs for gone in _only(old.mistakes, new.mistakes)],
        broken=[Change(id=old.id, mistake=come) for old, new in pairs for come in _only(new.mistakes, old.mistakes)],
    )


def compare_records(before: Run, after: Run) -> RecordComparison:
    _check_same_data(before, after)
    ids = sorted(minute.id for minute in before.minutes)
    old, new = ([m.score for m in sorted(run.minutes, key=lambda minute: minute.id)] for run in (before, after))
    difference = paired_difference([s.counts.votes for s in old], [s.counts.votes for s in new], ids, vote_f1)
    old_errors, new_errors = ([str(error) for score in side for error in score.errors] for side in (old, new))
    return RecordComparison(
        **dict(_judged(difference, len(ids), before, after)),
        before=before.record.overall,
        after=after.record.overall,
        fixed=[error for error in old_errors if error not in new_errors],
        broken=[error for error in new_errors if error not in old_errors],
    )


def _check_same_data(before: Run, after: Run) -> None:
    first, second = ({document.id for document in run.all_read} for run in (before, after))
    if before.fingerprint != after.fingerprint or first != second:
        raise HybridIEError("the two runs were made on different data. Run both prompts on the same files")


def _judged(difference: Interval, meetings: int, before: Run, after: Run) -> Difference:
    verdict: Verdict = "better" if difference.low > 0 else "worse" if difference.high < 0 else "no clear difference"
    return Difference(
        difference=difference,
        meetings=meetings,
        verdict=verdict if meetings >= FEWEST_MEETINGS else "too few meetings to tell",
        warnings=[
            f"{len(run.failures)} passages got no answer in the {name} run, and count as missed"
            for name, run in (("first", before), ("second", after))
            if run.failures
        ],
    )


def _only(mistakes: list[Mistake], others: list[Mistake]) -> list[Mistake]:
    """A gold span that is wrong in both runs, in whatever way, is neither fixed nor broken."""
    return [
        mistake
        for mistake in mistakes
        if not any(mistake.gold == other.gold and (mistake.gold or _same_place(mistake, other)) for other in others)
    ]


def _same_place(first: Mistake, second: Mistake) -> bool:
    return bool(first.predicted and second.predicted and first.predicted.overlaps(second.predicted))
