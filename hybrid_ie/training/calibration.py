"""Fit the confidence on written minutes that neither the tagger nor its link head has seen."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from hybrid_ie.arbiter.fitting import logistic
from hybrid_ie.core.document import Quote
from hybrid_ie.core.example import Example
from hybrid_ie.core.folding import fold
from hybrid_ie.core.frame import Frame
from hybrid_ie.core.result import Event
from hybrid_ie.core.task import Task
from hybrid_ie.corpus.lessons import written_examples
from hybrid_ie.corpus.minutes.labels import MENTION
from hybrid_ie.members.protocol import Member
from hybrid_ie.portuguese.numbers import first_number
from hybrid_ie.record.events import assemble_events
from hybrid_ie.record.events.calibration import Calibration, signs
from hybrid_ie.scoring.record.votes import above_zero
from hybrid_ie.text.passages import cut_passages
from hybrid_ie.text.selector import select
from hybrid_ie.training.link_head import SAME_VOTE

_WEARS = 2  # of each minute
_AS_SCORED = np.array([0.0, 1.0, 0.0])


def fit_calibration(member: Member, task: Task, seed: int) -> Calibration:
    examples = written_examples(task, "confidence", _WEARS, seed)
    judged = list(judged_events(member, examples, task))
    inputs = np.array([signs(event.confidence, event.review) for event, _ in judged])
    targets = np.array([not faults for _, faults in judged])
    weights = logistic(inputs, targets, _AS_SCORED, np.ones_like(_AS_SCORED))
    return Calibration(weights=weights.round(4).tolist())


def judged_events(member: Member, examples: Iterable[Example], task: Task) -> Iterator[tuple[Event, list[str]]]:
    """Each event that the member gives, with what is wrong in it."""
    for example in examples:
        passages = cut_passages(example, task)
        events = assemble_events(passages, member.read(select(passages, task.selection)).frames or [])
        gold = {}
        for frame in example.frames or []:
            gaps = [abs(event.voting.start - frame.anchor.start) for event in events]
            if gaps and min(gaps) < SAME_VOTE:
                gold[gaps.index(min(gaps))] = frame
        for at, event in enumerate(events):
            yield event, list(_faults(event, gold[at])) if at in gold else ["no vote"]


def _faults(event: Event, gold: Frame) -> Iterator[str]:
    subjects = [*gold.linked("SUBJECT"), *gold.linked(MENTION)]
    if subjects and not (event.subject and _touches(event.subject, subjects)):
        yield "subject"
    if gold.value("outcome") not in (event.outcome, "unknown"):
        yield "outcome"
    counts: dict = {
        link.label.removeprefix("COUNT-").lower(): first_number(fold(link.text)) for link in gold.linked("COUNT-")
    }
    if not gold.linked("SHARE") and above_zero(counts) != above_zero(event.counts):
        yield "counts"
    if not all(_touches(voter, gold.linked(f"VOTER-{voter.stance.upper()}")) for voter in event.voters):
        yield "voter"
    if not all(
        _touches(link, event.voters) for link in (*gold.linked("VOTER-AGAINST"), *gold.linked("VOTER-ABSTENTION"))
    ):
        yield "minority"


def _touches(quote: Quote, others: Sequence[Quote]) -> bool:
    return any(map(quote.overlaps, others))
