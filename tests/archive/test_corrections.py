import pytest

from hybrid_ie import HybridIEError
from hybrid_ie.archive import Archive, NotInArchive, StaleReading, VoteQuery
from hybrid_ie.core.document import Quote
from hybrid_ie.core.result import Attendee, Fact

POOL, ROAD = "piscina nova: aprovar, com o voto contra Ana Sá", "estrada velha: aprovar, com o voto contra Ana Sá"
FAIR = "feira anual: aprovar por unanimidade"


def stances(archive):
    return [(row.subject, row.stance, row.checked) for row in archive.votes(VoteQuery(voter="Ana"))]


def abstain(archive, key, position):
    event = archive.get(key).result.events[position]
    event.voters[0].stance = "abstention"
    return archive.replace(key, event.voting.start, event)


def test_a_correction_shows_everywhere_after_reopening_and_can_be_undone(archive, minute, tmp_path):
    archive.store("a", minute(POOL, ROAD))
    abstain(archive, "a", 1)
    reopened = Archive(tmp_path / "votes.db")
    assert stances(reopened) == [("piscina nova", "against", None), ("estrada velha", "abstention", "corrected")]
    assert reopened.totals()[0].stated.abstention == 1
    assert reopened.undo("a").corrections == []
    assert reopened.totals()[0].stated.against == 2
    with pytest.raises(NotInArchive):
        reopened.undo("a")


def test_confirming_takes_a_vote_out_of_review(archive, minute):
    archive.store("a", result := minute("obra: aprovar, com o voto contra Zé Ninguém"))
    assert archive.count(VoteQuery(needs_review=True)) == 1
    stored = archive.confirm("a", result.events[0].voting.start)
    assert (stored.result.events[0].checked, stored.summary.to_review) == ("confirmed", 0)
    assert archive.count(VoteQuery(needs_review=True)) == 0


def test_an_added_vote_is_not_doubled_when_a_later_model_finds_it_by_another_word(archive, minute):
    result = minute(POOL, ROAD)
    archive.store("a", result.model_copy(update={"events": result.events[:1]}))
    archive.add("a", result.events[1])
    result.events[1].voting = result.events[1].action
    archive.store("a", result)
    assert stances(archive) == [("piscina nova", "against", None), ("estrada velha", "against", "added")]


def test_removing_a_vote_spares_another_in_the_same_sentence(archive, minute):
    result = minute(POOL)
    second = result.events[0].model_copy(update={"voting": result.events[0].action})
    archive.store("a", result.model_copy(update={"events": [*result.events, second]}))
    assert archive.remove("a", second.voting.start).result.events == result.events
    archive.store("a", result)
    assert archive.get("a").result.events == result.events


@pytest.mark.parametrize(
    "edit",
    [lambda text: "📎 Capa\f" + text, lambda text: text.replace(" deliberou ", "\r\n  deliberou\n")],
    ids=["shifted", "rewrapped"],
)
def test_corrections_follow_their_vote_among_look_alikes(archive, minute, edit):
    archive.store("a", minute(ROAD, FAIR))
    abstain(archive, "a", 0)
    abstain(archive, "a", 1)
    archive.store("a", changed := minute(POOL, ROAD, FAIR, edit=edit))
    assert [stance for _, stance, _ in stances(archive)] == ["against", "abstention", "abstention"]
    for event, fresh in zip(archive.get("a").result.events, changed.events, strict=True):
        event.voters[0].stance, event.checked, event.review = fresh.voters[0].stance, None, []
        assert event.model_copy(update={"incomplete": []}) == fresh


@pytest.mark.parametrize(
    "items",
    [[POOL], [ROAD.replace("aprovar", "indeferir")], [ROAD + ". Votou contra Rui Lobo"], []],
    ids=["gone", "reworded", "extended", "empty"],
)
def test_a_correction_that_no_longer_fits_is_shown_and_comes_back_with_its_text(archive, minute, items):
    archive.store("a", minute(ROAD))
    abstain(archive, "a", 0)
    archive.store("a", changed := minute(*items))
    stored = archive.get("a")
    assert stored.result.events == changed.events
    assert [correction.fits for correction in stored.corrections] == [False]
    assert stored.summary.unfit_corrections == 1
    assert "no longer fit" in stored.result.warnings[0]
    archive.store("a", minute(ROAD))
    assert stances(archive) == [("estrada velha", "abstention", "corrected")]


