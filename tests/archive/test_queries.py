import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from pydantic import ValidationError

from hybrid_ie import HybridIEError
from hybrid_ie.archive import Archive, NotInArchive, VoteQuery


@pytest.fixture
def filled(archive, minute):
    march = minute("Orçamento anual: aprovar, com o voto contra Rui Lobo", "feira: aprovar por unanimidade")
    march.events[1].follow_on = True
    archive.store("march", march)
    items = "licença: indeferir, com o voto contra Zé Ninguém", "ponte: aprovar"
    archive.store("may", minute(*items, date="2024-05-31", municipality="São Brás do Vale"))
    return archive


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ({}, "Orçamento/Rui feira/Ana feira/Rui licença/Zé ponte/None"),
        ({"voter": "ANA SA"}, "feira/Ana"),
        ({"voter": "ana  de sa\u0301"}, "feira/Ana"),
        ({"voter": "ze"}, "licença/Zé"),
        ({"voter": "Mari"}, "feira/Ana"),
        ({"voter": "%"}, ""),
        ({"voter": "rui", "stance": "against"}, "Orçamento/Rui"),
        ({"party": "ps"}, "feira/Ana"),
        ({"party": "Partido Socialista"}, "feira/Ana"),
        ({"voter": "R. Lobo"}, "Orçamento/Rui feira/Rui"),
        ({"party": "cds"}, "Orçamento/Rui feira/Rui"),
        ({"municipality": "sao bras do vale"}, "licença/Zé ponte/None"),
        ({"since": "2024-04", "until": "05/2024"}, "licença/Zé ponte/None"),
        ({"until": "5/3/2024", "follow_ons": False}, "Orçamento/Rui"),
        ({"since": "2025"}, ""),
        ({"outcome": "rejected"}, "licença/Zé"),
        ({"subject": "anual orcam"}, "Orçamento/Rui"),
        ({"subject": "'%"}, ""),
        ({"contested": True}, "Orçamento/Rui licença/Zé"),
        ({"needs_review": True}, "licença/Zé"),
    ],
)
def test_filters(filled, filters, expected):
    rows = list(filled.votes(VoteQuery(**filters)))
    assert [f"{row.subject.split()[0]}/{row.voter and row.voter.split()[0]}" for row in rows] == expected.split()
    assert filled.count(VoteQuery(**filters)) == len({row.subject for row in rows})


@pytest.mark.parametrize("day", ["ontem", "2024-13", "30/02/2024"])
def test_a_bad_date_is_refused(day):
    with pytest.raises(ValidationError):
        VoteQuery(since=day)


def test_a_row_cites_its_source_and_shows_the_action(filled):
    (row,) = filled.votes(offset=2, limit=1)
    assert (row.file, row.page, row.action, row.stance) == ("may", 1, "indeferir", "against")
    assert row.quote == "A Câmara deliberou indeferir, com o voto contra Zé Ninguém."


def test_totals_keep_stated_and_inferred_apart(filled):
    found = [(each.name, each.resolved, each.stated.against, each.inferred.favor) for each in filled.totals()]
    assert found == [("Zé Ninguém", False, 1, 0), ("Ana Maria de Sá", True, 0, 1), ("Rui Pedro Lobo", True, 1, 1)]


def test_totals_join_spellings_but_not_namesakes(archive, minute):
    people = [("RUI LOBO", "1", "A"), ("Rui Lobo", "1", "A"), ("Rui Lobo", "2", "A"), ("Rui Lobo", "1", "B")]
    for day, (name, person_id, town) in enumerate(people, 1):
        result = minute("obra: aprovar, com o voto contra Rui Lobo", date=f"2024-01-0{day}", municipality=town)
        result.events[0].voters[0].person, result.events[0].voters[0].person_id = name, person_id
        archive.store(str(day), result)
    assert [total.stated.against for total in archive.totals()] == [2, 1, 1]


