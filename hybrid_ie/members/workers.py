"""The threads that a member shares between documents."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Event
from typing import TypeVar

Item = TypeVar("Item")
Answer = TypeVar("Answer")

_dropped: ContextVar[Event | None] = ContextVar("dropped", default=None)


@contextmanager
def taking_turns(dropped: Event) -> Iterator[None]:
    """Within it, a reading queues a few tasks at a time, and raises `CancelledError` once `dropped` is set."""
    token = _dropped.set(dropped)
    try:
        yield
    finally:
        _dropped.reset(token)


class Workers:
    def __init__(self, count: int) -> None:
        self._count = count
        self._pool = ThreadPoolExecutor(count)

    def map(self, task: Callable[[Item], Answer], items: Iterable[Item]) -> Iterator[Answer]:
        dropped = _dropped.get()
        return self._in_turns(task, items, dropped) if dropped else self._pool.map(task, items)

    def _in_turns(self, task: Callable[[Item], Answer], items: Iterable[Item], dropped: Event) -> Iterator[Answer]:
        running: deque[Future[Answer]] = deque()
        for item in items:
            if dropped.is_set():
                raise CancelledError
            running.append(self._pool.submit(task, item))
            if len(running) > self._count:
                yield running.popleft().result()
        yield from (future.result() for future in running)