def test_a_drafts_corrections_pass_to_the_final_minute(archive, minute):
    archive.store("draft", minute(ROAD, draft=True))
    abstain(archive, "draft", 0)
    archive.store("final", minute(POOL, ROAD))
    assert stances(archive) == [("piscina nova", "against", None), ("estrada velha", "abstention", "corrected")]
    archive.undo("final")
    assert archive.get("draft").corrections == []


def test_bad_corrections_are_refused(archive, minute):
    archive.store("a", result := minute(POOL))
    (event,) = result.events
    with pytest.raises(NotInArchive, match="no vote starts"):
        archive.confirm("a", 0)
    with pytest.raises(HybridIEError, match="already record"):
        archive.add("a", event)
    with pytest.raises(HybridIEError, match="not the document's"):
        archive.replace("a", event.voting.start, event.model_copy(update={"subject": Quote(start=0, end=3, text="x")}))
    assert archive.get("a").corrections == []


def test_a_corrected_outcome_drops_what_was_read_with_the_wrong_one(archive, minute):
    result = minute(POOL)
    result.events[0].carried = result.events[0].outcome_inferred = True
    archive.store("a", result)
    archive.replace("a", result.events[0].voting.start, result.events[0].model_copy(update={"outcome": "rejected"}))
    (row,) = archive.votes()
    assert (row.outcome, row.carried, row.outcome_inferred) == ("rejected", None, False)


def test_a_refusal_that_was_read_as_approval_still_carried(archive, minute):
    result = minute("licença: indeferir por unanimidade")
    (event,) = result.events
    event.outcome, event.carried = "approved", True
    archive.store("a", result)
    archive.replace("a", event.voting.start, event.model_copy(update={"outcome": "rejected"}))
    assert [(row.carried, row.stance) for row in archive.votes()] == [(True, "favor")] * 2


@pytest.mark.parametrize(
    "change", [{"counting": "majority"}, {"secret": True}, {"outcome": "rejected"}, {"carried": False}]
)
def test_inferred_votes_do_not_outlive_their_ground(archive, minute, change):
    archive.store("a", result := minute(FAIR))
    archive.replace("a", result.events[0].voting.start, result.events[0].model_copy(update=change))
    assert [row.voter for row in archive.votes()] == [None]


@pytest.mark.parametrize(("name", "totals"), [("Ana Maria Neves de Sá", 1), ("Ana Isabel Sá", 2)])
def test_a_later_roster_completes_a_corrected_voters_name_but_never_swaps_the_person(archive, minute, name, totals):
    archive.store("a", result := minute(POOL, ROAD))
    abstain(archive, "a", 0)
    for event in result.events:
        event.voters[0].person, event.voters[0].person_id = name, "17"
    archive.store("a", result)
    assert len(archive.totals()) == totals


@pytest.mark.parametrize("change", [{"outcome": "rejected"}, {"counting": "majority"}, {"secret": True}])
def test_inferred_votes_return_with_their_ground(archive, minute, change):
    archive.store("a", result := minute(FAIR))
    (event,) = result.events
    (changed,) = archive.replace("a", event.voting.start, event.model_copy(update=change)).result.events
    archive.confirm("a", event.voting.start)
    back = changed.model_copy(update={name: getattr(event, name) for name in change})
    assert archive.replace("a", event.voting.start, back).result.events[0].voters == event.voters


def test_an_inferred_vote_that_a_person_took_out_does_not_return(archive, minute):
    archive.store("a", result := minute(FAIR))
    (event,) = result.events
    for change in ({"voters": event.voters[1:]}, {"outcome": "rejected"}, {"outcome": "approved"}):
        (event,) = archive.replace("a", event.voting.start, event.model_copy(update=change)).result.events
    assert [voter.text for voter in event.voters] == ["Rui Lobo"]


