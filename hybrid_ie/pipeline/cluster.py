"""Run jobs on Ray Data. Each worker loads the model once; the results come back to the one process that writes."""

import logging
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext, redirect_stdout
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from pydantic import TypeAdapter

from hybrid_ie.core.cores import CORES_VARIABLE
from hybrid_ie.core.errors import HybridIEError, needs_extra
from hybrid_ie.core.files import printable
from hybrid_ie.core.result import Result
from hybrid_ie.pipeline.extractor import Extractor
from hybrid_ie.pipeline.jobs import Job, run_here
from hybrid_ie.readers import Failure

_FAILED_STARTS = 3
_RETRIES = 5  # a file that kills each worker in turn must end the run, not stall it
_MOST_BLOCKS = 20_000
_JOB = TypeAdapter(Job)
_RESULT: TypeAdapter[Result] = TypeAdapter(Failure | Result)


class Worker:
    def __init__(self, load: Callable[[], Extractor], domain: str | None, folder: Path, home: Path | None) -> None:
        if home:
            os.environ["HOME"] = os.environ["USERPROFILE"] = str(home)  # a local cluster starts with another
        os.environ[CORES_VARIABLE] = "1"  # Ray starts a worker for each core
        os.chdir(folder)  # paths then mean what they meant to the user
        self._extractor, self._domain = load(), domain

    def __call__(self, row: dict[str, str]) -> dict[str, str]:
        ((_, result),) = run_here([_JOB.validate_json(row["job"])], self._extractor, self._domain)
        return {"result": result.model_dump_json()}


def run_on_ray(
    jobs: Iterable[Job], address: str, load: Callable[[], Extractor], domain: str | None = None
) -> Iterator[tuple[Job, Result]]:
    """Every node must have this package, and see the files and the model at the paths that they have here."""
    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    if address == "local":
        os.environ.setdefault("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")  # on any system, keeps it to loopback
    with needs_extra("ray"):
        import pyarrow  # noqa: F401
        import ray

    if not (waiting := list(jobs)):
        return
    try:
        # Ray prints its news, such as a worker's death, where the results go.
        with redirect_stdout(sys.stderr), TemporaryDirectory() as home:
            with without_cloud_probe(Path(home)) if address == "local" else nullcontext():
                ray.init(address, include_dashboard=False, log_to_driver=False, logging_level=logging.ERROR)
            try:
                yield from zip(
                    waiting,
                    _results(waiting, (load, domain, Path.cwd(), Path.home() if address == "local" else None)),
                    strict=True,
                )
            finally:
                ray.shutdown()
    except (ConnectionError, ValueError, ray.exceptions.RayError) as error:
        cause = str(error).strip().rpartition("\n")[2]
        raise HybridIEError(f"Ray at {address}: {cause}") from error


@contextmanager
def without_cloud_probe(folder: Path) -> Iterator[None]:
    """A starting cluster asks the cloud providers' metadata servers where it runs, unless its home has this file."""
    (folder / "ray_bootstrap_config.yaml").write_text("{}", encoding="utf-8")
    with patch.dict(os.environ, HOME=str(folder), USERPROFILE=str(folder)):
        yield


def _results(jobs: list[Job], worker_arguments: tuple) -> Iterator[Result]:
    import ray.data

    logging.getLogger("ray.data").setLevel(logging.CRITICAL)
    context = ray.data.DataContext.get_current()
    context.execution_options.preserve_order = True
    context.enable_progress_bars = context.print_on_execution_start = False
    context.max_consecutive_actor_init_deaths = _FAILED_STARTS
    workers = max(1, min(len(jobs), int(ray.cluster_resources().get("CPU", 1))))
    items = [{"job": _JOB.dump_json(_portable(job)).decode()} for job in jobs]
    rows = ray.data.from_items(items, override_num_blocks=min(len(items), _MOST_BLOCKS)).map(
        Worker,
        fn_constructor_args=worker_arguments,
        compute=ray.data.ActorPoolStrategy(min_size=1, initial_size=workers),
        num_cpus=1,
        max_task_retries=_RETRIES,
    )
    for batch in rows.iter_batches(batch_size=None):
        yield from map(_RESULT.validate_json, batch["result"])


def _portable(job: Job) -> Job:
    """A file whose name is not UTF-8 is read here, since its name cannot be sent."""
    return job if printable(job.name) == job.name else replace(job, name=printable(job.name), document=job.read())
