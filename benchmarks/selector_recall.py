"""Count the labelled votes that the selector keeps whole, with their subjects and voters. It prints only figures.

python benchmarks/selector_recall.py DATA... [--quoted EVENTS.jsonl...] [--model DIR]
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from hybrid_ie.core.document import Document
from hybrid_ie.core.task import Task
from hybrid_ie.labelled import read_examples
from hybrid_ie.members.llm.gold import grouped
from hybrid_ie.members.model import BUNDLED, Manifest
from hybrid_ie.text.passages import cut_passages
from hybrid_ie.text.selector import select
from hybrid_ie.text.view import tidy


def kept_by_offsets(path: Path, task: Task) -> Iterator[bool]:
    """For each vote, whether every span of it lies inside what is kept. Event assembly says which are its own."""
    for example in read_examples([path], task):
        passages = cut_passages(example)
        kept = [part for passage in select(passages, task.selection) for part in passage.kept]
        for vote in grouped(example, task):
            places = [passages[0].view.locate(span) for span in vote]
            yield all(any(start <= first and last <= end for start, end in kept) for first, last in places)


def kept_by_quotes(path: Path, task: Task) -> Iterator[bool]:
    """The same where events are labelled without offsets. This is kinder: any place where a quote stands will do."""
    for line in map(json.loads, path.read_text("utf-8").splitlines()):
        passages = select(cut_passages(Document(id="", text=line["text"])), task.selection)
        kept = " ".join(word for passage in passages for word in passage.text.split())
        for event in line["events"]:
            quotes = [event["voting"], event["subject"], *(voter["text"] for voter in event["voters"])]
            yield all(tidy(quote) in kept for quote in quotes if quote)


def report(labelled: list[Path], quoted: list[Path], task: Task) -> None:
    sets = {path.name: list(kept_by_offsets(path, task)) for path in labelled}
    sets |= {path.name: list(kept_by_quotes(path, task)) for path in quoted}
    sets["all"] = [vote for votes in sets.values() for vote in votes]
    print("| labelled data | votes | kept whole | share |\n|---|---|---|---|")
    for name, votes in sets.items():
        print(f"| {name} | {len(votes)} | {sum(votes)} | {sum(votes) / len(votes):.1%} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", nargs="+", type=Path)
    parser.add_argument("--quoted", nargs="+", type=Path, default=[], help="as eval/data/invented-events.jsonl")
    parser.add_argument("--model", type=Path, default=BUNDLED)
    args = parser.parse_args()
    report(args.data, args.quoted, Manifest.read(args.model).task)
