"""Bring the minutes of a CitiLink folder to the size on which speed is judged, at two densities of votes."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import numpy as np
from invented import debate

from hybrid_ie.core.folding import fold
from hybrid_ie.labelled import read_examples

MINUTES, CHARACTERS = 6, 420_000
VOTE_MARK = re.compile(r"\b(?:deliber|aprov|reprov|rejeit|vot[oa]|unanim|maioria|abst[ei])")
NEAR, THIN_SHARE = 250, 0.33
_SPEECH = 2000  # characters of debate in one place


def near_votes(texts: Sequence[str]) -> float:
    """The share of the text that lies near a word that marks a vote."""
    near = np.zeros(len(plain := fold("".join(texts))), dtype=bool)
    for mark in VOTE_MARK.finditer(plain):
        near[max(0, mark.start() - NEAR) : mark.end() + NEAR] = True
    return float(near.mean())


def read_minutes(folder: Path) -> list[str]:
    files = sorted(set(folder.glob("*.json")) - {folder / "split_info.json"})
    return [read_examples([file])[0].text for file in files[:MINUTES]]


def dense(minutes: Sequence[str], characters: int = CHARACTERS) -> list[str]:
    """Each minute grows by the same factor, repeating itself from its end, where the agenda is."""
    factor = characters / sum(map(len, minutes))
    return [_resized(text, round(factor * len(text))) for text in minutes]


def thinned(minutes: Sequence[str]) -> list[str]:
    """The most of the minutes that leaves just under a third near a vote, when debate makes up the rest."""
    speeches = list(_speeches(CHARACTERS // _SPEECH + MINUTES))
    for own in range(CHARACTERS, 0, -_SPEECH):
        random, unused = Random(0), iter(speeches)
        texts = [
            _interrupted(text, round((CHARACTERS / own - 1) * len(text)), unused, random)
            for text in dense(minutes, own)
        ]
        if near_votes(texts) < THIN_SHARE:
            break
    return texts


def _resized(text: str, length: int) -> str:
    copies, rest = divmod(length, len(text))
    return text * copies + text[len(text) - rest :]


def _speeches(count: int) -> Iterator[str]:
    unmarked = (paragraph for paragraph in debate(seed=0) if not VOTE_MARK.search(fold(paragraph)))
    for _ in range(count):
        speech = ""
        while len(speech) < _SPEECH:
            speech += f"{next(unmarked)}\n"
        yield speech


def _interrupted(text: str, added: int, speeches: Iterator[str], random: Random) -> str:
    lines = text.splitlines(keepends=True)
    ends = [at for at, line in enumerate(lines) if line.rstrip(" -\n").endswith(".")] or [len(lines) - 1]
    while added > 0:
        speech = next(speeches)[:added]
        lines[random.choice(ends)] += speech
        added -= len(speech)
    return "".join(lines)
