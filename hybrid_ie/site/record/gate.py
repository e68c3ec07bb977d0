"""The one way from the archive to the site. Private details are hidden here, and unverified votes lose their names.

The archive's ids are made from names, so only their digests pass.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from hybrid_ie.archive import Archive, Matter, histories
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.result import Event, Fact, Result
from hybrid_ie.privacy.messages import FileNames
from hybrid_ie.privacy.results import hidden_result
from hybrid_ie.record.ballots.gaps import Gap
from hybrid_ie.site.record.model import Source
from hybrid_ie.site.record.origin import Origin, digest, origin_of
from hybrid_ie.site.record.rolls import rolls
from hybrid_ie.site.record.withholding import name_parts, withheld

# In a minute with no full stops, one sentence may be the whole of it.
_LONGEST_QUOTE = 2000


class Account(NamedTuple):
    """One document's votes in one meeting."""

    source: Source
    votes: list[tuple[Event, Origin]]


class Held(NamedTuple):
    """A meeting. Its `roll` has its facts and attendance."""

    identity: str
    council: str
    doubts: list[str]
    roll: Source
    accounts: list[Account]


class Member(NamedTuple):
    former: list[str]
    may_be: list[str]


class History(NamedTuple):
    identity: str
    name: str
    result: str
    doubts: list[str]
    #: Each vote, with its role.
    steps: list[tuple[Event, str]]
    deciding: Event | None


class Passed(NamedTuple):
    #: Oldest first.
    meetings: list[Held]
    members: dict[str, Member]
    histories: list[History]


def let_through(archive: Archive) -> Passed:
    meetings, people, texts = archive.meetings(), archive.people(), archive.text_digests()
    results = [*rolls(archive, meetings, people), *archive.results()]
    for result in results[len(meetings) :]:
        result.meetings[0].attendance, result.meetings[0].movements = [], []  # the rolls say who was there
    if {meeting.id for meeting in meetings} != {result.meetings[0].archive_id for result in results}:
        raise HybridIEError("the archive changed while it was being read. Try again.")
    hidden = _hidden(archive, results)
    sources = [_source(was, now, texts[was.id]) for was, now in zip(results, hidden, strict=True)]

    held = {
        meeting.id: Held(digest(meeting.id), digest(meeting.council), list(meeting.doubts), roll, [])
        for meeting, roll in zip(meetings, sources, strict=False)
    }
    matters = histories(hidden)  # before a long list of papers is cut
    names = name_parts(people)
    public: dict[int, Event] = {}
    for result, source in list(zip(hidden, sources, strict=True))[len(meetings) :]:
        meeting = held[result.meetings[0].archive_id or ""]
        public |= {id(event): _public(event, names[meeting.council]) for event in result.events}
        meeting.accounts.append(Account(source, [(public[id(event)], origin_of(event)) for event in result.events]))

    members = {
        digest(person.id): Member(list(map(digest, person.former_ids)), [digest(each.other) for each in person.doubts])
        for person in people
    }
    return Passed(list(held.values()), members, list(_histories(matters, public)))


def _hidden(archive: Archive, results: list[Result]) -> list[Result]:
    """Document by document, so that each text is screened once. Offsets stay those of the documents."""
    screen_of, files = lru_cache(1)(archive.screens()), FileNames()
    in_turn = sorted(results, key=lambda result: (result.source, result.id))
    hidden = {id(each): hidden_result(each, screen_of(each.id), files, in_place=True) for each in in_turn}
    return [hidden[id(each)] for each in results]


def _source(original: Result, hidden: Result, text_digest: str) -> Source:
    meeting = hidden.meetings[0].model_copy(update={"archive_id": None, "council_id": None})
    # These are in a fixed form, which a ruling to hide some number or word would break.
    for name in ("date", "kind"):
        value = original.meetings[0].value(name)
        setattr(meeting, name, Fact.unquoted(value) if value else None)
    for attendee in meeting.attendance:
        attendee.archive_id = attendee.archive_id and digest(attendee.archive_id)
    return Source(
        file=hidden.source,
        is_linkable=hidden.source == original.source,
        is_whole=hidden.status == "ok",
        meeting=meeting,
        fingerprint=digest(text_digest, meeting.start),
    )


def _public(event: Event, names: set[str]) -> Event:
    quotes = [event.subject, event.action, event.evidence]
    quotes += [quote for voter in event.voters for quote in (voter, voter.ground, voter.reason)]
    for quote in filter(None, quotes):
        if len(quote.text) > _LONGEST_QUOTE:
            quote.text = f"{quote.text[: _LONGEST_QUOTE // 2]} […] {quote.text[-_LONGEST_QUOTE // 2 :]}"
    if event.review:
        return withheld(event, names)
    event.incomplete = [gap for gap in Gap if gap in event.incomplete]
    for voter in event.voters:
        voter.archive_id = voter.archive_id and digest(voter.archive_id)
    return event


def _histories(matters: list[Matter], public: dict[int, Event]) -> Iterator[History]:
    for matter in matters:
        steps: list[tuple[Event, str]] = [(public[id(step.event)], step.role) for step in matter.steps]
        deciding = next((public[id(step.event)] for step in reversed(matter.steps) if step.decides), None)
        if "unchecked_vote" in matter.doubts or (deciding and deciding.review):
            yield History(digest(matter.id), matter.name, "unverified", [], steps, None)
        else:
            yield History(digest(matter.id), matter.name, matter.result, list(matter.doubts), steps, deciding)
