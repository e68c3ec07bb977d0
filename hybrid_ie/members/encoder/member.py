"""Read passages with an encoder."""

from collections.abc import Callable, Iterator, Sequence
from itertools import tee
from pathlib import Path
from typing import Literal

import numpy as np
import onnxruntime
from pydantic import BaseModel
from tokenizers import Tokenizer

from hybrid_ie.core.cores import core_count
from hybrid_ie.core.document import Span
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.task import Task
from hybrid_ie.members.encoder.hints import Hints
from hybrid_ie.members.encoder.pieces import SHAPE_COUNT, Integers, Pieces, cut_pieces
from hybrid_ie.members.encoder.windows import Window, Windowing, cut_windows, stitch
from hybrid_ie.members.protocol import Reading
from hybrid_ie.members.tagging.anchoring import anchored_spans
from hybrid_ie.members.tagging.crf import CRF, Lattice
from hybrid_ie.members.tagging.tags import Tags
from hybrid_ie.members.workers import Workers
from hybrid_ie.text.passages import Passage

onnxruntime.disable_telemetry_events()  # on Windows it is on, whatever ORT_DISABLE_TELEMETRY says

WEIGHTS, TOKENIZER, SETTINGS = "model.onnx", "tokenizer.json", "encoder.json"
_SURE_OF_KIND = 0.8

# From a window's ids and shapes to (pieces, tags + kinds) scores.
Network = Callable[[Integers, Integers], np.ndarray]


class EncoderSettings(BaseModel):
    windowing: Windowing
    transitions: list[list[float]]
    weight_bits: Literal[7, 8] = 7


class Codec:
    """What training and reading must agree on: how text becomes windows, and what each score means."""

    def __init__(self, tokenizer: Tokenizer, windowing: Windowing, task: Task) -> None:
        tokenizer.no_padding()
        tokenizer.no_truncation()
        tokenizer.encode_special_tokens = True  # "</s>" in a document is only text
        self.tokenizer = tokenizer
        self.windowing = windowing
        self.task = task
        self.hints = Hints(task)
        self.tags = Tags(task.labels)
        self.kinds = [(name, kind) for name, label in task.labels.items() for kind in label.kinds]
        self._opening, *_, self._closing = tokenizer.encode("").ids

    def encode(self, passage: Passage) -> tuple[Pieces, list[Window]]:
        pieces = cut_pieces(self.tokenizer, passage.text)
        pieces.shapes[:] += SHAPE_COUNT * self.hints.flags(passage.text, pieces.offsets)
        return pieces, cut_windows(pieces, self.windowing, self._opening, self._closing)


class EncoderMember:
    def __init__(self, name: str, codec: Codec, crf: CRF, network: Network, threads: int = 1) -> None:
        self.name = name
        self._codec = codec
        self._crf = crf
        self._network = network
        self._pool = Workers(threads)

    @classmethod
    def load(cls, name: str, folder: Path, task: Task) -> "EncoderMember":
        # One window a call: int8 scales are taken over the whole input, so neighbours would change the result.
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        try:
            settings = EncoderSettings.model_validate_json((folder / SETTINGS).read_bytes())
            # With all eight bits, the fast sums overflow on x86 without VNNI. The safe ones take twice as long.
            options.add_session_config_entry("session.x64quantprecision", str(int(settings.weight_bits == 8)))
            codec = Codec(Tokenizer.from_file(str(folder / TOKENIZER)), settings.windowing, task)
            # Its fallback would print an error on standard output, among the results, and try the same again.
            session = onnxruntime.InferenceSession(
                folder / WEIGHTS, options, providers=["CPUExecutionProvider"], enable_fallback=False
            )
        except Exception as error:  # tokenizers and ONNX Runtime raise nothing narrower
            raise HybridIEError(f"the encoder in {folder} is damaged or incomplete: {error}") from error

        def network(ids: Integers, shapes: Integers) -> np.ndarray:
            return session.run(None, {"ids": ids[None], "shapes": shapes[None]})[0][0]

        return cls(name, codec, CRF(codec.tags, settings.transitions), network, core_count())

    def read(self, passages: Sequence[Passage]) -> Reading:
        # The network starts on the first passage while the rest are encoded.
        encoded, ahead = tee(map(self._codec.encode, passages))
        scores = self._pool.map(self._score, (window for _, windows in ahead for window in windows))
        spans: list[Span] = []
        for passage, (pieces, windows) in zip(passages, encoded, strict=True):
            if windows:
                rows = stitch(windows, [next(scores) for _ in windows], self._codec.tags.count)
                spans += self._spans(passage, pieces, rows)
        return Reading(spans=spans, answered=list(passages))

    def _score(self, window: Window) -> np.ndarray:
        return self._network(window.ids, window.shapes)[window.word_starts]

    def _spans(self, passage: Passage, pieces: Pieces, rows: np.ndarray) -> Iterator[Span]:
        emissions, kind_scores = np.split(rows, [self._codec.tags.count], axis=1)
        for first, end, label, probability in anchored_spans(Lattice(self._crf, emissions), self._codec.task):
            if quote := passage.quote(int(pieces.word_places[first, 0]), int(pieces.word_places[end - 1, 1])):
                kind = self._kind(label, kind_scores[first])
                yield Span(**dict(quote), label=label, confidence=round(probability, 4), sources=[self.name], kind=kind)

    def _kind(self, label: str, scores: np.ndarray) -> str | None:
        own = {kind: score for (name, kind), score in zip(self._codec.kinds, scores, strict=True) if name == label}
        if not own:
            return None
        best = max(own, key=own.__getitem__)
        return best if 1 / sum(np.exp(score - own[best]) for score in own.values()) >= _SURE_OF_KIND else None
