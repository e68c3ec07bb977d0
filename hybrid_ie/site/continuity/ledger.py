"""The file in which a site remembers itself. It is served with the site, so it holds no name and no quote."""

import json
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from hybrid_ie.core.errors import HybridIEError, describe
from hybrid_ie.core.result import Counting, CountKey, Outcome, Stance, VoteKind
from hybrid_ie.site.folder import SITE_PATH
from hybrid_ie.site.record.origin import Trace

LEDGER = "hybrid-ie-site.json"

Address = Annotated[str, Field(pattern=r"^[a-z]+/[a-z0-9-]+$")]
#: Digests by which a thing is known again, in ranks from the surest.
Marks = list[list[str]]
Aspect = Literal["subject", "decision", "tally", "ballots", "date", "reading", "doubted"]


class Finding(BaseModel):
    """What was said of a verified vote alone."""

    outcome: Outcome
    carried: bool | None
    action: Trace | None
    counting: Counting | None
    counts: dict[CountKey, int]
    ballots: dict[Address, Stance]
    groups: str


class Claims(BaseModel):
    date: str | None
    kind: VoteKind
    matter: str
    subject: Trace | None
    finding: Finding | None
    is_corrected: bool


class Change(BaseModel):
    date: str
    aspects: list[Aspect]
    outcome: Outcome | None = Field(default=None, description="What it was, if it changed.")
    ballots: dict[Address, tuple[Stance | None, Stance | None]] = Field(default={}, description="Before and after.")


class Entry(BaseModel):
    marks: Marks
    moved_to: Address | None = None
    gone: str | None = Field(default=None, description="The day on which it left the record.")
    # Of a vote alone.
    since: str | None = None
    meeting: Address | None = None
    claims: Claims | None = None
    changes: list[Change] = []


class Ledger(BaseModel):
    format: Literal[1]
    files: list[Annotated[str, Field(pattern=SITE_PATH.pattern)]] = []
    entries: dict[Address, Entry] = {}

    @classmethod
    def read(cls, folder: Path) -> "Ledger":
        if not (path := folder / LEDGER).exists():
            return cls(format=1)
        try:
            return cls.model_validate_json(path.read_bytes())
        except ValidationError as error:
            raise HybridIEError(
                f"{path} is damaged or from a later version ({describe(error)}). Restore it, or choose another --out."
            ) from error

    def as_bytes(self) -> bytes:
        """An entry a line, so that it can be kept in version control."""
        entries = ",\n".join(
            f'"{address}": {self.entries[address].model_dump_json(exclude_defaults=True)}'
            for address in sorted(self.entries)
        )
        files = json.dumps(self.files, indent=0)
        return f'{{"format": {self.format},\n"files": {files},\n"entries": {{\n{entries}\n}}}}\n'.encode()

    def present(self, address: str) -> str:
        """Where an address leads, after any number of moves."""
        seen = {address}
        while (entry := self.entries.get(address)) and entry.moved_to and entry.moved_to not in seen:
            seen.add(address := entry.moved_to)
        return address
