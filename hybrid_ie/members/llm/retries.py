"""Try again where that can help, but not for each of a thousand passages once a server is plainly down."""

import time
from collections.abc import Callable
from typing import TypeVar

from hybrid_ie.members.llm.backend import Fault

PAUSES = (0.5, 2.0)
_LONGEST_PAUSE = 30.0
_FAULTS_WHEN_DOWN = 12
_TIMEOUTS_WHEN_HUNG = 16
_REST_WHEN_HUNG = 60.0

Reply = TypeVar("Reply")


class Passing(Fault):
    """A fault that may be gone at the next try."""

    def __init__(self, message: str, *, timed_out: bool = False, retry_after: float = 0) -> None:
        super().__init__(message)
        self.timed_out = timed_out
        self.retry_after = retry_after


class Retries:
    def __init__(self) -> None:
        # Both count since the last reply. A count that a race loses only delays giving up.
        self._faults = 0
        self._timeouts = 0
        self._resting_until = 0.0

    def run(self, attempt: Callable[[], Reply]) -> Reply:
        pauses = iter(PAUSES)
        while True:
            if time.monotonic() < self._resting_until:
                raise Fault("not sent, as the server has stopped answering: earlier requests timed out")
            try:
                reply = attempt()
            except Passing as fault:
                self._faults += not fault.retry_after
                self._timeouts += fault.timed_out
                if fault.timed_out and self._timeouts >= _TIMEOUTS_WHEN_HUNG:
                    self._resting_until = time.monotonic() + _REST_WHEN_HUNG
                if (pause := next(pauses, None)) is None or self._faults > _FAULTS_WHEN_DOWN:
                    raise
                time.sleep(min(max(pause, fault.retry_after), _LONGEST_PAUSE))
            else:
                self._faults = self._timeouts = 0
                self._resting_until = 0
                return reply
