"""How a command ends: with a status and at most a message, whatever stopped it."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress

from hybrid_ie.core.errors import HybridIEError

_FAULT, _INTERRUPTED, _PIPE_CLOSED, _TERMINATED = 2, 130, 141, 143


class _Terminated(KeyboardInterrupt):
    pass


def status_of(command: Callable[[], int | None]) -> int:
    try:
        status = command()
        sys.stdout.flush()
    except BaseException as error:
        # Libraries wrap what stops them in errors of their own, and rich exits on a closed pipe.
        for cause in _chain(error):
            if isinstance(cause, KeyboardInterrupt):
                return _TERMINATED if isinstance(cause, _Terminated) else _INTERRUPTED
        if isinstance(error.__context__ if isinstance(error, SystemExit) else error, BrokenPipeError):
            return _PIPE_CLOSED
        if (message := _message(error)) is None:
            raise
        with suppress(OSError):
            print(f"hybrid-ie: {message}", file=sys.stderr)
        return _FAULT
    return status or 0


def as_process(command: Callable[[], int | None]) -> int:
    """For a command that has the process to itself. `kill` then cleans up as Ctrl-C does."""
    signal.signal(signal.SIGTERM, _terminate)
    # Under PYTHONUNBUFFERED, which containers set, a write that a full disk cuts short would pass unnoticed.
    sys.stdout = open(sys.stdout.fileno() if sys.stdout else os.devnull, "w", encoding="utf-8", closefd=not sys.stdout)  # noqa: SIM115
    sys.stdin = sys.stdin or open(os.devnull)  # noqa: SIM115, PTH123
    if (status := status_of(command)) >= _FAULT:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        for stream in (sys.stdout, sys.stderr):
            try:
                stream.flush()
            except OSError:  # Python flushes again as it exits, and would report it
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        if threading.active_count() > 1:
            os._exit(status)  # Python would wait for threads that may themselves wait minutes for the LLM
    return status


def _terminate(*_: object) -> None:
    raise _Terminated


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__context__


def _message(error: BaseException) -> str | None:
    """None for a fault of ours, whose traceback is wanted."""
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    if isinstance(error, MemoryError):
        return "out of memory. Close other programs, or split the largest file."
    # These libraries, written in Rust, report the system's errors only in words.
    if isinstance(error, HybridIEError | OSError) or "(os error " in str(error):
        return str(error)
    return None
