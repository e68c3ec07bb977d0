"""Stop work on a request whose client has gone."""

import asyncio

from starlette.types import ASGIApp, Message, Receive, Scope, Send


async def serve_while_connected(app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
    body_read, answered = asyncio.Event(), False

    async def receiving() -> Message:
        message = await receive()
        if not message.get("more_body"):
            body_read.set()
        return message

    async def sending(message: Message) -> None:
        nonlocal answered
        answered = message["type"] == "http.response.body" and not message.get("more_body")
        await send(message)

    async def watch() -> None:
        await body_read.wait()
        await receive()  # after the body, the only message is that the exchange is over
        if not answered:
            serving.cancel()

    serving = asyncio.ensure_future(app(scope, receiving, sending))
    watching = asyncio.create_task(watch())
    try:
        await asyncio.wait([serving])
    finally:
        serving.cancel()
        watching.cancel()
    if not serving.cancelled():
        serving.result()
