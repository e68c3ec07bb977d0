"""How much each kind of member counts in the consensus."""

from typing import NamedTuple

from hybrid_ie.arbiter.submission import LLM


class Trust(NamedTuple):
    """All but `silence` are multiplied by the member's confidence in the span."""

    finding: float  # that there is a span here, and of this label
    silence: float  # that there is none
    edges: float
    alone: float  # how often it is exactly right on its own


# A tagger that has read only a few domains, in another one.
STRANGER = "stranger"

_TAGGER = Trust(finding=1.0, silence=0.7, edges=1.0, alone=1.0)
_OTHERS = {
    # An LLM knows what is there better than where it ends.
    LLM: Trust(finding=0.9, silence=0.85, edges=0.3, alone=0.8),
    **dict.fromkeys(["crf", "bilstm"], Trust(finding=0.25, silence=0.1, edges=0.15, alone=0.6)),
    STRANGER: Trust(finding=0.25, silence=0.1, edges=0.15, alone=1.0),
}


def trust(kind: str) -> Trust:
    return _OTHERS.get(kind, _TAGGER)


def is_minor(kind: str) -> bool:
    """Whether it misses and invents so much that this is no reason for a person to look."""
    return trust(kind).silence < _TAGGER.silence / 2
