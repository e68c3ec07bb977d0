"""Draw labelled agenda items from the house styles."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from random import Random

from hybrid_ie.core.document import Span
from hybrid_ie.core.example import Example
from hybrid_ie.core.frame import Choice, Frame, Link
from hybrid_ie.core.task import Task
from hybrid_ie.corpus.expansion import Expansion, Run, text_of
from hybrid_ie.corpus.grammar import Rules, read_rules
from hybrid_ie.corpus.noise import lengthen, wear

_FOLDER = Path(__file__).parent
_TWO_ITEMS_RATE = 0.12  # as when a heading goes unnoticed
_SPAN_CONTENT = re.compile(r"\s*(.*?)[\s.,;:]*", re.S)


def style_names() -> list[str]:
    return sorted(path.stem for path in (_FOLDER / "styles").glob("*.txt"))


class Styles:
    """The grammars of these house styles, or of all."""

    def __init__(self, names: Sequence[str] = ()) -> None:
        self.grammars = {name: _grammar(name) for name in names or style_names()}
        self._weights = [weight_of(rules) for rules in self.grammars.values()]

    def draw(self, random: Random) -> str:
        return random.choices(list(self.grammars), self._weights)[0]

    def long_item(self, style: str, random: Random) -> list[Run]:
        expansion = Expansion(self.grammars[style], random)
        return lengthen(lengthen(expansion.expand("item"), expansion, random), expansion, random)


def weight_of(rules: Rules) -> float:
    return float(text_of(Expansion(rules, Random(0)).expand("weight"))) if "weight" in rules else 1.0


@cache
def _lexicon() -> Rules:
    return read_rules(*sorted((_FOLDER / "lexicon").glob("*.txt")))


@cache
def _grammar(style: str) -> Rules:
    return _lexicon() | read_rules(_FOLDER / "styles" / f"{style}.txt")


def generate(count: int, seed: int, styles: Sequence[str] = (), *, noise: bool = True) -> Iterator[Example]:
    """The same arguments always give the same items."""
    random = Random(seed)
    house = Styles(styles)
    labels = frozenset(Task.load().labels)
    for number in range(count):
        style = house.draw(random)
        expansion = Expansion(house.grammars[style], random)
        runs = expansion.expand("item")
        if noise:
            runs = lengthen(runs, expansion, random)
            if random.random() < _TWO_ITEMS_RATE:
                runs += [Run("\n"), *Expansion(house.grammars[style], random).expand("item")]
            runs = wear(runs, expansion, random)
        text, spans = _lay_out(runs)
        name = f"{style}-{seed}-{number}"
        yield Example(
            id=name, text=text, spans=spans, domain=style, meeting=name, annotated=labels, frames=_frames(spans)
        )


def _frames(spans: list[Span]) -> list[Frame] | None:
    """All that is marked in an item with one vote belongs to that vote. Only whole minutes link several."""
    anchors = [span for span in spans if span.label == "VOTING"]
    links = [Link(**dict(span)) for span in spans if span.label != "VOTING"]
    outcome = next((anchor.kind for anchor in anchors), None)
    classes = {"outcome": Choice(value=outcome)} if outcome else {}
    return None if len(anchors) > 1 else [Frame(anchor=anchor, links=links, classes=classes) for anchor in anchors]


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
