"""The outline: a cheap model that reads every sentence, and says what part of a minute it is."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

from hybrid_ie.core.bag_network import BagNetwork, chances
from hybrid_ie.core.folding import fold
from hybrid_ie.core.locations import BUNDLED
from hybrid_ie.portuguese.name_words import PARTICLES
from hybrid_ie.portuguese.sentences import sentence_starts

OUTLINE = "outline.npz"
# A sentence may be several of these at once. One that is none is debate.
PARTS = ("furniture", "opening", "item", "matter", "result", "movement", "closing")
# A number that is spelt out in brackets, as in "2ª (Segunda) Sessão", ends no clause.
_CLAUSE = re.compile(
    r"(?P<spelt>(?<=[\dªº]) \([^\W\d][\w ]+\) )|(?P<item>[;)] (?=[-–— ]*[A-ZÀ-Ý\d]))"
    r"|(?P<comma>[,;] )|(?P<word> (?:de|DE) )"
)
_SHORTEST_CLAUSE = 60
_CUT_AFTER = {"item": _SHORTEST_CLAUSE, "comma": 280, "word": 420, "spelt": 420}  # characters
_STEM = re.compile(r"([a-z]{1,6})[a-z]*|(?<!\d)(?=\d)")
_SHAPES = ((r"[A-ZÀ-Ý]{2,}", "AA"), (r"[A-ZÀ-Ý][a-zà-ÿ]+", "Aa"), (r"[a-zà-ÿ]+", "a"), (r"\d+", "0"))
_SHAPE = re.compile("|".join(f"({pattern})" for pattern, _ in _SHAPES) + r"|\S")


@dataclass(frozen=True, slots=True)
class Sentence:
    """Its offsets in the view, and its chance of being each part. An `item` is an agenda item's first sentence."""

    start: int
    end: int
    furniture: float
    opening: float
    item: float
    matter: float
    result: float
    movement: float
    closing: float


@cache
def bundled_outline() -> BagNetwork:
    return BagNetwork.read(BUNDLED / OUTLINE)


def load_outline(folder: Path) -> BagNetwork:
    """A model that has none borrows the bundled one."""
    is_own = folder != BUNDLED and (folder / OUTLINE).exists()
    return BagNetwork.read(folder / OUTLINE) if is_own else bundled_outline()


def read_outline(text: str, network: BagNetwork) -> list[Sentence]:
    """`text` is a view's."""
    places = sentence_places(text)
    parts = chances(network.scores(sentence_features(text, places))).tolist()
    return [Sentence(*place, *row) for place, row in zip(places, parts, strict=True)]


def sentence_places(text: str) -> list[tuple[int, int]]:
    """Together they hold all the text. A long one is cut again, since its length would drown the words that tell."""
    starts: list[int] = []
    for start, end in pairwise([*sentence_starts(text), len(text)]):
        starts += [start] if start < end else []
        for edge in _CLAUSE.finditer(text, start, end) if end - start > 2 * _SHORTEST_CLAUSE else ():
            if edge.end() - starts[-1] >= _CUT_AFTER[str(edge.lastgroup)] and end - edge.end() >= _SHORTEST_CLAUSE:
                starts.append(edge.end())
    return list(pairwise([*starts, len(text)]))


def sentence_features(text: str, places: Sequence[tuple[int, int]]) -> list[list[str]]:
    plain = fold(text)
    return [_features(text, plain, start, end) for start, end in places]


def _features(text: str, plain: str, start: int, end: int) -> list[str]:
    stems = _STEM.findall(plain, start, end)  # a number is an empty stem
    sentence = text[start:end]
    shapes = [_shape(found) for found in _SHAPE.finditer(sentence, 0, 60)][:5]
    capitalised = sum(word[0].isupper() for word in sentence.split()) / max(1, len(stems))
    return [
        f"#length {len(stems).bit_length()}",
        f"#capitalised {int(5 * capitalised)} {sentence.isupper()} {sentence[:25].isupper()}",
        f"#after {text[max(0, start - 2) : start].lstrip('abcdefghijklmnopqrstuvwxyz')!r}",
        f"#ends {'a' if sentence[-2:-1].isalnum() else sentence[-2:-1]!r} {sentence[-1] == chr(10)}",
        *(f"#shape {' '.join(shapes[:count])}" for count in (1, 2, 3, 5)),
        *(f"#word{at} {stem}" for at, stem in enumerate(stems[:3])),
        f"#last {stems[-1:]}",
        *stems,
        *map(" ".join, pairwise(stems)),
    ]


def _shape(found: re.Match[str]) -> str:
    return _SHAPES[found.lastindex - 1][1] if found.lastindex else found[0]


def is_names(words: str) -> bool:
    names = [word for word in words.split() if word.lower() not in PARTICLES and word != "e" and word[-1] not in "-–"]
    return 2 * sum(word.istitle() or word.isupper() for word in names) > len(names)
