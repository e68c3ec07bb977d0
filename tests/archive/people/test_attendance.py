"""Who attended, what is not known, and a person's corrections of a meeting."""

import json

import pytest
from pydantic import ValidationError

from hybrid_ie.archive import MeetingChange, Seat, StaleReading, VoteQuery
from hybrid_ie.cli import main
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.result import Review
from hybrid_ie.record.people.roster import Roster, Term


def seats(archive, key="1.txt", **statuses):
    listed = map(Seat.of, archive.get(key).result.meeting.attendance)
    return [seat.model_copy(update={"status": statuses.get(seat.name.split()[0], seat.status)}) for seat in listed]


def in_favour(stored, vote=0):
    return {voter.person.split()[0] for voter in stored.result.events[vote].voters if voter.stance == "favor"}


def test_attendance_counts_each_meeting_once_and_cites_it(fill, sitting, bench, tmp_path, capsys):
    minutes = [sitting(1), sitting(2, ["Ana Sá (PS)", "-Abel Prata (PS)", *bench()[2:]])]
    archive = fill(*minutes, minutes[0].model_copy(update={"id": "copy.txt"}))
    assert main(["votes", "--db", str(tmp_path / "votes.db"), "--attendance", "--format", "jsonl"]) == 0
    abel, ana, *_ = map(json.loads, capsys.readouterr().out.splitlines())
    counts = [[row[name] for name in ("name", "present", "absent", "chaired")] for row in (abel, ana)]
    assert counts == [["Abel Prata", 1, 1, 1], ["Ana Sá", 2, 0, 1]]
    source = abel["meetings"][1]
    assert (source["file"], minutes[1].text[source["start"] : source["end"]]) == ("2.txt", "Abel Prata")
    total = archive.totals(VoteQuery(voter="abel"))[0]
    assert (total.inferred.favor, total.inferred.absent, total.stated.absent, total.unknown) == (1, 0, 0, 0)
    assert (
        main(["votes", "--db", str(tmp_path / "votes.db"), "--attendance", "--voter", "abel", "--since", "2022-02"])
        == 0
    )
    assert "2022-02-01 (2.txt)" in capsys.readouterr().out
    assert main(["votes", "--db", str(tmp_path / "votes.db"), "--attendance", "--contested"]) == 2


def test_every_total_counts_the_votes_that_are_not_known(fill, sitting):
    unnamed, unlisted = sitting(2, against=["dois vereadores"]), sitting(3, [], against=["Rui Lobo"])
    archive = fill(sitting(1), unnamed, unlisted, sitting(4))
    people = {total.name: total for total in archive.totals() if total.resolved}
    assert [(people[name].inferred.favor, people[name].unknown) for name in ("Ana Sá", "Rui Lobo")] == [(3, 3), (3, 2)]
    assert people["Rui Lobo"].stated.against == 1
    assert [total.unknown for total in archive.totals(VoteQuery(voter="ana", contested=True))] == [2]
    assert [total.unknown for total in archive.totals(VoteQuery(voter="rui", stance="against"))] == [2]


def test_inferred_votes_follow_a_corrected_list_through_a_new_model_and_back(fill, sitting):
    archive = fill(minute := sitting(1, against=["Olga Varela"]))
    before = archive.get("1.txt")
    assert before.result.events[1].review == ["unknown_person"]
    change = MeetingChange(attendance=[*seats(archive, Rui="absent"), Seat(name="Olga Varela"), Seat(name="Bento Uva")])
    stored = archive.correct_meeting("1.txt", 0, change, revision=before.revision)
    assert in_favour(stored) == {"Abel", "Ana", "Dulce", "Gaspar", "Olga", "Bento"}
    assert (in_favour(stored, 1), stored.result.events[1].review) == (in_favour(stored) - {"Olga"}, [])
    assert [(each.absent, each.meetings[0].corrected) for each in archive.attendance(VoteQuery(voter="rui"))] == [
        (1, True)
    ]
    with pytest.raises(StaleReading):
        archive.correct_meeting("1.txt", 0, change, revision=before.revision)
    minute.meeting.attendance.pop()
    assert in_favour(fill(minute).get("1.txt")) == in_favour(stored)
    fill(sitting(1, against=["Olga Varela"]))
    assert archive.undo("1.txt") == before


