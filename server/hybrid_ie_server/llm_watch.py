"""Ask the LLM's server whether it is there before using it, so that no request waits out its timeouts."""

import asyncio
import os
import ssl
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import httpx

from hybrid_ie.core.messages import reworded, say
from hybrid_ie.members.llm import LLMMember
from hybrid_ie.members.llm.settings import KEY_VARIABLE
from hybrid_ie.members.protocol import Member, Reading
from hybrid_ie.text.passages import Passage

LLMState = Literal["off", "local", "up", "refusing", "down"]
_PATIENCE_SECONDS = 3


class LLMWatch:
    def __init__(self, members: Sequence[Member]) -> None:
        self._settings = {member.name: member.settings for member in members if isinstance(member, LLMMember)}
        self._probes: dict[str, asyncio.Task[LLMState]] = {}
        key = os.environ.get(KEY_VARIABLE, "").strip()
        self._client = httpx.AsyncClient(
            headers={"Authorization": f"Bearer {key}"} if key and self._settings else {},
            timeout=_PATIENCE_SECONDS,
            limits=httpx.Limits(max_keepalive_connections=0),
            verify=ssl.create_default_context(),
            trust_env=False,
        )

    async def state(self) -> LLMState:
        """Of the member that is worst off."""
        states = [await self._state_of(name) for name in self._settings]
        order: list[LLMState] = ["down", "refusing", "up", "local"]
        return min(states, key=order.index, default="off")

    async def usable(self, member: Member) -> Member:
        """The member or, while its server is down, one that says so at once. Recorded answers need no server."""
        settings = self._settings.get(member.name)
        if settings and not settings.answers and await self._state_of(member.name) == "down":
            text = f"{member.name}: no answer for any passage: {settings.url} is not answering"
            return _Absent(member.name, reworded(say("llm_down", member=member.name), text))
        return member

    async def _state_of(self, name: str) -> LLMState:
        if not (url := self._settings[name].url):
            return "local"
        # Requests that come together share one probe.
        if url not in self._probes or self._probes[url].done():
            self._probes[url] = asyncio.create_task(self._probe(url))
        return await asyncio.shield(self._probes[url])

    async def _probe(self, url: str) -> LLMState:
        try:
            response = await self._client.get(f"{url}/v1/models")
        except httpx.RequestError:
            return "down"
        return "up" if response.is_success else "down" if response.is_server_error else "refusing"


@dataclass
class _Absent:
    name: str
    why: str

    def read(self, passages: Sequence[Passage]) -> Reading:
        return Reading(failures=[self.why] if passages else [])
