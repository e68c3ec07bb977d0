"""How many cores this process may keep busy."""

import os

from hybrid_ie.core.errors import HybridIEError

CORES_VARIABLE = "HYBRID_IE_CORES"


def core_count() -> int:
    """Those that it is allowed to run on, unless the variable gives a number, as for a container with a CPU quota."""
    if given := os.environ.get(CORES_VARIABLE, "").strip():
        if not given.isdecimal() or int(given) < 1:
            raise HybridIEError(f"{CORES_VARIABLE} is {given!r}; give a whole number from 1 up")
        return int(given)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
