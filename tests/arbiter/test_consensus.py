from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hybrid_ie.arbiter import Arbiter, Submission
from hybrid_ie.arbiter.wording import Wording
from hybrid_ie.core.document import Document, Span
from hybrid_ie.core.task import Task

TEXT = (
    "Apoio ao rancho. A Câmara deliberou, por maioria, aprovar o subsídio anual, com 2 votos contra, "
    "dos Senhores Rui Vaz e Ana Reis. Mais decidiu notificar o requerente."
)
VOTE = ("deliberou", "VOTING", 0.99)
DISAGREE = ["members_disagree"]


@pytest.fixture
def settle(task):
    def run(*submissions):
        return {span.text: span for span in Arbiter().settle(Document(id="a", text=TEXT), submissions, task).spans}

    return run


def test_one_member_passes_through_untouched(submit, settle):
    submission = submit(TEXT, "encoder", ("subsídio", "SUBJECT", 0.1))
    assert settle(submission)["subsídio"] is submission.spans[0]


def test_agreement_raises_confidence_and_keeps_the_kind(submit, settle):
    found = settle(submit(TEXT, "encoder", ("deliberou", "VOTING", 0.6)), submit(TEXT, "llm", (*VOTE, "approved")))
    span = found["deliberou"]
    assert (span.sources, span.kind, span.doubts) == (["encoder", "llm"], "approved", [])
    assert span.confidence > 0.9


@pytest.mark.parametrize(("confidence", "winner"), [(0.5, "subsídio anual"), (0.1, "o subsídio")])
def test_edges_are_the_encoders_unless_it_is_lost(submit, settle, confidence, winner):
    encoder = submit(TEXT, "encoder", VOTE, ("subsídio anual", "SUBJECT", confidence))
    found = settle(encoder, submit(TEXT, "llm", VOTE, ("o subsídio", "SUBJECT")))
    assert list(found) == ["deliberou", winner]


def test_label_and_edges_are_settled_apart_and_a_disputed_stance_is_a_doubt(submit, settle):
    encoder = submit(TEXT, "encoder", VOTE, ("Rui Vaz", "VOTER-FAVOR", 0.6))
    span = settle(encoder, submit(TEXT, "llm", VOTE, ("Senhores Rui Vaz", "VOTER-AGAINST")))["Rui Vaz"]
    assert (span.label, span.sources, span.doubts) == ("VOTER-AGAINST", ["llm"], DISAGREE)


def test_a_disputed_outcome_is_a_doubt(submit, settle):
    found = settle(submit(TEXT, "encoder", (*VOTE, "approved")), submit(TEXT, "llm", (*VOTE, "rejected")))
    assert found["deliberou"].doubts == DISAGREE


@pytest.mark.parametrize(("whole", "split"), [("encoder", "llm"), ("llm", "encoder")])
def test_a_list_is_split_if_either_member_splits_it(submit, settle, whole, split):
    names = [(name, "VOTER-AGAINST", 0.8) for name in ("Rui Vaz", "Ana Reis")]
    found = settle(
        submit(TEXT, whole, VOTE, ("Rui Vaz e Ana Reis", "VOTER-AGAINST", 0.6)), submit(TEXT, split, VOTE, *names)
    )
    assert list(found) == ["deliberou", "Rui Vaz", "Ana Reis"]


def test_an_overruled_fragment_does_not_become_a_voter(submit, settle):
    encoder = submit(TEXT, "encoder", VOTE, ("Senhores Rui", "VOTER-AGAINST", 0.2), ("Vaz", "VOTER-FAVOR", 0.5))
    found = settle(encoder, submit(TEXT, "llm", VOTE, ("Senhores Rui Vaz", "VOTER-AGAINST")))
    assert list(found) == ["deliberou", "Senhores Rui Vaz"]
    assert found["Senhores Rui Vaz"].doubts == DISAGREE


def test_a_name_in_shards_is_not_taken_for_a_list(submit, settle):
    encoder = submit(TEXT, "encoder", VOTE, ("Rui", "VOTER-AGAINST", 0.8), ("Vaz", "VOTER-AGAINST", 0.8))
    assert list(settle(encoder, submit(TEXT, "llm", VOTE, ("Rui Vaz", "VOTER-AGAINST")))) == ["deliberou", "Rui Vaz"]


@pytest.mark.parametrize(
    ("domain", "invented", "winner"),
    [("Alvor", False, "anual"), ("Mafra", True, "anual"), ("Mafra", False, "o subsídio anual")],
)
def test_an_encoder_that_knows_few_councils_yields_in_another(submit, task, domain, invented, winner):
    arbiter = Arbiter(learnt=Wording(formulas={"Alvor": []}, invented=invented))
    submissions = [
        submit(TEXT, "encoder", VOTE, ("anual", "SUBJECT")),
        submit(TEXT, "llm", VOTE, ("o subsídio anual", "SUBJECT")),
    ]
    assert arbiter.settle(Document(id="a", text=TEXT, domain=domain), submissions, task).spans[1].text == winner


