"""Each member's answers on documents that it did not train on. They are cached one document at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from hybrid_ie.arbiter.files import PredictionFile
from hybrid_ie.arbiter.recorded import labels_asked
from hybrid_ie.arbiter.wording import Wording
from hybrid_ie.core.destination import open_destination
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.example import Example
from hybrid_ie.core.progress import track
from hybrid_ie.labelled import fingerprint
from hybrid_ie.members import llm
from hybrid_ie.members.model import BUNDLED, Manifest, MemberEntry, load_member
from hybrid_ie.members.protocol import Member
from hybrid_ie.training.config import TrainedConfig
from hybrid_ie.training.record import TrainingRecord, among, learnt_wording
from hybrid_ie_eval.config import AnyMember, FileMember, LLMMember, ModelMember
from hybrid_ie_eval.models import Models, content_hash, key
from hybrid_ie_eval.pipeline import Pipeline
from hybrid_ie_eval.replay import Answer

_LAYOUT = "submissions"  # answers that were cached in another form are not used


@dataclass(frozen=True)
class Answers:
    models: Models
    root: Path

    @property
    def pipeline(self) -> Pipeline:
        return Pipeline(self.models.task, self.models.experiment.selector)

    def of(
        self, member: AnyMember, train: Sequence[Example], dev: Sequence[Example], documents: Sequence[Example]
    ) -> dict[str, Answer]:
        match member:
            case FileMember():
                file = PredictionFile.read(self.root / member.path)
                submissions = {e.id: file.submission(member.name, e.id, e.text, e.tokens) for e in documents}
                return {
                    id: Answer(submission=submission, failed=submission.answered == [])
                    for id, submission in submissions.items()
                }
            case LLMMember():
                return self._of_llm(member, train, documents)
            case ModelMember():
                return self._of_model(self._folder(member), member.name, documents)
            case _:
                return self._of_model(self.models.trained(member, train, dev)[0], member.name, documents)

    def wording(self, member: AnyMember, train: Sequence[Example]) -> Wording:
        if isinstance(member, TrainedConfig):
            return learnt_wording([member], train, self.models.task)
        return Wording.read(self._folder(member)) if isinstance(member, ModelMember) else Wording(invented=False)

    def _folder(self, member: ModelMember) -> Path:
        return self.root / member.folder if member.folder else BUNDLED

    def _of_model(self, folder: Path, name: str, documents: Sequence[Example]) -> dict[str, Answer]:
        manifest = Manifest.read(folder)
        entries = [entry for entry in manifest.members if entry.name == name]
        if not entries:
            raise HybridIEError(f"the model in {folder} has no member {name!r}")
        record = TrainingRecord.read(folder)
        ours = folder.is_relative_to(self.models.cache)
        if leaked := among(documents, record.inherited if ours else [*record.inherited, *record.learnt]):
            raise HybridIEError(f"{name} comes from a model that trained on {min(leaked)!r}, so it cannot be scored")
        return self._cached(
            key(name, content_hash(folder)), lambda: load_member(folder, entries[0], manifest.task), entries, documents
        )

    def _of_llm(self, member: LLMMember, train: Sequence[Example], documents: Sequence[Example]) -> dict[str, Answer]:
        settings = member.settings(self.root)
        pool = train if member.demonstrations == "training" else None
        files = [content_hash(path) for path in (settings.prompt, None if settings.live else settings.answers) if path]
        identity = key(member.model_dump_json(), fingerprint(pool or ()), *files)
        task = self.models.task
        answers = self._cached(
            identity, lambda: llm.LLMMember(settings, task, name=member.name, pool=pool), [], documents
        )
        asked = labels_asked(settings, task) if answers else None
        for answer in answers.values():
            answer.submission.labels = asked
        return answers

    def _cached(
        self, identity: str, load: Callable[[], Member], entries: Sequence[MemberEntry], documents: Sequence[Example]
    ) -> dict[str, Answer]:
        shaping = self.models.task.model_dump_json(), str(self.models.experiment.selector), version("hybrid-ie")
        folder = self.models.cache / "answers" / key(_LAYOUT, identity, *shaping)
        folder.mkdir(parents=True, exist_ok=True)
        paths = {example.id: folder / f"{key(example.id, example.text)}.json" for example in documents}
        answers = {id: Answer.model_validate_json(path.read_bytes()) for id, path in paths.items() if path.exists()}
        if unread := [example for example in documents if example.id not in answers]:
            member = load()
            for example in track(unread, member.name):
                answer = answers[example.id] = self.pipeline.record(member, entries, example)
                if not answer.failed:
                    with open_destination(paths[example.id]) as file:
                        file.write(answer.model_dump_json().encode())
        return answers
