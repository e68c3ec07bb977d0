"""One row a person, on evidence."""

import random

import pytest

from hybrid_ie.archive import Archive, NotInArchive, VoteQuery
from hybrid_ie.cli import main
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.record.people.roster import Roster


def named(archive, name):
    (person,) = [each for each in archive.people() if name in [spelling.name for spelling in each.spellings]]
    return person


def stances(archive, key):
    return {row.voter: row.stance for row in archive.votes(VoteQuery(document=key, contested=True))}


@pytest.mark.parametrize(
    ("one", "other", "is_one"),
    [
        ("Rui Lobo (PSD)", "Rui Pedro Tavares Lobo", True),
        ("Rui Pedro (PSD)", "Rui Pedro Lobo (PSD)", True),
        ("Pedro Lobo", "Rui Pedro Lobo", True),
        ("Rui P. Lobo", "Rui Pedro Lobo", True),
        ("Luiz de Souza", "LUÍS SOUSA", True),
        ("Zé Quental", "José Maria Quental", True),
        ("Rui Quentl", "Rui Quental", True),
        ("Rui Qeuntal", "Rui Pedro Quental", True),
        ("Lobinho", "Rui Lobo (Lobinho)", True),
        ("Rui Lobo (PSD)", "Rui Lobo (PAN)", True),
        ("Rui Lobo (PSD)", "Rui Pedro Lobo (PAN)", True),
        ("Paulo Quental", "Paula Quental", False),
        ("Rui Lobo", "Rui Lobo Filho", False),
        ("Rui Pedro (PSD)", "Rui Pedro Lobo (PAN)", False),
        ("Rui Pedro (PSD)", "Rui Lobo (PSD)", False),
        ("Lobo", "Rui Lobo", False),
    ],
)
def test_two_spellings_are_one_person_or_a_doubt(fill, sitting, bench, one, other, is_one):
    archive = fill(sitting(1, bench(Rui=one)), sitting(2, bench(Rui=other)))
    assert len(archive.totals()) == len(archive.people()) == (5 if is_one else 6)
    assert sum(len(person.doubts) for person in archive.people()) == (0 if is_one else 2)


def test_names_far_apart_in_time_are_a_doubt(fill, sitting, bench):
    archive = fill(sitting(1, day="2006-01-10"), sitting(2, bench(Rui="Rui Pedro Lobo")))
    assert [doubt.name for doubt in named(archive, "Rui Lobo").doubts] == ["Rui Pedro Lobo"]


def test_two_names_in_one_meeting_are_two_people(fill, sitting, bench):
    archive = fill(
        sitting(1), sitting(2, bench(Gaspar="Rui Pedro Lobo (PSD)")), sitting(3, bench(Rui="Rui Pedro Lobo (PSD)"))
    )
    one, other = named(archive, "Rui Lobo"), named(archive, "Rui Pedro Lobo")
    assert (one.id != other.id, one.doubts) == (True, [])
    with pytest.raises(HybridIEError, match="sit in one meeting"):
        archive.join_people(one.id, other.id)
    assert archive.people_rulings() == []


@pytest.mark.parametrize(
    ("together", "alone"),
    [(("Rui Pedro Lobo", "Rui Nuno Lobo"), "Rui Lobo"), (("Rui Lobo", "Rui Tavares"), "Rui Tavares Lobo")],
)
def test_a_name_that_fits_two_is_neither(fill, sitting, bench, together, alone):
    archive = fill(sitting(1, bench(Rui=together[0], Gaspar=together[1])), sitting(2, bench(Rui=alone)))
    assert {doubt.name for doubt in named(archive, alone).doubts} == set(together)


def test_namesakes_in_one_list_go_by_their_parties(fill, sitting, bench):
    archive = fill(*(sitting(number, bench(Ana="Rui Lobo (PS)")) for number in (1, 2)))
    rows = [(total.parties, total.inferred.favor) for total in archive.totals(VoteQuery(voter="rui lobo"))]
    assert sorted(rows) == [(["PS"], 2), (["PSD"], 2)]


def test_a_member_who_is_often_spoken_of_by_another_surname(fill, sitting, bench):
    minutes = [sitting(number) for number in (1, 2, 3)]
    archive = fill(*minutes, sitting(4, bench(Gaspar="Gaspar Quental (PSD)")))
    assert len(archive.people()) == 6
    for minute in minutes:
        minute.text += "\nO Vereador Gaspar Quental usou da palavra.\n"
        minute.set_meetings(minute.meetings)
    assert len(fill(*minutes).people()) == 5


