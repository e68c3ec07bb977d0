"""Load `hybrid-ie serve` on loopback, and compare its answers with the CLI's and its speed with the library's.

python benchmarks/service.py [--seconds 12] [--clients 1 8 64 512]
"""

import argparse
import asyncio
import json
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import cycle, takewhile
from pathlib import Path

import numpy as np
import psutil
from measuring import COMMAND

from hybrid_ie import Extractor
from hybrid_ie.core.cores import core_count
from hybrid_ie.core.document import Document

HEADINGS = "clients|answers|429|wrong|a second|of the library's|CPU, of the library's|p50 s|p99 s|/health p99 s|peak MB"

Case = tuple[bytes, object]  # a request's body, and the CLI's result


@dataclass
class Load:
    latencies: list[float] = field(default_factory=list)
    health: list[float] = field(default_factory=list)
    refused: int = 0
    wrong: int = 0
    memory: int = 0


def documents() -> list[Document]:
    """The example minute's opening with each of its agenda items."""
    opening, *items = re.split(r"(?=^PONTO )", (Path(__file__).parents[1] / "examples/ata.txt").read_text(), flags=re.M)
    return [Document(id=str(number), text=opening + item) for number, item in enumerate(items)]


def cases() -> list[Case]:
    bodies = [document.model_dump_json(include={"id", "text"}).encode() for document in documents()]
    printed = subprocess.check_output([*COMMAND, "extract", "-", "--format", "jsonl"], input=b"\n".join(bodies))
    return list(zip(bodies, map(json.loads, printed.splitlines()), strict=True))


def library(extractor: Extractor, seconds: float, *, one_at_a_time: bool) -> tuple[float, float]:
    """Documents a second, and CPU seconds a document."""
    began, cpu = time.perf_counter(), time.process_time()
    given = takewhile(lambda _: time.perf_counter() < began + seconds, cycle(documents()))
    count = sum(1 for _ in (map(extractor.extract, given) if one_at_a_time else extractor.extract_all(given)))
    return count / (time.perf_counter() - began), (time.process_time() - cpu) / count


async def exchange(connection: tuple[asyncio.StreamReader, asyncio.StreamWriter], line: str, body: bytes) -> tuple:
    # Bare HTTP, since a full client would take the server's cores.
    reader, writer = connection
    head = f"{line} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: {len(body)}"
    writer.write(f"{head}\r\n\r\n".encode() + body)
    status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().lower().strip().splitlines()
    headers = dict(line.split(": ", 1) for line in lines)
    return int(status.split()[1]), headers, await reader.readexactly(int(headers["content-length"]))


async def client(port: int, work: Iterator[Case], deadline: float, load: Load) -> None:
    connection = await asyncio.open_connection("127.0.0.1", port)
    while (began := time.perf_counter()) < deadline:
        body, expected = next(work)
        status, headers, answer = await exchange(connection, "POST /v1/extract", body)
        if status == 429:
            load.refused += 1
            await asyncio.sleep(min(int(headers["retry-after"]), deadline - time.perf_counter()))
        else:
            load.latencies.append(time.perf_counter() - began)
            load.wrong += json.loads(answer) != expected
    connection[1].close()


async def run(server: psutil.Process, port: int, work: list[Case], clients: int, seconds: float) -> Load:
    load, turns, deadline = Load(), cycle(work), time.perf_counter() + seconds
    probe = await asyncio.open_connection("127.0.0.1", port)
    everyone = asyncio.gather(*(client(port, turns, deadline, load) for _ in range(clients)))
    while not everyone.done():
        began = time.perf_counter()
        load.wrong += (await exchange(probe, "GET /health", b""))[0] != 200
        load.health.append(time.perf_counter() - began)
        load.memory = max(load.memory, server.memory_info().rss)
        await asyncio.wait([everyone], timeout=0.1)
    await everyone
    return load


def measure(server: psutil.Process, port: int, levels: list[int], seconds: float) -> int:
    work, extractor, wrong = cases(), Extractor.load(), 0
    asyncio.run(run(server, port, work, 4, 1))
    library(extractor, 1, one_at_a_time=False)
    print(HEADINGS.replace("|", " | "))
    for clients in levels:
        # The library runs before and after, so that a change in the machine's other work counts on both sides.
        before = library(extractor, seconds / 2, one_at_a_time=clients == 1)
        began, cpu = time.perf_counter(), sum(server.cpu_times()[:2])
        load = asyncio.run(run(server, port, work, clients, seconds))
        answers = len(load.latencies)
        rate, cost = answers / (time.perf_counter() - began), (sum(server.cpu_times()[:2]) - cpu) / answers
        base_rate, base_cost = np.mean([before, library(extractor, seconds / 2, one_at_a_time=clients == 1)], axis=0)
        times = [*np.percentile(load.latencies, [50, 99]), np.percentile(load.health, 99)]
        speed = f"{rate:.1f}", f"{rate / base_rate:.0%}", f"{cost / base_cost:.0%}", *(f"{one:.2f}" for one in times)
        print(clients, answers, load.refused, load.wrong, *speed, load.memory // 10**6, sep=" | ", flush=True)
        wrong += load.wrong
    print(f"{core_count()} cores; load average {psutil.getloadavg()[0]:.1f}")
    return wrong


@contextmanager
def serving(*options: object) -> Iterator[tuple[psutil.Process, int]]:
    """A server with a new archive, and its port."""
    with tempfile.TemporaryDirectory() as folder, (log := Path(folder, "log")).open("w") as errors:
        arguments = ["serve", "--port", "0", "--db", f"{folder}/archive.db", *map(str, options)]
        server = psutil.Popen([*COMMAND, *arguments], stderr=errors)
        try:
            while not (address := re.search(r"http://\S+:(\d+) ", log.read_text())):
                if server.poll() is not None:
                    sys.exit(log.read_text())
                time.sleep(0.1)
            yield server, int(address[1])
        finally:
            server.terminate()
            server.wait()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=12)
    parser.add_argument("--clients", type=int, nargs="+", default=[1, 8, 64, 512])
    args = parser.parse_args()
    with serving() as (server, port):
        return bool(measure(server, port, args.clients, args.seconds))


if __name__ == "__main__":
    sys.exit(main())
