"""What a back end is: a request in, a completion or a fault out."""

from dataclasses import astuple, dataclass
from typing import Any, Protocol, Self

from pydantic import BaseModel

Message = dict[str, str]


class Request(BaseModel):
    messages: list[Message]
    reply_schema: dict[str, Any]
    max_tokens: int


@dataclass(frozen=True)
class Usage:
    """What the replies cost to make, whether now or when they were cached."""

    requests: int = 0
    cached: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0

    @property
    def tokens(self) -> int:
        return self.prompt_tokens + self.completion_tokens

    def __add__(self, other: Self) -> "Usage":
        return Usage(*map(sum, zip(astuple(self), astuple(other), strict=True)))


class Completion(BaseModel):
    text: str
    cut_off: bool
    usage: Usage
    logprobs: list[tuple[str, float]] = []


class Fault(Exception):
    """Why a passage got no answer."""


class TooLong(Fault):
    """The prompt does not fit in the model's context."""


class Backend(Protocol):
    def identity(self) -> str:
        """All that shapes a reply besides the request."""

    def complete(self, request: Request) -> Completion: ...

    def count_tokens(self, messages: list[Message]) -> int: ...
