import json
import re
from random import Random

import pytest

from hybrid_ie.core.folding import fold
from hybrid_ie.core.task import Task
from hybrid_ie.corpus.minutes.division import SIDES
from hybrid_ie.corpus.minutes.draft import style_names, write_draft
from hybrid_ie.corpus.minutes.generator import draw_minutes, with_wear
from hybrid_ie.corpus.minutes.labels import meeting_example, vote_marks, voting_example
from hybrid_ie.corpus.minutes.record import true_record
from hybrid_ie.corpus.numerals import cardinal, ordinal
from hybrid_ie.labelled.gold import read_gold
from hybrid_ie.portuguese.number_words import number_value


@pytest.fixture(scope="module")
def drafts():
    random = Random(3)
    openings = [write_draft(random, openings=[name]) for name in style_names("openings")]
    return [*openings, *(write_draft(random, business=[name]) for name in style_names("business"))]


def test_a_seed_gives_the_same_minutes():
    first, again, other = ([draft.text for draft in draw_minutes(3, seed)] for seed in (1, 1, 2))
    assert first == again != other


def test_every_style_writes_and_every_label_occurs(drafts):
    for name, as_example in (("voting", voting_example), ("meeting", meeting_example)):
        task = Task.load(name)
        labels = {span.label for draft in drafts for span in as_example(draft, "", task).spans}
        assert labels == {*task.labels, *task.frame.slots} - {"MATTER"}


def test_the_text_keeps_to_the_sides_that_were_drawn(drafts):
    named = wrong = 0
    for draft in drafts:
        for vote, marks in vote_marks(draft).items():
            taken = {name: side for side in SIDES for each in vote.sides[side] for name in (each.name, each.short)}
            for mark in marks if vote.is_told else ():
                side = {"VOTER-FAVOR": "favor", "VOTER-AGAINST": "against", "VOTER-ABSTENTION": "abstaining"}.get(
                    mark.label
                )
                if side and (drawn := taken.get(draft.text[mark.start : mark.end])):
                    named, wrong = named + 1, wrong + (drawn != side)
    assert named > 500 and wrong / named < 0.01  # two members may share a short name


def test_marks_move_with_the_wear(drafts):
    random, same, count = Random(0), 0, 0
    for draft in drafts[:120]:
        worn = with_wear(draft, random)
        for clean, moved in zip(draft.marks, worn.marks, strict=False):
            if clean.label in ("VOTING", "PRESENT"):
                texts = (re.sub(r"\W", "", fold(d.text[m.start : m.end])) for d, m in ((draft, clean), (worn, moved)))
                same, count = same + (len(set(texts)) == 1), count + 1
    assert same / count > 0.97  # the rest have a letter misread


def test_the_true_record_is_gold_for_scoring(drafts, tmp_path):
    lines = [json.dumps(true_record(draft, f"minute-{at}")) for at, draft in enumerate(drafts[:30])]
    (tmp_path / "gold.jsonl").write_text("\n".join(lines))
    minutes = read_gold([tmp_path / "gold.jsonl"]).minutes
    assert [len(minute.votes) for minute in minutes] == [len(vote_marks(draft)) for draft in drafts[:30]]


@pytest.mark.parametrize("number", [1, 2, 19, 21, 59, 100, 101, 342, 1996, 2000, 2024, 3600])
def test_numbers_in_words_read_back(number):
    assert number_value(fold(cardinal(number))) == number
    assert number_value(fold(ordinal(number % 2000 or 1, feminine=True))) == (number % 2000 or 1)


def test_no_real_minute_is_copied(drafts, shared_data, word_runs):
    real = [json.loads(line)["text"] for line in (shared_data / "minutes/study.jsonl").open(encoding="utf-8")]
    assert not word_runs(draft.text for draft in drafts) & word_runs(real)
