"""The links that the model gave reach the frames, and so does the opening's attendance."""

import json
from dataclasses import replace
from math import exp

import pytest

from hybrid_ie.core.task import Task
from hybrid_ie.members.llm import LLMMember, LLMSettings
from hybrid_ie.members.llm.prompt import PROMPTS
from hybrid_ie.text.selector import select

TWO_VOTES = "A proposta de taxas foi aprovada. A proposta de horário foi aprovada"
OPENING = "Presidiu Eva Luz. Presentes os Vereadores Rui Melo e Ana Brás, do PS, esta em vez de Ivo Sá, que faltou."
ATTENDANCE = [
    {"name": "Eva Luz", "status": "present", "role": "Presidiu"},
    {"name": "Rui Melo", "status": "present", "role": "Vereadores", "party": "PS"},
    {"name": "Ana Brás", "status": "present", "role": "Vereadores", "party": "PS", "replaces": "Ivo Sá"},
    {"name": "Ivo Sá", "status": "absent"},
]


def vote(subject, *stances, **fields):
    voters = [{"text": "Rosa Dias", "stance": stance} for stance in stances]
    return {"voting": "aprovada", "subject": subject, "voters": voters, "outcome": "approved"} | fields


def links(frame):
    return [(link.label, link.text) for link in frame.links]


@pytest.fixture
def replaying(member, tmp_path):
    def make(events, **fields):
        (tmp_path / "answers.jsonl").write_text(json.dumps({"id": "ata", "events": events, **fields}))
        return member(url=None, answers=tmp_path / "answers.jsonl")

    return make


@pytest.mark.parametrize(
    ("ending", "first", "second"),
    [
        (". Na primeira, votou contra Rosa Dias.", ["against"], []),
        (", tendo Rosa Dias votado contra a primeira.", ["against"], []),
        (". Em ambas votou contra Rosa Dias.", ["against"], ["against"]),
        (", e Rosa Dias votou contra as duas.", ["against"], ["against"]),
        (". Rosa Dias votou contra a primeira e absteve-se na segunda.", ["against"], ["abstention"]),
    ],
)
def test_a_voter_stays_with_the_votes_that_the_model_gave(replaying, passages, ending, first, second):
    events = [vote("proposta de taxas", *first), vote("proposta de horário", *second)]
    reading = replaying(events).read(passages(TWO_VOTES + ending))
    assert [links(frame) for frame in reading.frames] == [
        [("SUBJECT", subject), *((f"VOTER-{stance.upper()}", "Rosa Dias") for stance in stances)]
        for subject, stances in (("proposta de taxas", first), ("proposta de horário", second))
    ]
    assert [span.text for span in reading.spans].count("Rosa Dias") == 1 and not reading.warnings


def test_matter_action_and_shares_stand_only_in_the_frame(replaying, passages):
    text = "Deliberou rejeitar a emenda ao Projeto n.º 4, com três votos do PS a favor e 1 contra, e o voto do BE."
    groups = [("do PS", "favor", 3), ("do PS", "against", 1), ("do BE", "against", 8)]
    voters = [{"text": text, "stance": stance, "share": share} for text, stance, share in groups]
    fields = {"voting": "Deliberou", "matter": "Projeto n.º 4", "action": "rejeitar", "kind": "amendment"}
    reading = replaying([vote("emenda ao Projeto n.º 4", **fields, voters=voters)]).read(passages(text))
    (frame,) = reading.frames
    assert [(link.label, link.share) for link in frame.links] == [
        *[("ACTION", None), ("SUBJECT", None), ("MATTER", None)],
        *[("VOTER-FAVOR", 3), ("VOTER-AGAINST", 1), ("VOTER-AGAINST", None)],
    ]
    assert (frame.value("outcome"), frame.value("kind")) == ("approved", "amendment")
    assert not {"ACTION", "MATTER"} & {span.label for span in reading.spans}


def test_no_subject_stays_none_and_a_lost_quote_is_a_doubt(replaying, passages):
    frames = replaying([vote("proposta de taxas", "against"), vote(None)]).read(passages(TWO_VOTES)).frames
    assert [(len(frame.links), frame.doubts) for frame in frames] == [(1, ["low_confidence"]), (0, [])]


