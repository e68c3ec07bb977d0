"""Checks that come before a request's body is read: access, size, and a place in the queue."""

import asyncio

from fastapi import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hybrid_ie.core.limits import MB
from hybrid_ie.core.messages import say
from hybrid_ie_server.access import check_access
from hybrid_ie_server.departure import serve_while_connected
from hybrid_ie_server.errors import Refusal
from hybrid_ie_server.lanes import Lanes
from hybrid_ie_server.limits import Limits

_GUARDED = ("/v1/", "/metrics")
_UPLOADS = ("/v1/extract/file", "/v1/extract/files", "/v1/documents")
_QUEUED = ("/v1/extract", "/v1/extract/batch", *_UPLOADS)


class Gate:
    def __init__(self, app: ASGIApp, key: str | None, limits: Limits, lanes: Lanes) -> None:
        self._app = app
        self._key = key
        self._limits = limits
        self._lanes = lanes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not scope["path"].startswith(_GUARDED):
            return await self._app(scope, receive, send)
        request, path = Request(scope), scope["path"]
        most = self._limits.upload_bytes if path in _UPLOADS else self._limits.json_bytes
        size = most if "transfer-encoding" in request.headers else int(request.headers.get("content-length", 0))
        try:
            check_access(request, self._key)
            _check_size(size, most)
            receive = self._bounded(receive, most)
            if request.method == "POST" and path in _QUEUED:
                with self._lanes.place(size):
                    await serve_while_connected(self._app, scope, receive, send)
            else:
                await self._app(scope, receive, send)
        except Refusal as refusal:
            await refusal.response()(scope, receive, send)

    def _bounded(self, receive: Receive, most: int) -> Receive:
        seconds = self._limits.upload_seconds
        deadline: float | None = asyncio.get_running_loop().time() + seconds
        size = 0

        async def bounded() -> Message:
            nonlocal deadline, size
            try:
                async with asyncio.timeout_at(deadline):
                    message = await receive()
            except TimeoutError:
                raise Refusal("slow_upload", say("slow_upload", seconds=f"{seconds:g}")) from None
            size += len(message.get("body", b""))
            _check_size(size, most)
            if not message.get("more_body"):
                deadline = None
            return message

        return bounded


def _check_size(size: int, most: int) -> None:
    if size > most:
        raise Refusal("too_large", say("body_too_large", limit=f"{most / MB:g}"))