def test_a_vote_inferred_by_elimination_outlives_a_change_of_subject_but_not_of_the_minority(archive, minute):
    result, unanimous = minute(POOL), minute(FAIR)
    (event,) = result.events
    event.voters.append(unanimous.events[0].voters[1].model_copy(update={"ground": event.evidence}))
    archive.store("a", result)
    (event,) = archive.replace("a", event.voting.start, event.model_copy(update={"subject": None})).result.events
    assert [voter.stance for voter in event.voters] == ["against", "favor"]
    changed = event.model_copy(update={"voters": event.voters[1:]})
    assert archive.replace("a", event.voting.start, changed).result.events[0].voters == []


def test_a_change_that_rests_on_a_stale_reading_is_refused(archive, minute):
    archive.store("a", result := minute(POOL, ROAD))
    at, seen = result.events[0].voting.start, archive.get("a").revision
    (first,) = archive.confirm("a", at, revision=seen).corrections
    for change in (lambda: archive.remove("a", at, revision=seen), lambda: archive.undo("a", revision=seen)):
        with pytest.raises(StaleReading):
            change()
    abstain(archive, "a", 0)
    with pytest.raises(StaleReading, match="would undo nothing"):
        archive.undo("a", first.id)
    assert len(archive.get("a").corrections) == 2


def test_a_file_overwritten_by_another_meeting_leaves_the_corrections_with_the_first(archive, minute):
    archive.store("a", minute(ROAD))
    abstain(archive, "a", 0)
    archive.store("a", minute(ROAD, date="2024-03-19", number="8"))
    archive.store("b", minute(ROAD))
    assert [stance for _, stance, _ in stances(archive)] == ["abstention", "against"]


def test_a_correction_opens_and_closes_a_gap_in_the_ballots(archive, minute):
    result = minute("o orçamento: aprovar por unanimidade")
    [read] = result.events
    result.meeting.attendance = [
        Attendee(start=0, end=0, text="", name=voter.person, status="present") for voter in read.voters
    ]
    archive.store("ata.pdf", result)

    def gaps_after(**change):
        [now] = archive.get("ata.pdf").result.events
        archive.replace("ata.pdf", now.voting.start, now.model_copy(update=change))
        return next(archive.votes()).incomplete

    assert gaps_after(secret=True) == ["secret"]
    assert gaps_after(secret=False) == []
    assert gaps_after(counting="majority") == ["not_listed"]


def test_ballots_that_a_correction_takes_away_are_not_put_down_to_the_chair(archive, minute):
    result = minute("o orçamento: aprovar por unanimidade")
    [read] = result.events
    names = ["Olga Mestre", *(voter.person for voter in read.voters)]
    result.meeting.attendance = [Attendee(start=0, end=0, text="", name=name, status="present") for name in names]
    read.incomplete = ["chair"]
    archive.store("ata.pdf", result)
    archive.replace("ata.pdf", read.voting.start, read.model_copy(update={"counting": "majority"}))
    assert next(archive.votes()).incomplete == ["not_listed", "chair"]


@pytest.mark.parametrize(("secret", "gaps"), [(False, ["no_attendance"]), (True, ["secret"])])
def test_a_vote_added_to_a_minute_with_no_attendance_is_incomplete(archive, minute, secret, gaps):
    result = minute(POOL)
    result.meeting.attendance = []
    missed = result.events.pop()
    archive.store("ata.pdf", result)
    archive.add("ata.pdf", missed.model_copy(update={"secret": secret}))
    assert next(archive.votes()).incomplete == gaps


@pytest.mark.parametrize("change", [{}, {"subject": None}], ids=["confirmed", "corrected"])
def test_someone_who_attends_with_no_vote_leaves_no_gap(archive, minute, change):
    result = minute(FAIR, edit=lambda text: text.replace("da Câmara", "da Assembleia"))
    [read] = result.events
    seats = [Attendee(start=0, end=0, text="", name=voter.person, status="present") for voter in read.voters]
    mayor = seats[0].model_copy(update={"name": "Olga Mestre", "role": Fact.unquoted("Presidente da Câmara")})
    result.meeting.attendance, result.meeting.body = [*seats, mayor], Fact.unquoted("Assembleia Municipal")
    archive.store("ata.pdf", result)
    archive.confirm("ata.pdf", read.voting.start)
    if change:
        archive.replace("ata.pdf", read.voting.start, read.model_copy(update=change))
    assert next(archive.votes()).incomplete == []
