"""What a piece of work costs, in this process, in another that is running, or as a whole `hybrid-ie` process."""

import gc
import json
import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from threading import Event, Thread
from typing import NamedTuple

COMMAND = [sys.executable, "-m", "hybrid_ie"]


class Cost(NamedTuple):
    seconds: float
    core_seconds: float
    megabytes: float


def processor() -> str:
    """Its name, and which of the instructions that speed up eight-bit arithmetic it has."""
    import cpuinfo

    info = cpuinfo.get_cpu_info()
    flags = [flag for flag in info.get("flags", ()) if flag in ("avx2", "avx512f", "asimddp") or "vnni" in flag]
    return f"{info['brand_raw']} (family {info.get('family')}, model {info.get('model')}; {', '.join(flags)})"


def cost_of(work: Callable[[], object], worker: int | None = None) -> Cost:
    """`worker` is the process that does it, if another. Memory is how far it rose, sampled every 10 ms."""
    import psutil

    gc.freeze()  # a search of the benchmark's own objects for garbage is no part of the work
    process, done = psutil.Process(worker), Event()
    sizes = [process.memory_info().rss]

    def cores() -> float:
        return sum(process.cpu_times()[:4]) if worker else time.process_time()

    def sample() -> None:
        while not done.wait(0.01):
            sizes.append(process.memory_info().rss)

    Thread(target=sample, daemon=True).start()
    began, cpu = time.perf_counter(), cores()
    try:
        work()
    finally:
        done.set()
    return Cost(time.perf_counter() - began, cores() - cpu, (max(sizes) - sizes[0]) / 1e6)


def command_cost(*arguments: object) -> Cost:
    """From start to exit, with its peak memory. Bytecode is kept between runs, as pip keeps it."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    # A process inherits the peak memory of the one that starts it, so a small one must do that.
    starter = [sys.executable, __file__, *COMMAND, *map(str, arguments)]
    run = subprocess.run(starter, env=environment, capture_output=True, text=True)
    if run.returncode:
        raise SystemExit(f"hybrid-ie {arguments[0]} failed:\n{run.stderr}")
    return Cost(*json.loads(run.stdout))


if __name__ == "__main__":
    began = time.perf_counter()
    status = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL)
    seconds, used = time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN)
    peak = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(json.dumps([seconds, used.ru_utime + used.ru_stime, peak / 1e6]))
    sys.exit(status)
