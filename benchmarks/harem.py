"""Score systems on MiniHAREM, alone and combined by each of the arbiter's rules.

    python benchmarks/harem.py DATA SYSTEM... [--scenario selective|total] [--save DIR]
    python benchmarks/harem.py DATA --ceiling FacebookAI/xlm-roberta-base [--scenario selective|total]

DATA is the folder of HAREM's JSON files. A SYSTEM is a model folder, whose members each count as one, or a file of
predictions for the dev and test documents, such as `--save` writes. The score is micro F1 over entities with the same
edges and category. Weights, the threshold and the rows marked * are chosen on the dev split alone.
"""

import argparse
from collections.abc import Callable, Iterator
from pathlib import Path

from hybrid_ie import Extractor
from hybrid_ie.arbiter import Arbiter, Submission, rules
from hybrid_ie.arbiter.combination import Combined
from hybrid_ie.arbiter.submission import Submissions
from hybrid_ie.core.document import Span
from hybrid_ie.core.example import Example
from hybrid_ie.core.task import Task
from hybrid_ie.labelled import read_examples
from hybrid_ie.members.model import Manifest
from hybrid_ie.scoring import count_matches, read_predictions, score, summarise
from hybrid_ie.scoring.bootstrap import bootstrap

Found = dict[str, list[Span]]  # by document id


def systems_in(path: Path, documents: list[Example]) -> Iterator[tuple[str, str, Found]]:
    """The name, kind and spans of each."""
    if path.is_file():
        yield path.stem, "file", read_predictions(path, documents).spans
        return
    for member in Manifest.read(path).members:
        results = list(Extractor.load(path, members=[member.name]).extract_all(documents))
        if faulty := [result for result in results if result.status != "ok"]:
            raise SystemExit(f"{path}: {faulty[0].id}: {faulty[0].warnings}")
        yield f"{path.resolve().name}-{member.name}", member.kind, {result.id: result.spans for result in results}


def combinations(
    submissions: Submissions, dev: list[Example], task: Task
) -> dict[str, Callable[[Example], list[Span]]]:
    def by(rule: rules.Rule) -> Callable[[Example], list[Span]]:
        return lambda example: rules.apply_rule(rule, submissions[example.id], task)

    weights = rules.Weights.measure(dev, submissions)
    threshold = rules.best_threshold(weights, dev, submissions, task)
    return {
        "consensus": lambda example: Arbiter().settle(example, submissions[example.id], task).spans,
        "majority": by(rules.majority()),
        f"weighted, over {threshold}": by(rules.weighted(weights, threshold)),
        "best member": by(rules.best_member(weights)),
    }


def print_rows(systems: dict[str, Found], dev: list[Example], test: list[Example]) -> None:
    dev_f1 = {name: score(dev, found).exact.micro_f1 for name, found in systems.items()}
    chosen = max(dev_f1, key=dev_f1.__getitem__)
    for name, found in systems.items():
        counts = count_matches(test, found)
        exact = summarise(counts.values()).exact
        f1 = bootstrap(list(counts.values()), list(counts), lambda drawn: summarise(drawn).exact.micro_f1)
        figures = (dev_f1[name], exact.micro_precision, exact.micro_recall, f1.value)
        cells = [name + " *" * (name == chosen), *(f"{100 * figure:.1f}" for figure in figures)]
        print("|", " | ".join(cells), f"| {100 * f1.low:.1f} to {100 * f1.high:.1f} |")


def print_ceiling(base: str, splits: dict[str, list[Example]], task: Task) -> None:
    from transformers import AutoTokenizer

    from hybrid_ie.members.encoder.pieces import cut_pieces
    from hybrid_ie.training.encoder.vocabulary import isolate_punctuation
    from hybrid_ie.training.gold import gold_passages

    isolate_punctuation(tokenizer := AutoTokenizer.from_pretrained(base).backend_tokenizer)
    for name, examples in splits.items():
        reached = 0
        for passage, located in (each for example in examples for each in gold_passages(example, None, task)):
            starts, ends = map(set, cut_pieces(tokenizer, passage.text).word_places.T)
            on_words = [
                (passage.quote(start, end), span) for start, end, span in located if start in starts and end in ends
            ]
            reached += sum((quote.start, quote.end) == (span.start, span.end) for quote, span in on_words)
        print(f"{name}: {reached} of {sum(len(example.spans) for example in examples)} entities")


def save(path: Path, found: Found, documents: list[Example]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    lines = (Combined(id=each.id, text=each.text, spans=found[each.id]).model_dump_json() for each in documents)
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("systems", nargs="*", type=Path, metavar="SYSTEM")
    parser.add_argument("--scenario", choices=["selective", "total"], default="selective")
    parser.add_argument("--save", type=Path, metavar="DIR", help="write each system's predictions here")
    parser.add_argument("--ceiling", metavar="BASE", help="count the entities that a tagger on this encoder can give")
    args = parser.parse_args()
    task = Task.load(f"harem-{args.scenario}")
    dev = read_examples([args.data / f"FirstHAREM-{args.scenario}-dev.json"], task)
    test = read_examples([args.data / f"MiniHAREM-{args.scenario}.json"], task)
    documents = [*dev, *test]
    if args.ceiling:
        train = read_examples([args.data / f"FirstHAREM-{args.scenario}-train.json"], task)
        print_ceiling(args.ceiling, {"train": train, "dev": dev, "test": test}, task)
        return
    if not args.systems:
        parser.error("give a SYSTEM, or --ceiling")

    alone: dict[str, Found] = {}
    submissions: dict[str, list[Submission]] = {example.id: [] for example in documents}
    for name, kind, found in (system for path in args.systems for system in systems_in(path, documents)):
        if name in alone:
            raise SystemExit(f"two systems are called {name}; rename one")
        if args.save:
            save(args.save / f"{name}.jsonl", found, documents)
        # A model of the total scenario finds categories that the selective one leaves out.
        alone[name] = {id: [span for span in spans if span.label in task.labels] for id, spans in found.items()}
        for id, spans in alone[name].items():
            submissions[id].append(Submission(member=name, kind=kind, spans=spans))

    print(f"| {args.scenario} | dev F1 | precision | recall | F1 | 95% interval |\n|---|--:|--:|--:|--:|---|")
    print_rows(alone, dev, test)
    if len(alone) > 1:
        ways = combinations(submissions, dev, task)
        print_rows({name: {each.id: way(each) for each in documents} for name, way in ways.items()}, dev, test)


if __name__ == "__main__":
    main()
