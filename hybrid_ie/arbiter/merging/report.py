"""What merging did, and whose spans it did it to."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, get_args

from pydantic import BaseModel, Field

from hybrid_ie.core.document import Quote, Span

Kind = Literal["merge", "overlap", "conflict"]
Case = Literal["1a", "1b", "1c", "1d", "2a", "2b", "2c", "3a", "3b", "3c"]


class Part(Quote):
    label: str
    sources: list[str]


class Finding(Quote):
    """One use of a rule. It quotes all that its parts cover."""

    kind: Kind
    case: Case = Field(description="The rule's number in the paper.")
    parts: list[Part] = Field(description="The spans that the rule was given.")
    kept: list[str] = Field(description="The labels that it left.")


class Merged(BaseModel):
    id: str
    text: str
    spans: list[Span]
    report: list[Finding]


def summary(documents: Iterable[Merged]) -> str:
    counts = Counter(finding.kind for document in documents for finding in document.report)
    return "in the report: " + ", ".join(f"{kind}s {counts[kind]}" for kind in get_args(Kind))
