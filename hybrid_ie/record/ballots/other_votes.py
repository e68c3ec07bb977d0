"""Votes that a minute holds but its attendance list does not speak for: another body's."""

import re

from hybrid_ie.core.folding import fold
from hybrid_ie.core.result import Event
from hybrid_ie.portuguese.roles import BODY, OTHER_BODIES, body_named
from hybrid_ie.record.people.council import Council

# The subject of the voting word, with at most the rest of its name and an aside after it.
_DECIDES = re.compile(
    rf"(?:^|[,:“\"«] ?|que )(?:[oa]|est[ea]) (?P<who>{OTHER_BODIES}|{BODY.pattern})"
    r"(?:(?!\b(?:foi|foram|e) )[^,]){0,40}(?:,[^,]{1,40},)? ?$"
)


def is_of_another_body(event: Event, council: Council) -> bool:
    view = council.view
    lead = fold(view.text[view.locate(event.evidence or event.voting)[0] : view.locate(event.voting)[0]])
    if not (found := _DECIDES.search(lead)):
        return False
    named = BODY.match(found["who"])
    return not named or council.body not in (None, body_named(named))
