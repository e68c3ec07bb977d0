"""Training settings, as written in a config file."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PositiveFloat, PositiveInt, field_validator

from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.settings_files import read_settings
from hybrid_ie.members.encoder.windows import Windowing
from hybrid_ie.training.bilstm.config import BiLSTMConfig

_SHIPPED = Path(__file__).parent / "configs"


class TeacherConfig(BaseModel):
    """A larger encoder with the same vocabulary. What is not set here is as for its student."""

    model_config = ConfigDict(extra="forbid")

    base: str
    epochs: PositiveInt = 4
    learning_rate: PositiveFloat = 5e-5
    batch_pieces: PositiveInt = 1600


class EncoderConfig(BaseModel):
    model_config = ConfigDict(extra="forbid")

    kind: Literal["encoder"] = "encoder"
    name: str = Field(default="encoder", pattern=r"^[\w-]+$")
    base: str = Field(
        default="FacebookAI/xlm-roberta-base",
        description='A Hugging Face name or folder, one of our model folders, or "bundled".',
    )
    layers: PositiveInt | None = Field(default=None, description="Keep only the first so many.")
    feed_forward: PositiveInt | None = Field(default=None, description="Keep only so many of each layer's units.")
    vocabulary: PositiveInt | None = Field(default=60_000, description="Rows to keep of a unigram vocabulary.")
    head: Literal["crf", "linear"] = "crf"
    windowing: Windowing = Windowing()
    invented: int = Field(default=600, ge=0, description="New invented items in each epoch, for the voting task.")
    minutes: int = Field(default=0, ge=0, description="New invented whole minutes in each epoch.")
    printed: float = Field(default=0, ge=0, le=1, description="The share of `minutes` printed to PDF and read back.")
    scanned: int = Field(default=0, ge=0, description="How many of those are scanned and read by OCR.")
    taper: bool = Field(default=False, description="More of the invented text in early epochs, and less in late ones.")
    link_minutes: int = Field(default=0, ge=0, description="Invented minutes to train the link head further on.")
    epochs: PositiveInt = 8
    patience: PositiveInt = 3
    learning_rate: PositiveFloat = 5e-5
    batch_pieces: PositiveInt = 1600
    class_weights: bool = False
    train_embeddings: bool = False
    swap: float = Field(default=0, ge=0, le=0.5, description="The share of rare pieces swapped for others like them.")
    weight_bits: Literal[7, 8] = Field(default=8, description="Seven run faster on x86; a large encoder needs eight.")
    teacher: TeacherConfig | None = None

    @property
    def teaching(self) -> "EncoderConfig | None":
        """The settings that its teacher is trained with."""
        fixed = {
            "name": f"{self.name}-teacher",
            "layers": None,
            "feed_forward": None,
            "train_embeddings": False,
            "teacher": None,
        }
        return self.model_copy(update=dict(self.teacher) | fixed) if self.teacher else None


class CRFConfig(BaseModel):
    model_config = ConfigDict(extra="forbid")

    kind: Literal["crf"] = "crf"
    name: str = Field(default="crf", pattern=r"^[\w-]+$")
    invented: int = Field(default=600, ge=0, description="Invented items to add, for the voting task.")
    l1: float = Field(default=0.05, ge=0)
    l2: float = Field(default=0.05, ge=0)
    iterations: PositiveInt = 60


def encoder_by_default(member: Any) -> Any:
    return {"kind": "encoder"} | member if isinstance(member, dict) else member


TrainedConfig = EncoderConfig | CRFConfig | BiLSTMConfig
MemberConfig = Annotated[TrainedConfig, Field(discriminator="kind"), BeforeValidator(encoder_by_default)]
_DEFAULTS: dict[str, TrainedConfig] = {"encoder": EncoderConfig(), "crf": CRFConfig(), "bilstm": BiLSTMConfig()}


def named_once(members: list[Any]) -> list[Any]:
    if len({member.name.casefold() for member in members}) < len(members):
        raise ValueError("two members have one name; give each its own `name`")
    return members


class TrainingConfig(BaseModel):
    model_config = ConfigDict(extra="forbid")

    seed: int = 0
    dev_share: float = Field(default=0.12, ge=0, lt=1, description="The share of meetings held out.")
    selector: bool = Field(default=True, description="Train on the text that the selector keeps.")
    members: list[MemberConfig] = Field(default=[EncoderConfig()], min_length=1)
    outline: Literal["new", "adapt"] | None = Field(default=None, description="Without it, the bundled one serves.")
    calibrate: bool = Field(default=False, description="Fit the confidence anew, as `link_minutes` also does.")
    meeting: EncoderConfig | None = Field(default=None, description="The tagger of openings; likewise.")
    arbiter_folds: Literal[0, 2, 3, 4, 5, 6, 7, 8, 9, 10] = Field(
        default=3, description="Folds that members are retrained in for the arbiter. With 0 it has only the dev data."
    )

    _named_once = field_validator("members")(named_once)

    def with_members(self, names: Sequence[str]) -> "TrainingConfig":
        """Only these members. A kind that the config does not name gets its default settings."""
        known = _DEFAULTS | {member.name: member for member in self.members}
        if unknown := [name for name in names if name not in known]:
            raise HybridIEError(f"there is no member {unknown[0]!r} to train; choose from {', '.join(known)}")
        if not names:
            raise HybridIEError(f"name a member that can be trained: {', '.join(known)}")
        return self.model_copy(update={"members": [known[name] for name in dict.fromkeys(names)]})

    @classmethod
    def load(cls, source: str | Path | None) -> "TrainingConfig":
        """From a file, or by the name of a config that ships with the package."""
        if source is None:
            return cls()
        shipped = {path.stem: path for path in _SHIPPED.glob("*.yaml")}
        return read_settings(shipped.get(str(source), Path(source)), cls)
