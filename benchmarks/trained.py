"""Models trained on labelled data, beside the VotIE authors' DeBERTa-CRF, on one split by meeting.

    python benchmarks/trained.py DATA --out DIR [--configs voting,accurate] [--on dev]

DATA holds `votie/` and `citilink/`. The six whole minutes and their items always train. The other meetings are dealt
into sixths: two test, one is for choosing settings, and three train. The models stay in DIR, and a run resumes.

Items have no labelled events, so the default linker makes them of the gold spans, as it does of the published ones. An
event is right if it names the same matter, outcome, counting and voters. Follow-on decisions are left out.
"""

import argparse
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from hybrid_ie import Extractor
from hybrid_ie.arbiter.frames.matching import same_mention
from hybrid_ie.cli.options import names
from hybrid_ie.core.document import Span
from hybrid_ie.core.example import Example
from hybrid_ie.core.result import Event, Result
from hybrid_ie.core.task import Task
from hybrid_ie.labelled import read_examples
from hybrid_ie.members.model import MANIFEST, Manifest, MemberEntry
from hybrid_ie.members.protocol import Reading
from hybrid_ie.scoring import count_matches, read_predictions, score
from hybrid_ie.scoring.bootstrap import exact_macro_f1, paired_difference
from hybrid_ie.text.passages import Passage
from hybrid_ie.training.config import TrainingConfig
from hybrid_ie.training.folder import train_model
from hybrid_ie.training.folds import deal, without

PUBLISHED = "DeBERTa-CRF"
Results = Mapping[str, Result]


@dataclass
class Given:
    """A member whose spans are known already."""

    spans: Mapping[str, list[Span]]
    name: str = "given"

    def read(self, passages: Sequence[Passage]) -> Reading:
        return Reading(spans=self.spans[passages[0].document.id], answered=list(passages))


def split(data: Path, task: Task) -> dict[str, list[Example]]:
    items, minutes = (read_examples([data / name], task) for name in ("votie/segments.jsonl", "citilink"))
    first, second, dev, *_ = deal(without(items, minutes), 6, seed=0)
    return {"train": [*without(items, [*first, *second, *dev]), *minutes], "dev": dev, "test": [*first, *second]}


def linker_of(spans: Mapping[str, list[Span]], task: Task) -> Extractor:
    manifest = Manifest(task=task, members=[MemberEntry(name="given", kind="crf")], domains=[], fingerprint="", seed=0)
    return Extractor(manifest, [Given(spans)], selector=False)


def results_of(extractor: Extractor, examples: Sequence[Example]) -> Results:
    return {example.id: extractor.extract(example) for example in examples}


def is_right(event: Event, gold: Event) -> bool:
    subjects = [Span(**dict(each.subject), label="SUBJECT") for each in (event, gold) if each.subject]
    voters = [[(voter.stance, voter) for voter in each.voters] for each in (event, gold)]
    return (
        event.voting.overlaps(gold.voting)
        and (not gold.subject or (len(subjects) == 2 and same_mention(*subjects)))
        and (event.outcome, event.counting) == (gold.outcome, gold.counting)
        and len(voters[0]) == len(voters[1])
        and all(stance == other and one.overlaps(two) for (stance, one), (other, two) in zip(*voters, strict=True))
    )


def event_f1(results: Results, gold: Results) -> float:
    right = total = 0
    for name in gold:
        found, wanted = ([event for event in side[name].events if not event.follow_on] for side in (results, gold))
        right += sum(any(is_right(event, vote) for event in found) for vote in wanted)
        total += len(found) + len(wanted)
    return 2 * right / total


def print_table(systems: Mapping[str, Results], examples: Sequence[Example], task: Task) -> None:
    gold = results_of(linker_of({example.id: example.spans for example in examples}, task), examples)
    spans = {name: {key: result.spans for key, result in results.items()} for name, results in systems.items()}
    counts = {name: list(count_matches(examples, found).values()) for name, found in spans.items()}
    meetings = [example.meeting for example in examples]
    print(f"| model | exact macro F1 | less {PUBLISHED}, 95% | exact micro F1 | subjects | event F1 |")
    print("|---|--:|--:|--:|--:|--:|")
    for name, results in systems.items():
        exact = score(examples, spans[name]).exact
        gain = paired_difference(counts[PUBLISHED], counts[name], meetings, exact_macro_f1)
        others = (exact.micro_f1, exact.labels["SUBJECT"].f1, event_f1(results, gold))
        cells = [name, f"{100 * exact.macro_f1:.1f}", f"{100 * gain.low:+.1f} to {100 * gain.high:+.1f}"]
        print("|", " | ".join([*cells, *(f"{100 * figure:.1f}" for figure in others)]), "|")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--configs", type=names, default=["voting", "accurate"])
    parser.add_argument("--on", choices=["dev", "test"], default="test")
    args = parser.parse_args()
    task = Task.load()
    parts = split(args.data, task)
    examples = parts[args.on]
    published = read_predictions(args.data / "votie/published/deberta_crf.jsonl", examples).spans
    extractors = {PUBLISHED: linker_of(published, task), "bundled": Extractor.load()}
    for config in args.configs:
        folder = args.out / Path(config).stem
        if not (folder / MANIFEST).exists():
            train_model(parts["train"], task, TrainingConfig.load(config), folder)
        extractors[folder.name] = Extractor.load(folder)
    print(", ".join(f"{len(part)} {name} documents" for name, part in parts.items()), end="\n\n")
    print_table({name: results_of(extractor, examples) for name, extractor in extractors.items()}, examples, task)


if __name__ == "__main__":
    main()
