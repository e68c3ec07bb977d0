"""The product's pipeline, with an experiment's members."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from hybrid_ie.arbiter import Arbiter
from hybrid_ie.arbiter.cascade import Cascade
from hybrid_ie.core.document import Document
from hybrid_ie.core.example import Example
from hybrid_ie.core.result import Result
from hybrid_ie.core.task import Task
from hybrid_ie.members.model import Manifest, MemberEntry
from hybrid_ie.members.protocol import Member
from hybrid_ie.pipeline.extractor import Extractor
from hybrid_ie_eval.replay import Answer, Recorder, Replay

Read = Mapping[str, Mapping[str, Answer]]  # by member, then by document


@dataclass(frozen=True)
class Pipeline:
    task: Task
    selector: bool

    def record(self, member: Member, entries: Sequence[MemberEntry], example: Example) -> Answer:
        manifest = self._manifest(entries)
        recorder = Recorder(member, manifest)
        Extractor(manifest, [recorder], selector=self.selector).extract(_unlabelled(example))
        return recorder.answer

    def replay(
        self,
        members: Sequence[Replay],
        example: Example,
        arbiter: Arbiter | None = None,
        cascade: Cascade | None = None,
    ) -> Result:
        manifest = self._manifest([member.entry for member in members])
        # Other systems read all the text, so their silence counts in all of it.
        selector = self.selector and any(member.entry.kind != "file" for member in members)
        extractor = Extractor(manifest, members, selector=selector, arbiter=arbiter, cascade=cascade)
        return extractor.extract(_unlabelled(example))

    def _manifest(self, entries: Sequence[MemberEntry]) -> Manifest:
        return Manifest(task=self.task, members=list(entries), domains=[], fingerprint="", seed=0)


@dataclass(frozen=True)
class System:
    """A way in which `extract` can be run."""

    name: str
    members: Sequence[str]
    arbiter: Arbiter | None = None
    cascade: Cascade | None = None

    def run(self, pipeline: Pipeline, example: Example, read: Read) -> tuple[Result, int]:
        """Its result, and how many passages its last member was shown."""
        members = [Replay(name, read[name][example.id]) for name in self.members]
        return pipeline.replay(members, example, self.arbiter, self.cascade), len(members[-1].shown)


def _unlabelled(example: Example) -> Document:
    """It holds no gold, and the arbiter is left to judge its domain from the text."""
    return Document(id=example.id, text=example.text)
