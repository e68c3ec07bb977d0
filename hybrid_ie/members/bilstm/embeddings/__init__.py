"""The kinds of embedding. A new kind is a subclass of `base.Embedding`, and a line in `KINDS`."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING

from pydantic import BaseModel, ConfigDict, Field, PositiveInt, model_validator

from hybrid_ie.core.errors import needs_extra

if TYPE_CHECKING:
    from hybrid_ie.members.bilstm.embeddings.base import Embedding

# Each kind's class, and the settings that it takes. Named, not imported: reading a config must not load torch.
KINDS = {
    "vectors": ("vectors:WordVectors", {"source", "width", "limit"}),
    "characters": ("characters:CharacterCNN", {"width"}),
    "flair": ("flair:CharacterLM", {"source", "width", "backward", "epochs"}),
    "encoder": ("encoders:Encoder", {"source", "layers"}),
}


class EmbeddingConfig(BaseModel):
    model_config = ConfigDict(extra="forbid")

    kind: str
    source: str | None = Field(default=None, description="A file, folder or name. Without it, it is trained here.")
    width: PositiveInt = Field(default=100, description="Of an embedding that is trained here.")
    limit: PositiveInt = Field(default=200_000, description="Word vectors to keep: the first so many.")
    backward: bool = Field(default=False, description="The direction of a language model that is trained here.")
    epochs: PositiveInt = Field(default=5, description="Of a language model that is trained here.")
    layers: PositiveInt | None = Field(default=None, description="Keep only the first so many of an encoder.")

    @model_validator(mode="after")
    def _fits_its_kind(self) -> "EmbeddingConfig":
        if self.kind not in KINDS:
            raise ValueError(f"there is no embedding {self.kind!r}; choose from {', '.join(KINDS)}")
        if idle := set(self.model_dump(exclude_defaults=True)) - {"kind", *KINDS[self.kind][1]}:
            raise ValueError(f"an embedding of the kind {self.kind!r} has no setting `{min(idle)}`")
        if self.kind == "encoder" and not self.source:
            raise ValueError("an encoder needs a `source`: a Hugging Face name or folder, or a model folder")
        return self

    @property
    def name(self) -> str:
        return self.source or self.kind + ("-backward" if self.backward else "")


def embedding_class(kind: str) -> type["Embedding"]:
    with needs_extra("train"):
        return resolve_name(f"{__name__}.{KINDS[kind][0]}")
