"""Settings for speed that hold for a whole process, and so are not the library's to make."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def tuned_interpreter() -> Iterator[None]:
    # Our matrices are too small for numpy's threads, which spin on the other cores as it starts.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A thread needs the interpreter between two windows, and by default would wait 5 ms for it with its core idle.
    sys.setswitchinterval(0.0005)
    gc.set_threshold(20_000)
    yield
    gc.freeze()  # or Python would search every module for garbage on its way out


@contextmanager
def collector_paused() -> Iterator[None]:
    """For work that builds many objects and keeps them all. To search those for garbage would take half its time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
