"""Gather votes into the histories of their matters."""

from collections import defaultdict
from collections.abc import Iterable

from hybrid_ie.archive.matters.fate import role_of, settle
from hybrid_ie.archive.matters.naming import Identity, identities_of, reference_of
from hybrid_ie.archive.matters.records import Matter, Step, subject_of
from hybrid_ie.archive.names import first_numeral
from hybrid_ie.core.result import Meeting, Result


def histories(results: Iterable[Result]) -> list[Matter]:
    """Every matter that these results vote on, the latest first."""
    steps: defaultdict[Identity, list[Step]] = defaultdict(list)
    meetings: dict[Identity, Meeting] = {}
    names: dict[Identity, str] = {}
    for result in results:
        for meeting, events in result.by_meeting():
            where = {"key": result.id, "source": result.source}
            when = {"date": meeting.value("date"), "number": meeting.value("number")}
            for event in events:
                for identity, name in identities_of(event, meeting).items():
                    names[identity] = max(names.get(identity, ""), name, key=len)
                    meetings.setdefault(identity, meeting)
                    steps[identity].append(Step.model_validate({"role": role_of(event), "event": event} | where | when))
    matters = {identity: _matter(identity, names[identity], meetings[identity], own) for identity, own in steps.items()}
    _doubt_unstated_years(matters)
    return sorted(matters.values(), key=lambda matter: (_order(matter.steps[-1]), matter.id), reverse=True)


def _matter(identity: Identity, name: str, meeting: Meeting, steps: list[Step]) -> Matter:
    steps.sort(key=_order)
    result, doubts = settle(steps)
    subjects = [subject_of(step.event) for step in steps if step.role in ("reading", "final")]
    return Matter(
        id=identity.id,
        name=name,
        title=max(subjects, key=len, default=None) or None,
        municipality=meeting.value("municipality"),
        body=meeting.council,
        result=result,
        doubts=doubts,
        steps=steps,
    )


def _order(step: Step) -> tuple[str, int, str, int]:
    """Two meetings of one day go by their numbers."""
    return step.date or "", int(first_numeral(step.number or "") or 0), step.source, step.event.voting.start


def _doubt_unstated_years(matters: dict[Identity, Matter]) -> None:
    """A paper that is cited with no year may be the one that has its number that year, or the year before."""
    namesakes = defaultdict(list)
    for identity, matter in matters.items():
        namesakes[identity._replace(period="")].append((identity.period[:4], matter))
    for group in namesakes.values():
        for year, unsure in group:
            if reference_of(unsure.name).year:
                continue
            for stated, other in group:
                if reference_of(other.name).year and (not year or 0 <= int(year) - int(stated) <= 1):
                    for matter in (unsure, other):
                        matter.doubts = list(dict.fromkeys([*matter.doubts, "year_unstated"]))
