"""The form that the model fills in, made from the task: its schema, its quotes, and how spans are written in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, create_model

from hybrid_ie.core.task import VOTING_TASK, Task
from hybrid_ie.members.llm.aligner import Claim

Event = dict[str, Any]

# In a task other than voting, a quote this long is taken for a description, not a name.
_SHORTEST_DESCRIPTION = 8


class _Object(BaseModel):
    # Decoding must give every field and no other. Validation is kinder, for recorded answers.
    model_config = ConfigDict(
        json_schema_extra={"additionalProperties": False}, json_schema_serialization_defaults_required=True
    )


@dataclass(frozen=True)
class _Slot:
    """A field of an event: a bare quote, or objects whose field `choice` picks the label."""

    name: str
    labels: dict[str, str]
    choice: str | None = None
    many: bool = False

    def field(self, anchor: str | None) -> Any:
        if self.choice is None:
            return (str, ...) if anchor in self.labels.values() else (str | None, None)
        fields: dict[str, Any] = {"text": (str, ...), self.choice: (Literal[tuple(self.labels)], ...)}
        item: Any = create_model(self.name.title(), __base__=_Object, **fields)
        return (list[item], []) if self.many else (item | None, None)

    def read(self, value: Any) -> list[tuple[str, str]]:
        if self.choice is None:
            return [(self.labels[""], value)] if value else []
        return [(self.labels[item[self.choice]], item["text"]) for item in (value if self.many else [value]) if item]

    def write(self, claims: Sequence[Claim]) -> Any:
        choices = {label: choice for choice, label in self.labels.items()}
        items = [
            {"text": claim.text, self.choice: choices[claim.label]} if self.choice else claim.text
            for claim in claims
            if claim.label in choices
        ]
        return items if self.many else next(iter(items), None)


def _voting_slots(task: Task) -> list[_Slot]:
    def single(label: str) -> dict[str, str]:
        return {"": label} if label in task.labels else {}

    def family(prefix: str) -> dict[str, str]:
        return {label.removeprefix(prefix).lower(): label for label in task.labels if label.startswith(prefix)}

    slots = [
        _Slot("voting", single("VOTING")),
        _Slot("subject", single("SUBJECT")),
        _Slot("counting", family("COUNTING-"), "type"),
        _Slot("voters", family("VOTER-"), "stance", many=True),
        _Slot("counts", family("COUNT-"), "type", many=True),
        _Slot("method", single("VOTING-METHOD")),
    ]
    return [slot for slot in slots if slot.labels]


class Form:
    def __init__(self, task: Task) -> None:
        self._voting = task.name == VOTING_TASK
        self._anchor = task.anchor
        every_label = _Slot("spans", {label: label for label in task.labels}, "label", many=True)
        self._slots = _voting_slots(task) if self._voting else [every_label]
        self._kind = "outcome" if self._voting else "kind"
        self._kinds = tuple(task.labels[task.anchor].kinds) if task.anchor else ()
        fields = {slot.name: slot.field(task.anchor) for slot in self._slots}
        if self._kinds:
            fields[self._kind] = (Literal[self._kinds] | None, None)
        event: Any = create_model("Event", __base__=_Object, **fields)
        self.reply = create_model("Reply", __base__=_Object, events=(list[event], ...))
        self.schema = self.reply.model_json_schema(mode="serialization")

    def claims(self, event: Event) -> list[Claim]:
        """The quotes of a validated event."""
        return [
            Claim(label, text, event.get(self._kind) if label == self._anchor else None, self.is_loose(label, text))
            for slot in self._slots
            for label, text in slot.read(event[slot.name])
        ]

    def is_loose(self, label: str, text: str) -> bool:
        return label == "SUBJECT" if self._voting else len(text.split()) >= _SHORTEST_DESCRIPTION

    def event(self, claims: Sequence[Claim], annotated: frozenset[str]) -> Event:
        """Fields that the data does not annotate are left out, since an empty one would teach the model to miss."""
        event = {slot.name: slot.write(claims) for slot in self._slots if annotated & {*slot.labels.values()}}
        if self._kinds:
            event[self._kind] = next((claim.kind for claim in claims if claim.label == self._anchor), None)
        return event
