"""Teach the outline what part of a minute each sentence is."""

import re
from collections import Counter
from collections.abc import Iterable

import numpy as np

from hybrid_ie.core.bag_network import BagNetwork
from hybrid_ie.core.document import Quote, Tokens
from hybrid_ie.core.example import Example
from hybrid_ie.core.folding import fold
from hybrid_ie.corpus.minutes.draft import Draft
from hybrid_ie.corpus.minutes.generator import draw_bound_items, draw_minutes
from hybrid_ie.portuguese.verbs import NAMES_VOTE
from hybrid_ie.text.outline import PARTS, sentence_features, sentence_places
from hybrid_ie.text.view import View
from hybrid_ie.training.bag_network import Lesson, fit_network, new_network

_MINUTES = 4000
_REPEATS = 4  # of each labelled document, or the invented minutes drown it
_PART_OF = {
    **dict.fromkeys(["PRESENT", "ABSENT", "PARTY", "DATE", "NUMBER", "BODY", "PLACE"], "opening"),
    **dict.fromkeys(["LEAVES", "ARRIVES", "BLANKET"], "movement"),
    **dict.fromkeys(["SUBJECT", "MENTION"], "matter"),
    **dict.fromkeys(["NAME", "ADDRESS"], ""),
    "FURNITURE": "furniture",
    "ITEM": "item",
    "CLOSING": "closing",
}
# A recalled vote reads much like a real one. The outline must pass it on, and leave the choice to the encoder.
_LOOKALIKE, _CHANCE_OF_LOOKALIKE, _VERBS = "LOOKALIKE", 0.2, 20
_ITEM, _MATTER, _RESULT, _MOVEMENT = map(PARTS.index, ("item", "matter", "result", "movement"))


def fit_outline(seed: int) -> BagNetwork:
    lessons = invented_lessons(_MINUTES, seed)
    network = new_network(lessons, features=24_000, width=32, depth=3, seed=seed)
    return fit_network(network, lessons, epochs=3, rate=6e-3, forget=0.3, seed=seed)


def adapt_outline(network: BagNetwork, examples: Iterable[Example], seed: int) -> BagNetwork:
    """Labelled data shows only what must be read, and where no item starts. Invented minutes hold the rest."""
    lessons = invented_lessons(200, seed)
    for example in examples:
        spans = [*example.spans, *(frame.anchor for frame in example.attendance or ())]
        view = View(example.text)
        bags, marked = _lesson(view, [(span.start, span.end, span.label) for span in spans])
        targets, sentences = np.where(marked > 0, 1, -1), Tokens(sentence_places(view.text))
        for vote in _whole_votes(example):
            first, stop = sentences.touched(*view.locate(vote))
            targets[first + 1 : stop, _ITEM] = 0
        lessons += [Lesson(bags, targets)] * _REPEATS
    return fit_network(network, lessons, epochs=3, rate=1e-3, forget=0.2, seed=seed)


def _whole_votes(example: Example) -> list[Quote]:
    """From each vote's first span to its last. With no links, that is known only in a text of one vote."""
    votes = [[frame.anchor, *frame.links] for frame in example.frames or ()]
    labels = Counter(span.label for span in example.spans)
    if not votes and labels["VOTING"] == 1 and labels["SUBJECT"] <= 1:
        votes = [list(example.spans)]
    return [Quote(start=min(s.start for s in vote), end=max(s.end for s in vote), text="") for vote in votes]


def invented_lessons(minutes: int, seed: int) -> list[Lesson]:
    whole, bound = list(draw_minutes(minutes // 2, seed, talkative=0.9)), list(draw_bound_items(minutes // 2, seed))
    words = Counter(fold(d.text[m.start : m.end]) for d in (*whole, *bound) for m in d.marks if m.label == "VOTING")
    verbs = [word for word, _ in words.most_common(_VERBS) if word.isalpha() and not NAMES_VOTE.match(word)]
    voting = re.compile(rf"\b(?:{'|'.join(verbs)})\b")
    return [_lesson_of(draft, voting, is_bound) for is_bound, drafts in enumerate([whole, bound]) for draft in drafts]


def _lesson_of(draft: Draft, voting: re.Pattern[str], is_bound: int) -> Lesson:
    marks = [(mark.start, mark.end, mark.label) for mark in draft.marks]
    bags, targets = _lesson(
        View(draft.text), marks + [(*found.span(), _LOOKALIKE) for found in voting.finditer(fold(draft.text))]
    )
    # An item that was not voted has no subject marked, and lone items mark nobody's leaving.
    is_open = (targets[:, _ITEM] > 0) & (targets[:, _MATTER] == 0)
    targets[is_open, _MATTER] = -1
    if is_bound:
        targets[targets[:, _RESULT] == 1, _MOVEMENT] = -1
    return Lesson(bags, targets)


def _lesson(view: View, marks: list[tuple[int, int, str]]) -> Lesson:
    places = sentence_places(view.text)
    sentences, targets = Tokens(places), np.zeros((len(places), len(PARTS)), np.float32)
    for start, end, label in sorted(marks):
        part = _PART_OF.get(label, "result")
        start, end = view.locate(Quote(start=start, end=end, text=""))
        if start == end and part not in ("item", "closing"):
            continue  # the view has cleaned it away
        first, stop = sentences.touched(start, start + 1 if part in ("item", "closing") else end)
        # An item that starts in the sentence of the last one's result cannot be cut from it.
        if part and not (part == "item" and (targets[first:stop, _RESULT] == 1).any()):
            column = targets[first : None if part == "closing" else stop, PARTS.index(part)]
            column[:] = column.clip(min=_CHANCE_OF_LOOKALIKE if label == _LOOKALIKE else 1)
    return Lesson(sentence_features(view.text, places), targets)
