"""What an archive says of its documents."""

from hashlib import sha256
from typing import Literal, NamedTuple

from pydantic import BaseModel, Field

from hybrid_ie.core.document import Quote
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.result import Event, Result

CorrectionKind = Literal["confirm", "replace", "add", "remove"]


class NotInArchive(HybridIEError):
    """There is no such document, vote or correction."""


class Correction(BaseModel):
    """A person's word on one vote. If it fits, its offsets count in the document's present text."""

    id: int = 0
    kind: CorrectionKind
    before: Event | None = Field(default=None, description="The vote that the person saw; null if it was added.")
    after: Event | None = Field(default=None, description="The vote that they left; null if it was removed.")
    beside: list[Quote] = Field(default=[], description="Where other votes stood in the same sentences.")
    fits: bool = Field(default=True, description="False if its passage has changed or gone. It is then not applied.")


class DocumentSummary(BaseModel):
    key: str
    name: str = Field(description="The result's id when it was stored.")
    status: Literal["ok", "degraded", "failed"]
    warnings: list[str]
    municipality: str | None
    body: str | None
    date: str | None
    number: str | None
    draft: bool
    duplicate_of: str | None = Field(description="The copy of this meeting that counts, if it is another.")
    events: int
    to_review: int
    unfit_corrections: int


class StoredDocument(BaseModel):
    summary: DocumentSummary
    result: Result = Field(description="With its corrections applied. Its id is the key.")
    corrections: list[Correction] = Field(description="Oldest first.")


class Gaps(NamedTuple):
    """What a query may miss."""

    incomplete: int
    unfit_corrections: int
    undated: int


def upload_key(name: str, content: bytes) -> str:
    """A key for a document that has no path. Two different files of one name stay apart."""
    return f"{name}@{sha256(content).hexdigest()[:12]}"
