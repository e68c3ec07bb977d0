"""Time `hybrid-ie publish` on some minutes, and on many times as many years of the same council.

hybrid-ie extract FOLDER --format jsonl --output results.jsonl
python benchmarks/publishing.py results.jsonl [--times 1 10]
"""

import argparse
import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from measuring import command_cost

from hybrid_ie.archive import Archive
from hybrid_ie.core.result import Result

YEAR = re.compile(r"\b20[0-3]\d\b")
YEARS_APART = 8  # two terms, and leap days stay leap days
LETTERS = "tbfghjkwxzcdlmnpqrsv"


def earlier(value: Any, copy: int, field: str = "") -> Any:
    """Years in figures are moved back, and one letter is changed, or the archive would count the copies as one.

    No text changes its length, so offsets hold.
    """
    if isinstance(value, dict):
        return {key: earlier(each, copy, key) for key, each in value.items()}
    if isinstance(value, list):
        return [earlier(each, copy) for each in value]
    if not isinstance(value, str):
        return value
    value = YEAR.sub(lambda year: str(int(year[0]) - copy * YEARS_APART), value)
    return value.replace("t", LETTERS[copy]) if field == "text" else value


def fill(archive: Archive, results: list[dict[str, Any]], copy: int) -> None:
    for stored in results:
        result = Result.model_validate(earlier(stored, copy))
        result.id = result.source = f"{copy}/{result.source}"
        archive.store(result.id, result)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("results", type=Path)
    parser.add_argument("--times", type=int, nargs="+", default=[1, 10], choices=range(1, len(LETTERS) + 1))
    args = parser.parse_args()
    results = [json.loads(line) for line in args.results.read_bytes().splitlines()]
    print("meetings  votes  files  site MB  wall s  core s  memory MB")
    with TemporaryDirectory() as folder:
        archive, filled = Archive(db := Path(folder, "votes.db")), 0
        for times in sorted(args.times):
            for copy in range(filled, filled := times):
                fill(archive, results, copy)
            held, out = f"{len(archive.meetings()):8} {archive.count():6}", Path(folder, f"site-{times}")
            cost = command_cost("publish", "--db", db, "--out", out)
            sizes = [file.stat().st_size for file in out.rglob("*") if file.is_file()]
            spent = f"{cost.seconds:7.1f} {cost.core_seconds:7.1f} {cost.megabytes:10.0f}"
            print(f"{held} {len(sizes):6} {sum(sizes) / 1e6:8.0f} {spent}", flush=True)


if __name__ == "__main__":
    main()
