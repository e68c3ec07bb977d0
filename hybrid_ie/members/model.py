"""A model folder: a manifest, and a subfolder of weights for each member."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field

from hybrid_ie.core.errors import HybridIEError, needs_extra
from hybrid_ie.core.locations import BUNDLED
from hybrid_ie.core.settings_files import read_stored
from hybrid_ie.core.task import MEETING_TASK, VOTING_TASK, Task
from hybrid_ie.members.protocol import Member

MANIFEST = "manifest.json"


class MemberEntry(BaseModel):
    name: str = Field(pattern=r"^[\w-]+$", description="Also the name of its subfolder.")
    kind: Literal["encoder", "crf", "bilstm"]
    labels: list[str] | None = Field(default=None, description="The labels that it learnt. None is all of the task's.")


class Manifest(BaseModel):
    format_version: Literal[1, 2] = 2
    task: Task
    members: list[MemberEntry]
    domains: list[str] = Field(description="The domains of the user's training data.")
    fingerprint: str = Field(description="A hash of the training data.")
    seed: int

    @classmethod
    def read(cls, folder: Path) -> "Manifest":
        try:
            manifest = read_stored(folder / MANIFEST, cls)
        except OSError as error:
            raise HybridIEError(f"{folder} is not a model folder: {MANIFEST}: {error.strerror}") from error
        if manifest.format_version == 1 and manifest.task.name == VOTING_TASK:
            # Its task was written before there were frames or an outline.
            shipped = Task.load()
            manifest.task.frame, manifest.task.selection = shipped.frame, manifest.task.selection and shipped.selection
        return manifest


def model_folder(name: str) -> Path:
    return {"bundled": BUNDLED, "bundled-meeting": BUNDLED / MEETING_TASK}.get(name, Path(name))


def load_member(folder: Path, entry: MemberEntry, task: Task) -> Member:

    # ONNX Runtime is slow to import, and the LLM alone has no use for it.
    from hybrid_ie.members.crf import CRFMember
    from hybrid_ie.members.encoder import EncoderMember

    if entry.kind == "bilstm":
        with needs_extra("train"):
            from hybrid_ie.members.bilstm.member import BiLSTMMember

        return BiLSTMMember.load(entry.name, folder / entry.name, task)
    kind = CRFMember if entry.kind == "crf" else EncoderMember
    return kind.load(entry.name, folder / entry.name, task)
