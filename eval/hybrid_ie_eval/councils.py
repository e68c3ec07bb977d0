"""Tell which labelled items are from the council of a whole minute, so that leaving it out leaves out both."""

import re
from collections.abc import Sequence

from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.example import Example
from hybrid_ie.core.folding import fold
from hybrid_ie.labelled.minutes import LabelledMinute


def domains_of(minutes: Sequence[LabelledMinute], examples: Sequence[Example]) -> dict[str, str]:
    """Each council's domain among the examples, or else its own name.

    Data sets name one council in several ways: "Campo Maior" is M02, whose meetings are "Campomaior_cm_…".
    """
    clues = [(example.domain, _clues(example)) for example in examples if example.domain]
    domains = {}
    for council in dict.fromkeys(minute.council for minute in minutes):
        own = {_plain(council)}.union(*(_identity(minute) for minute in minutes if minute.council == council))
        found = {domain for domain, theirs in clues if own & theirs}
        if len(found) > 1:
            raise HybridIEError(f"the council {council!r} is in the domains {', '.join(sorted(found))}; give them one")
        domains[council] = min(found, default=council)
    return domains


def _clues(example: Example) -> set[str]:
    return _identity(example) | {_plain(example.meeting.partition("_")[0])}


def _identity(example: Example) -> set[str]:
    return {_plain(example.domain or ""), example.meeting, example.text} - {""}


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", fold(name))
