"""The requests and replies of Ollama's own API. Through its OpenAI-compatible one, it cuts a long prompt silently."""

from typing import Any

from pydantic import BaseModel, Field

from hybrid_ie.members.llm.backend import Completion, Request, Usage
from hybrid_ie.members.llm.wire import ReplyMessage, ServedModel, Token

DEFAULT_TAG = ":latest"


def chat_body(model: str, request: Request) -> dict[str, Any]:
    return {
        "model": model,
        "messages": request.messages,
        "format": request.reply_schema,
        "stream": False,
        "think": False,
        "logprobs": True,
        # A full context is then an error, or the end of the reply, and never costs a part of the prompt.
        "truncate": False,
        "shift": False,
        "options": {"num_predict": request.max_tokens, "temperature": 0, "repeat_penalty": 1, "presence_penalty": 0},
    }


class ChatReply(BaseModel):
    message: ReplyMessage
    done: bool
    done_reason: str | None = None
    logprobs: list[Token] = []
    prompt_eval_count: int = 0
    eval_count: int = 0

    def completion(self) -> Completion:
        return Completion(
            text=self.message.content or "",
            # Ollama leaves a reply undone when it stops a model that repeats one token.
            cut_off=self.done_reason == "length" or not self.done,
            usage=Usage(requests=1, prompt_tokens=self.prompt_eval_count, completion_tokens=self.eval_count),
            logprobs=[(token.token, token.logprob) for token in self.logprobs],
        )


class Version(BaseModel):
    version: str


class _Model(ServedModel):
    id: str = Field(validation_alias="name")
    root: str | None = Field(default=None, validation_alias="digest")


class ModelList(BaseModel):
    data: list[_Model] = Field(validation_alias="models")
