"""HAREM as prepared for BERTimbau: a JSON list of documents, each with its entities."""

import re
from collections.abc import Iterator

from pydantic import BaseModel, ConfigDict, RootModel

from hybrid_ie.core.jsonl import parse_record
from hybrid_ie.labelled.lines import LabelledLine

_FIELD = re.compile(r'"doc_text"\s*:')


class _Entity(BaseModel):
    start_offset: int
    end_offset: int
    label: str
    text: str = ""


class _Document(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    doc_id: str
    doc_text: str
    entities: list[_Entity]


def is_harem(text: str) -> bool:
    return text.lstrip().startswith("[") and bool(_FIELD.search(text))


def read_harem(text: str) -> Iterator[LabelledLine]:
    for document in parse_record(text, RootModel[list[_Document]]).root:
        spans = [_span(entity, document.doc_text) for entity in document.entities]
        yield LabelledLine.model_validate({"id": document.doc_id, "text": document.doc_text, "spans": spans})


def _span(entity: _Entity, text: str) -> dict[str, object]:
    """A few entities take in a space at an edge, which no tagger of words can give."""
    quoted = text[entity.start_offset : entity.end_offset]
    start = entity.start_offset + len(quoted) - len(quoted.lstrip())
    end = entity.end_offset - len(quoted) + len(quoted.rstrip())
    return {"start": start, "end": end, "label": entity.label, "text": entity.text.strip()}
