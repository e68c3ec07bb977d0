"""Print invented items, as labelled JSONL or marked up for reading."""

import argparse

from hybrid_ie.core.example import Example
from hybrid_ie.corpus import generate, style_names


def marked(example: Example) -> str:
    text = example.text
    for span in reversed(example.spans):
        label = f"{span.label}:{span.kind}" if span.kind else span.label
        text = f"{text[: span.start]}[{label} {span.text}]{text[span.end :]}"
    return f"## {example.id}\n{text}\n"


parser = argparse.ArgumentParser(prog="python -m hybrid_ie.corpus", description=__doc__)
parser.add_argument("--count", type=int, default=10)
parser.add_argument("--seed", type=int, default=0)
parser.add_argument("--style", action="append", default=[], choices=style_names(), metavar="NAME")
parser.add_argument("--marked", action="store_true", help="show the labels in the text, and add no noise")
args = parser.parse_args()
for item in generate(args.count, args.seed, args.style, noise=not args.marked):
    print(marked(item) if args.marked else item.model_dump_json(exclude_defaults=True, exclude={"annotated"}))
