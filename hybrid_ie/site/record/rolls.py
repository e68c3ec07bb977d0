"""Each meeting's facts and attendance as a result with no votes, so that they can be screened like the rest."""

from collections import defaultdict
from collections.abc import Iterator

from hybrid_ie.archive import Archive, MeetingSummary, Person
from hybrid_ie.core.result import Attendee, Fact, Meeting, Result

CHAIR = "chair"


def rolls(archive: Archive, meetings: list[MeetingSummary], people: list[Person]) -> Iterator[Result]:
    by_id, attendance = {person.id: person for person in people}, defaultdict(list)
    for member in archive.attendance():
        # A name that is in doubt may be a guest's, or on the wrong list.
        for presence in (each for each in member.meetings if not each.uncertain):
            attendee = Attendee(start=0, end=0, text="", name=member.name, status=presence.status, archive_id=member.id)
            attendee.party = _fact(_party_on(by_id[member.id], presence.date))
            attendee.role = _fact(CHAIR if presence.chaired else None)
            attendance[presence.meeting].append(attendee)
    documents = {document.key: document for document in archive.documents()}
    for each in meetings:
        facts = {name: _fact(getattr(each, name)) for name in ("municipality", "body", "date", "number", "kind")}
        meeting = Meeting(**facts, start=each.at, attendance=attendance[each.id], archive_id=each.id)
        yield Result(id=each.key, source=each.source, text="", status=documents[each.key].status, meeting=meeting)


def _party_on(person: Person, day: str | None) -> str | None:
    terms = [term for term in person.terms if not day or (term.start or "") <= day <= (term.end or day)]
    return terms[0].party if len({term.party for term in terms}) == 1 else None


def _fact(value: str | None) -> Fact | None:
    return Fact.unquoted(value) if value else None
