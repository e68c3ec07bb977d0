"""Draw labelled agenda items from the house styles."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from hybrid_ie.core.document import Span
from hybrid_ie.core.example import Example
from hybrid_ie.core.task import Task
from hybrid_ie.corpus.expansion import Expansion, Run, text_of
from hybrid_ie.corpus.grammar import Rules, read_rules
from hybrid_ie.corpus.noise import lengthen, wear

_FOLDER = Path(__file__).parent
_TWO_ITEMS_RATE = 0.12  # as when a heading goes unnoticed
_SPAN_CONTENT = re.compile(r"\s*(.*?)[\s.,;:]*", re.S)


def style_names() -> list[str]:
    return sorted(path.stem for path in (_FOLDER / "styles").glob("*.txt"))


def generate(count: int, seed: int, styles: Sequence[str] = (), *, noise: bool = True) -> Iterator[Example]:
    """The same arguments always give the same items."""
    random = Random(seed)
    lexicon = read_rules(*sorted((_FOLDER / "lexicon").glob("*.txt")))
    grammars: dict[str, Rules] = {
        name: lexicon | read_rules(_FOLDER / "styles" / f"{name}.txt") for name in styles or style_names()
    }
    weights = [
        float(text_of(Expansion(rules, random).expand("weight"))) if "weight" in rules else 1.0
        for rules in grammars.values()
    ]
    labels = frozenset(Task.load().labels)
    for number in range(count):
        style = random.choices(list(grammars), weights)[0]
        expansion = Expansion(grammars[style], random)
        runs = expansion.expand("item")
        if noise:
            runs = lengthen(runs, expansion, random)
            if random.random() < _TWO_ITEMS_RATE:
                runs += [Run("\n"), *Expansion(grammars[style], random).expand("item")]
            runs = wear(runs, expansion, random)
        text, spans = _lay_out(runs)
        name = f"{style}-{seed}-{number}"
        yield Example(id=name, text=text, spans=spans, domain=style, meeting=name, annotated=labels)


def _lay_out(runs: list[Run]) -> tuple[str, list[Span]]:
    text, spans = "", []
    for run in runs:
        piece = re.sub(r"\s+", lambda space: "\n" if "\n" in space[0] else " ", run.text)
        if not text or text[-1].isspace():
            piece = piece.lstrip()
        if run.label and (content := _SPAN_CONTENT.fullmatch(piece)) and content[1]:
            label, _, kind = run.label.partition(":")
            start, end = (len(text) + edge for edge in content.span(1))
            spans.append(Span(label=label, start=start, end=end, text=content[1], kind=kind or None))
        text += piece
    return text, spans
