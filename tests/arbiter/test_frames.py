import json

import pytest

from hybrid_ie import Extractor
from hybrid_ie.arbiter import Submission
from hybrid_ie.arbiter.frames import settle_frames
from hybrid_ie.core.document import Document, Span
from hybrid_ie.core.frame import Choice, Frame, Link
from hybrid_ie.members.llm import LLMSettings

TEXT = (
    "Projeto de Lei 12/2025, que cria a taxa. Emenda 1 ao projeto. Foi aprovada. Votou contra Rosa Dias. "
    "Em votação o Projeto de Lei nº 12, foi aprovado. Moção pela ponte: rejeitada."
)
TWINS = "A proposta de taxas foi aprovada. A proposta de horário foi aprovada. "


def place(words):
    return {"start": TEXT.index(words), "end": TEXT.index(words) + len(words), "text": words}


def frame(anchor, *links, outcome="approved", score=0.99):
    return Frame(
        anchor=Span(**place(anchor), label="VOTING"),
        score=score,
        links=[Link(**place(words), label=label, score=score) for words, label in links],
        classes={"outcome": Choice(value=outcome, score=score)},
    )


def submission(member, *frames):
    return Submission(member=member, kind=member, spans=[], frames=list(frames), answered=[(0, len(TEXT))])


def told(settled):
    return [([link.text for link in each.links], bool(doubts(each))) for each in settled.frames]


def doubts(settled_frame):
    links = [*settled_frame.links, *settled_frame.disputed]
    return [*settled_frame.doubts, *(doubt for link in links for doubt in link.doubts)]


AMENDMENT, BILL, ROSA = ("Emenda 1", "SUBJECT"), ("Projeto de Lei nº 12", "SUBJECT"), ("Rosa Dias", "VOTER-AGAINST")
MOTION = frame("rejeitada", ("Moção pela ponte", "SUBJECT"), outcome="rejected")


def test_another_mention_of_the_subject_is_no_disagreement(task):
    llm = submission("llm", frame("aprovado", ("Projeto de Lei 12/2025", "SUBJECT"), score=1.0))
    assert told(settle_frames([submission("encoder", frame("aprovado", BILL)), llm], task)) == [([BILL[0]], False)]


def test_another_matter_as_the_subject_is_one(task):
    submissions = [
        submission(name, frame("aprovada", subject), MOTION)
        for name, subject in (("encoder", AMENDMENT), ("llm", BILL))
    ]
    assert told(settle_frames(submissions, task))[0][1]


def test_a_voter_whom_members_link_to_different_votes_is_in_one_and_doubted_in_both(task):
    encoder = submission("encoder", frame("aprovada", AMENDMENT), frame("aprovado", ROSA, BILL), MOTION)
    llm = submission("llm", frame("aprovada", AMENDMENT, ROSA), frame("aprovado", BILL), MOTION)
    first, second, third = told(settle_frames([encoder, llm], task))
    assert (first, second, third[1]) == ((["Emenda 1", "Rosa Dias"], True), ([BILL[0]], True), False)


@pytest.mark.parametrize(
    "other", [frame("aprovada", ROSA, outcome="rejected"), frame("aprovada", ("Rosa Dias", "VOTER-FAVOR"))]
)
def test_an_llm_that_has_not_proved_itself_loses_to_a_sure_encoder_and_leaves_a_doubt(task, other):
    (settled,) = settle_frames([submission("encoder", frame("aprovada", ROSA)), submission("llm", other)], task).frames
    assert (settled.value("outcome"), settled.links[0].label) == ("approved", "VOTER-AGAINST")
    assert "members_disagree" in doubts(settled)


def test_the_order_of_members_has_no_bearing(task):
    submissions = [
        submission("encoder", frame("aprovada", AMENDMENT), MOTION),
        submission("llm", frame("aprovada", ROSA)),
    ]
    assert settle_frames(submissions, task) == settle_frames(submissions[::-1], task)


def test_an_overruled_vote_leaves_a_warning(task):
    settled = settle_frames(
        [submission("encoder", MOTION, frame("aprovada", score=0.2)), submission("llm", MOTION)], task
    )
    assert len(settled.frames) == 1 and "'aprovada'" in settled.warnings[0]


def test_a_member_that_was_not_asked_has_no_say(task):
    unasked = submission("llm").model_copy(update={"answered": []})
    assert told(settle_frames([submission("encoder", frame("aprovada", ROSA, score=0.3)), unasked], task)) == [
        (["Rosa Dias"], False)
    ]


def test_the_stacker_decides_a_stance_in_a_domain_that_it_knows(task):
    submissions = [
        submission("encoder", frame("aprovada", ROSA)),
        submission("llm", frame("aprovada", ("Rosa Dias", "VOTER-FAVOR"))),
    ]
    stacked = [Span(**place("aprovada"), label="VOTING"), Span(**place("Rosa Dias"), label="VOTER-FAVOR")]
    (settled,) = settle_frames(submissions, task, stacked).frames
    assert [(link.label, link.doubts) for link in settled.links] == [("VOTER-FAVOR", ["members_disagree"])]


@pytest.mark.parametrize("members", [["llm"], None])
@pytest.mark.parametrize(
    ("ending", "stances"),
    [
        ("Na primeira, votou contra Rosa Dias.", [["against"], []]),
        ("Na segunda, absteve-se Rosa Dias.", [[], ["abstention"]]),
        ("Em ambas votou contra Rosa Dias.", [["against"], ["against"]]),
        ("A proposta de feira foi aprovada. Na segunda, votou contra Rosa Dias.", [[], ["against"], []]),
    ],
)
def test_the_llms_links_reach_the_record(tmp_path, members, ending, stances):
    events = [
        {"voting": "aprovada", "subject": f"proposta de {matter}", "outcome": "approved"}
        | {"voters": [{"text": "Rosa Dias", "stance": stance} for stance in own]}
        for matter, own in zip(["taxas", "horário", "feira"], stances, strict=False)
    ]
    (tmp_path / "answers.jsonl").write_text(json.dumps({"id": "ata", "events": events}))
    extractor = Extractor.load(members=members, llm=LLMSettings(answers=tmp_path / "answers.jsonl"))
    found = extractor.extract(Document(id="ata", text=TWINS + ending)).events
    assert [event.subject.text for event in found] == [event["subject"] for event in events]
    for event, own in zip(found, stances, strict=True):
        is_right = [voter.stance for voter in event.voters] == own
        assert is_right if members else is_right or "members_disagree" in event.review