def test_terms_follow_a_change_of_party_and_not_a_slip(fill, sitting, bench):
    parties = [" (PSD)", " (PS)", " (PSD)", "", " (PSD)", "", " (PAN)", ""]
    archive = fill(*(sitting(at, bench(Rui=f"Rui Lobo{party}")) for at, party in enumerate(parties, 1)))
    assert [(term.party, term.meetings) for term in named(archive, "Rui Lobo").terms] == [
        ("PSD", 5),
        (None, 1),
        ("PAN", 2),
    ]
    given = [row.party for row in archive.votes(VoteQuery(voter="rui"))]
    assert given == ["PSD", "PS", "PSD", "PSD", "PSD", None, "PAN", "PAN"]


def test_a_party_from_another_minute_places_a_groups_vote_but_not_across_an_election(fill, sitting, bench):
    bare = [name.partition(" (")[0] for name in bench()]
    against = ["Vereadores do PSD"]
    archive = fill(sitting(2, bare, against=against), sitting(3, bare, against=against, day="2026-02-03"))
    assert stances(archive, "2.txt") == {"Vereadores do PSD": "against"}
    fill(sitting(1, bench(Rui="Rui Pedro Lobo (PSD)")))
    found = stances(archive, "2.txt")
    assert [found[name] for name in ("Rui Pedro Lobo", "Gaspar Seixas", "Ana Sá")] == ["against", "against", "favor"]
    assert stances(archive, "3.txt") == {"Vereadores do PSD": "against"}
    archive.delete("1.txt")
    assert stances(archive, "2.txt") == {"Vereadores do PSD": "against"}


def test_a_voter_under_another_name_is_found_on_the_list(fill, sitting, bench):
    archive = fill(sitting(1, against=["Rui Pedro"]), sitting(2, bench(Rui="Rui Pedro Lobo (PSD)")))
    rows = list(archive.votes(VoteQuery(document="1.txt", contested=True)))
    assert [(row.voter, row.as_written, row.review) for row in rows if row.stance == "against"] == [
        ("Rui Pedro Lobo", "Rui Pedro", [])
    ]
    assert len(rows) == 5


def test_a_guest_is_no_member_and_a_stand_in_is(fill, sitting, bench):
    usual = [sitting(number) for number in range(1, 7)]
    guest = sitting(7, [*bench()[:2], "Bento Uva", *bench()[2:]])
    archive = fill(*usual, guest, sitting(8, bench(Rui="Olga Varela (PSD)")))
    assert "Bento Uva" in [voter.person for voter in guest.events[0].voters]
    assert {row.voter for row in archive.votes()} == {each.name for each in archive.attendance()}
    assert {"Bento Uva", "Olga Varela"} & {total.name for total in archive.totals()} == {"Olga Varela"}
    assert [meeting.number for meeting in archive.meetings() if meeting.doubts] == ["7"]


def test_two_names_that_ran_together_are_parted(fill, sitting, bench):
    archive = fill(sitting(1), sitting(2, [*bench()[:3], "Rui Lobo Gaspar Seixas (PSD)"]))
    assert [total.inferred.favor for total in archive.totals()] == [2] * 5
    assert archive.attendance(VoteQuery(voter="gaspar"))[0].meetings[1].quote == "Gaspar Seixas"


def test_words_that_name_nobody_have_no_total_and_a_group_has(fill, sitting):
    archive = fill(sitting(1, against=["Barraca Armada", "Vereador do PAN"]))
    (group,) = [total for total in archive.totals() if not total.resolved]
    assert [row.voter for row in archive.votes(VoteQuery(person=group.id))] == [group.name] == ["Vereador do PAN"]
    assert "Barraca Armada" in stances(archive, "1.txt")


def test_a_reviewer_joins_splits_and_undoes(fill, sitting, bench):
    minutes = [sitting(1), sitting(2, bench(Rui="Tio Nelo (PSD)")), sitting(3, bench(Rui="Rui Pedro Lobo (PSD)"))]
    archive = fill(*minutes)
    before, nelo = archive.people(), named(archive, "Tio Nelo")
    joined = archive.join_people(nelo.id, named(archive, "Rui Lobo").id)
    fill(*minutes)  # as after a change of model
    assert archive.person(nelo.id).name == "Rui Pedro Lobo"
    assert archive.count(VoteQuery(person=nelo.id)) == archive.count(VoteQuery(voter="nelo")) == 3
    split = archive.split_person(nelo.id, ["Rui Lobo"])
    assert (archive.count(VoteQuery(person=nelo.id)), named(archive, "Rui Lobo").doubts) == (2, [])
    assert archive.people_rulings(nelo.id) == [split, joined]
    for ruling in (joined, split):
        archive.undo_people_ruling(ruling.id)
    assert archive.people() == before


