"""The passage that a person names on the command line."""

import os

from hybrid_ie.core.document import Document
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.task import Task
from hybrid_ie.readers import read_documents
from hybrid_ie.text.passages import Passage, cut_passages
from hybrid_ie.text.selector import select

_SAMPLE = "A Câmara deliberou, por maioria, com o voto contra do Vereador do PS, aprovar o orçamento para 2025."


def choose_passage(source: str | None, document_id: str | None, number: int, task: Task) -> Passage:
    """`source` is a file, or the text itself. `number` counts from 1 among the passages that members are given."""
    document = _document(source or _SAMPLE, document_id)
    passages = select(cut_passages(document, task), task.selection)
    if not passages:
        raise HybridIEError("nothing in this text would be sent to the model, as it holds none of the task's cue words")
    if not 1 <= number <= len(passages):
        raise HybridIEError(f"--passage runs from 1 to {len(passages)} in this text")
    return passages[number - 1]


def _document(source: str, document_id: str | None) -> Document:
    # Not Path.exists, which raises on a text that is too long for a name.
    if len(source.split()) > 1 and not os.path.exists(source):  # noqa: PTH110
        return Document(id=document_id or "text", text=source)
    for document in read_documents([source]):
        if document_id in (None, document.id):
            if not isinstance(document, Document):
                raise HybridIEError("; ".join(document.warnings))
            return document
    raise HybridIEError(f"{source} holds no document" + (f" with the id {document_id!r}" if document_id else ""))
