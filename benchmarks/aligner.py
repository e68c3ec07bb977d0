"""Measure the aligner on disturbed gold spans and on near misses, beside LangExtract's.

pip install langextract
python benchmarks/aligner.py DATA...
"""

import argparse
import json
import re
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from disturbances import Disturber

from hybrid_ie.core.document import Span
from hybrid_ie.core.example import Example
from hybrid_ie.core.folding import fold
from hybrid_ie.core.task import Task
from hybrid_ie.corpus.generator import generate
from hybrid_ie.labelled import read_examples
from hybrid_ie.members.llm.aligner import Claim, align
from hybrid_ie.members.llm.gold import grouped

Place = tuple[int, int] | None
Aligner = Callable[[str, list[list[Claim]]], list[Place]]


class Case(NamedTuple):
    """One answer for one text. `wanted` has the right place of each changed quote, by its number."""

    kind: str
    text: str
    events: list[list[Claim]]
    wanted: dict[int, Place]


def ours(text: str, events: list[list[Claim]]) -> list[Place]:
    places = {claim.kind: match[:2] for claim, match in align(text, events, "VOTING").placed}
    return [places.get(claim.kind) for event in events for claim in event]


def langextract() -> Aligner:
    from langextract.data import Extraction
    from langextract.resolver import Resolver

    resolver = Resolver()

    def theirs(text: str, events: list[list[Claim]]) -> list[Place]:
        extractions = [Extraction(claim.label, claim.text) for event in events for claim in event]
        list(resolver.align(extractions, text, token_offset=0, char_offset=0))
        return [(at.start_pos, at.end_pos) if (at := found.char_interval) else None for found in extractions]

    return theirs


def cases(examples: Sequence[Example], seed: int) -> Iterator[Case]:
    disturber, task = Disturber((example.text for example in examples), seed), Task.load()
    for example in examples:
        # A subject that two votes share is quoted once.
        unused = {span.start: _bare(span) for span in example.spans}
        events = [[unused.pop(s.start) for s in event if s.start in unused] for event in grouped(example, task)]
        spans = dict(enumerate(span for event in events for span in event))
        for kind, slip in {"undisturbed": str, **disturber.slips, **disturber.subject_slips}.items():
            open_to_it = {
                at: s for at, s in spans.items() if s.label == "SUBJECT" or kind not in disturber.subject_slips
            }
            if quotes := {at: quote for at, span in open_to_it.items() if (quote := slip(span.text))}:
                wanted: dict[int, Place] = {at: (spans[at].start, spans[at].end) for at in quotes}
                yield Case(kind, example.text, _claims(events, quotes), wanted)
        for kind, change in disturber.near_misses.items():
            for at, span in spans.items():
                quote = change(span.text) if span.label != "VOTING" else None
                # A changed quote that the text also holds is no miss.
                if quote and _letters(quote) not in _letters(example.text):
                    yield Case(f"near miss: {kind}", example.text, _claims(events, {at: quote}), {at: None})


def _bare(span: Span) -> Span:
    """Labels on whole tokens take in the punctuation after them."""
    text = span.text.rstrip(",.;: ")
    return span.model_copy(update={"text": text, "end": span.start + len(text)})


def _letters(text: str) -> str:
    return re.sub(r"\W", "", fold(text))


def _claims(events: list[list[Span]], quotes: dict[int, str]) -> list[list[Claim]]:
    """In text order, which LangExtract counts on. `kind` carries each one's number."""
    numbers = iter(range(sum(map(len, events))))
    return [
        [
            Claim(span.label, quotes.get(at := next(numbers), span.text), str(at), span.label == "SUBJECT")
            for span in event
        ]
        for event in events
    ]


def measure(aligner: Aligner, all_cases: Sequence[Case]) -> dict[str, object]:
    started = time.process_time()
    found = [aligner(case.text, case.events) for case in all_cases]
    seconds = time.process_time() - started
    quotes, errors = Counter[str](), Counter[str]()
    for case, places in zip(all_cases, found, strict=True):
        total = "near misses" if case.kind.startswith("near") else "disturbed"
        for kind in [case.kind] if case.kind == "undisturbed" else [case.kind, total]:
            quotes[kind] += len(case.wanted)
            errors[kind] += sum(places[at] != place for at, place in case.wanted.items())
    return {
        "seconds": round(seconds, 3),
        "errors": errors["disturbed"] + errors["near misses"],
        "quotes": dict(sorted(quotes.items())),
        "percent_right": {kind: round(100 - 100 * errors[kind] / quotes[kind], 2) for kind in sorted(quotes)},
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", nargs="*", type=Path, help="labelled data (default: 300 invented items)")
    parser.add_argument("--domains", nargs="+", help="only these municipalities")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--alone", action="store_true", help="without LangExtract")
    args = parser.parse_args()
    examples = read_examples(args.data) if args.data else list(generate(300, args.seed))
    all_cases = list(cases([one for one in examples if not args.domains or one.domain in args.domains], args.seed))
    aligners = {"hybrid-ie": ours} if args.alone else {"hybrid-ie": ours, "langextract": langextract()}
    print(json.dumps({name: measure(aligner, all_cases) for name, aligner in aligners.items()}, indent=2))


if __name__ == "__main__":
    main()
