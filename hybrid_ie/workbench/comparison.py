"""What a second run fixed and broke, and whether the difference is more than chance."""

from typing import Literal

from pydantic import BaseModel

from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.scoring import Report
from hybrid_ie.scoring.bootstrap import Interval, exact_macro_f1, paired_difference
from hybrid_ie.scoring.mistakes import Mistake
from hybrid_ie.workbench.runs import Run

# With fewer, resampling them says little about other meetings.
FEWEST_MEETINGS = 5


class Change(BaseModel):
    id: str
    mistake: Mistake


class Comparison(BaseModel):
    before: Report
    after: Report
    difference: Interval
    meetings: int
    verdict: Literal["better", "worse", "no clear difference", "too few meetings to tell"]
    fixed: list[Change]
    broken: list[Change]
    warnings: list[str]


def compare(before: Run, after: Run) -> Comparison:
    later = {document.id: document for document in after.documents}
    if before.fingerprint != after.fingerprint or set(later) != {document.id for document in before.documents}:
        raise HybridIEError("the two runs were made on different data. Run both prompts on the same files")
    pairs = [(document, later[document.id]) for document in before.documents]
    meetings = [old.meeting for old, _ in pairs]
    difference = paired_difference(
        [old.counts for old, _ in pairs], [new.counts for _, new in pairs], meetings, exact_macro_f1
    )
    comparison = Comparison(
        before=before.report,
        after=after.report,
        difference=difference,
        meetings=len(set(meetings)),
        verdict="better" if difference.low > 0 else "worse" if difference.high < 0 else "no clear difference",
        fixed=[Change(id=old.id, mistake=gone) for old, new in pairs for gone in _only(old.mistakes, new.mistakes)],
        broken=[Change(id=old.id, mistake=come) for old, new in pairs for come in _only(new.mistakes, old.mistakes)],
        warnings=[
            f"{len(run.failures)} passages got no answer in the {name} run, and count as missed"
            for name, run in (("first", before), ("second", after))
            if run.failures
        ],
    )
    if comparison.meetings < FEWEST_MEETINGS:
        comparison.verdict = "too few meetings to tell"
    return comparison


def _only(mistakes: list[Mistake], others: list[Mistake]) -> list[Mistake]:
    """A gold span that is wrong in both runs, in whatever way, is neither fixed nor broken."""
    return [
        mistake
        for mistake in mistakes
        if not any(mistake.gold == other.gold and (mistake.gold or _same_place(mistake, other)) for other in others)
    ]


def _same_place(first: Mistake, second: Mistake) -> bool:
    return bool(first.predicted and second.predicted and first.predicted.overlaps(second.predicted))
