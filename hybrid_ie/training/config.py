"""Training settings, as written in a config file."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, PositiveFloat, PositiveInt

from hybrid_ie.members.encoder.windows import Windowing
from hybrid_ie.settings_files import read_settings

_SHIPPED = Path(__file__).parent / "configs"


class EncoderConfig(BaseModel):
    model_config = ConfigDict(extra="forbid")

    kind: Literal["encoder"] = "encoder"
    name: str = Field(default="encoder", pattern=r"^[\w-]+$")
    base: str = Field(
        default="FacebookAI/xlm-roberta-base",
        description='A Hugging Face name or folder, one of our model folders, or "bundled".',
    )
    layers: PositiveInt | None = Field(default=None, description="Keep only the first so many.")
    vocabulary: PositiveInt | None = Field(default=60_000, description="Rows to keep of a unigram vocabulary.")
    head: Literal["crf", "linear"] = "crf"
    windowing: Windowing = Windowing()
    invented: int = Field(default=600, ge=0, description="New invented items in each epoch, for the voting task.")
    epochs: PositiveInt = 8
    patience: PositiveInt = 3
    learning_rate: PositiveFloat = 5e-5
    batch_pieces: PositiveInt = 1600
    class_weights: bool = False
    train_embeddings: bool = False


class TrainingConfig(BaseModel):
    model_config = ConfigDict(extra="forbid")

    seed: int = 0
    dev_share: float = Field(default=0.12, ge=0, lt=1, description="The share of meetings held out.")
    selector: bool = Field(default=True, description="Train on the text that the selector keeps.")
    members: list[EncoderConfig] = Field(default=[EncoderConfig()], min_length=1)

    @classmethod
    def load(cls, source: str | Path | None) -> "TrainingConfig":
        """From a file, or by the name of a config that ships with the package."""
        if source is None:
            return cls()
        shipped = {path.stem: path for path in _SHIPPED.glob("*.yaml")}
        return read_settings(shipped.get(str(source), Path(source)), cls)
