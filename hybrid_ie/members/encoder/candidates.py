"""The spans of one passage: those of the best path, and the near misses that the link head may prefer."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from hybrid_ie.core.document import Span
from hybrid_ie.core.folding import fold
from hybrid_ie.members.encoder.codec import Codec
from hybrid_ie.members.encoder.pieces import Pieces
from hybrid_ie.members.link_head.findings import Candidate
from hybrid_ie.members.tagging.anchoring import anchored_spans
from hybrid_ie.members.tagging.crf import CRF, Lattice, Tagged
from hybrid_ie.portuguese.follow_ons import follows_on
from hybrid_ie.portuguese.sentences import sentence_starts
from hybrid_ie.text.passages import Passage

_SURE_OF_KIND = 0.8
_FAINTEST_ANCHOR = 0.02
_FAINTEST_REQUIRED = 0.003


class PassageTags:
    def __init__(self, passage: Passage, pieces: Pieces, rows: np.ndarray, codec: Codec, crf: CRF, member: str) -> None:
        emissions, self._kind_scores = np.split(rows, [codec.tags.count], axis=1)
        self._lattice = Lattice(crf, emissions)
        self._passage, self._places, self._codec, self._member = passage, pieces.word_places, codec, member
        self._best = self._lattice.best_spans()

    def spans(self) -> list[Span]:
        """Held to the shape of an event, as a reader of spans alone needs them."""
        task = self._codec.task
        anchored = anchored_spans(self._lattice, self._best, task, self._follow_ons())
        found = (self._candidate(tagged) for tagged in anchored)
        spans = [candidate.span for candidate in found if candidate and candidate.span.label not in task.frame.slots]
        return [span if task.labels[span.label].kinds else span.model_copy(update={"kind": None}) for span in spans]

    def candidates(self) -> list[Candidate]:
        found = [self._candidate(tagged) for tagged in self._best]
        found += [self._candidate(tagged, is_best=False) for tagged in self._near_misses()]
        return [candidate for candidate in found if candidate]

    def _follow_ons(self) -> set[Tagged]:
        plain, places = fold(self._passage.text), self._places
        anchors = (tagged for tagged in self._best if tagged.label == self._codec.task.anchor)
        return {each for each in anchors if follows_on(plain, places[each.first, 0], places[each.end - 1, 1])}

    def _near_misses(self) -> Iterator[Tagged]:
        """For each sentence that has no anchor or no required span, its likeliest. The heading always has one."""
        task = self._codec.task
        if not task.required:
            return
        edges = np.searchsorted(self._places[:, 0], sentence_starts(self._passage.text)).tolist()
        for label in (*task.anchors, *task.required):
            presence = self._lattice.presence(label)
            for first, end in pairwise(dict.fromkeys([*edges, len(self._places)])):
                faintest = _FAINTEST_ANCHOR if label in task.anchors else _FAINTEST_REQUIRED if first else 0
                taken = [span for span in self._best if span.first < end and first < span.end]
                if presence[first:end].max() >= faintest and all(span.label != label for span in taken):
                    miss = self._lattice.likeliest(label, first, end)
                    if all(miss.end <= span.first or span.end <= miss.first for span in taken):
                        yield miss

    def _candidate(self, tagged: Tagged, is_best: bool = True) -> Candidate | None:
        first, end, label, probability = tagged
        if not (quote := self._passage.quote(int(self._places[first, 0]), int(self._places[end - 1, 1]))):
            return None
        kind, sureness = self._kind(label, self._kind_scores[first])
        span = Span(**dict(quote), label=label, confidence=round(probability, 4), sources=[self._member], kind=kind)
        return Candidate(span, float(self._lattice.presence(label, first, end).max()), sureness, is_best)

    def _kind(self, label: str, scores: np.ndarray) -> tuple[str | None, float]:
        own = {kind: score for (name, kind), score in zip(self._codec.kinds, scores, strict=True) if name == label}
        if not own:
            return None, 1.0
        best = max(own, key=own.__getitem__)
        sureness = float(1 / sum(np.exp(score - own[best]) for score in own.values()))
        return best if sureness >= _SURE_OF_KIND else None, sureness
