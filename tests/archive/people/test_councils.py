"""Which council a minute is of, and whether its date can be right."""

import pytest

from hybrid_ie.archive import MeetingChange, VoteQuery
from hybrid_ie.core.messages import say
from hybrid_ie.core.result import Fact

OTHERS = ["Bento Uva", "Célia Xisto", "Nuno Zarco", "Olga Varela", "Tiago Rebelo"]
UNNAMED = {"town": None, "body": None}


def councils(archive):
    return [(meeting.municipality, meeting.body) for meeting in archive.meetings()]


def doubts(archive):
    return {meeting.number: meeting.doubts for meeting in archive.meetings() if meeting.doubts}


def test_a_minute_takes_its_council_and_body_from_those_that_share_its_members(fill, sitting):
    archive = fill(
        sitting(1, **UNNAMED), sitting(2, town=None), sitting(3, body=None), sitting(4, OTHERS, town="Sobro")
    )
    assert councils(archive) == [("Vila Serena", "Câmara Municipal")] * 3 + [("Sobro", "Câmara Municipal")]
    assert archive.count(VoteQuery(municipality="vila serena")) == 3
    assert {(row.municipality, row.body) for row in archive.votes(VoteQuery(until="2022-01"))} == {councils(archive)[0]}
    assert (
        archive.get("1.txt").result.meeting.municipality.value == archive.summary("1.txt").municipality == "Vila Serena"
    )
    archive.delete("3.txt")
    assert councils(archive)[0] == (None, "Câmara Municipal")


def test_two_councils_with_no_name_keep_their_namesakes_apart(fill, sitting):
    archive = fill(sitting(1, **UNNAMED), sitting(2, ["Rui Lobo", *OTHERS[1:]], **UNNAMED))
    assert len({meeting.council for meeting in archive.meetings()}) == 2
    assert [total.name for total in archive.totals()].count("Rui Lobo") == 2


@pytest.mark.parametrize(("day", "town"), [("2026-01-06", "Vila Serena"), ("2022-01-20", None)])
def test_a_few_shared_members_join_another_term_but_not_a_body_that_meets_alongside(fill, sitting, bench, day, town):
    later = sitting(2, [*bench()[:3], *OTHERS[:4]], day=day, **UNNAMED)
    assert councils(fill(sitting(1), later))[1][0] == town


def test_the_text_stands_against_its_members_and_goes_to_review(fill, sitting):
    archive = fill(sitting(1), sitting(2), sitting(3, town="Sobro"), sitting(4, **UNNAMED))
    assert [town for town, _ in councils(archive)] == ["Vila Serena", "Vila Serena", "Sobro", "Vila Serena"]
    assert doubts(archive) == {"3": ["council_differs"]}
    archive.correct_meeting("3.txt", 0, MeetingChange(municipality="Vila Serena"))
    assert (doubts(archive), len(archive.totals())) == ({}, 5)


def test_a_minute_that_two_councils_fit_alike_takes_neither(fill, sitting):
    assert councils(fill(sitting(1), sitting(2, town="Sobro"), sitting(3, **UNNAMED)))[2] == (None, None)


@pytest.mark.parametrize(
    ("days", "expected"),
    [
        ({1: "2022-02-01", 2: "2022-03-01", 3: "2022-01-10", 4: "2022-05-01"}, ["3"]),
        ({1: "2022-02-01", 2: "2022-04-01", 3: "2022-03-01", 4: "2022-05-01"}, ["2", "3"]),
        ({901: "2022-02-01", 902: "2022-02-09", 903: "2012-03-01", 904: "2022-04-01"}, ["903"]),
        ({25: "2022-12-01", 26: "2022-12-15", 1: "2023-01-05", 2: "2023-01-05"}, []),
        ({98: "2021-09-01", 99: "2021-09-15", 1: "2021-10-20", 2: "2021-11-03"}, []),
    ],
)
def test_dates_against_the_run_of_numbers(fill, sitting, days, expected):
    archive = fill(*(sitting(number, day=day) for number, day in days.items()))
    assert doubts(archive) == {number: ["date_out_of_order"] for number in expected}
    assert archive.gaps().doubtful_meetings == len(expected)


def test_a_repeated_number_and_two_dates_are_in_doubt_until_a_person_says(fill, sitting):
    again, twice_dated = sitting(2), sitting(3)
    again.meeting.number = Fact.unquoted("1")
    twice_dated.warnings.append(say("two_dates", used="2022-02-15", other="2022-02-16"))
    redated = sitting(4, day="2022-03-02").model_copy(update={"id": "copy.txt"})
    archive = fill(sitting(1), again, twice_dated, sitting(4), redated)
    assert [each.doubts for each in archive.documents()] == [["number_repeated"]] * 2 + [["dates_differ"]] * 3
    archive.correct_meeting("2.txt", 0, MeetingChange(number="2"))
    archive.correct_meeting("3.txt", 0, MeetingChange(date="2022-02-15"))
    archive.correct_meeting("copy.txt", 0, MeetingChange(date="2022-03-01"))
    assert doubts(archive) == {}
