import json
from typing import get_args

import pytest

from hybrid_ie.archive import MeetingChange, Seat
from hybrid_ie.archive.councils.records import MeetingDoubt
from hybrid_ie.archive.people.records import Resemblance
from hybrid_ie.cli import main
from hybrid_ie.core.messages import say
from hybrid_ie.core.result import Attendee, Review
from hybrid_ie.output.wording import shared
from hybrid_ie.readers import read_bytes

AGREED, DISPUTED = "aprovar por unanimidade", "aprovar. Votou contra Rui Lobo"


@pytest.fixture
def filled(archive, minute):
    how = {"a ata": AGREED, "o muro": AGREED, "a fonte": AGREED, "a ponte": DISPUTED, "a taxa": DISPUTED}
    result = minute(*(f"{subject}: {words}" for subject, words in how.items()))
    minutes, wall, _, bridge, rate = result.events
    minutes.kind, bridge.confidence = "minutes", 0.9
    for event in (minutes, wall, rate):
        event.confidence, event.review = 0.5, [Review.LOW_CONFIDENCE]
    archive.store("/home/ana/ata.pdf", result)
    return archive


def of_kind(archive, kind):
    return [check for check in archive.queue().checks if check.kind == kind]


def test_a_contested_vote_comes_before_one_that_is_only_in_doubt(filled):
    checks = of_kind(filled, "vote")
    assert [check.about for check in checks] == ["a taxa", "a ponte", "o muro", "a ata"]
    assert [reason.code for reason in checks[0].reasons] == ["contested_vote", "low_confidence"]


def test_a_checked_vote_leaves_and_an_undo_brings_it_back(filled):
    before = filled.queue()
    first = of_kind(filled, "vote")[0]
    filled.confirm(first.key, first.at)
    assert filled.queue().checks == [check for check in before.checks if check != first]
    filled.undo(first.key)
    assert filled.queue() == before


def test_it_is_read_in_pages_and_by_municipality(filled, minute):
    filled.store("b.pdf", minute(f"o cais: {DISPUTED}", municipality="Vila Alta"))
    whole = filled.queue()
    assert whole.total == len(whole.checks)
    assert [
        check for at in range(0, whole.total, 2) for check in filled.queue(offset=at, limit=2).checks
    ] == whole.checks
    assert {check.source for check in filled.queue(municipality="vila alta").checks} == {"b.pdf"}
    assert "/home" not in whole.public().model_dump_json()


def test_what_was_not_read_is_in_it(archive, minute):
    archive.store("vazia.pdf", next(read_bytes(b"", "vazia.pdf")))
    result = minute(f"o muro: {AGREED}")
    result.warnings = [say("page_corrupt", page=4), say("embedded_file")]
    archive.store("ata.pdf", result)
    reasons = {check.source: [reason.code for reason in check.reasons] for check in of_kind(archive, "document")}
    assert reasons == {"ata.pdf": ["page_corrupt"], "vazia.pdf": ["empty_file", "failed_document"]}


def test_the_command_words_each_reason(filled, tmp_path, capsys):
    command = ["archive", "queue", "--db", str(tmp_path / "votes.db")]
    assert main(command) == 0
    assert "The model is not sure of this reading." in capsys.readouterr().out
    assert main([*command, "--limit", "2", "--format", "jsonl"]) == 0
    out, err = capsys.readouterr()
    assert {(row["about"], row["file"]) for row in map(json.loads, out.splitlines())} == {
        ("a taxa", "ata.pdf"),
        ("", "ata.pdf"),
    }
    assert "these are the first 2" in err
    assert {*MeetingDoubt, *get_args(Resemblance)} <= shared().keys()


def test_a_missing_list_ranks_by_the_votes_that_hang_on_it(archive, minute):
    archive.store("calma.pdf", minute(f"o muro: {AGREED}"))
    archive.store("renhida.pdf", minute(f"o cais: {DISPUTED}", date="2024-04-02", number="8"))
    first, second = of_kind(archive, "attendance")
    assert (first.source, second.source) == ("renhida.pdf", "calma.pdf")
    archive.correct_meeting(first.key, first.at, MeetingChange(attendance=[Seat(name="Rui Pedro Lobo")]))
    assert of_kind(archive, "attendance") == [second]


def test_a_date_that_contradicts_the_run_of_numbers_is_in_it_until_it_is_corrected(archive, minute):
    for number, date in enumerate(
        ["2024-01-09", "2024-02-06", "2024-09-03", "2024-04-02", "2024-05-07", "2024-06-04"], 1
    ):
        archive.store(f"{number}.pdf", minute(f"a obra {number}: {AGREED}", date=date, number=str(number)))
    [check] = of_kind(archive, "meeting")
    assert (check.source, [reason.code for reason in check.reasons]) == ("3.pdf", ["date_out_of_order"])
    archive.correct_meeting(check.key, check.at, MeetingChange(date="2024-03-05"))
    assert not of_kind(archive, "meeting")


def test_two_people_who_may_be_one_are_in_it_once_until_someone_says(archive, minute):
    lists = [["Rui Pedro Lobo", "Rui Manuel Lobo"], ["Rui Lobo"]]
    for number, names in enumerate(lists, 1):
        result = minute(date=f"2024-0{number}-05", number=str(number))
        members = ["Abel Prata", "Dulce Uva", *names]
        result.meeting.attendance = [Attendee(start=0, end=0, text="", name=name, status="present") for name in members]
        archive.store(str(number), result)
    first, second = of_kind(archive, "person")
    assert all("Rui Lobo" in check.about.split(" / ") for check in (first, second))
    assert not archive.queue(municipality="Vila Alta").checks
    archive.keep_apart(*first.people)
    assert first not in of_kind(archive, "person")
