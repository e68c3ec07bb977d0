import json
from collections import Counter
from typing import get_args

import pytest

from hybrid_ie.core.task import Task
from hybrid_ie.corpus.minutes.generator import draw_minutes
from hybrid_ie.corpus.minutes.labels import meeting_example, voting_example
from hybrid_ie.corpus.written.library import Use, written_minutes
from hybrid_ie.corpus.written.markup import MarkupError, read_minute

MARKED = """Sob a presidência de [present:chair> Odair Bueno] ([party MDB]), pelo [party PT] [present< Cida Luz]; \
ausente [absent Jair Lopes]; assistiu [name Ivo Reis].
¶Lido o [subject1,2 Projeto de Lei nº 8/2019], que [mention1 cria a feira], foi [vote1 aprovado] em primeiro turno. \
Em segundo foi [vote2:rejected/veto rejeitado], contra o voto de [for2 Cida Luz.] ¤Nada mais."""


def test_marks_give_votes_with_their_links():
    example = voting_example(read_minute("one", "brazil", MARKED), "", Task.load())
    assert not set("[]¶¤") & set(example.text) and "de Cida Luz. Nada mais." in example.text
    assert [[(link.label, link.text) for link in frame.links] for frame in example.frames] == [
        [("SUBJECT", "Projeto de Lei nº 8/2019"), ("MENTION", "cria a feira")],
        [("SUBJECT", "Projeto de Lei nº 8/2019"), ("VOTER-FAVOR", "Cida Luz")],
    ]
    classes = [(frame.value("outcome"), frame.value("kind")) for frame in example.frames]
    assert classes == [("approved", "matter"), ("rejected", "veto")]
    assert [span.label for span in example.spans] == ["SUBJECT", "VOTING", "VOTING", "VOTER-FAVOR"]


def test_marks_give_the_roll_with_offices_and_parties():
    example = meeting_example(read_minute("one", "brazil", MARKED), "", Task.load("meeting"))
    roll = [(f.anchor.text, f.anchor.label, f.anchor.kind, [link.text for link in f.links]) for f in example.frames]
    assert roll == [
        ("Odair Bueno", "PRESENT", "chair", ["MDB"]),
        ("Cida Luz", "PRESENT", "member", ["PT"]),
        ("Jair Lopes", "ABSENT", "member", []),
    ]


@pytest.mark.parametrize(
    ("marked", "fault"),
    [
        ("[vote1 Aprovada] e [vote1 aprovada].", "one word"),
        ("A [subject2 taxa] foi [vote1 aprovada].", "of no vote"),
        ("[vote1:passed Aprovada].", "not one of approved"),
        ("[guest Rui] veio.", "not one of party"),
        ("[subject1 A [for1 taxa]] [vote1 aprovada].", "not a mark"),
    ],
)
def test_a_wrong_mark_is_named(marked, fault):
    with pytest.raises(MarkupError, match=fault):
        read_minute("one", "camara", marked)


def test_no_draw_gives_a_held_out_minute():
    held_out = {draft.style for use in ("links", "confidence") for draft in written_minutes(use)}
    drawn = Counter(draft.style for draft in draw_minutes(150, seed=0))
    assert held_out and not held_out & set(drawn)
    assert sum(drawn[draft.style] for draft in written_minutes("tagging")) > 60


def test_no_real_minute_is_copied(shared_data, word_runs):
    files = [shared_data / "minutes/study.jsonl", shared_data / "minutes/second.jsonl"]
    real = [json.loads(line)["text"] for path in files for line in path.open(encoding="utf-8")]
    assert not word_runs(draft.text for use in get_args(Use) for draft in written_minutes(use)) & word_runs(real)
