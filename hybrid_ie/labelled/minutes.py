"""Whole minutes whose record is labelled: who was there, and how each voted. They hold no spans to learn from."""

import re
from collections import Counter
from typing import Literal

from pydantic import BaseModel, Field

from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.example import Example
from hybrid_ie.core.jsonl import DocumentLine
from hybrid_ie.core.result import CountKey, Outcome, Stance

_VOTES = re.compile(r'(?<!\\)"votes"\s*:\s*\[')
_OTHER_GOLD = re.compile(r'"(spans|labels|municipalities|entities)"\s*:\s*\[')


def holds_minutes(text: str) -> bool:
    return bool(_VOTES.search(text)) and not _OTHER_GOLD.search(text)


class LabelledMember(BaseModel):
    name: str
    aliases: list[str] = []
    status: Literal["present", "absent", "unclear"]


class LabelledVote(BaseModel):
    at: tuple[int, int] = Field(description="The words that state the result.")
    subjects: list[tuple[int, int]] = Field(description="Mentions of what was voted on; any one is right.")
    kind: Literal["matter", "amendment", "procedure", "minutes", "election"] = "matter"
    outcome: list[Outcome] = Field(min_length=1, description="Every defensible value.")
    counts: dict[CountKey, int] = {}
    stances: dict[str, Stance] = Field(default={}, description="By member: all that a careful reader can establish.")
    groups: dict[str, Stance] = {}
    open: list[str] = Field(default=[], description="Members whose part cannot be told. They count neither way.")
    optional: bool = Field(default=False, description="It counts neither way.")


class LabelledRecord(BaseModel):
    council: str
    date: str | None = None
    number: str | None = None
    members: list[LabelledMember]
    votes: list[LabelledVote]


class LabelledMinute(Example, LabelledRecord):
    """It annotates no label, and is its own meeting."""


class MinuteLine(DocumentLine, LabelledRecord):
    def minute(self, default_id: str) -> LabelledMinute:
        document = self.document(default_id)
        self._check(len(document.text))
        record = {name: getattr(self, name) for name in LabelledRecord.model_fields}
        fields = dict(document) | record | {"domain": document.domain or self.council}
        return LabelledMinute(**fields, spans=[], meeting=document.id, annotated=frozenset())

    def _check(self, length: int) -> None:
        names = Counter(member.name for member in self.members)
        if twice := [name for name, count in names.items() if count > 1]:
            raise HybridIEError(f'{twice[0]!r} is twice among "members"')
        for number, vote in enumerate(self.votes, 1):
            if any(not 0 <= start < end <= length for start, end in (vote.at, *vote.subjects)):
                raise HybridIEError(f"vote {number} has a place that is empty or outside the text")
            if strangers := {*vote.stances, *vote.open} - set(names):
                raise HybridIEError(f'vote {number} names {min(strangers)!r}, who is not among "members"')
