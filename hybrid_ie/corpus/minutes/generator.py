"""Draw whole minutes, worn as real ones are."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from hybrid_ie.corpus.expansion import Expansion, Run, text_of
from hybrid_ie.corpus.generator import Styles
from hybrid_ie.corpus.minutes.clerk import ITEM
from hybrid_ie.corpus.minutes.draft import Draft, lay_out, lexicon, write_draft
from hybrid_ie.corpus.minutes.talk import with_talk
from hybrid_ie.corpus.minutes.wear import worn
from hybrid_ie.corpus.written.library import Use, written_minutes

WRITTEN_SHARE = 0.6
FEW_WRITTEN = 0.15  # for openings, as the grammar has many more tables and odd lists
_TALKATIVE = 0.4


def any_draft(random: Random, written_share: float) -> Draft:
    """One of the written minutes, or a new one from the grammar."""
    return random.choice(written_minutes("tagging")) if random.random() < written_share else write_draft(random)


def each_written(use: Use, seed: int) -> Iterator[Draft]:
    """Every written minute of this use once, worn anew."""
    random = Random(seed)
    for draft in written_minutes(use):
        yield with_wear(with_talk(draft, use, random) if random.random() < _TALKATIVE else draft, random)


def draw_minutes(
    count: int, seed: int, *, talkative: float = _TALKATIVE, written: float = WRITTEN_SHARE
) -> Iterator[Draft]:
    """The same arguments always give the same minutes. A share `talkative` of them have more debate."""
    random = Random(seed)
    for _ in range(count):
        draft = any_draft(random, written)
        yield with_wear(with_talk(draft, "tagging", random) if random.random() < talkative else draft, random)


def draw_openings(count: int, seed: int) -> Iterator[Draft]:
    """Minutes cut off a little way into their business."""
    random = Random(seed)
    for _ in range(count):
        draft = any_draft(random, FEW_WRITTEN)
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
        yield with_wear(with_talk(replace(draft, text=text, marks=marks), "tagging", random), random)


def with_wear(draft: Draft, random: Random) -> Draft:
    words = Expansion(lexicon(), random)
    return worn(draft, lambda: text_of(words.expand("page_furniture")), random)
