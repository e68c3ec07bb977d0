"""Write one minute: a clean text, with marks that know whom and which vote they are of."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

from hybrid_ie.corpus.expansion import Expansion, Run, text_of
from hybrid_ie.corpus.generator import weight_of
from hybrid_ie.corpus.grammar import Rules, read_rules
from hybrid_ie.corpus.minutes.clerk import ITEM, Clerk
from hybrid_ie.corpus.minutes.council import Council, draw_council
from hybrid_ie.corpus.minutes.division import Impossible

CLOSING = "CLOSING"
_FOLDER = Path(__file__).parent
_BODIES = {"camara": 30, "brazil": 30, "assembly": 20, "parish_assembly": 14, "junta": 6}
_CONTENT = re.compile(r"\s*(.*?)[\s.,;:]*", re.S)
_TRIES = 30


@dataclass(eq=False)
class Mark:
    start: int
    end: int
    label: str
    kind: str | None = None
    owners: tuple[object, ...] = ()


@dataclass
class Draft:
    style: str
    council: Council
    text: str
    marks: list[Mark]


def style_names(part: str) -> list[str]:
    """`part` is "openings" or "business"."""
    return sorted(path.stem for path in (_FOLDER / part).glob("*.txt"))


def write_draft(random: Random, openings: Sequence[str] = (), business: Sequence[str] = ()) -> Draft:
    """A clerk's way of opening and way of recording business are drawn apart, so that their pairs multiply."""
    styles = {"openings": openings or style_names("openings"), "business": business or style_names("business")}
    for _ in range(_TRIES):
        fitting = {
            body: [[name for name in names if body in _bodies(part, name)] for part, names in styles.items()]
            for body in _BODIES
        }
        bodies = [body for body in _BODIES if all(fitting[body])]
        if not bodies:
            raise ValueError("no body has both such an opening and such business")
        body = random.choices(bodies, [_BODIES[body] for body in bodies])[0]
        opening, style = (_draw(part, names, random) for part, names in zip(styles, fitting[body], strict=True))
        council = draw_council(body, Expansion(lexicon(), random), random)
        clerk = Clerk(lexicon(), council, random)
        try:
            runs = [*clerk.write("opening", _rules("openings", opening)), Run("\n")]
            runs += clerk.write("business", _rules("business", style))
            runs += [Run("\n"), Run(" ", CLOSING), *clerk.write("closing", _rules("business", style))]
        except Impossible:
            continue
        text, marks = lay_out(runs)
        return Draft(f"{opening}+{style}", council, text, _with_names(text, marks, clerk.drawn, council))
    raise ValueError("no alternative fits the councils that were drawn")


@cache
def lexicon() -> Rules:
    return read_rules(*sorted((_FOLDER.parent / "lexicon").glob("*.txt")), *sorted((_FOLDER / "shared").glob("*.txt")))


@cache
def _rules(part: str, name: str) -> Rules:
    return lexicon() | read_rules(_FOLDER / part / f"{name}.txt")


@cache
def _bodies(part: str, name: str) -> list[str]:
    return text_of(Expansion(_rules(part, name), Random(0)).expand("bodies")).split()


def _draw(part: str, names: Sequence[str], random: Random) -> str:
    return random.choices(names, [weight_of(_rules(part, name)) for name in names])[0]


def lay_out(runs: list[Run], text: str = "") -> tuple[str, list[Mark]]:
    """The runs after `text`, and their marks."""
    marks = []
    for run in runs:
        piece = re.sub(r"\s+", lambda space: "\n" if "\n" in space[0] else space[0].strip(" ") or " ", run.text)
        if not text or text[-1].isspace():
            text = text.rstrip(" ") if piece[:1] == "\n" and text[-1:] == " " else text
            piece = piece if text[-1:].strip() else piece.lstrip(" \n")
        label, _, kind = (run.label or "").partition(":")
        if label in (ITEM, CLOSING):
            marks.append(Mark(len(text + piece), len(text + piece) + 1, label))
        elif label and (content := _CONTENT.fullmatch(piece)) and content[1]:
            marks.append(
                Mark(len(text) + content.start(1), len(text) + content.end(1), label, kind or None, run.owners)
            )
        text += piece
    return text, [mark for mark in marks if mark.end <= len(text)]


def _with_names(text: str, marks: list[Mark], drawn: dict[str, str], council: Council) -> list[Mark]:
    """Every other name and street is marked too, inside a subject or not."""
    members = [*council.groups["everyone"], *council.groups["replaced"]]
    known = {words.lower(): label for words, label in drawn.items()}
    known |= {words.lower(): "NAME" for member in members for words in (member.name, member.short)}
    pattern = re.compile(rf"\b(?:{'|'.join(map(re.escape, sorted(known, key=len, reverse=True)))})\b")
    return [*marks, *(Mark(*found.span(), known[found[0]]) for found in pattern.finditer(text.lower()))]
