"""The bounded queue. Work waits only behind work of its own size, so long documents cannot starve short ones."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field

from hybrid_ie.core.cores import core_count
from hybrid_ie.core.limits import MB
from hybrid_ie.core.messages import say
from hybrid_ie_server.errors import Refusal
from hybrid_ie_server.limits import Limits

CORES = core_count()


@dataclass
class Lane:
    name: str
    largest: float
    places: int
    taken: int = 0
    workers: ThreadPoolExecutor = field(default_factory=lambda: ThreadPoolExecutor(2 * CORES))


class Lanes(list[Lane]):
    def __init__(self, limits: Limits) -> None:
        super().__init__(
            [
                Lane("short", 32_000, limits.short_requests),
                Lane("medium", MB, limits.medium_requests),
                Lane("long", float("inf"), limits.long_requests),
            ]
        )

    def of(self, size: int) -> Lane:
        return next(lane for lane in self if size <= lane.largest)

    @contextmanager
    def place(self, size: int) -> Iterator[None]:
        """Hold a place for a request of so many bytes. Called only on the event loop."""
        lane = self.of(size)
        if lane.taken >= lane.places:
            raise Refusal("busy", say("queue_full"))
        lane.taken += 1
        try:
            yield
        finally:
            lane.taken -= 1
