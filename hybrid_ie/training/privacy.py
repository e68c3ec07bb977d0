"""Teach the finder of private details. `python -m hybrid_ie.training.privacy` makes the bundled one again."""

import re
from collections import defaultdict
from random import Random

import numpy as np

from hybrid_ie.core.document import Tokens
from hybrid_ie.core.progress import track
from hybrid_ie.corpus.minutes.draft import Draft, Mark
from hybrid_ie.corpus.private.generator import draw_passages
from hybrid_ie.corpus.private.wording import GIVEN_NAME_RULES, SURNAME_RULES, SYLLABLE_RULES, literal_texts
from hybrid_ie.corpus.written.library import written_minutes
from hybrid_ie.portuguese.name_words import GIVEN_NAMES, PARTICLES, SURNAMES
from hybrid_ie.privacy.finder import ADDRESS, FOLDER, OUTPUTS, THING, Finder
from hybrid_ie.privacy.vocabulary import GIVEN, ORDINARY, PROPER, SURNAME, Token, Vocabulary, features
from hybrid_ie.privacy.words import Words, plain
from hybrid_ie.training.bag_network import Lesson, fit_network, new_network

_PASSAGES = 36_000
# In the order of OUTPUTS; -1 is not known.
_TARGETS = {
    "CITIZEN": (1, 1, 0, 0, 0),
    "OFFICIAL": (1, 0, 1, 0, 0),
    "NAME": (1, 0, 0, 0, 0),
    "PERSON": (1, -1, -1, 0, 0),
    "ADDRESS": (0, 0, 0, 1, 0),
    "THING": (0, 0, 0, 0, 1),
    "STREET": (0, 0, 0, 0, 1),
    "UNKNOWN": (-1, -1, -1, -1, -1),
    "FURNITURE": (-1, -1, -1, -1, -1),
}
_HOME_BEFORE = re.compile(r"(?i)\bsit[oau]|resid|mora|habita|local|prédio|imóvel|fogo")
_DOOR_AFTER = re.compile(r",? (?:[nN]\W|[nN]º|\d)")
# Real minutes have many words that the corpus lacks, so these shares of its own are made unknown.
_UNKNOWN_NAMES, _UNKNOWN_WORDS = 0.12, 0.05


def fit_finder(passages: int = _PASSAGES, seed: int = 0) -> Finder:
    vocabulary, random = corpus_vocabulary(), Random(seed)
    drafts = track(draw_passages(passages, seed), "Writing", passages)
    lessons = [_lesson(draft, vocabulary, random) for draft in drafts]
    network = new_network(lessons, features=7000, width=24, depth=5, seed=seed)
    return Finder(fit_network(network, lessons, epochs=3, rate=6e-3, forget=0.12, seed=seed), vocabulary)


def corpus_vocabulary() -> Vocabulary:
    found: dict[str, set[str]] = defaultdict(set, {GIVEN: set(GIVEN_NAMES), SURNAME: set(SURNAMES)})
    for rule, text in literal_texts():
        words = Words("" if rule in SYLLABLE_RULES else text)
        listed = GIVEN if rule in GIVEN_NAME_RULES else SURNAME if rule in SURNAME_RULES else None
        for written, word in zip(words.written, words.plain, strict=True):
            if word.isalpha() and not (listed and word in PARTICLES):
                found[listed or (ORDINARY if written.islower() else PROPER)].add(word)
    for minute in written_minutes("tagging"):
        words = Words(minute.text)
        found[ORDINARY].update(plain(word) for word in words.written if word.isalpha() and word.islower())
    found[PROPER] -= found[GIVEN] | found[SURNAME] | found[ORDINARY]
    kinds: dict[str, str] = defaultdict(str)
    for kind in (GIVEN, SURNAME, ORDINARY, PROPER):
        for word in found[kind]:
            kinds[word] += kind
    return Vocabulary(dict(kinds))


def _lesson(draft: Draft, vocabulary: Vocabulary, random: Random) -> Lesson:
    words = Words(draft.text)
    tokens, places = vocabulary.tokens(words), Tokens([words.place(range(at, at + 1)) for at in range(len(words))])
    targets = np.zeros((len(words), len(OUTPUTS)), np.float32)
    targets[:, THING] = [-1 * written[0].isupper() for written in words.written]  # not every thing is marked
    for at, (written, kinds, _) in enumerate(tokens):
        if GIVEN in kinds and ORDINARY not in kinds and written[0].isupper():  # nor a name that a grammar spells out
            targets[at : at + 2] = -1
    for mark in draft.marks:
        first, last = places.touched(mark.start, mark.end)
        targets[last : last + 1] = np.maximum(targets[last : last + 1], 0)
    for mark in draft.marks:
        first, last = places.touched(mark.start, mark.end)
        targets[first:last] = _TARGETS[mark.label]
        if mark.label == "STREET" and _may_be_a_home(mark, draft.text):
            targets[first : last + 6, [ADDRESS, THING]] = -1
    bags = {token: features(_as_met(token, random)) for token in dict.fromkeys(tokens)}
    return Lesson([bags[token] for token in tokens], targets)


def _may_be_a_home(street: Mark, text: str) -> bool:
    before = _HOME_BEFORE.search(text, max(street.start - 50, 0), street.start)
    return bool(before or _DOOR_AFTER.match(text, street.end))


def _as_met(token: Token, random: Random) -> Token:
    """A whole minute, unlike a passage, has most of its ordinary words in small letters somewhere."""
    written, kinds, is_also_small = token
    is_also_small = is_also_small or (ORDINARY in kinds and random.random() < (0.5 if kinds == ORDINARY else 0.2))
    is_unknown = len(written) > 3 and random.random() < (_UNKNOWN_WORDS if kinds == ORDINARY else _UNKNOWN_NAMES)
    return written, "" if is_unknown else kinds, is_also_small


if __name__ == "__main__":
    fit_finder().write(FOLDER)
