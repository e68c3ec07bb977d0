"""The seats that may have cast no vote: by law, or because their holder may be out."""

from hybrid_ie.core.folding import fold
from hybrid_ie.portuguese.roles import ACTING_PRESIDENT, PRESIDENT, VICE_PRESIDENT
from hybrid_ie.record.ballots.gaps import Gap
from hybrid_ie.record.ballots.sheet import Sheet
from hybrid_ie.record.people.council import Council
from hybrid_ie.record.people.person import Person
from hybrid_ie.record.people.room import Room


def doubt_seats(sheet: Sheet, room: Room, at: int) -> None:
    council, event = sheet.council, sheet.event
    inside = [person for person in room.seats if room.surely_holds(person, at)]
    sheet.doubt(set(room.seats) - set(inside), Gap.MAY_BE_AWAY)
    sheet.doubt(council.unsure, Gap.UNCERTAIN_MEMBER)
    if council.meeting.brazilian:
        absent = {person for person, stance in sheet.stances.items() if stance == "absent"}
        sheet.doubt(_may_chair([person for person in inside if person not in absent], council), Gap.CHAIR)
    elif event.kind == "minutes" and "minuta" not in fold((event.evidence or event.voting).text):
        # In Portugal, whoever missed a meeting has no vote on its minutes, and a stand-in is likely to have.
        sheet.doubt([person for person in inside if person.stands_in], Gap.MISSED_MEETING)


def _may_chair(inside: list[Person], council: Council) -> list[Person]:
    """A Brazilian chair votes only in some matters. Where no officer is known, it could be anyone."""
    if chairs := [person for person in inside if person.seat in (PRESIDENT, ACTING_PRESIDENT)]:
        return chairs
    chairs = [person for person in inside if person in council.called_president]
    deputies = [person for person in inside if person.seat == VICE_PRESIDENT]
    return chairs or deputies or inside
