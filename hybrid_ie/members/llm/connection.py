"""One request to the server, within a deadline, and what its failure means."""

import asyncio
import os
import re
import ssl
from contextlib import suppress
from typing import Any, TypeVar

import httpx
from pydantic import BaseModel, ValidationError

from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.members.llm import wire
from hybrid_ie.members.llm.backend import Fault, TooLong
from hybrid_ie.members.llm.retries import Passing
from hybrid_ie.members.llm.settings import KEY_VARIABLE, LLMSettings

_PASSING_STATUSES = {408, 429, 500, 502, 503, 504}
_TOO_LONG = re.compile(r"context (length|size|window)|model length|max_model_len|too long", re.I)
_SECONDS_TO_CONNECT = 10

Reply = TypeVar("Reply", bound=BaseModel)


class Refused(Fault):
    """The server is there, and will answer this no better at another try."""


class Connection:
    def __init__(self, settings: LLMSettings) -> None:
        self._settings = settings
        self._key = os.environ.get(KEY_VARIABLE, "").strip()
        if not re.fullmatch(r"[!-~]*", self._key):
            raise HybridIEError(f"{KEY_VARIABLE} holds a space or a character that cannot be sent. Set it again")
        self._tls = ssl.create_default_context()

    def call(self, path: str, reply: type[Reply], body: dict[str, Any] | None = None) -> Reply:
        url = self._settings.url
        try:
            response = asyncio.run(self._send(f"{url}{path}", body))
        except (TimeoutError, httpx.TimeoutException):
            raise Passing(f"{url} timed out. If it is only slow, raise --llm-timeout", timed_out=True) from None
        except httpx.InvalidURL as error:
            raise Fault(f"--llm-url is not a URL: {error}") from None
        except httpx.RequestError as error:
            raise Passing(f"the connection to {url} failed: {self.quoted(str(error))}. Is it running?") from None
        if not response.is_success:
            raise self._fault(response)
        try:
            return reply.model_validate_json(response.content)
        except ValidationError:
            raise Refused(f"{url}{path} did not answer as an LLM server does. Check --llm-url") from None

    async def _send(self, url: str, body: dict[str, Any] | None) -> httpx.Response:
        """Asynchronous only for the deadline: httpx's own time-outs start again with each byte."""
        # No proxy from the environment and no redirect: the text goes only to the URL that the user gave.
        client = httpx.AsyncClient(
            headers={"Authorization": f"Bearer {self._key}"} if self._key else {},
            timeout=httpx.Timeout(None, connect=_SECONDS_TO_CONNECT),
            verify=self._tls,
            trust_env=False,
            follow_redirects=False,
        )
        async with client, asyncio.timeout(self._settings.timeout):
            return await client.request("POST" if body else "GET", url, json=body)

    def _fault(self, response: httpx.Response) -> Fault:
        status, detail = response.status_code, response.text
        with suppress(ValidationError):
            error = wire.ErrorReply.model_validate_json(detail).error
            detail = error if isinstance(error, str) else error.message
        message = f"the server answered {status}: {self.quoted(detail)}"
        if status in _PASSING_STATUSES:
            wait = response.headers.get("Retry-After", "")
            return Passing(message, retry_after=float(wait) if wait.isdecimal() else 0)
        if status == 413 or (status == 400 and _TOO_LONG.search(detail)):
            return TooLong(message)
        return Refused(f"{message}. Put its key in {KEY_VARIABLE}" if status in (401, 403) else message)

    def quoted(self, text: str) -> str:
        """What a server said, fit for a log: servers and proxies echo the key."""
        return repr((text.replace(self._key, "[key]") if self._key else text)[:200])
