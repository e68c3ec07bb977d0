"""What every member is: passages in, scored spans and frames out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol, runtime_checkable

from hybrid_ie.core.document import Span
from hybrid_ie.core.frame import Frame
from hybrid_ie.text.passages import Passage


@dataclass
class Reading:
    """One member's answer for one document. Spans are in the document's offsets."""

    spans: list[Span] = field(default_factory=list)
    # None from a member that has only spans: the default linker then gives it frames.
    frames: list[Frame] | None = None
    # Frames of the task `meeting`, from a member that also read the opening.
    attendance: list[Frame] | None = None
    # Where it was not asked, or failed, its silence does not count against another member's span.
    answered: list[Passage] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


class Member(Protocol):
    name: str

    def read(self, passages: Sequence[Passage]) -> Reading:
        """Read passages of one document. Called from several threads; a fault goes in `failures`."""


@runtime_checkable
class ReadsOpenings(Protocol):
    def read_opening(self, passage: Passage) -> Reading:
        """Who attended, as `attendance`."""
