"""How many labelled private details are hidden, and how many subjects lose words that were not private.

    python benchmarks/privacy.py RESULTS.jsonl LABELS.jsonl [--whole] [--errors]

RESULTS is what `extract --format jsonl` wrote. LABELS has a line for each of them that has a label:
`{"id", "spans": [{"start", "end", "label"}]}`. The label OPEN is for words that may fairly be hidden or shown.
"""

import argparse
import json
import re
import time
from collections import Counter, defaultdict
from pathlib import Path

from hybrid_ie.core.document import Quote
from hybrid_ie.core.folding import fold
from hybrid_ie.core.result import Result
from hybrid_ie.portuguese.name_words import PARTICLES, TITLES
from hybrid_ie.privacy import Screen

Range = tuple[int, int]


def words_in(text: str, start: int, end: int) -> list[Range]:
    """Those that say something: a particle or a title may go or stay."""
    found = re.compile(r"[^\W_ºª]+").finditer(text, start, end)
    return [
        word.span() for word in found if fold(word[0]) not in {*PARTICLES, "e"} and not TITLES.fullmatch(fold(word[0]))
    ]


def touches(word: Range, ranges: list[Range]) -> bool:
    return any(start < word[1] and word[0] < end for start, end in ranges)


def quotes_of(result: Result) -> list[Range]:
    quotes: list[Quote | None] = []
    for event in result.events:
        quotes += [event.subject, event.action, event.evidence, *event.voters, *(each.reason for each in event.voters)]
    return [(quote.start, quote.end) for quote in quotes if quote]


def score(result: Result, spans: list[dict], counts: Counter[str], whole: bool) -> list[str]:
    """A detail is hidden only if every word of it is. Returns the errors."""
    text, errors = result.text, []
    started = time.process_time()
    hidden = [(detail.start, detail.end) for detail in Screen(result).details]
    counts["milliseconds"] += round(1000 * (time.process_time() - started))
    shown = [(0, len(text))] if whole else quotes_of(result)
    for span in spans:
        words = [word for word in words_in(text, span["start"], span["end"]) if touches(word, shown)]
        if words and span["label"] != "OPEN":
            left = [text[start:end] for start, end in words if not any(a <= start and end <= b for a, b in hidden)]
            counts.update([span["label"], *[f"{span['label']} hidden"] * (not left)])
            errors += [f"SHOWN {left}: {text[max(span['start'] - 60, 0) : span['end'] + 30]!r}"] * bool(left)
    labelled = [(span["start"], span["end"]) for span in spans]
    for subject in {(event.subject.start, event.subject.end) for event in result.events if event.subject}:
        lost = [word for word in words_in(text, *subject) if touches(word, hidden) and not touches(word, labelled)]
        counts.update(["subjects", *["subjects that lose words"] * bool(lost)])
        if lost:
            around = text[max(lost[0][0] - 50, 0) : lost[-1][1] + 20]
            errors.append(f"LOST {[text[start:end] for start, end in lost]}: {around!r}")
    return errors


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("results", type=Path)
    parser.add_argument("labels", type=Path)
    parser.add_argument("--whole", action="store_true", help="count details in all the text, not only in the quotes")
    parser.add_argument("--errors", action="store_true", help="list them")
    args = parser.parse_args()
    labels = defaultdict(list, {line["id"]: line["spans"] for line in map(json.loads, args.labels.open("rb"))})
    counts: Counter[str] = Counter()
    for result in map(Result.model_validate_json, args.results.open("rb")):
        for error in score(result, labels[result.id], counts, args.whole) * args.errors:
            print(f"{result.source}: {error}")
    kinds = sorted({span["label"] for spans in labels.values() for span in spans} & counts.keys())
    shares = {f"{kind} hidden": (counts[f"{kind} hidden"], counts[kind]) for kind in kinds}
    shares["all hidden"] = sum(part for part, _ in shares.values()), sum(whole for _, whole in shares.values())
    shares["subjects that lose words"] = counts["subjects that lose words"], counts["subjects"]
    for name, (part, whole) in shares.items():
        print(f"{name}: {part} of {whole} ({part / max(whole, 1):.1%})")
    print(f"core seconds: {counts['milliseconds'] / 1000:.1f}")


if __name__ == "__main__":
    main()
