"""Listen on an address until told to stop. SIGTERM or Ctrl-C lets running requests finish."""

import logging
import os
import signal
import socket
import sys

import uvicorn
from fastapi import FastAPI

from hybrid_ie.core.errors import HybridIEError
from hybrid_ie_server.access import KEY_VARIABLE, is_loopback
from hybrid_ie_server.monitoring import log

_BACKLOG = 2048
# Longer than clients keep an idle connection, so that none sends on one that is just being closed.
_KEEP_ALIVE_SECONDS = 75


def key_for(host: str) -> str | None:
    key = os.environ.get(KEY_VARIABLE, "").strip()
    if not key and not is_loopback(host):
        raise HybridIEError(
            f"other machines can reach {host!r}, so it needs an API key. Set {KEY_VARIABLE} to a long random secret."
        )
    return key or None


def bind(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except (OSError, OverflowError) as error:
        raise HybridIEError(
            f"cannot listen on {host} port {port}: {error}. Choose another --host or --port."
        ) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def address_of(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def serve(app: FastAPI, listener: socket.socket) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    log.propagate = False
    # Uvicorn's own access log would hold what people search for.
    config = uvicorn.Config(
        app, access_log=False, log_level="warning", backlog=_BACKLOG, timeout_keep_alive=_KEEP_ALIVE_SECONDS, ws="none"
    )
    # A short request needs the interpreter many times, and waits this long for it each time while a long one runs.
    sys.setswitchinterval(0.001)
    server = uvicorn.Server(config)
    # Once it has stopped, uvicorn raises the signal again for the earlier handler. A clean stop should exit 0.
    signal.signal(signal.SIGTERM, server.handle_exit)
    server.run([listener])
