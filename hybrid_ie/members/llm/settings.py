"""How to reach the language model, and what to ask it."""

from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

NAME = "llm"
KEY_VARIABLE = "VLLM_API_KEY"


class LLMSettings(BaseModel):
    model_config = ConfigDict(extra="forbid", hide_input_in_errors=True)

    url: str | None = Field(default=None, description="A vLLM, llama.cpp or Ollama server.")
    model: str | None = Field(default=None, description="By default, the one that the server has.")
    in_process: bool = Field(default=False, description="Run `model` here, through outlines.")
    answers: Path | None = Field(default=None, description="Replayed; what it lacks is asked and added, given a model.")
    cache: Path | None = Field(default=None, description="A folder that keeps replies.")

    prompt: Path | None = Field(default=None, description="By default, the task's file in prompts/.")
    shots: int = Field(default=4, ge=0, description="Demonstrations in each prompt.")
    demonstrations: list[Path] = Field(default=[], description="Labelled data. By default, invented examples.")
    exclude_domains: list[str] = Field(default=[], description="No demonstration comes from these.")
    exclude_own_domain: bool = Field(default=False, description="Nor from the domain of the document that is read.")

    concurrency: int = Field(default=8, ge=1, le=256, description="Requests at once.")
    timeout: float = Field(default=180, gt=0, le=86_400, description="Seconds to wait for a whole reply.")
    max_tokens: int = Field(default=2048, ge=1, description="The longest reply.")

    @property
    def live(self) -> bool:
        return self.url is not None or self.in_process

    @field_validator("url")
    @classmethod
    def _server_root(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url.strip())
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise ValueError("give it as http://HOST:PORT, such as http://127.0.0.1:8000")
        if "@" in parts.netloc or parts.query:
            raise ValueError(f"it may hold no password or query. Put a key in the variable {KEY_VARIABLE}")
        path = parts.path.rstrip("/").removesuffix("/chat/completions").removesuffix("/v1")
        return f"{parts.scheme}://{parts.netloc}{path}"

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if self.in_process and (self.url or not self.model):
            raise ValueError("--llm-in-process needs --llm-model, and no --llm-url")
        return self
