"""A task: the labels to find, and the words that mark text worth reading."""

from importlib.resources import files
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field

from hybrid_ie.errors import HybridIEError
from hybrid_ie.settings_files import read_settings

VOTING_TASK = "voting"


class Label(BaseModel):
    model_config = ConfigDict(extra="forbid")

    description: str
    parent: str | None = Field(default=None, description="Labels with one parent are rival readings of a span.")
    kinds: list[str] = Field(default=[], description="What a member may further say of a span, such as an outcome.")


class Selection(BaseModel):
    model_config = ConfigDict(extra="forbid")

    cues: list[str] = Field(description="Regular expressions, matched at word starts in lower case without accents.")
    margin: int = Field(default=60, description="Words kept on each side of a cue.")
    heading: int = Field(default=60, description="Words kept from the start of a passage that has a cue.")


class Task(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str
    description: str
    labels: dict[str, Label]
    anchor: str | None = Field(default=None, description="The label that stands once in each event.")
    required: list[str] = Field(default=[], description="Labels that each event has, and that never stand without one.")
    selection: Selection | None = Field(default=None, description="Without it, members read all the text.")
    hints: dict[str, dict[str, str]] = Field(
        default={},
        description="Groups of rival words, written like cues. An encoder is told the nearest of each group.",
    )

    @classmethod
    def load(cls, source: str | Path | None = None) -> "Task":
        """From a file, or by the name of a task that ships with the package."""
        shipped = {path.stem: path for path in Path(str(files("hybrid_ie_schemas"))).glob("*.yaml")}
        path = shipped.get(str(source or VOTING_TASK)) or Path(str(source))
        if not path.exists():
            raise HybridIEError(f"{path}: no such file, nor one of the shipped tasks: {', '.join(sorted(shipped))}")
        return read_settings(path, cls)
