"""A vLLM server as the back end."""

import json
import os
import re
import ssl
from contextlib import suppress
from typing import Any, TypeVar

import httpx
from pydantic import BaseModel, ValidationError

from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.members.llm import wire
from hybrid_ie.members.llm.backend import Completion, Fault, Message, Request, TooLong
from hybrid_ie.members.llm.retries import Passing, Retries
from hybrid_ie.members.llm.settings import KEY_VARIABLE, LLMSettings

_PASSING_STATUSES = {408, 429, 500, 502, 503, 504}
_TOO_LONG = re.compile(r"context (length|size|window)|model length|max_model_len|too long", re.I)
_SECONDS_TO_CONNECT = 10

Reply = TypeVar("Reply", bound=BaseModel)


class Server:
    def __init__(self, settings: LLMSettings) -> None:
        self._settings = settings
        self._key = os.environ.get(KEY_VARIABLE, "").strip()
        if not re.fullmatch(r"[!-~]*", self._key):
            raise HybridIEError(f"{KEY_VARIABLE} holds a space or a character that cannot be sent. Set it again")
        # No proxy from the environment and no redirect: the text goes only to the URL that the user gave.
        self._client = httpx.Client(
            headers={"Authorization": f"Bearer {self._key}"} if self._key else {},
            timeout=httpx.Timeout(settings.timeout, connect=min(settings.timeout, _SECONDS_TO_CONNECT)),
            limits=httpx.Limits(max_connections=None),
            verify=ssl.create_default_context(),
            trust_env=False,
            follow_redirects=False,
        )
        self._retries = Retries()
        self._served: wire.ServedModel | None = None

    def identity(self) -> str:
        return json.dumps([self._settings.url, self._served_model().model_dump(), wire.DECODING])

    def complete(self, request: Request) -> Completion:
        body = wire.chat_body(self._name(), request)
        return self._retries.run(lambda: self._call("/v1/chat/completions", wire.ChatReply, body).completion())

    def count_tokens(self, messages: list[Message]) -> int:
        body = {"model": self._name(), "messages": messages, **wire.TEMPLATE_OPTIONS}
        return self._retries.run(lambda: self._call("/tokenize", wire.TokenCount, body)).count

    def _name(self) -> str:
        return self._settings.model or self._served_model().id

    def _served_model(self) -> wire.ServedModel:
        if self._served is None:
            models = self._retries.run(lambda: self._call("/v1/models", wire.ModelList)).data
            chosen = [model for model in models if self._settings.model in (None, model.id)]
            if len(chosen) != 1:
                raise Fault(
                    f"the server has {self._quoted(', '.join(m.id for m in models))}. Name one with --llm-model"
                )
            self._served = chosen[0]
        return self._served

    def _call(self, path: str, reply: type[Reply], body: dict[str, Any] | None = None) -> Reply:
        response = self._send(path, body)
        try:
            return reply.model_validate_json(response.content)
        except ValidationError:
            raise Fault(f"{self._settings.url}{path} did not answer as a vLLM server does. Check --llm-url") from None

    def _send(self, path: str, body: dict[str, Any] | None) -> httpx.Response:
        url = self._settings.url
        try:
            response = self._client.request("POST" if body else "GET", f"{url}{path}", json=body)
        except httpx.TimeoutException:
            raise Passing(f"{url} timed out. If it is only slow, raise --llm-timeout", timed_out=True) from None
        except httpx.InvalidURL as error:
            raise Fault(f"--llm-url is not a URL: {error}") from None
        except httpx.RequestError as error:
            raise Passing(f"the connection to {url} failed: {self._quoted(str(error))}. Is it running?") from None
        if response.is_success:
            return response
        raise self._fault(response)

    def _fault(self, response: httpx.Response) -> Fault:
        status, detail = response.status_code, response.text
        with suppress(ValidationError):
            error = wire.ErrorReply.model_validate_json(detail).error
            detail = error if isinstance(error, str) else error.message
        message = f"the server answered {status}: {self._quoted(detail)}"
        if status in _PASSING_STATUSES:
            wait = response.headers.get("Retry-After", "")
            return Passing(message, retry_after=float(wait) if wait.isdecimal() else 0)
        if status == 413 or (status == 400 and _TOO_LONG.search(detail)):
            return TooLong(message)
        return Fault(f"{message}. Put its key in {KEY_VARIABLE}" if status in (401, 403) else message)

    def _quoted(self, text: str) -> str:
        """What a server said, fit for a log: servers and proxies echo the key."""
        return repr((text.replace(self._key, "[key]") if self._key else text)[:200])