@pytest.mark.parametrize("skipped", [set(), {0, 1, 2, 3, 4, 5, 6, 17}])
@pytest.mark.parametrize(
    "item",
    [
        "Ponto {0} - Obra {0} do plano\nApós debate, foi {1} por unanimidade.\n\n",
        "Obra {0} do plano. " + "O assunto foi debatido. " * 100 + "Foi {1} por unanimidade. ",
        "Foi {1} por unanimidade a Obra {0} do plano. ",
    ],
    ids=["heading", "long debate", "same sentence"],
)
def test_a_repeated_formula_lands_on_its_own_vote(replaying, passages, skipped, item):
    text = "".join(item.format(number, "aprovada") for number in range(30))
    answered = [number for number in range(30) if number not in skipped]
    counting = {"text": "por unanimidade", "type": "unanimity"}
    frames = replaying([vote(f"Obra {n} do plano", counting=counting) for n in answered]).read(passages(text)).frames
    assert [text.count("aprovada", 0, frame.anchor.start) for frame in frames] == answered
    assert [frame.linked("SUBJECT")[0].text for frame in frames] == [f"Obra {n} do plano" for n in answered]
    assert all(frame.linked("COUNTING")[0].start == frame.anchor.end + 1 for frame in frames)


def test_a_recorded_quote_may_keep_the_documents_slip(replaying, passages):
    (frame,) = replaying([vote(None, voting="aprovad0")]).read(passages("O plano foi aprovad0.")).frames
    assert frame.anchor.text == "aprovad0"


def test_each_events_classes_have_their_own_score(member, stand_in, passages):
    stand_in.fail_first(json.dumps({"events": [vote(None, outcome=None), vote(None, outcome="other")]}))
    stand_in.logprob = lambda token: -1.0 * ("h" in token)
    first, second = member().read(passages(TWO_VOTES)).frames
    assert not first.classes and second.classes["outcome"].score == pytest.approx(exp(-1), abs=1e-4)


def test_a_recording_replays_however_the_document_is_now_cut(member, tmp_path, passages, minute, task):
    items = passages(f"{minute}\n\nPonto 4 - Avisos\nNada houve.")
    whole = [replace(items[0], end=items[-1].end, kept=((0, items[-1].end),))]
    for name, then, now in (("a", select(items, task.selection), whole), ("b", whole, items)):
        live = member(answers=tmp_path / name).read(then)
        replayed = member(url=None, answers=tmp_path / name).read(now)
        assert replayed.frames == live.frames and len(live.frames) == 3 and not replayed.failures
    member(answers=tmp_path / "c").read(items[:2])
    assert member(url=None, answers=tmp_path / "c").read(whole).failures


def test_the_opening_is_asked_recorded_and_replayed(member, replaying, stand_in, passages, tmp_path):
    stand_in.fail_first(json.dumps({"attendance": ATTENDANCE}))
    (opening,) = passages(OPENING)
    live = member(answers=tmp_path / "new").read_opening(opening)
    assert [(frame.anchor.label, frame.anchor.text, links(frame)) for frame in live.attendance] == [
        ("PRESENT", "Eva Luz", [("ROLE", "Presidiu")]),
        ("PRESENT", "Rui Melo", [("ROLE", "Vereadores"), ("PARTY", "PS")]),
        ("PRESENT", "Ana Brás", [("ROLE", "Vereadores"), ("PARTY", "PS"), ("ABSENT", "Ivo Sá")]),
        ("ABSENT", "Ivo Sá", []),
    ]
    for llm in (member(url=None, answers=tmp_path / "new"), replaying([], attendance=ATTENDANCE)):
        assert llm.read_opening(opening).attendance == live.attendance


def test_attendance_is_none_where_it_was_not_asked_or_failed(member, replaying, stand_in, passages):
    (opening,) = passages(OPENING)
    other_task = LLMMember(LLMSettings(url=stand_in.url), Task.load("agreements"))
    for unasked in (replaying([]).read_opening(opening), other_task.read_opening(opening)):
        assert unasked.attendance is None and not unasked.failures and not stand_in.requests
    stand_in.fail_first("no", "no")
    failed = member().read_opening(opening)
    assert failed.attendance is None and failed.failures


def test_each_demonstration_of_an_opening_aligns(replaying, passages):
    for shown in map(json.loads, (PROMPTS / "opening_demonstrations.jsonl").read_text("utf-8").splitlines()):
        reading = replaying([], attendance=shown["attendance"]).read_opening(*passages(shown["text"]))
        assert len(reading.attendance) == len(shown["attendance"]) and not reading.warnings