def test_rulings_that_make_no_sense_are_refused(fill, sitting):
    archive = fill(sitting(1), sitting(2, town="Sobro"))
    one, *_, other = (person.id for person in archive.people())
    for refused, words in [
        (lambda: archive.join_people(one, one), "one person already"),
        (lambda: archive.join_people(one, other), "different councils"),
        (lambda: archive.split_person(one, ["Abel Prata"]), "leave others"),
        (lambda: archive.split_person(one, ["Ninguém"]), "not one of"),
    ]:
        with pytest.raises(HybridIEError, match=words):
            refused()
    for missing in (
        lambda: archive.person("x"),
        lambda: archive.meeting(""),
        lambda: archive.undo_people_ruling(10**30),
    ):
        with pytest.raises(NotInArchive):
            missing()


@pytest.fixture(scope="module")
def years(sitting, bench):
    bare = [name.partition(" (")[0] for name in bench()]
    return [
        sitting(1, town=None, body=None, against=["Rui Pedro"]),
        sitting(2, bench(Rui="Rui Pedro Lobo (PSD)", Ana="-Ana Maria de Sá (PS)"), town=None),
        sitting(3, bare, against=["Vereadores do PSD"], body=None),
        sitting(4, bench(Gaspar="Gaspar Seixaz (PAN)", Dulce="Dulce Farya"), day="2022-01-05"),
        sitting(5, bench(Ana="Ana Rita Sá (PS)")),
        sitting(6, [*bench()[:3], "Rui Lobo Gaspar Seixas (PSD)"], town=None),
        sitting(7, [], against=["Dulce Faria"]),
        sitting(8, ["Rui Lobo (PS)", "Célia Xisto (PS)", "Nuno Zarco (PAN)"], town="Sobro"),
        sitting(9, [*bench()[:2], "Bento Uva", *bench()[2:]], town=None, body=None),
    ]


def record(archive):
    documents = list(map(archive.get, archive.keys()))
    return (
        archive.people(),
        archive.meetings(),
        archive.totals(),
        archive.attendance(),
        list(archive.results()),
        documents,
    )


@pytest.mark.parametrize("seed", range(4))
def test_the_order_of_arrival_plays_no_part(fill, years, sitting, bench, tmp_path, seed):
    """Nor does it that the archive was asked in between, or once held a minute that it no longer does."""
    shuffled = Archive(tmp_path / "shuffled.db")
    passing = sitting(10, bench(Rui="Rui Nuno Lobo (PAN)"), town="Outeiro")
    for result in random.Random(seed).sample([*years, passing], len(years) + 1):
        shuffled.store(result.id, result)
        shuffled.settle()
    shuffled.delete(passing.id)
    assert record(shuffled) == record(fill(*years))


@pytest.mark.parametrize("name", ["roster.csv", "roster.xlsx", "roster"])
def test_the_roster_that_it_writes_is_read_back(fill, sitting, bench, tmp_path, capsys, name):
    lists = [
        bench(),
        bench(Rui="Rui Pedro Lobo (PSD)"),
        bench(Rui="Zé Quental (PSD)", Ana="Ana Sá (PAN)"),
        bench(Rui="José Quental (PSD)", Ana="Ana Sá (PAN)"),
    ]
    archive = fill(*(sitting(number, members) for number, members in enumerate(lists, 1)))
    before = archive.totals()
    assert main(["people", "--db", str(tmp_path / "votes.db"), "--output", str(tmp_path / name)]) == 0
    roster = Roster.read(tmp_path / name)
    again = [sitting(number, members, roster=roster) for number, members in enumerate(lists, 1)]
    assert [each.warnings for each in again] == [[]] * 4
    assert fill(*again).totals() == before
    next_one = sitting(9, [member.partition(" (")[0] for member in bench()], roster=roster)
    assert {("Ana Sá", "PAN"), ("Rui Pedro Lobo", "PSD")} < {
        (each.person, each.party) for each in next_one.events[0].voters
    }
    assert main(["people", "--db", str(tmp_path / "votes.db")]) == 0
    assert "2022-02-15 to 2022-03-01 PAN" in capsys.readouterr().out
