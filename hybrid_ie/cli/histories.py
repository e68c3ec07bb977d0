"""A matter's history, for reading and as a record."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, BinaryIO

from hybrid_ie.archive import Matter, Step
from hybrid_ie.archive.matters.records import subject_of
from hybrid_ie.core.result import Event
from hybrid_ie.output.wording import in_english
from hybrid_ie.text.view import tidy

_INDENT = " " * 14


def write_histories(matters: Iterable[Matter], destination: BinaryIO) -> None:
    blocks = ([verdict(matter), *(line for step in matter.steps for line in _lines(step))] for matter in matters)
    destination.write("\n".join("\n".join(block) + "\n" for block in blocks).encode())


def verdict(matter: Matter) -> str:
    council = ", ".join(filter(None, (matter.municipality, matter.body)))
    return tidy(matter.name + f" ({council})" * bool(council)) + f". {_result(matter)}."


def matter_record(matter: Matter, *, for_reading: bool) -> dict[str, Any]:
    last = next((step for step in matter.steps if step.decides), matter.steps[-1])
    cited = {"votes": len(matter.steps), "date": last.date, "file": last.source}
    if not for_reading:
        return matter.model_dump(exclude={"steps"}) | cited
    name = "\n".join(filter(None, (matter.name, matter.municipality)))
    return {"matter": name, "subject": matter.title, "result": _result(matter)} | cited


def _result(matter: Matter) -> str:
    result = in_english(f"result.{matter.result}")
    doubts = "; ".join(in_english(f"doubt.{doubt}") for doubt in matter.doubts)
    return f"{result}? IN DOUBT: {doubts}" if doubts else result


def _lines(step: Step) -> Iterator[str]:
    event = step.event
    role = in_english(f"role.{step.role}")
    yield f"  {step.date or 'no date':10}  {role}, {event.outcome}: {subject_of(event) or '?'}"
    page = f", page {event.page}" if event.page else ""
    yield f"{_INDENT}“{tidy((event.evidence or event.voting).text)}” ({tidy(step.source)}{page})"
    for side, names in _sides(event).items():
        yield f"{_INDENT}{side}: {', '.join(names)}"
    if event.review:
        yield f"{_INDENT}Review: {', '.join(event.review).replace('_', ' ')}"


def _sides(event: Event) -> dict[str, list[str]]:
    on = f" “{tidy(event.action.text)}”" if event.action and event.carried is not False else ""
    sides = defaultdict(list)
    for voter in event.voters:
        if not voter.expanded:
            side = voter.stance + on * (voter.stance != "absent") + " (inferred)" * voter.inferred
            sides[side].append(tidy(voter.person or voter.text))
    return sides
