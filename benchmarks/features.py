"""Time every feature through the library, the command line and the service, at one size and at ten times that.

python benchmarks/features.py [--ways library cli service] [--seed N] [--times N] [--model DIR]
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import feature_cases
import httpx
from measuring import Cost, command_cost, cost_of
from service import serving
from workload import Workload

from hybrid_ie import Extractor

GROWTH = 10
_NOISE, _TOO_SHORT_TO_TELL = 1.3, 0.1  # a factor; core seconds

Costs = Iterator[tuple[str, Cost]]


def library(load: Workload, model: Path | None) -> Costs:
    return ((name, cost_of(work)) for name, work in feature_cases.library(load, Extractor.load(model)))


def cli(load: Workload, model: Path | None) -> Costs:
    return ((name, command_cost(*arguments)) for name, arguments in feature_cases.command_line(load, _option(model)))


def service(load: Workload, model: Path | None) -> Costs:
    with (
        serving(*_option(model)) as (server, port),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=None, trust_env=False) as client,
    ):
        client.post("/v1/extract", json={"text": load.text[:2000]}).raise_for_status()
        yield from ((name, cost_of(work, server.pid)) for name, work in feature_cases.service(load, client))


def _option(model: Path | None) -> list[object]:
    return ["--model", model] if model else []


def report(way: str, small: dict[str, Cost], large: Costs) -> None:
    print(f"\n| {way} | seconds | large | core seconds | large | growth | MB | large |\n{'|---' * 8}|")
    for name, cost in large:
        base = small[name]
        growth = cost.core_seconds / base.core_seconds if base.core_seconds else 0
        mark = " **!**" * (growth > _NOISE * GROWTH and cost.core_seconds > _TOO_SHORT_TO_TELL)
        times = [f"{time:.3f}" for time in (base.seconds, cost.seconds, base.core_seconds, cost.core_seconds)]
        cells = [
            name,
            *times,
            f"{growth:.1f}{mark}" if growth else "",
            f"{base.megabytes:.0f}",
            f"{cost.megabytes:.0f}",
        ]
        print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    ways = {way.__name__: way for way in (library, cli, service)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--ways", nargs="+", choices=ways, default=list(ways))
    parser.add_argument("--seed", type=int, default=0, help="another gives other minutes")
    parser.add_argument("--times", type=int, default=1, help="multiplies both sizes")
    parser.add_argument("--model", type=Path)
    args = parser.parse_args()
    with TemporaryDirectory() as folder:
        small = Workload(Path(folder, "small"), args.times, args.seed)
        large = Workload(Path(folder, "large"), GROWTH * args.times, args.seed)
        if "library" in args.ways:  # or imports would count at the small size, and hide growth
            list(library(Workload(Path(folder, "first"), 1, args.seed), args.model))
        for way in args.ways:
            report(way, dict(ways[way](small, args.model)), ways[way](large, args.model))


if __name__ == "__main__":
    main()
