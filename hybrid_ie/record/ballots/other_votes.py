"""Votes that a minute holds but its attendance list does not speak for: another body's."""

import re

from hybrid_ie.core.folding import fold
from hybrid_ie.core.result import Event
from hybrid_ie.portuguese.roles import BODY, OF_A_PLACE, OTHER_BODIES, body_named, role_at
from hybrid_ie.record.people.council import Council

# The subject of the voting word, with at most the rest of its name and an aside after it.
_DECIDES = re.compile(
    rf"(?:^|[,:“\"«] ?|que )(?:[oa]|est[ea]) (?P<who>{OTHER_BODIES}|{BODY.pattern})"
    r"(?:(?!\b(?:foi|foram|e) )[^,]){0,40}(?:,[^,]{1,40},)? ?$"
)


def is_of_another_body(event: Event, council: Council) -> bool:
    view = council.view
    lead = view.text[view.locate(event.evidence or event.voting)[0] : view.locate(event.voting)[0]]
    if not (found := _DECIDES.search(fold(lead))):
        return False
    named = BODY.match(found["who"])
    if not named or council.body not in (None, body_named(named)):
        return True
    return _names_another_place(lead[found.end("who") :], council)


def _names_another_place(after_the_body: str, council: Council) -> bool:
    own = council.meeting.value("parish") or council.meeting.value("municipality")
    place = OF_A_PLACE.match(after_the_body)
    return bool(own and place and fold(place[1]) not in fold(own) and not role_at(fold(place[1]), 0, None))
