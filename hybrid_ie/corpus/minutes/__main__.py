"""Print invented whole minutes, marked up for reading or with their true record."""

import argparse
import json
from random import Random

from hybrid_ie.corpus.minutes.division import Division
from hybrid_ie.corpus.minutes.draft import Draft, style_names, write_draft
from hybrid_ie.corpus.minutes.generator import with_wear
from hybrid_ie.corpus.minutes.record import true_record


def marked(draft: Draft) -> str:
    """Each span of a vote bears that vote's number."""
    text, numbers = draft.text, dict[object, int]()
    shown = sorted((mark for mark in draft.marks if mark.label not in ("NAME", "ADDRESS")), key=lambda mark: mark.start)
    votes = [[owner for owner in mark.owners if isinstance(owner, Division)][-1:] for mark in shown]
    for vote in votes:
        numbers.update((each, len(numbers) + 1) for each in vote if each not in numbers)
    for mark, vote in reversed(list(zip(shown, votes, strict=True))):
        label = mark.label + (f":{mark.kind}" if mark.kind else "") + "".join(f"#{numbers[each]}" for each in vote)
        end = mark.start if mark.label in ("ITEM", "CLOSING") else mark.end
        text = f"{text[: mark.start]}[{label} {text[mark.start : end]}]{text[end:]}"
    return f"## {draft.style} ({draft.council.body})\n{text}\n"


parser = argparse.ArgumentParser(prog="python -m hybrid_ie.corpus.minutes", description=__doc__)
parser.add_argument("--count", type=int, default=1)
parser.add_argument("--seed", type=int, default=0)
parser.add_argument("--opening", action="append", default=[], choices=style_names("openings"), metavar="NAME")
parser.add_argument("--business", action="append", default=[], choices=style_names("business"), metavar="NAME")
parser.add_argument("--record", action="store_true", help="print JSONL for `extract` and `eval score`, with noise")
args = parser.parse_args()
random = Random(args.seed)
for number in range(args.count):
    draft = write_draft(random, args.opening, args.business)
    print(json.dumps(true_record(with_wear(draft, random), f"minute-{number}")) if args.record else marked(draft))
