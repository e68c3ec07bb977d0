"""The form that the model fills in, made from the task: its schema, its quotes, and how frames are written in it."""

from collections.abc import Sequence
from typing import Any, Literal, Protocol

from pydantic import create_model

from hybrid_ie.core.task import VOTING_TASK, Task
from hybrid_ie.members.llm.aligner import Claim
from hybrid_ie.members.llm.slots import Slot, Strict, voting_slots

Event = dict[str, Any]

# In a task other than voting, a quote this long is taken for a description, not a name.
_SHORTEST_DESCRIPTION = 8


class AnyForm(Protocol):
    key: str  # the reply's one field, which lists its events
    anchor: str | None
    classes: tuple[str, ...]  # the fields of an event that are chosen, and not quoted
    reply: type[Strict]
    schema: dict[str, Any]

    def claims(self, event: Event) -> list[Claim]:
        """The quotes of a validated event."""


class Form:
    key = "events"

    def __init__(self, task: Task) -> None:
        self._voting = task.name == VOTING_TASK
        self._shape = task.frame
        self.anchor = task.anchor
        every_label = Slot("spans", {label: label for label in task.labels | task.frame.slots}, "label", many=True)
        self._slots = voting_slots(task) if self._voting else [every_label]
        kinds = task.labels[task.anchor].kinds if task.anchor else []
        # The field that gives the anchor its kind: a class with the same values, or else one of its own.
        same = (name for name, values in task.frame.classes.items() if values == kinds)
        self._kind = next(same, "outcome" if self._voting else "kind")
        choices = ({self._kind: kinds} if kinds else {}) | task.frame.classes
        self.classes = tuple(choices)
        fields = {slot.name: slot.field(task.anchor) for slot in self._slots}
        fields |= {name: (Literal[tuple(values)] | None, None) for name, values in choices.items()}
        event: Any = create_model("Event", __base__=Strict, **fields)
        self.reply = create_model("Reply", __base__=Strict, events=(list[event], ...))
        self.schema = self.reply.model_json_schema(mode="serialization")

    def claims(self, event: Event) -> list[Claim]:
        classes = tuple((name, event[name]) for name in self._shape.classes if event[name])
        return [
            claim._replace(kind=event.get(self._kind), classes=classes)
            if claim.label == self.anchor
            else claim._replace(loose=self.is_loose(claim.label, claim.text), overlay=claim.label in self._shape.slots)
            for slot in self._slots
            for claim in slot.read(event[slot.name])
        ]

    def is_loose(self, label: str, text: str) -> bool:
        return label in ("SUBJECT", "MATTER") if self._voting else len(text.split()) >= _SHORTEST_DESCRIPTION

    def event(self, claims: Sequence[Claim], annotated: frozenset[str]) -> Event:
        """Fields that the data does not annotate are left out, since an empty one would teach the model to miss."""
        event = {
            slot.name: slot.write(claims, annotated) for slot in self._slots if annotated & {*slot.labels.values()}
        }
        if anchor := next((claim for claim in claims if claim.label == self.anchor), None):
            chosen = {self._kind: anchor.kind} | dict(anchor.classes)
            event |= {name: chosen[name] for name in self.classes if chosen.get(name)}
        return event

    def labels_in(self, fields: set[str]) -> list[str]:
        """The labels that events with only these fields can give."""
        return [label for slot in self._slots if slot.name in fields for label in slot.labels.values()]
