"""Use the stacker in the domains that it was fitted on, and the consensus everywhere else."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import BaseModel, Field

from hybrid_ie.arbiter.consensus import consensus
from hybrid_ie.arbiter.doubts import mark_denials
from hybrid_ie.arbiter.proposals import Proposals
from hybrid_ie.arbiter.stacker import Stacker, stack
from hybrid_ie.arbiter.submission import LLM, Submission
from hybrid_ie.arbiter.trust import STRANGER
from hybrid_ie.arbiter.wording import Wording
from hybrid_ie.core.destination import write_whole
from hybrid_ie.core.document import Document, Span
from hybrid_ie.core.settings_files import read_stored
from hybrid_ie.core.task import Task

ARBITER = "arbiter.json"
# Results and configs call the consensus `voting`.
Name = Literal["voting", "stacker"]


class Verdict(NamedTuple):
    spans: list[Span]
    arbiter: Name
    warnings: list[str]


class Arbiter(BaseModel):
    """One that was never fitted always takes the consensus."""

    format_version: Literal[1] = 1
    stackers: list[Stacker] = Field(default=[], description="One for each set of members that may have answered.")
    wording: Wording = Field(default=Wording(), description="Of the domains that the stackers were fitted on.")
    learnt: Wording = Field(default=Wording(), exclude=True, description="Of what the members trained on.")

    @classmethod
    def read(cls, folder: Path) -> "Arbiter":
        stored = read_stored(folder / ARBITER, cls) if (folder / ARBITER).exists() else cls()
        return stored.model_copy(update={"learnt": Wording.read(folder)})

    def write(self, folder: Path) -> None:
        write_whole(folder / ARBITER, self.model_dump_json(indent=1))

    def settle(
        self, document: Document, submissions: Sequence[Submission], task: Task, use: Name | None = None
    ) -> Verdict:
        """`use` overrides the choice by domain."""
        if len(submissions) == 1:
            return Verdict(sorted(submissions[0].spans, key=lambda span: span.start), "voting", [])
        proposals = Proposals(submissions, task)
        spans = consensus(proposals)
        answering = {submission.member for submission in submissions if submission.answered != []}
        name: Name = "voting"
        if any(set(stacker.members) == answering for stacker in self.stackers):
            name = use or ("stacker" if self.wording.knows(document, spans, task) else "voting")
        if name == "stacker":
            spans = stack(self.stackers, proposals, spans)
        elif any(submission.kind == LLM for submission in submissions) and self.learnt.is_too_narrow_for(
            document, spans, task
        ):
            proposals = Proposals([_as_stranger(submission) for submission in submissions], task)
            spans = consensus(proposals)
        return Verdict(spans, name, mark_denials(spans, proposals))


def _as_stranger(submission: Submission) -> Submission:
    return submission.model_copy(update={"kind": STRANGER}) if submission.kind == "encoder" else submission
