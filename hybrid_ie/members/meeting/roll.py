"""The roll: a small network that reads an opening as a row of names, with the words between them.

A tagger loses track of what a long list is a list of. This sees no spelling and no distance, only the words that lead
to each name, and passes what it learns from name to name.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from hybrid_ie.core.bag_network import BagNetwork, chances
from hybrid_ie.core.document import Span
from hybrid_ie.core.folding import fold
from hybrid_ie.core.frame import Frame, Link
from hybrid_ie.members.meeting.lists import OTHER, Named, settle
from hybrid_ie.text.passages import Passage

ROLL = "roll.npz"
NAMES = ("PRESENT", "ABSENT", "NAME", "LEAVES", "ARRIVES")
STANDINGS = ("chair", "vice", "secretary", "parish", "stand_in", "replaced")
OUTPUTS = ("PRESENT", "ABSENT", "party before", "party after", *STANDINGS)
_TOKEN = re.compile(r"[a-z]+|\d+|[^\w ]")
_ABBREVIATION = re.compile(r"\b([a-z]{1,4}|\d)\.(?= |[ºª])")  # its stop ends no sentence
_SMALL = frozenset("a o as os e de da do das dos sr sra srs dr dra eng prof senhor senhora party".split())  # noqa: SIM905
_SURE_OF_STANDING = 0.5
_SURE_OF_PARTY = 0.9


class Entry(NamedTuple):
    """A name, the text that leads to it, its features, and the nearest party on each side."""

    span: Span
    lead: str
    features: list[str]
    parties: tuple[Span | None, Span | None]


def read_roll(opening: Passage, spans: Sequence[Span], network: BagNetwork) -> list[Frame]:
    """A frame for each name that is likelier a member's than not."""
    entries = roll_entries(opening, spans)
    rows = chances(network.scores([entry.features for entry in entries]))
    standings = _standings([entry.span for entry in entries], rows[:, 4:])
    names = [
        Named(entry.span, entry.lead, standing, any(entry.parties) and row[2:4].max() > _SURE_OF_PARTY)
        for entry, row, standing in zip(entries, rows, standings, strict=True)
    ]
    frames = []
    for entry, row, standing, status in zip(entries, rows, standings, settle(names, rows[:, :2]), strict=True):
        if status[OTHER] < 0.5:
            anchor = entry.span.model_copy(update={"label": OUTPUTS[status[:OTHER].argmax()], "kind": standing})
            party = entry.parties[row[2:4].argmax()] if row[2:4].sum() >= 0.5 else None
            links = [Link(**dict(party), score=round(float(row[2:4].max()), 4))] if party else []
            frames.append(Frame(anchor=anchor, score=round(float(status[:OTHER].max()), 4), links=links))
    return frames


def _standings(names: Sequence[Span], rows: np.ndarray) -> list[str | None]:
    """The roll's, or else the tagger's. But where they agree on who chairs, neither makes a second chair alone."""
    rolled = [STANDINGS[row.argmax()] if row.max() >= _SURE_OF_STANDING else None for row in rows]
    pairs = list(zip(rolled, (name.kind for name in names), strict=True))
    if not any(pair == ("chair", "chair") and name.label == "PRESENT" for pair, name in zip(pairs, names, strict=True)):
        return [roll or tagger for roll, tagger in pairs]
    return [
        next((kind for kind in pair if kind not in (None, "chair")), "chair" if pair[0] else None) for pair in pairs
    ]


def roll_entries(opening: Passage, spans: Sequence[Span]) -> list[Entry]:
    placed = [(*place, span) for span in spans if span.label in (*NAMES, "PARTY") and (place := opening.locate(span))]
    plain, done = fold(opening.text), 0
    names: list[Span] = []
    gaps: list[list[str]] = [[]]  # the words before each name, and after the last
    leads = [""]
    parties: list[list[Span]] = [[]]
    for start, end, span in sorted(placed, key=lambda each: each[0]):
        gaps[-1] += _words(plain[done:start])
        leads[-1] += plain[done:start]
        done = max(done, end)
        if span.label == "PARTY":
            gaps[-1].append("party")
            parties[-1].append(span)
        else:
            names.append(span)
            gaps.append([])
            leads.append("")
            parties.append([])
    gaps[-1] += _words(plain[done : done + 300])
    before = _carried([each[-1] if each else None for each in parties])
    after = _carried([each[0] if each else None for each in reversed(parties)])[::-1]
    return [
        Entry(name, leads[at], features, (before[at], after[at + 1]))
        for at, (name, features) in enumerate(zip(names, _features(names, gaps), strict=True))
    ]


def _features(names: Sequence[Span], gaps: Sequence[list[str]]) -> list[list[str]]:
    title = [
        f"title {word}"
        for word in dict.fromkeys(gaps[0][:70])
        if word[:5] in ("camar", "assem", "junta", "fregu", "legis")
    ]
    rows, seen = [], set[tuple[str, ...]]()
    leads: list[list[str]] = []  # the last few gaps that said something, the latest first
    for name, before, after in zip(names, gaps, gaps[1:], strict=False):
        if any(word.isalpha() and word not in _SMALL for word in before):
            leads = [before[-14:], *leads[:2]]
        parts = fold(name.text).split()
        own = (*parts[:1], *parts[-1:])
        rows.append(
            [
                f"#gap {min(len(before), 40).bit_length()} {min(len(after), 40).bit_length()}",
                f"#named before {own in seen} {min(len(parts), 3)}",
                f"#first {not seen}",
                *title,
                *_near("before", before[::-1], 26),
                *_near("after", after, 10),
                *(f"lead{at} {word}" for at, lead in enumerate(leads) for word in lead),
            ]
        )
        seen.add(own)
    return rows


def _near(side: str, words: Sequence[str], count: int) -> list[str]:
    """`words` run outwards from the name. Those past the end of its line or sentence are told apart."""
    features, stops = [f"{side} starts {' '.join(words[:length])}" for length in (1, 2, 3)], 0
    for at, word in enumerate(words[:count]):
        features += [f"{side} {at.bit_length()} {word}", f"{side} stops {min(stops, 2)} {word}"]
        stops += word in ("¶", ";", ".")
    return features


def _words(plain: str) -> list[str]:
    tokens = _TOKEN.findall(_ABBREVIATION.sub(r"\1", plain))
    return ["0" if token.isdigit() else token[:9].replace("\n", "¶") for token in tokens]


def _carried(parties: Sequence[Span | None]) -> list[Span | None]:
    """Each place has its own party, or else the last one before it."""
    carried: list[Span | None] = []
    for party in parties:
        carried.append(party or (carried[-1] if carried else None))
    return carried
