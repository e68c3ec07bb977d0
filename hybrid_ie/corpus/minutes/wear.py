"""What printing, scanning and converting do to a minute. Its marks move with the text."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from dataclasses import replace
from random import Random

from hybrid_ie.corpus.minutes.draft import Draft, Mark

FURNITURE = "FURNITURE"
_MISREAD = {
    "i": "l",
    "l": "I",
    "e": "c",
    "o": "0",
    "m": "rn",
    "ã": "a",
    "ç": "c",
    "ª": "2",
    ",": ".",
    "º": "°",
    "a": "s",
}
_FILLS = (" ------------\n", "--------\n-----", " ________\n", "-----\n---", " -------------- ", "\n\n")
_SMUDGES = ("nona", "-— em", "=. ee", "cu e qem", "|", "xxxxxxxxxxxx", "-.-.-.-.-.-", "nn. aa")


def worn(draft: Draft, furniture: Callable[[], str], random: Random) -> Draft:
    """`furniture` gives a line of a page's header or footer."""

    def sometimes(chance: float, pattern: str, change: Callable[[str], str], rate: float = 1.0) -> None:
        nonlocal draft
        if random.random() < chance:
            found = [match for match in re.finditer(pattern, draft.text) if random.random() < rate]
            draft = edited(draft, [(*match.span(), change(match[0])) for match in found])

    dash, fill = random.choice(["-", "–", "—", "--"]), random.choice(_FILLS)
    sometimes(0.03, r"[^\n]+", _same_length(str.upper))
    sometimes(0.05, r"[^\n]+", _same_length(str.upper), 0.3)
    sometimes(0.02, r"[^\n]+", _same_length(_without_accents))
    sometimes(0.3, "[–—]", lambda _: dash)
    sometimes(0.06, r",(?= )", lambda _: "", 0.3)
    sometimes(0.06, r"\d[\d./]{2,}\d(?=,? ?(?:€|euros))", lambda _: "*****")
    sometimes(0.12, r"[ileomãçª,ºa]", _MISREAD.__getitem__, random.choice([0.003, 0.01, 0.02]))
    sometimes(0.1, r"[a-zãçéá](?=[a-zãçéá])", lambda letter: f"{letter} ", random.choice([0.01, 0.02, 0.05]))
    sometimes(0.06, r"(?<=\w)[,;.]", lambda mark: f" {mark}", 0.3)
    sometimes(0.05, r"\n", lambda _: f" {random.choice(_SMUDGES)}\n", 0.4)
    sometimes(0.14, r"(?<=[.:;)”])\n", lambda _: " ")
    sometimes(0.07, r"\n", lambda _: " ", random.choice([0.6, 1]))
    sometimes(0.25, r"\n", lambda _: fill)
    sometimes(0.05, " ", lambda _: " \n", random.choice([0.03, 0.25]))
    if random.random() < 0.5:
        draft = _wrapped(draft, random.randint(55, 120))
        sometimes(0.15, r"\n", lambda _: "\n\n", random.choice([0.3, 1]))
    for _ in range(random.choice([0, 0, 1, 2])):
        draft = _with_page_break(draft, [furniture() for _ in range(random.randint(1, 3))], random)
    return draft


def _same_length(change: Callable[[str], str]) -> Callable[[str], str]:
    return lambda text: changed if len(changed := change(text)) == len(text) else text


def _without_accents(text: str) -> str:
    return "".join(letter for letter in unicodedata.normalize("NFD", text) if not unicodedata.combining(letter))


def _wrapped(draft: Draft, width: int) -> Draft:
    lines = re.finditer(rf"(?=[^\n]{{{width}}})[^\n]{{1,{width}}} ", draft.text)
    return edited(draft, [(line.end() - 1, line.end(), "\n") for line in lines])


def _with_page_break(draft: Draft, lines: list[str], random: Random) -> Draft:
    """The text has lost its form feeds, so only the outline can tell these lines from the minute."""
    gaps = [gap.start() for gap in re.finditer(r"\s", draft.text)]
    at = random.choices(gaps, [12 if draft.text[gap] == "\n" else 1 for gap in gaps])[0]
    if any(mark.start <= at < mark.end for mark in draft.marks):
        return draft
    header = "\n".join(lines)
    broken = edited(draft, [(at, at + 1, f"\n{header}\n")])
    return replace(broken, marks=[*broken.marks, Mark(at + 1, at + 1 + len(header), FURNITURE)])


def edited(draft: Draft, edits: list[tuple[int, int, str]]) -> Draft:
    """Each edit replaces a range; they are in order, and none overlap."""
    pieces, shifts, done = [], [0], 0
    for start, end, text in edits:
        pieces += [draft.text[done:start], text]
        shifts.append(shifts[-1] + len(text) - (end - start))
        done = end
    text, ends = "".join([*pieces, draft.text[done:]]), [end for _, end, _ in edits]
    marks = []
    for mark in draft.marks:
        start = mark.start + shifts[bisect_right(ends, mark.start)]
        end = mark.end + shifts[bisect_left(ends, mark.end + 1)]
        marks.append(replace(mark, start=start, end=max(start + 1, start + len(text[start:end].rstrip()))))
    return replace(draft, text=text, marks=marks)
