"""Files of other systems' predictions, as submissions."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from hybrid_ie.arbiter.submission import Submission
from hybrid_ie.core.document import Places
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.labelled.lines import located
from hybrid_ie.labelled.predicted import PredictedLine, predicted_lines


@dataclass
class PredictionFile:
    path: Path
    lines: Mapping[str, tuple[int, PredictedLine]]

    @classmethod
    def read(cls, path: Path) -> "PredictionFile":
        lines = {line.id: (number, line) for number, line in predicted_lines(path)}
        if not lines:
            raise HybridIEError(f"{path} is empty")
        return cls(path, lines)

    def text(self, id: str) -> tuple[str, Places | None] | None:
        """A document's text and its tokens, if this file holds them."""
        if id not in self.lines:
            return None
        number, line = self.lines[id]
        if line.status == "failed" or (line.text is None and line.tokens is None):
            return None
        with located(self.path, number):
            text = line.document(id).text
            return text, line.token_edges(text)

    def is_tagged(self, id: str) -> bool:
        return id in self.lines and self.lines[id][1].spans is None and self.lines[id][1].labels is not None

    def submission(self, member: str, id: str, text: str, tokens: Places | None) -> Submission:
        """Where the file lacks a document, or failed on it even in part, its silence counts against no span."""
        if id not in self.lines or self.lines[id][1].status == "failed":
            return Submission(member=member, spans=[], answered=[])
        number, line = self.lines[id]
        own_text, own_tokens = self.text(id) or (text, None)
        with located(self.path, number):
            if own_text != text:
                raise HybridIEError(f"the text of {id!r} differs from the other files', so offsets cannot be compared")
            spans = line.spans_in(text, own_tokens or tokens)
        return Submission(member=member, spans=spans, answered=None if line.status == "ok" else [])
