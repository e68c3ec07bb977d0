"""Find a slightly reworded quote. What it names, counts or denies must be what the text does."""

from collections.abc import Iterator
from itertools import groupby

from rapidfuzz import process
from rapidfuzz.distance import OSA, Indel

from hybrid_ie.members.llm.aligner.rewording import Stretch, is_harmless
from hybrid_ie.members.llm.aligner.words import Words

_WORDS_TO_A_CHANGE = 5
# One written word, such as "CP/12/2024-A", can be several bare ones.
_SLACK = 6


def reworded_runs(quote: Words, text: Words) -> list[tuple[int, int, float]]:
    """Ranges of the text's words, each with its likeness to the quote."""
    length = len(quote.keys)
    if length < 2:
        return []
    allowed = max(1, length // _WORDS_TO_A_CHANGE)
    reach = allowed + _SLACK
    last_keys = _spellings(quote.keys[-1], text)
    runs = []
    for first in sorted(at for key in _spellings(quote.keys[0], text) for at in text.positions[key]):
        stops = range(first + max(2, length - reach), min(first + length + reach, len(text.keys)) + 1)
        distances = sorted(
            (Indel.distance(quote.keys, text.keys[first:stop]), stop)
            for stop in stops
            if text.keys[stop - 1] in last_keys
        )
        for distance, stop in distances:
            if distance <= allowed + reach and _is_rewording(quote, text, first, stop, allowed):
                runs.append((first, stop, Indel.normalized_similarity(quote.joined, "".join(text.keys[first:stop]))))
                break
    return runs


def _spellings(key: str, text: Words) -> set[str]:
    """The text's words that are this one, give or take a slip."""
    near = process.extract(key, list(text.positions), scorer=OSA.distance, score_cutoff=int(len(key) > 4), limit=None)
    return {spelling for spelling, _, _ in near}


def _is_rewording(quote: Words, text: Words, first: int, stop: int, allowed: int) -> bool:
    for said, written in _differences(quote, text, first, stop):
        if "".join(said.keys) != "".join(written.keys):
            allowed -= max(said.length, written.length)
            if allowed < 0 or not is_harmless(said, written):
                return False
    return True


def _differences(quote: Words, text: Words, first: int, stop: int) -> Iterator[tuple[Stretch, Stretch]]:
    for same, group in groupby(Indel.opcodes(quote.keys, text.keys[first:stop]), lambda step: step.tag == "equal"):
        if not same:
            steps = list(group)
            yield (
                Stretch(quote, steps[0].src_start, steps[-1].src_end),
                Stretch(text, first + steps[0].dest_start, first + steps[-1].dest_end),
            )
