"""The fields of an event that hold quotes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, create_model

from hybrid_ie.core.task import Task
from hybrid_ie.members.llm.aligner import Claim

SHARE = "SHARE"


class Strict(BaseModel):
    # Decoding must give every field and no other. Validation is kinder, for recorded answers.
    model_config = ConfigDict(
        json_schema_extra={"additionalProperties": False}, json_schema_serialization_defaults_required=True
    )


@dataclass(frozen=True)
class Slot:
    """A bare quote, or objects whose field `choice` picks the label."""

    name: str
    labels: dict[str, str]
    choice: str | None = None
    many: bool = False
    shares: bool = False

    def field(self, anchor: str | None) -> Any:
        if self.choice is None:
            return (str, ...) if anchor in self.labels.values() else (str | None, None)
        fields: dict[str, Any] = {"text": (str, ...), self.choice: (Literal[tuple(self.labels)], ...)}
        if self.shares:
            fields["share"] = (int | None, None)
        item: Any = create_model(self.name.title(), __base__=Strict, **fields)
        return (list[item], []) if self.many else (item | None, None)

    def read(self, value: Any) -> list[Claim]:
        if self.choice is None:
            return [Claim(self.labels[""], value)] if value else []
        items = filter(None, value if self.many else [value])
        return [Claim(self.labels[item[self.choice]], item["text"], share=item.get("share")) for item in items]

    def write(self, claims: Sequence[Claim], annotated: frozenset[str]) -> Any:
        choices = {label: choice for choice, label in self.labels.items()}
        items: list[Any] = []
        for claim in (claim for claim in claims if claim.label in choices):
            share = {"share": claim.share} if self.shares and (SHARE in annotated or claim.share) else {}
            items.append(
                {"text": claim.text, self.choice: choices[claim.label], **share} if self.choice else claim.text
            )
        return items if self.many else next(iter(items), None)


def voting_slots(task: Task) -> list[Slot]:
    def single(label: str) -> dict[str, str]:
        return {"": label} if label in task.labels or label in task.frame.slots else {}

    def family(prefix: str) -> dict[str, str]:
        return {label.removeprefix(prefix).lower(): label for label in task.labels if label.startswith(prefix)}

    slots = [
        Slot("voting", single("VOTING")),
        Slot("subject", single("SUBJECT")),
        Slot("matter", single("MATTER")),
        Slot("action", single("ACTION")),
        Slot("counting", family("COUNTING-"), "type"),
        Slot("voters", family("VOTER-"), "stance", many=True, shares=SHARE in task.frame.slots),
        Slot("counts", family("COUNT-"), "type", many=True),
        Slot("method", single("VOTING-METHOD")),
    ]
    return [slot for slot in slots if slot.labels]
