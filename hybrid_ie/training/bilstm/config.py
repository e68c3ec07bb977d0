"""The BiLSTM's settings, as written in a config file."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, PositiveFloat, PositiveInt, model_validator

from hybrid_ie.members.bilstm.embeddings import EmbeddingConfig


class SearchConfig(BaseModel):
    model_config = ConfigDict(extra="forbid")

    strategy: Literal["ace", "random", "single", "all"] = "ace"
    episodes: PositiveInt = Field(default=30, description="Taggers to train.")
    learning_rate: PositiveFloat = Field(default=0.1, description="The controller's.")
    discount: float = Field(default=0.5, gt=0, le=1, description="For each further way in which two choices differ.")


class BiLSTMConfig(BaseModel):
    model_config = ConfigDict(extra="forbid")

    kind: Literal["bilstm"] = "bilstm"
    name: str = Field(default="bilstm", pattern=r"^[\w-]+$")
    embeddings: list[EmbeddingConfig] = Field(
        default=[EmbeddingConfig(kind="vectors"), EmbeddingConfig(kind="characters")], min_length=1
    )
    search: SearchConfig | None = Field(default=None, description="Without it, all the embeddings are concatenated.")
    invented: int = Field(default=600, ge=0, description="Invented items to add, for the voting task.")
    hidden: PositiveInt = 128
    dropout: float = Field(default=0.3, ge=0, lt=1)
    epochs: PositiveInt = 12
    patience: PositiveInt = 5
    learning_rate: PositiveFloat = 5e-3
    length: PositiveInt = Field(default=200, description="The most words in one training sequence.")
    batch_words: PositiveInt = 1000

    @model_validator(mode="after")
    def _can_search(self) -> "BiLSTMConfig":
        if self.search and len(self.embeddings) < 2:
            raise ValueError("a search needs two or more embeddings to choose from")
        if self.search and self.search.strategy == "single" and self.search.episodes < len(self.embeddings):
            raise ValueError("to try each embedding alone, give at least as many `episodes` as embeddings")
        return self
