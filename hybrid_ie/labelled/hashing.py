"""Tell whether two sets of labelled data are the same."""

import hashlib
import json
from collections.abc import Iterable

from hybrid_ie.core.example import Example
from hybrid_ie.labelled.minutes import LabelledMinute, LabelledRecord
from hybrid_ie.labelled.writing import written_frames


def fingerprint(examples: Iterable[Example]) -> str:
    """A hash of what the examples teach, whatever their order or the files that they came in."""
    digests = sorted(hashlib.sha256(json.dumps(_content(example)).encode()).digest() for example in examples)
    return hashlib.sha256(b"".join(digests)).hexdigest()


def _content(example: Example) -> list[object]:
    if isinstance(example, LabelledMinute):
        return [example.model_dump(mode="json", include={"text", *LabelledRecord.model_fields})]
    spans = sorted((span.start, span.end, span.label, span.kind or "") for span in example.spans)
    links = [written_frames(frames) for frames in (example.frames, example.attendance)]
    return [example.text, example.domain, sorted(example.annotated), spans, *(links if any(links) else ())]
