"""An experiment, as written in a config file."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, field_validator, model_validator

from hybrid_ie.members.llm import LLMSettings
from hybrid_ie.training.config import TrainedConfig, TrainingConfig, encoder_by_default, named_once

ARBITERS = ("majority", "weighted", "best", "voting", "stacker", "default", "cascade")
_NAME = r"^[\w-]+$"


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class ByMunicipality(_Strict):
    kind: Literal["municipality"] = "municipality"
    only: list[str] = Field(default=[], description="The municipalities to leave out in turn. Default: each.")


class ByMeeting(_Strict):
    kind: Literal["meeting"]
    folds: int = Field(default=4, ge=2)


class Fixed(_Strict):
    kind: Literal["fixed"]
    file: Path | None = Field(default=None, description="CitiLink's split_info.json, which divides `data`.")
    dev: list[Path] = []
    test: list[Path] = Field(default=[], description="With this, `data` is the training data.")

    @model_validator(mode="after")
    def _one_way(self) -> "Fixed":
        if bool(self.file) == bool(self.test) or (self.file and self.dev):
            raise ValueError("a fixed split has either `file`, or `test` and perhaps `dev`")
        return self


class ModelMember(_Strict):
    """A member of a model that is already trained."""

    kind: Literal["model"]
    name: str = Field(default="encoder", pattern=_NAME, description="Its name in that model.")
    folder: Path | None = Field(default=None, description="Default: the bundled model.")


class FileMember(_Strict):
    """Another system's predictions."""

    kind: Literal["file"]
    name: str = Field(pattern=_NAME)
    path: Path


class LLMMember(_Strict):
    kind: Literal["llm"]
    name: str = Field(default="llm", pattern=_NAME)
    answers: Path | None = Field(default=None, description="Recorded answers to replay.")
    url: str | None = None
    model: str | None = None
    in_process: bool = False
    prompt: Path | None = None
    shots: int = LLMSettings().shots
    max_tokens: int = LLMSettings().max_tokens
    demonstrations: Literal["invented", "training"] = Field(default="invented", description="Or the fold's own data.")

    @model_validator(mode="after")
    def _can_be_asked(self) -> "LLMMember":
        # Answers are replayed by id, so those recorded in one fold would carry its demonstrations into another.
        if self.answers and self.demonstrations == "training":
            raise ValueError("recorded `answers` cannot take demonstrations from each fold's training data")
        self.settings(Path())
        return self

    def settings(self, root: Path) -> LLMSettings:
        paths = {name: root / path for name, path in (("answers", self.answers), ("prompt", self.prompt)) if path}
        return LLMSettings(**self.model_dump(exclude={"kind", "name", "demonstrations"}) | paths)


AnyMember = TrainedConfig | ModelMember | FileMember | LLMMember


class Experiment(_Strict):
    description: str = ""
    data: list[Path] = Field(min_length=1)
    task: Path | None = None
    split: Annotated[ByMunicipality | ByMeeting | Fixed, Field(discriminator="kind")] = ByMunicipality()
    members: list[Annotated[AnyMember, Field(discriminator="kind"), BeforeValidator(encoder_by_default)]] = Field(
        min_length=1
    )
    also: list[list[str]] = Field(default=[], description="Smaller teams of members to arbitrate between as well.")
    groups: dict[str, list[str]] = Field(default={}, description="Sets of municipalities to report apart.")
    seed: int = 0
    dev_share: float = Field(default=TrainingConfig().dev_share, ge=0, lt=1)
    selector: bool = True
    arbiter_folds: int = Field(default=0, ge=0, description="As in training. With 0, the arbiter has only dev data.")

    _named_once = field_validator("members")(named_once)

    @model_validator(mode="after")
    def _can_run(self) -> "Experiment":
        names = {member.name for member in self.members}
        if taken := names.intersection(ARBITERS):
            raise ValueError(f"{min(taken)!r} is the name of an arbiter; give the member another")
        if any(len(set(team)) < max(2, len(team)) or set(team) - names for team in self.also):
            raise ValueError(f"each team in `also` names two or more of: {', '.join(sorted(names))}")
        if self.arbiter_folds == 1:
            raise ValueError("`arbiter_folds` is 0, or 2 or more")
        return self

    @property
    def teams(self) -> list[list[str]]:
        return [team for team in [[member.name for member in self.members], *self.also] if len(team) > 1]

    def training(self, member: TrainedConfig) -> TrainingConfig:
        return TrainingConfig(seed=self.seed, dev_share=self.dev_share, selector=self.selector, members=[member])
