"""Write an example as a line of labelled JSONL."""

import json
from typing import Any

from hybrid_ie.core.document import Span
from hybrid_ie.core.example import Example
from hybrid_ie.core.frame import Frame

_SPAN_FIELDS = {"start", "end", "text", "label", "kind", "share"}


def example_line(example: Example) -> str:
    """With no line end. `read_examples` gives the example back, less scores, sources and doubts."""
    line = {
        "id": example.id,
        "text": example.text,
        "tokens": [example.text[start:end] for start, end in example.tokens] if example.tokens else None,
        "domain": example.domain,
        "meeting": example.meeting,
        "annotated": sorted(example.annotated),
        "spans": [_span(span) for span in example.spans],
        "frames": written_frames(example.frames),
        "attendance": written_frames(example.attendance),
    }
    return json.dumps({key: value for key, value in line.items() if value is not None}, ensure_ascii=False)


def written_frames(frames: list[Frame] | None) -> list[dict[str, Any]] | None:
    if frames is None:
        return None
    return [
        {
            "anchor": _span(frame.anchor),
            "links": [_span(link) for link in frame.links],
            "classes": {name: frame.classes[name].value for name in sorted(frame.classes)},
        }
        for frame in frames
    ]


def _span(span: Span) -> dict[str, Any]:
    return span.model_dump(include=_SPAN_FIELDS, exclude_none=True)