def test_agreement_leaves_out_the_absent(archive, minute):
    result = minute(*(f"obra {number}: aprovar por unanimidade" for number in range(4)))
    result.events[0].voters[0].stance, result.events[1].voters[0].stance = "against", "absent"
    archive.store("a", result)
    (pair,) = archive.agreement(VoteQuery(voter="rui")).pairs
    assert (pair.shared, pair.same, pair.inferred) == (3, 2, 3)


def test_deleting_a_document_removes_its_votes(filled):
    filled.delete("march")
    assert {row.file for row in filled.votes()} == {"may"}
    with pytest.raises(NotInArchive):
        filled.get("march")


def test_threads_share_an_archive(archive, minute):
    def work(day):
        archive.store(str(day), result := minute("obra: aprovar", date=f"2024-01-{day}"))
        archive.confirm(str(day), result.events[0].voting.start)

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(work, range(10, 26)))
    assert [row.checked for row in archive.votes()] == ["confirmed"] * 16


def test_other_files_are_refused_and_left_alone(archive, tmp_path):
    (text := tmp_path / "ata.txt").write_text("Ata da reunião " * 20)
    for name, sql in {"other.db": "CREATE TABLE t (a)", "votes.db": "PRAGMA user_version = 99"}.items():
        with closing(sqlite3.connect(tmp_path / name)) as connection:
            connection.execute(sql)
    for name, message in {"ata.txt": "not a database", "other.db": "another program", "votes.db": "version 99"}.items():
        with pytest.raises(HybridIEError, match=message):
            Archive(tmp_path / name)
    assert text.read_text() == "Ata da reunião " * 20


@pytest.mark.parametrize(
    ("vote", "sides", "expected"),
    [
        ({"outcome": "rejected", "carried": False}, ["favor"], True),
        ({"outcome": "rejected"}, ["favor"], True),
        ({"outcome": "rejected", "counts": {"favor": 2}}, [], True),
        ({"outcome": "other", "carried": False}, ["favor"], True),
        ({"outcome": "approved", "counting": "unanimity"}, ["abstention"], True),
        ({"outcome": "approved", "counting": "unanimity"}, ["favor", "against"], True),
        ({"outcome": "rejected", "carried": True}, ["favor"], False),
        ({"outcome": "rejected", "carried": False, "counting": "unanimity"}, ["against"], False),
        ({"outcome": "rejected", "counts": {"favor": 0, "against": 9}}, [], False),
        ({"outcome": "approved", "counts": {"favor": 9, "against": 0}}, ["favor", "absent"], False),
    ],
)
def test_a_vote_is_contested_whenever_someone_took_another_side(archive, minute, vote, sides, expected):
    result = minute("obra: aprovar por unanimidade")
    (event,) = result.events
    voters = [voter.model_copy(update={"stance": side}) for voter, side in zip(event.voters, sides, strict=False)]
    result.events = [event.model_copy(update={"counting": None, "voters": voters} | vote)]
    archive.store("a", result)
    assert archive.count(VoteQuery(contested=True)) == expected


def test_an_archive_needs_no_shared_memory_and_a_slow_reader_keeps_no_writer_waiting(filled, tmp_path):
    for result in filled.results():
        filled.confirm(result.id, result.events[0].voting.start)
        assert [file.name for file in tmp_path.iterdir()] == ["votes.db"]
    assert sum(summary.corrections for summary in filled.documents()) == 2
    with closing(sqlite3.connect(tmp_path / "votes.db")) as connection:
        assert connection.execute("PRAGMA journal_mode").fetchone() == ("delete",)


def test_a_beginning_finds_a_name_only_where_no_whole_word_does(archive, minute):
    archive.store("a", minute("o muro: aprovar. Votou contra Ana Sá", "a ponte: aprovar. Votou contra Anabela Farraia"))

    def found(**filters):
        return {row.voter for row in archive.votes(VoteQuery(**filters))}

    assert found(voter="farr") == found(voter="anab farr", municipality="vila ser") == {"Anabela Farraia"}
    assert found(voter="ana") == {"Ana Maria de Sá"}
    assert found(voter="rraia") == found(voter="-") == found(municipality="vila z") == set()
