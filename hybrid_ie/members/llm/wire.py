"""The requests and replies of the OpenAI-compatible API of vLLM and llama.cpp, apart from any I/O."""

from typing import Any

from pydantic import BaseModel, Field

from hybrid_ie.members.llm.backend import Completion, Request, Usage
from hybrid_ie.members.llm.retries import Passing

# A model's own generation_config.json would otherwise set the penalty, which works against copying.
DECODING = {
    "temperature": 0,
    "repetition_penalty": 1.0,
    "logprobs": True,
    "chat_template_kwargs": {"enable_thinking": False},
}


def chat_body(model: str, request: Request) -> dict[str, Any]:
    schema = {"name": "extraction", "strict": True, "schema": request.reply_schema}
    return {
        "model": model,
        "messages": request.messages,
        "max_tokens": request.max_tokens,
        "response_format": {"type": "json_schema", "json_schema": schema},
        **DECODING,
    }


class Token(BaseModel):
    token: str
    logprob: float


class _Logprobs(BaseModel):
    content: list[Token] | None = None


class ReplyMessage(BaseModel):
    content: str | None = None


class _Choice(BaseModel):
    message: ReplyMessage
    finish_reason: str | None = None
    logprobs: _Logprobs | None = None


class _Usage(BaseModel):
    prompt_tokens: int = 0
    completion_tokens: int = 0


class ChatReply(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None

    def completion(self) -> Completion:
        choice = self.choices[0]
        if choice.finish_reason == "abort":  # it comes with status 200 and a part of the reply
            raise Passing("the server gave up on the request, as it does when it is paused or stopping")
        tokens = choice.logprobs.content if choice.logprobs else None
        return Completion(
            text=choice.message.content or "",
            cut_off=choice.finish_reason in ("length", "repetition"),
            usage=Usage(requests=1, **dict(self.usage or _Usage())),
            logprobs=[(token.token, token.logprob) for token in tokens or ()],
        )


class ServedModel(BaseModel):
    id: str
    root: str | None = Field(default=None, description="The weights behind the name.")
    max_model_len: int | None = None


class ModelList(BaseModel):
    data: list[ServedModel] = Field(min_length=1)


class _Error(BaseModel):
    message: str


class ErrorReply(BaseModel):
    error: _Error | str
