"""What training and reading must agree on: how text becomes windows, and what each score means."""

from tokenizers import Tokenizer

from hybrid_ie.core.task import Task
from hybrid_ie.members.encoder.hints import Hints
from hybrid_ie.members.encoder.pieces import SHAPE_COUNT, Pieces, cut_pieces
from hybrid_ie.members.encoder.windows import Window, Windowing, cut_windows
from hybrid_ie.members.tagging.tags import Tags
from hybrid_ie.text.passages import Passage


class Codec:
    def __init__(self, tokenizer: Tokenizer, windowing: Windowing, task: Task) -> None:
        tokenizer.no_padding()
        tokenizer.no_truncation()
        tokenizer.encode_special_tokens = True  # "</s>" in a document is only text
        self.tokenizer = tokenizer
        self.windowing = windowing
        self.task = task
        self.hints = Hints(task)
        self.tags = Tags([*task.labels, *task.frame.slots])
        self.kinds = [(name, kind) for name, label in task.labels.items() for kind in label.kinds]
        # A class that the anchor does not tell, as what kind of matter it is, is read from the required span.
        told = {kind for _, kind in self.kinds}
        untold = [value for values in task.frame.classes.values() for value in values if value not in told]
        self.kinds += [(label, value) for label in task.required[:1] for value in untold]
        self._opening, *_, self._closing = tokenizer.encode("").ids

    @property
    def outputs(self) -> list[tuple[str, str]]:
        """A name for each of the head's scores."""
        return [("O", ""), *((label, tag) for label in self.tags.labels for tag in "BI"), *self.kinds]

    def encode(self, passage: Passage) -> tuple[Pieces, list[Window]]:
        pieces = cut_pieces(self.tokenizer, passage.text)
        pieces.shapes[:] += SHAPE_COUNT * self.hints.flags(passage.text, pieces.offsets)
        return pieces, cut_windows(pieces, self.windowing, self._opening, self._closing)
