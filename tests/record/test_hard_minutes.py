"""Invented minutes that are easy to misread, through the whole pipeline and the bundled model."""

from pathlib import Path

import pytest

FOLDER = Path(__file__).parent / "minutes"


@pytest.fixture
def read(extractor):
    return lambda name: extractor.extract((FOLDER / f"{name}.txt").read_text(encoding="utf-8"))


def side(event, stance):
    return sorted((voter.person or voter.text).split()[0] for voter in event.voters if voter.stance == stance)


def test_a_subject_taken_from_the_wrong_place_goes_to_review(read):
    words = ["Mercado", "Azeite", "esplanada", "autocarro", "horário"]
    for event, word in zip(read("title-after-the-decision").events, words, strict=True):
        assert word in event.subject.text or "uncertain_subject" in event.review


def test_a_title_after_a_decision_is_not_the_next_votes_subject(read):
    events = read("title-after-the-decision").events
    assert [event.outcome for event in events] == ["approved", "approved", "rejected", "approved", "rejected"]
    for event, word in zip(events, ["Mercado", "Azeite", "esplanada", "autocarro", "horário"], strict=True):
        assert word in event.subject.text


def test_a_withdrawn_amendment_is_not_what_passed(read):
    (event,) = read("withdrawn-amendment").events
    assert (event.outcome, event.kind, event.matter.value) == ("approved", "matter", "Projeto de Lei 12/2025")
    assert "Emenda" not in event.subject.text


def test_shares_are_not_added_to_their_total(read):
    (event,) = read("shares-of-a-tally").events
    assert event.counts == {"favor": 19, "abstention": 7, "against": 1}
    shares = [(voter.stance, voter.count) for voter in event.voters if voter.stance != "against"]
    assert shares == [("favor", 13), ("favor", 6), ("abstention", 5), ("abstention", 2)]


def test_ballots_in_a_row_are_each_a_vote(read):
    assert [(event.outcome, event.counts) for event in read("votes-in-a-row").events] == [
        ("approved", {"favor": 8, "against": 1}),
        ("rejected", {"favor": 4, "against": 5}),
        ("rejected", {"favor": 3, "blank": 1, "against": 5}),
        ("approved", {"favor": 7, "against": 2}),
    ]


def test_the_winner_has_her_own_count(read):
    (event,) = read("rival-candidates").events
    assert (event.outcome, event.counts, event.kind) == ("approved", {"favor": 3}, "election")


def test_a_special_majority_can_be_missed(read):
    assert [event.outcome for event in read("special-majority").events] == ["rejected", "rejected"]


def test_a_casting_vote_is_recorded(read):
    (event,) = read("casting-vote").events
    assert (event.outcome, event.casting_vote.text) == ("approved", "voto de qualidade")


def test_a_changed_vote_goes_to_review(read):
    (event,) = read("changed-vote").events
    assert event.review or "Caio" in side(event, "favor")


def test_a_matter_that_was_only_read_has_no_vote(read):
    (event,) = read("matter-only-read").events
    assert event.counts == {"favor": 6, "against": 2, "abstention": 1}


def test_a_vote_may_cite_its_own_day(read):
    (event,) = read("own-date").events
    assert (event.outcome, len(side(event, "favor"))) == ("approved", 5)


@pytest.mark.parametrize("name", ["another-council", "committee-vote"])
def test_another_bodys_vote_is_none(read, name):
    assert read(name).events == []


def test_a_blanket_clause_fills_in_only_what_a_vote_leaves_unsaid(read):
    first, second = read("blanket-unanimity").events
    assert (len(side(first, "favor")), len(side(second, "favor")), side(second, "against")) == (5, 4, ["Edgar"])
    assert second.counting != "unanimity"


def test_who_took_leave_did_not_vote(read):
    (event,) = read("departure").events
    assert side(event, "favor") == ["Helena", "Inês", "Joaquim", "Marta"]


def test_a_substitute_who_declined_did_not_vote(read):
    result = read("substitute-declined")
    assert side(result.events[0], "favor") == ["Artur", "Berta", "Caio", "Dulce", "Edgar"]
    assert "Fausto Gil Neto" in [each.name for each in result.meeting.attendance if each.status == "absent"]


def test_a_surname_may_be_a_word(read):
    attendance = read("surname-is-a-word").meeting.attendance
    assert [each.name for each in attendance if each.status == "present"][2::3] == ["Inês Falcão Prata"]
    assert len(attendance) == 5


def test_the_junta_has_no_vote_in_the_assembly(read):
    (event,) = read("junta-at-the-assembly").events
    assert side(event, "favor") == ["Abel", "Berta", "Carlos", "Dália", "Ernesto", "Fátima", "Joana"]


@pytest.mark.parametrize(
    ("name", "chair", "votes"), [("brazilian-chair", "Osvaldo", 8), ("portuguese-chair", "Helena", 5)]
)
def test_only_a_portuguese_chair_votes(read, name, chair, votes):
    in_favour = side(read(name).events[0], "favor")
    assert (chair in in_favour, len(in_favour)) == (name == "portuguese-chair", votes)


def test_a_year_may_be_wrapped(read):
    assert read("wrapped-year").meeting.date.value == "2025-03-20"
