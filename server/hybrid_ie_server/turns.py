"""A member's pool of threads, as one document sees it."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from copy import copy
from dataclasses import dataclass
from threading import Event
from typing import Any

from hybrid_ie.members.protocol import Member


def taking_turns(member: Member, dropped: Event) -> Member:
    """The member, weights shared, but giving its pool a few tasks at a time, and none once `dropped` is set."""
    twin = copy(member)
    for name, part in vars(member).items():
        if isinstance(part, ThreadPoolExecutor):
            setattr(twin, name, _Turns(part, dropped))
    return twin


@dataclass
class _Turns:
    pool: ThreadPoolExecutor
    dropped: Event

    def map(self, task: Callable[[Any], Any], items: Iterable[Any]) -> Iterator[Any]:
        running: deque[Future[Any]] = deque()
        for item in items:
            if self.dropped.is_set():
                raise CancelledError
            running.append(self.pool.submit(task, item))
            if len(running) > self.pool._max_workers:
                yield running.popleft().result()
        yield from (future.result() for future in running)
