"""An answer, aligned: spans, and frames with the links that the model gave."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from hybrid_ie.core.document import Span
from hybrid_ie.core.folding import fold
from hybrid_ie.core.frame import Choice, Frame, Link
from hybrid_ie.core.result import Review
from hybrid_ie.members.llm.aligner import Claim, Dropped, Placed, align
from hybrid_ie.members.llm.answers import Answer
from hybrid_ie.members.llm.form import AnyForm
from hybrid_ie.members.llm.likelihoods import class_key
from hybrid_ie.portuguese.numbers import NUMBER, first_number
from hybrid_ie.text.slips import GONE, mend_slips

_SHARE_REACH = 100  # characters

Found = TypeVar("Found")


@dataclass
class Aligned:
    spans: list[Span] = field(default_factory=list)
    frames: list[Frame] = field(default_factory=list)
    dropped: list[Dropped] = field(default_factory=list)


def align_answers(answers: Iterable[Answer], form: AnyForm, source: str) -> Aligned:
    aligned = Aligned()
    for answer in answers:
        _add(answer, form, source, aligned)
    aligned.spans = _apart(aligned.spans, lambda span: span, lambda span: (len(span.text), span.confidence))
    aligned.frames = _apart(aligned.frames, lambda f: f.anchor, lambda f: (len(f.links), len(f.anchor.text)))
    return aligned


def _add(answer: Answer, form: AnyForm, source: str, aligned: Aligned) -> None:
    events = [[_prepared(claim, answer) for claim in form.claims(event)] for event in answer.events]
    alignment = align(answer.shown.text, events, form.anchor)
    aligned.dropped += alignment.dropped
    aligned.spans += [span for placed in alignment.placed if (span := _span(placed, answer, source))]
    incomplete = {claim.event for claim, _ in alignment.dropped}
    anchors, links = [], defaultdict(list)
    for placed in sorted([*alignment.placed, *alignment.borrowed], key=lambda placed: placed.match):
        if not (span := _span(placed, answer, source)):
            continue
        claim = placed.claim
        if claim.label == form.anchor:
            anchors.append((claim, span))
        else:
            share = _stated_share(placed, answer.shown.text)
            links[claim.event].append(Link(**dict(span), score=claim.likelihood, share=share))
    for claim, span in anchors:
        classes = {
            name: Choice(value=value, score=answer.likelihoods.get(class_key(name, claim.event), 1.0))
            for name, value in claim.classes
        }
        doubts = [Review.LOW_CONFIDENCE.value] if claim.event in incomplete else []
        aligned.frames.append(Frame(anchor=span, links=links[claim.event], classes=classes, doubts=doubts))


def _prepared(claim: Claim, answer: Answer) -> Claim:
    # A recorded answer may quote a slip of the document that the view has mended.
    text = claim.text if claim.text in answer.shown.text else mend_slips(claim.text).replace(GONE, "")
    return claim._replace(text=text, likelihood=answer.likelihoods.get(claim.text, 1.0))


def _span(placed: Placed, answer: Answer, source: str) -> Span | None:
    claim, match = placed
    if not (quote := answer.shown.quote(match.start, match.end)):
        return None
    confidence = round(match.score * claim.likelihood, 4)
    return Span(**dict(quote), label=claim.label, kind=claim.kind, confidence=confidence, sources=[source])


def _stated_share(placed: Placed, text: str) -> int | None:
    """Like a quote, a number is kept only if the text has it there."""
    claim, match = placed
    if claim.share is None:
        return None
    beside = fold(text[max(0, match.start - _SHARE_REACH) : match.end + _SHARE_REACH])
    return claim.share if claim.share in map(first_number, re.findall(NUMBER, beside)) else None


def _apart(
    items: list[Found], place: Callable[[Found], Span], merit: Callable[[Found], tuple[float, float]]
) -> list[Found]:
    """The parts of a split passage overlap, so a thing may be found twice, or cut short in one of them."""
    kept: list[Found] = []
    for item in sorted(items, key=lambda item: place(item).start):
        if kept and place(kept[-1]).overlaps(place(item)):
            kept[-1] = max(kept[-1], item, key=merit)
        else:
            kept.append(item)
    return kept
