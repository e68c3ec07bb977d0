"""Most of a real minute is debate and recitals. Put more of them between an item's title and its vote."""

from collections.abc import Iterator
from functools import cache
from itertools import islice, pairwise
from random import Random

from hybrid_ie.corpus.expansion import Expansion, text_of
from hybrid_ie.corpus.minutes.clerk import ITEM
from hybrid_ie.corpus.minutes.council import Council
from hybrid_ie.corpus.minutes.draft import CLOSING, Draft, lexicon
from hybrid_ie.corpus.minutes.wear import edited
from hybrid_ie.corpus.written.library import Use, written_minutes
from hybrid_ie.portuguese.sentences import sentence_starts

_ITEMS_WITH_TALK = 0.4
_FROM_THE_GRAMMAR = 0.45
_SHORTEST = 70  # characters; a shorter sentence is likelier part of the procedure


def with_talk(draft: Draft, use: Use, random: Random) -> Draft:
    edits, sentences = [], _sentences(use, draft.council.body == "brazil", random)
    for start, end in pairwise([*(mark.start for mark in draft.marks if mark.label == ITEM), len(draft.text)]):
        gaps = list(_gaps_before_the_vote(draft, start, end))
        if gaps and random.random() < _ITEMS_WITH_TALK:
            at = random.choice(gaps)
            space = draft.text[at]
            talk = random.choice([" ", space]).join(islice(sentences, random.choice([1, 2, 4, 9])))
            edits.append((at, at + 1, space + talk + space))
    return edited(draft, edits)


def talk_alone(random: Random) -> Draft:
    """A few sentences with no vote. On real minutes the outline passes many such on to the tagger."""
    body = random.choice(["brazil", "camara"])
    sentences = islice(_sentences("tagging", body == "brazil", random), random.randint(1, 3))
    return Draft("talk", Council(body), random.choice([" ", " ", "\n"]).join(sentences), [])


def _sentences(use: Use, is_brazilian: bool, random: Random) -> Iterator[str]:
    rules = ["debate_br"] if is_brazilian else ["debate", "debate", "debate_assembly", "recital"]
    words, written = Expansion(lexicon(), random), _written_talk(use, is_brazilian)
    while True:
        is_drawn = random.random() < _FROM_THE_GRAMMAR
        yield text_of(words.expand(random.choice(rules))) if is_drawn else random.choice(written)


def _gaps_before_the_vote(draft: Draft, start: int, end: int) -> Iterator[int]:
    own = [mark for mark in draft.marks if start <= mark.start < end]
    vote = min((mark.start for mark in own if mark.label.startswith(("VOT", "COUNT", CLOSING))), default=end)
    for offset in sentence_starts(draft.text[start:vote])[1:]:
        at = start + offset - 1
        if at < end - 1 and not any(mark.start <= at < mark.end for mark in own):
            yield at


@cache
def _written_talk(use: Use, is_brazilian: bool) -> list[str]:
    """The sentences in the business of written minutes that bear no mark."""
    found = []
    for draft in written_minutes(use):
        edges = [mark.start for mark in draft.marks if mark.label in (ITEM, CLOSING)]
        if not edges or (draft.council.body == "brazil") != is_brazilian:
            continue
        for start, end in pairwise(sentence_starts(draft.text)):
            is_marked = any(mark.start < end and start < mark.end for mark in draft.marks)
            if edges[0] < start < edges[-1] and end - start >= _SHORTEST and not is_marked:
                found.append(draft.text[start:end].strip())
    return found
