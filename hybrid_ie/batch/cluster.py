"""Run jobs on Ray Data. Each worker loads the model once; the results come back to the one process that writes."""

import logging
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import TypeAdapter

from hybrid_ie.batch.jobs import Job, run_here
from hybrid_ie.errors import HybridIEError, needs_extra
from hybrid_ie.readers import Failure
from hybrid_ie.result import Result

if TYPE_CHECKING:
    from hybrid_ie.pipeline import Extractor

_RETRIES = 5
_MOST_BLOCKS = 20_000
_JOB = TypeAdapter(Job)
_RESULT: TypeAdapter[Result] = TypeAdapter(Failure | Result)


class Worker:
    def __init__(self, load: Callable[[], "Extractor"], domain: str | None, folder: Path) -> None:
        os.chdir(folder)  # paths then mean what they meant to the user
        self._extractor, self._domain = load(), domain

    def __call__(self, row: dict[str, str]) -> dict[str, str]:
        ((_, result),) = run_here([_JOB.validate_json(row["job"])], self._extractor, self._domain)
        return {"result": result.model_dump_json()}


def run_on_ray(
    jobs: Iterable[Job], address: str, load: Callable[[], "Extractor"], domain: str | None = None
) -> Iterator[tuple[Job, Result]]:
    """Every node must have this package, and see the files and the model at the paths that they have here."""
    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    if address == "local":
        os.environ.setdefault("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")  # on any system, keeps it to loopback
    with needs_extra("ray"):
        import pyarrow  # noqa: F401
        import ray
        import ray.data

    if not (waiting := list(jobs)):
        return
    try:
        with redirect_stdout(sys.stderr):
            ray.init(address, include_dashboard=False, log_to_driver=False, logging_level=logging.ERROR)
        logging.getLogger("ray.data").setLevel(logging.ERROR)
        context = ray.data.DataContext.get_current()
        context.execution_options.preserve_order = True
        context.enable_progress_bars = context.print_on_execution_start = False
        cores = max(1, int(ray.cluster_resources().get("CPU", 1)))
        items = [{"job": _JOB.dump_json(job).decode()} for job in waiting]
        rows = ray.data.from_items(items, override_num_blocks=min(len(items), _MOST_BLOCKS)).map(
            Worker,
            fn_constructor_args=(load, domain, Path.cwd()),
            compute=ray.data.ActorPoolStrategy(min_size=1, initial_size=min(cores, len(items))),
            num_cpus=1,
            max_task_retries=_RETRIES,
        )
        batches = rows.iter_batches(batch_size=None)
        results = (_RESULT.validate_json(row) for batch in batches for row in batch["result"])
        yield from zip(waiting, results, strict=True)
    except (ConnectionError, ValueError, ray.exceptions.RayError) as error:
        cause = str(error).strip().splitlines()[-1:]
        raise HybridIEError(f"Ray at {address}: {''.join(cause)} What is already stored is kept.") from error
    finally:
        ray.shutdown()
