"""A name in an opening, and what is said of it."""

from dataclasses import dataclass

from hybrid_ie.record.meeting.tokens import Token


@dataclass
class Labels:
    """What has been said ahead of the names that follow."""

    cue: Token | None = None
    role: Token | None = None
    party: Token | None = None
    outsider: bool = False  # of another body, as the câmara is at an assembly


@dataclass(eq=False)
class Mention:
    name: Token
    cue: Token | None = None
    role: Token | None = None
    party: Token | None = None
    outsider: bool = False
    replaces: "Mention | None" = None
