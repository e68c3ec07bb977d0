"""Read passages with an encoder."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import tee
from pathlib import Path
from typing import Literal

import numpy as np
import onnxruntime
from pydantic import BaseModel
from tokenizers import Tokenizer

from hybrid_ie.core.bag_network import BagNetwork
from hybrid_ie.core.cores import core_count
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.task import FrameShape, Task
from hybrid_ie.members.encoder.candidates import PassageTags
from hybrid_ie.members.encoder.codec import Codec
from hybrid_ie.members.encoder.pieces import Integers
from hybrid_ie.members.encoder.windows import Window, Windowing, stitch
from hybrid_ie.members.link_head.findings import Findings
from hybrid_ie.members.link_head.head import LINK_HEAD, link_frames
from hybrid_ie.members.protocol import Reading
from hybrid_ie.members.tagging.crf import CRF
from hybrid_ie.members.workers import Workers
from hybrid_ie.text.passages import Passage

onnxruntime.disable_telemetry_events()  # on Windows it is on, whatever ORT_DISABLE_TELEMETRY says

WEIGHTS, TOKENIZER, SETTINGS = "model.onnx", "tokenizer.json", "encoder.json"
_REMEMBERED_WINDOWS = 16  # an opening is read to part a file into meetings, and then again for its roll

# The bundled encoders have the same one, which takes 50 ms and 30 MB to build.
_tokenizer = lru_cache(maxsize=1)(Tokenizer.from_buffer)

# From a window's ids and shapes to (pieces, tags + kinds) scores.
Network = Callable[[Integers, Integers], np.ndarray]


class EncoderSettings(BaseModel):
    windowing: Windowing
    transitions: list[list[float]]
    weight_bits: Literal[7, 8] = 7
    frame: FrameShape = FrameShape()  # as much of it as the head has scores for

    def task(self, task: Task) -> Task:
        return task.model_copy(update={"frame": self.frame.model_copy(update={"shared": task.frame.shared})})


class EncoderMember:
    def __init__(
        self, name: str, codec: Codec, crf: CRF, network: Network, threads: int = 1, link_head: BagNetwork | None = None
    ) -> None:
        self.name = name
        self._codec = codec
        self._crf = crf
        self._network = network
        self._link_head = link_head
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
            codec = Codec(_tokenizer((folder / TOKENIZER).read_bytes()), settings.windowing, settings.task(task))
            # Its fallback would print an error on standard output, among the results, and try the same again.
            session = onnxruntime.InferenceSession(
                folder / WEIGHTS, options, providers=["CPUExecutionProvider"], enable_fallback=False
            )
        except Exception as error:  # tokenizers and ONNX Runtime raise nothing narrower
            raise HybridIEError(f"the encoder in {folder} is damaged or incomplete: {error}") from error

        @lru_cache(_REMEMBERED_WINDOWS)
        def scores(ids: tuple[int, ...], shapes: tuple[int, ...]) -> np.ndarray:
            return session.run(None, {"ids": np.array([ids], np.int64), "shapes": np.array([shapes], np.int64)})[0][0]

        def network(ids: Integers, shapes: Integers) -> np.ndarray:
            return scores(tuple(ids.tolist()), tuple(shapes.tolist()))

        link_head = BagNetwork.read(folder / LINK_HEAD) if (folder / LINK_HEAD).exists() else None
        return cls(name, codec, CRF(codec.tags, settings.transitions), network, core_count(), link_head)

    def read(self, passages: Sequence[Passage]) -> Reading:
        spans, found = [], []
        for passage, tags in self._tag(passages):  # not kept: all their scores would take much memory
            spans += tags.spans()
            found.append((passage, tags.candidates() if self._link_head else []))
        frames = link_frames(Findings(found, self._codec.task), self._link_head) if self._link_head else None
        return Reading(spans=spans, frames=frames, answered=list(passages))

    def findings(self, passages: Sequence[Passage]) -> Findings:
        """What a link head is given."""
        return Findings([(passage, tags.candidates()) for passage, tags in self._tag(passages)], self._codec.task)

    def _tag(self, passages: Sequence[Passage]) -> Iterator[tuple[Passage, PassageTags]]:
        # The network starts on the first passage while the rest are encoded.
        encoded, ahead = tee(map(self._codec.encode, passages))
        scores = self._pool.map(self._score, (window for _, windows in ahead for window in windows))
        for passage, (pieces, windows) in zip(passages, encoded, strict=True):
            if windows:
                rows = stitch(windows, [next(scores) for _ in windows], self._codec.tags.count)
                yield passage, PassageTags(passage, pieces, rows, self._codec, self._crf, self.name)

    def _score(self, window: Window) -> np.ndarray:
        return self._network(window.ids, window.shapes)[window.word_starts]
