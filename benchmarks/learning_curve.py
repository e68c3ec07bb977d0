"""F1 on new municipalities after so many corrected items, and how long the user's `train` command takes.

    python benchmarks/learning_curve.py ITEMS.jsonl --only M02,M04 [--sizes 10,25,50] [--config adapt]

The items are dealt into folds by meeting. Each fold is read by models that trained on items of the other folds.
"""

import argparse
import resource
import subprocess
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from hybrid_ie import Extractor
from hybrid_ie.cli.options import names
from hybrid_ie.core.example import Example
from hybrid_ie.core.task import Task
from hybrid_ie.labelled import read_examples
from hybrid_ie.scoring import score
from hybrid_ie.training.folds import deal, without


def adapted(lines: list[str], config: str) -> Extractor:
    with TemporaryDirectory() as folder:
        data, model = Path(folder, "corrected.jsonl"), Path(folder, "model")
        data.write_text("\n".join(lines), encoding="utf-8")
        command = [sys.executable, "-m", "hybrid_ie", "train", data, "--config", config, "--out", model]
        subprocess.run(command, check=True, capture_output=True)
        return Extractor.load(model)


def training_seconds() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("items", type=Path)
    parser.add_argument("--only", type=names, required=True)
    parser.add_argument("--sizes", type=names, default=["10", "25", "50"])
    parser.add_argument("--config", default="adapt")
    parser.add_argument("--folds", type=int, default=5)
    args = parser.parse_args()
    everything = read_examples([args.items], Task.load())
    lines = dict(
        zip((e.id for e in everything), args.items.read_text(encoding="utf-8").strip().split("\n"), strict=True)
    )
    examples: list[Example] = [example for example in everything if example.domain in args.only]
    folds = deal(examples, args.folds, seed=0)

    print("| corrected items | exact macro F1 | exact micro F1 | core seconds to train |\n|---|--:|--:|--:|")
    for size in [0, *map(int, args.sizes)]:
        found, counts, before = {}, set(), training_seconds()
        for fold in folds:
            pool = without(examples, fold)
            chosen = Random(0).sample(pool, len(pool))[:size]
            extractor = adapted([lines[each.id] for each in chosen], args.config) if size else Extractor.load()
            found |= {result.id: result.spans for result in extractor.extract_all(fold)}
            counts.add(len(chosen))
        exact, seconds = score(examples, found).exact, (training_seconds() - before) / len(folds)
        items = " to ".join(map(str, sorted({min(counts), max(counts)})))
        print(f"| {items} | {100 * exact.macro_f1:.1f} | {100 * exact.micro_f1:.1f} | {seconds:.0f} |", flush=True)


if __name__ == "__main__":
    main()
