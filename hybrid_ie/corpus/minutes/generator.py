"""Draw whole minutes, worn as real ones are."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from random import Random

from hybrid_ie.corpus.expansion import Expansion, Run, text_of
from hybrid_ie.corpus.generator import Styles
from hybrid_ie.corpus.minutes.clerk import ITEM
from hybrid_ie.corpus.minutes.draft import Draft, lay_out, lexicon, write_draft
from hybrid_ie.corpus.minutes.wear import edited, worn
from hybrid_ie.corpus.written.library import Use, written_minutes

_WRITTEN_SHARE = 0.6


def any_draft(random: Random) -> Draft:
    """One of the written minutes, or a new one from the grammar."""
    return random.choice(written_minutes("tagging")) if random.random() < _WRITTEN_SHARE else write_draft(random)


def each_written(use: Use, seed: int) -> Iterator[Draft]:
    """Every written minute of this use once, worn anew."""
    random = Random(seed)
    return (with_wear(draft, random) for draft in written_minutes(use))


def draw_minutes(count: int, seed: int, *, talkative: bool = False) -> Iterator[Draft]:
    """The same arguments always give the same minutes."""
    random = Random(seed)
    for _ in range(count):
        draft = any_draft(random)
        yield with_wear(_with_talk(draft, random) if talkative else draft, random)


def draw_openings(count: int, seed: int) -> Iterator[Draft]:
    """Minutes cut off a little way into their business."""
    random = Random(seed)
    for _ in range(count):
        draft = any_draft(random)
        listed = max((mark.end for mark in draft.marks if mark.label in ("PRESENT", "ABSENT")), default=0)
        end = draft.text.find("\n", listed + random.choice([0, 150, 400])) + 1 or len(draft.text)
        yield with_wear(replace(draft, text=draft.text[:end], marks=[m for m in draft.marks if m.end <= end]), random)


def draw_bound_items(count: int, seed: int) -> Iterator[Draft]:
    """Items of the house styles in a row, with an opening or none. They bring more wordings, but no true record."""
    random, styles = Random(seed), Styles()
    for _ in range(count):
        draft = write_draft(random)
        first_item = min((mark.start for mark in draft.marks if mark.label in (ITEM, "VOTING")), default=0)
        is_lone = random.random() < 0.3
        opening = "" if is_lone else draft.text[:first_item]
        runs, style = [], styles.draw(random)
        for _ in range(1 if is_lone else random.randint(3, 8)):
            style = styles.draw(random) if random.random() < 0.4 else style
            runs += [Run(" ", ITEM), *styles.long_item(style, random), Run("\n")]
        text, marks = lay_out(runs, opening)
        marks += [mark for mark in draft.marks if mark.end <= len(opening)]
        yield with_wear(_with_talk(replace(draft, text=text, marks=marks), random), random)


def _with_talk(draft: Draft, random: Random) -> Draft:
    """Most of a real minute is debate and recitals. They go between an item's first line and the rest."""
    words, edits = Expansion(lexicon(), random), []
    rules = ["debate_br"] if draft.council.body == "brazil" else ["debate", "debate", "debate_assembly", "recital"]
    for start, end in pairwise([*(mark.start for mark in draft.marks if mark.label == ITEM), len(draft.text)]):
        at = draft.text.find("\n", start, end) + 1
        is_free = at and not any(
            mark.label.startswith(("VOT", "COUNT")) and start <= mark.start < at for mark in draft.marks
        )
        if is_free and random.random() < 0.4:
            talk = [text_of(words.expand(random.choice(rules))) for _ in range(random.choice([1, 2, 4, 9]))]
            edits.append((at - 1, at, "\n" + random.choice(" \n").join(talk) + "\n"))
    return edited(draft, edits)


def with_wear(draft: Draft, random: Random) -> Draft:
    words = Expansion(lexicon(), random)
    return worn(draft, lambda: text_of(words.expand("page_furniture")), random)
