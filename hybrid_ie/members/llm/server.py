"""A server as the back end: vLLM or llama.cpp through the OpenAI-compatible API, or Ollama through its own."""

import json
from collections.abc import Sequence
from threading import Semaphore

from hybrid_ie.members.llm import ollama, wire
from hybrid_ie.members.llm.backend import Completion, Fault, Message, Request
from hybrid_ie.members.llm.connection import Connection, Refused
from hybrid_ie.members.llm.retries import Retries
from hybrid_ie.members.llm.settings import LLMSettings


class Server:
    def __init__(self, settings: LLMSettings) -> None:
        self._settings = settings
        self._connection = Connection(settings)
        self._retries = Retries()
        self._ollama: bool | None = None
        self._served: wire.ServedModel | None = None
        # Ollama answers one request at a time unless it is set otherwise, and those in its queue would time out.
        self._ollama_turns = Semaphore(settings.concurrency if "concurrency" in settings.model_fields_set else 1)

    def identity(self) -> str:
        return json.dumps([self._settings.url, self._served_model().model_dump(), wire.DECODING])

    def complete(self, request: Request) -> Completion:
        call, name = self._connection.call, self._settings.model or self._served_model().id
        if not self._is_ollama():
            body = wire.chat_body(name, request)
            return self._retries.run(lambda: call("/v1/chat/completions", wire.ChatReply, body).completion())
        body = ollama.chat_body(name, request)
        with self._ollama_turns:
            return self._retries.run(lambda: call("/api/chat", ollama.ChatReply, body).completion())

    def count_tokens(self, messages: list[Message]) -> int:
        """The shortest reply tells it, on every kind of server."""
        request = Request(messages=messages, reply_schema={"type": "object"}, max_tokens=1)
        return self.complete(request).usage.prompt_tokens

    def _is_ollama(self) -> bool:
        if self._ollama is None:
            try:
                self._retries.run(lambda: self._connection.call("/api/version", ollama.Version))
                self._ollama = True
            except Refused:
                self._ollama = False
        return self._ollama

    def _served_model(self) -> wire.ServedModel:
        if self._served is None:
            models, wanted = self._models(), self._settings.model
            chosen = [model for model in models if not wanted or model.id in (wanted, wanted + ollama.DEFAULT_TAG)]
            if len(chosen) != 1:
                names = self._connection.quoted(", ".join(model.id for model in models)) if models else "no model"
                raise Fault(f"the server has {names}. Name one with --llm-model")
            self._served = chosen[0]
        return self._served

    def _models(self) -> Sequence[wire.ServedModel]:
        if self._is_ollama():
            return self._retries.run(lambda: self._connection.call("/api/tags", ollama.ModelList)).data
        return self._retries.run(lambda: self._connection.call("/v1/models", wire.ModelList)).data
