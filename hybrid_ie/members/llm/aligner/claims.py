"""What goes into the aligner, and what comes out."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Claim(NamedTuple):
    """Words that are said to be in the text."""

    label: str
    text: str
    kind: str | None = None
    # A loose quote describes something. It may be shortened or slightly reworded, and stand far from its event.
    loose: bool = False
    likelihood: float = 1.0
    # An overlay stands only in its event's frame, so it may lie on other quotes, as a bill's number in a subject.
    overlay: bool = False
    share: int | None = None
    classes: tuple[tuple[str, str], ...] = ()
    event: int = 0  # `align` numbers them


class Match(NamedTuple):
    start: int
    end: int
    # 1 for the very characters, less the more was forgiven.
    score: float


class Placed(NamedTuple):
    claim: Claim
    match: Match


class Dropped(NamedTuple):
    claim: Claim
    reason: str


@dataclass
class Alignment:
    placed: list[Placed] = field(default_factory=list)
    # Overlays, and quotes whose place is another event's too. No two of `placed` overlap.
    borrowed: list[Placed] = field(default_factory=list)
    dropped: list[Dropped] = field(default_factory=list)