def test_a_checked_vote_follows_too_but_keeps_out_whom_a_person_took_out(fill, sitting):
    archive = fill(minute := sitting(1))
    vote = minute.events[0]
    archive.replace("1.txt", vote.voting.start, vote.model_copy(update={"voters": vote.voters[1:]}))
    change = MeetingChange(attendance=[*seats(archive, Rui="absent"), Seat(name="Bento Uva")])
    (made,) = archive.correct_meeting("1.txt", 0, change).meeting_corrections
    stored = archive.confirm("1.txt", vote.voting.start)
    assert in_favour(stored) == {"Ana", "Dulce", "Gaspar", "Bento"}
    assert in_favour(archive.undo("1.txt", made.id)) == {"Ana", "Dulce", "Gaspar", "Rui"}


def test_a_tally_that_the_corrected_list_fits_is_no_longer_in_doubt(fill, sitting, bench):
    minute = sitting(1, bench()[:4])
    minute.events[0] = minute.events[0].model_copy(
        update={"counts": {"favor": 5}, "voters": [], "review": [Review.TALLY_MISMATCH]}
    )
    archive = fill(minute)
    stored = archive.correct_meeting(
        "1.txt", 0, MeetingChange(attendance=[*seats(archive), Seat(name="Bento Uva", party="PS")])
    )
    assert (stored.result.events[0].review, len(in_favour(stored))) == ([], 5)


def test_what_a_roster_said_outlives_a_correction(fill, sitting, bench):
    terms = [
        Term(name=name[: name.index(" (")], id=name[0:3], party=name[name.index("(") + 1 : -1]) for name in bench()
    ]
    terms[3] = terms[3].model_copy(update={"other_names": ("Lobinho Verde",)})
    archive = fill(sitting(1, [term.name for term in terms], against=["Lobinho Verde"], roster=Roster(terms)))
    stored = archive.correct_meeting("1.txt", 0, MeetingChange(attendance=seats(archive, Ana="absent")))
    voters = [(voter.person_id, voter.party, voter.stance) for voter in stored.result.events[1].voters]
    assert voters == [
        ("Rui", "PSD", "against"),
        ("Abe", "PS", "favor"),
        ("Dul", "PS", "favor"),
        ("Gas", "PSD", "favor"),
    ]


def test_facts_are_corrected_on_every_copy_and_on_one_meeting_of_a_file(fill, sitting, bound):
    first, second = sitting(1), sitting(2)
    archive = fill(bound(first, second), second)
    change = MeetingChange(date="2022-02-03", number="2-A", body="Assembleia Municipal")
    stored = archive.correct_meeting("livro.pdf", len(first.text) + 5, change)
    assert [(each.date, each.number, each.body) for each in stored.meetings] == [
        ("2022-01-18", "1", "Câmara Municipal"),
        ("2022-02-03", "2-A", "Assembleia Municipal"),
    ]
    assert archive.meeting(stored.meetings[1].id).corrected == ["body", "date", "number"]
    archive.delete("livro.pdf")
    assert archive.purge() == 0
    assert {(row.date, row.meeting, row.body) for row in archive.votes()} == {
        ("2022-02-03", "2-A", "Assembleia Municipal")
    }
    assert archive.undo("2.txt").summary.date == "2022-02-01"


def test_a_later_meetings_correction_is_not_laid_on_an_earlier_one(fill, sitting, bound):
    book = bound(first := sitting(1), sitting(2))
    archive = fill(book)
    archive.correct_meeting("livro.pdf", len(first.text), MeetingChange(date="2022-02-03"))
    as_one = book.model_copy(deep=True)
    as_one.set_meetings(as_one.meetings[:1])
    assert (fill(as_one).meetings()[0].date, archive.gaps().unfit_corrections) == ("2022-01-18", 1)
    assert fill(book).meetings()[1].date == "2022-02-03"


def test_changes_that_make_no_sense_are_refused(fill, sitting):
    archive = fill(sitting(1))
    for fields in ({"date": "2022-02-30"}, {"number": " "}, {"attendance": [{"name": "a\nb"}]}, {"town": "Sobro"}):
        with pytest.raises(ValidationError):
            MeetingChange(**fields)
    for change, words in [(MeetingChange(), "is to change"), (MeetingChange(attendance=seats(archive) * 2), "twice")]:
        with pytest.raises(HybridIEError, match=words):
            archive.correct_meeting("1.txt", 0, change)
    assert archive.get("1.txt").meeting_corrections == []
