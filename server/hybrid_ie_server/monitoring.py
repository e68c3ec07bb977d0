"""Metrics and the request log. Neither holds anything that a client wrote: not even a query or a file name."""

import logging
import time
import traceback

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hybrid_ie.core.messages import say
from hybrid_ie_server.errors import Refusal
from hybrid_ie_server.lanes import Lanes

log = logging.getLogger("hybrid_ie_server")
_CLIENT_GONE = 499
_BUCKETS = (0.01, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300)


class Metrics:
    def __init__(self, lanes: Lanes) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.requests = Counter("hybrid_ie_requests", "Requests answered.", ["route", "status"], registry=registry)
        self.seconds = Histogram(
            "hybrid_ie_request_seconds", "Time to answer.", ["route"], buckets=_BUCKETS, registry=registry
        )
        self.documents = Counter("hybrid_ie_documents", "Documents extracted.", ["status"], registry=registry)
        queued = Gauge("hybrid_ie_queued_requests", "Requests waiting or running.", ["lane"], registry=registry)
        for lane in lanes:
            queued.labels(lane.name).set_function(lambda lane=lane: lane.taken)  # type: ignore[misc]


def internal_fault(error: Exception) -> Refusal:
    """Log where it happened, but not the exception's message, which may quote a document."""
    log.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__, limit=-12)))
    return Refusal("internal", say("server_fault"))


class Monitor:
    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app = app
        self._metrics = metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        began, status = time.perf_counter(), None

        async def noting_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, noting_status)
        except Exception as error:
            refusal = internal_fault(error)
            if status is None:
                await refusal.response()(scope, receive, noting_status)
        status = status or _CLIENT_GONE
        route, seconds = getattr(scope.get("route"), "path", "other"), time.perf_counter() - began
        self._metrics.requests.labels(route, status).inc()
        self._metrics.seconds.labels(route).observe(seconds)
        if route.startswith("/v1/"):
            log.info("%s %s %s %.2fs", scope["method"], route, status, seconds)
