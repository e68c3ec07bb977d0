"""A task: the labels to find, and the words that mark text worth reading."""

import re
import unicodedata
from importlib.resources import files
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.folding import fold
from hybrid_ie.core.settings_files import read_settings

VOTING_TASK, MEETING_TASK = "voting", "meeting"
_NOT_LITERAL = re.compile(r"\\.|\[.*?\]|\(\?P[<=]\w+")  # escapes, sets and the names of groups


class Label(BaseModel):
    model_config = ConfigDict(extra="forbid")

    description: str
    parent: str | None = Field(default=None, description="Labels with one parent are rival readings of a span.")
    kinds: list[str] = Field(default=[], description="What a member may further say of a span, such as an outcome.")
    form: Literal["text", "amount", "date"] = Field(default="text", description="How `label` matches a known value.")
    columns: list[str] = Field(default=[], description="Its headings in a table of records, besides its own name.")


class Selection(BaseModel):
    model_config = ConfigDict(extra="forbid")

    outline: Literal["votes", "people"] | None = Field(default=None, description="What the outline finds, not cues.")
    cues: list[str] = Field(default=[], description="Regular expressions, matched at word starts in folded text.")
    margin: int = Field(default=60, description="Words kept on each side of a cue.")
    heading: int = Field(default=60, description="Words kept from the start of a passage that has a cue.")


class FrameShape(BaseModel):
    """What a frame may hold besides spans of the task's labels."""

    model_config = ConfigDict(extra="forbid")

    slots: dict[str, Label] = Field(default={}, description="Labels that stand only in frames, and never as spans.")
    shared: list[str] = Field(
        default=[], description="Labels of which a frame has one, that other frames may have too."
    )
    classes: dict[str, list[str]] = Field(default={}, description="What is chosen for a whole frame, and from what.")

    @property
    def ending(self) -> str:
        """The first class says how the event ended. The others only sort it."""
        return next(iter(self.classes), "")


class Task(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str
    description: str
    labels: dict[str, Label] = Field(min_length=1)
    anchor: str | None = Field(default=None, description="The label, or parent, that stands once in each event.")
    required: list[str] = Field(default=[], description="Labels that each event has, and that never stand without one.")
    frame: FrameShape = FrameShape()
    selection: Selection | None = Field(default=None, description="Without it, members read all the text.")
    hints: dict[str, dict[str, str]] = Field(
        default={},
        description="Groups of rival words, written like cues. An encoder is told the nearest of each group.",
    )

    @model_validator(mode="after")
    def _patterns_compile(self) -> Self:
        for pattern in self._patterns():
            try:
                re.compile(f"(?:{pattern})")
            except re.error as error:
                raise ValueError(f"{pattern!r} is not a regular expression: {error.msg}") from error
        return self

    @property
    def anchors(self) -> list[str]:
        return [name for name, label in self.labels.items() if self.anchor and self.anchor in (name, label.parent)]

    @classmethod
    def load(cls, source: str | Path | None = None, folder: Path = Path()) -> "Task":
        """From a file, whose path starts at `folder`, or by the name of a task that ships with the package."""

        shipped = {path.stem: path for path in Path(str(files("hybrid_ie_schemas"))).glob("*.yaml")}
        path = shipped.get(str(source or VOTING_TASK)) or folder / str(source)
        if not path.exists():
            raise HybridIEError(f"{path}: no such file, nor one of the shipped tasks: {', '.join(sorted(shipped))}")
        task = read_settings(path, cls)
        # Not in the validator: a model that was trained with such a task must still open.
        named = [*task.required] if task.anchors else [task.anchor, *task.required]
        if unknown := [name for name in named if name and name not in task.labels]:
            raise HybridIEError(f"{path}: {unknown[0]!r}, in `anchor` or `required`, is not one of the labels")
        if task.required and not task.anchor:
            raise HybridIEError(f"{path}: `required` needs an `anchor`")
        for pattern in task._patterns():
            if (letters := _NOT_LITERAL.sub("", unicodedata.normalize("NFC", pattern))) != fold(letters):
                raise HybridIEError(f"{path}: {pattern!r} can never match; write it in lower case without accents")
        return task

    def _patterns(self) -> list[str]:
        hints = [pattern for group in self.hints.values() for pattern in group.values()]
        return [*(self.selection.cues if self.selection else ()), *hints]
