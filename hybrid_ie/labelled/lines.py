"""A line of labelled JSONL, whether gold or predicted."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator

from hybrid_ie.core.decoding import decode
from hybrid_ie.core.document import Span
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.jsonl import DocumentLine
from hybrid_ie.labelled.frames import WrittenFrame
from hybrid_ie.labelled.spans import WrittenSpan
from hybrid_ie.labelled.tags import tagged_ranges


def _meeting_name(meeting: object) -> object:
    """A result of `extract` describes its meeting under the same key, and gives it no name."""
    return None if isinstance(meeting, dict) else meeting


class LabelledLine(DocumentLine):
    spans: list[WrittenSpan] | None = None
    labels: list[str] | None = None
    meeting: Annotated[str | None, BeforeValidator(_meeting_name)] = None
    annotated: frozenset[str] | None = None
    frames: list[WrittenFrame] | None = None
    attendance: list[WrittenFrame] | None = None

    def token_edges(self, text: str) -> list[tuple[int, int]] | None:
        if self.tokens is None:
            return None
        edges: list[tuple[int, int]] = []
        end = 0
        for token in self.tokens:
            start = end + bool(edges) if self.text is None else text.find(token, end)
            if start < 0:
                raise HybridIEError(f'token {len(edges) + 1} is not in "text"')
            end = start + len(token)
            edges.append((start, end))
        return edges

    def spans_in(self, text: str, tokens: Sequence[tuple[int, int]] | None) -> list[Span]:
        if self.spans is not None:
            return [span.quoted(text) for span in self.spans]
        if self.labels is None:
            raise HybridIEError('it has neither "spans" nor "labels"')
        if tokens is None:
            raise HybridIEError('"labels" need "tokens"')
        if len(self.labels) != len(tokens):
            raise HybridIEError(f"it has {len(self.labels)} labels for {len(tokens)} tokens")
        edges = [(tokens[first][0], tokens[last][1], label) for first, last, label in tagged_ranges(self.labels)]
        return [Span(start=start, end=end, text=text[start:end], label=label) for start, end, label in edges]


@contextmanager
def located(path: Path, line: int | None = None) -> Iterator[None]:
    """Add the file and line to any error."""
    place = f"{path}, line {line}" if line else str(path)
    try:
        yield
    except HybridIEError as error:
        raise HybridIEError(f"{place}: {error}") from error
    except OSError as error:
        raise HybridIEError(f"{place}: {error.strerror}") from error


def read_text(path: Path) -> str:
    with located(path):
        return decode(path.read_bytes())
