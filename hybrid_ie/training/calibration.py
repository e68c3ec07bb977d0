"""Fit the confidence on written minutes that no member and no link head has seen."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np

from hybrid_ie.arbiter import Submission
from hybrid_ie.arbiter.fitting import logistic
from hybrid_ie.core.document import Quote
from hybrid_ie.core.example import Example
from hybrid_ie.core.folding import fold
from hybrid_ie.core.frame import Frame
from hybrid_ie.core.result import Event, Result
from hybrid_ie.corpus.lessons import written_examples
from hybrid_ie.corpus.minutes.labels import MENTION
from hybrid_ie.members.model import Manifest, load_member
from hybrid_ie.pipeline.recording import add_votes
from hybrid_ie.portuguese.numbers import first_number
from hybrid_ie.record.events.calibration import Calibration, signs
from hybrid_ie.scoring.record.votes import above_zero
from hybrid_ie.text.outline import load_outline
from hybrid_ie.text.passages import cut_passages
from hybrid_ie.text.selector import select

SAME_VOTE = 60  # characters between two words for one vote
_WEARS = 2  # of each minute
_AS_SCORED = np.array([0.0, 1.0, 0.0])


def fit_calibration(folder: Path, manifest: Manifest) -> Calibration:
    examples = written_examples(manifest.task, "confidence", _WEARS, manifest.seed)
    judged = list(_judged_events(folder, manifest, examples))
    inputs = np.array([signs(event.confidence, event.review) for event, _ in judged]).reshape(-1, len(_AS_SCORED))
    targets = np.array([not faults for _, faults in judged])
    weights = logistic(inputs, targets, _AS_SCORED, np.ones_like(_AS_SCORED))
    return Calibration(weights=weights.round(4).tolist())


def _judged_events(folder: Path, manifest: Manifest, examples: Iterable[Example]) -> Iterator[tuple[Event, list[str]]]:
    """Each event that the members give together, with what is wrong in it."""
    task, outline = manifest.task, load_outline(folder)
    members = [load_member(folder, entry, task) for entry in manifest.members]
    for example in examples:
        passages = cut_passages(example, task, outline)
        selected = select(passages, task.selection)
        submissions = [Submission.of(member.name, member.read(selected), manifest.members) for member in members]
        result = Result(id=example.id, text=example.text)
        add_votes(result, passages, submissions, task, None)
        events = result.events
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