def test_a_denied_voter_is_a_doubt_whether_kept_or_dropped(submit, settle):
    def with_confidence(confidence):
        return settle(
            submit(TEXT, "encoder", VOTE, ("Rui Vaz", "VOTER-AGAINST", confidence)), submit(TEXT, "llm", VOTE)
        )

    assert with_confidence(0.95)["Rui Vaz"].doubts == DISAGREE
    assert {text: span.doubts for text, span in with_confidence(0.5).items()} == {"deliberou": DISAGREE}


def test_an_overruled_vote_leaves_a_warning(submit, task):
    submissions = [
        submit(TEXT, "encoder", ("deliberou", "VOTING", 0.5), ("por maioria", "COUNTING-MAJORITY")),
        submit(TEXT, "llm"),
    ]
    spans, _, warnings = Arbiter().settle(Document(id="a", text=TEXT), submissions, task)
    assert spans == []
    assert len(warnings) == 1 and "'deliberou' at 26-35" in warnings[0]


@pytest.mark.parametrize("no_say", [{"answered": []}, {"answered": [(0, 10)]}, {"labels": ["SUBJECT"]}])
def test_a_member_that_failed_or_was_not_asked_counts_against_no_span(submit, settle, no_say):
    encoder = submit(TEXT, "encoder", ("deliberou", "VOTING", 0.4), ("2 votos contra", "COUNT-AGAINST", 0.4))
    assert list(settle(encoder, submit(TEXT, "llm", **no_say)).values()) == encoder.spans


def test_what_only_the_llm_finds_is_kept(submit, settle):
    found = settle(submit(TEXT, "encoder"), submit(TEXT, "llm", VOTE, ("subsídio anual", "SUBJECT")))
    assert list(found) == ["deliberou", "subsídio anual"]
    assert found["deliberou"].doubts == DISAGREE


@pytest.mark.parametrize(("confidence", "winner"), [(0.95, "subsídio anual"), (0.5, "Apoio ao rancho")])
def test_one_vote_gets_one_subject(submit, settle, confidence, winner):
    encoder = submit(TEXT, "encoder", VOTE, ("subsídio anual", "SUBJECT", confidence))
    assert set(settle(encoder, submit(TEXT, "llm", VOTE, ("Apoio ao rancho", "SUBJECT")))) == {"deliberou", winner}


def test_one_vote_found_at_two_words_is_one_vote(submit, settle):
    assert list(settle(submit(TEXT, "encoder", VOTE), submit(TEXT, "llm", ("aprovar", "VOTING")))) == ["deliberou"]


def test_a_vote_that_only_the_llm_finds_brings_its_subject(submit, settle):
    first = [VOTE, ("subsídio anual", "SUBJECT")]
    llm = submit(TEXT, "llm", *first, ("decidiu", "VOTING"), ("notificar o requerente", "SUBJECT"))
    assert len(settle(submit(TEXT, "encoder", *first), llm)) == 4


@st.composite
def _submissions(draw):
    submissions = []
    for kind in ("encoder", "crf", "llm"):
        edges = sorted(draw(st.sets(st.integers(0, 20), max_size=8)))
        labels = st.sampled_from(["VOTING", "SUBJECT", "VOTER-FAVOR", "VOTER-AGAINST"])
        spans = [
            Span(start=start, end=end, text=TEXT[start:end], label=draw(labels), confidence=draw(st.floats(0, 1)))
            for start, end in zip(edges[::2], edges[1::2], strict=False)
        ]
        submissions.append(Submission(member=kind, kind=kind, spans=spans, answered=[(0, len(TEXT))]))
    return submissions


TASK = Task.load()


@settings(deadline=None)
@given(_submissions())
def test_the_consensus_is_sound_on_any_submissions(submissions):
    document = Document(id="a", text=TEXT)
    spans = Arbiter().settle(document, submissions, TASK).spans
    assert spans == Arbiter().settle(document, submissions[::-1], TASK).spans
    assert all(one.end <= other.start for one, other in pairwise(spans))
    proposed = [span for submission in submissions for span in submission.spans]
    for span in spans:
        assert span.sources and 0 <= span.confidence <= 1
        assert any((other.start, other.end) == (span.start, span.end) for other in proposed)
        if any(
            other.overlaps(span) and {other.label, span.label} == {"VOTER-FAVOR", "VOTER-AGAINST"} for other in proposed
        ):
            assert span.doubts == DISAGREE
