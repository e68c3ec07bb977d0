"""Files of other systems' predictions, as ballots."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from hybrid_ie.arbiter.ballot import Ballot
from hybrid_ie.document import Span
from hybrid_ie.errors import HybridIEError
from hybrid_ie.labelled.lines import LabelledLine, located, read_text
from hybrid_ie.readers.jsonl import numbered_lines, parse_record

Tokens = Sequence[tuple[int, int]]


class _Line(LabelledLine):
    id: str
    status: str = "ok"


@dataclass
class PredictionFile:
    path: Path
    lines: Mapping[str, tuple[int, _Line]]

    @classmethod
    def read(cls, path: Path) -> "PredictionFile":
        lines: dict[str, tuple[int, _Line]] = {}
        for number, text in numbered_lines(read_text(path)):
            with located(path, number):
                line = parse_record(text, _Line)
                if line.id in lines:
                    raise HybridIEError(f"the id {line.id!r} is already used")
                lines[line.id] = number, line
        if not lines:
            raise HybridIEError(f"{path} is empty")
        return cls(path, lines)

    def text(self, id: str) -> tuple[str, Tokens | None] | None:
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

    def ballot(self, member: str, id: str, text: str, tokens: Tokens | None) -> Ballot:
        """A document that the file lacks, or failed on even in part, gets no vote against from it."""
        if id not in self.lines or self.lines[id][1].status == "failed":
            return Ballot(member=member, spans=[], answered=[])
        number, line = self.lines[id]
        own_text, own_tokens = self.text(id) or (text, None)
        with located(self.path, number):
            if own_text != text:
                raise HybridIEError(f"the text of {id!r} differs from the other files', so offsets cannot be compared")
            spans = line.spans_in(text, own_tokens or tokens)
        return Ballot(member=member, spans=spans, answered=None if line.status == "ok" else [])


def on_tokens(spans: Iterable[Span], text: str, tokens: Tokens) -> list[Span]:
    """Widened to the tokens that they touch, so that they can agree with a system that only tags tokens."""
    starts, ends = ([token[side] for token in tokens] for side in (0, 1))
    touched = [(span, bisect_right(ends, span.start), bisect_left(starts, span.end) - 1) for span in spans]
    return [
        span.model_copy(update={"start": starts[first], "end": ends[last], "text": text[starts[first] : ends[last]]})
        for span, first, last in touched
        if first <= last
    ]
