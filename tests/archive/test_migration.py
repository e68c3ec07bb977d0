"""`schema_1/votes.db` was written by 0.2.0 from invented minutes, and `votes.jsonl` is what that version gave from it.

It holds the example as text and as PDF with corrections made on each, a minute whose text changed after it was
corrected, and a file that failed.

`schema_2/` is the same from 0.3.0. It holds a minute that was corrected on a copy since deleted, a book of two with a
vote removed, a minute ruled a copy, one that names no council and spells a member in full, and one that was deleted.

`schema_3/` is the same from 0.4.0. It holds three minutes with a vote confirmed, one removed, one made secret and a
date corrected, a ruling on people and one on privacy, and votes on several papers.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from hybrid_ie.archive import Archive, VoteQuery
from hybrid_ie.archive.storage import migration
from hybrid_ie.core.result import Fact

OLD, LATER = Path(__file__).with_name("schema_1"), Path(__file__).with_name("schema_2")
THIRD = Path(__file__).with_name("schema_3")
TEXT, PDF, CHANGED = "/home/ana/atas/ata.txt", "/home/ana/atas/2025/ata.pdf", "/home/ana/atas/2024/ata.pdf"


@pytest.fixture
def path(tmp_path):
    return shutil.copyfile(OLD / "votes.db", tmp_path / "old.db")


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump()), connection.execute("PRAGMA user_version").fetchone()


def test_it_opens_whole(path):
    archive = Archive(path)
    columns, *expected = map(json.loads, (OLD / "votes.jsonl").read_text("utf-8").splitlines())
    assert [[getattr(row, name) for name in columns] for row in archive.votes()] == expected
    assert [(each.id, each.fits) for each in archive.get(PDF).corrections] == [(1, True), (2, True), (3, True)]
    assert [(each.id, each.fits) for each in archive.get(CHANGED).corrections] == [(4, True), (5, False)]
    assert archive.get(TEXT).summary.duplicate_of == PDF
    assert (archive.delete(TEXT), archive.undo(PDF).summary.events) == (0, 8)
    assert path.read_bytes()[18:20] == b"\1\1"  # no longer WAL


def test_it_cites_no_local_path(path):
    archive = Archive(path)
    assert {row.file for row in archive.votes()} == {"2024/ata.pdf", "2025/ata.pdf"}
    assert not any("/home" in archive.get(key).public().model_dump_json() for key in archive.keys(""))


def test_an_old_correction_does_not_hide_the_kind_and_matter_that_a_new_model_reads(path):
    archive = Archive(path)
    result = archive.get(CHANGED).result
    matter = Fact(**dict(result.events[0].subject), value="Proposta 12/2024")
    result.events[0] = result.events[0].model_copy(update={"kind": "amendment", "matter": matter, "checked": None})
    archive.store(CHANGED, result)
    event = archive.get(CHANGED).result.events[0]
    assert (event.checked, event.kind, event.matter) == ("confirmed", "amendment", matter)


def test_schema_2_opens_whole(tmp_path):
    archive = Archive(shutil.copyfile(LATER / "votes.db", tmp_path / "old.db"))
    columns, *expected = map(json.loads, (LATER / "votes.jsonl").read_text("utf-8").splitlines())
    assert [[getattr(row, name) for name in columns] for row in archive.votes()] == expected
    assert archive.is_current("1.txt", "s") and archive.summary("5.txt").duplicate_of == "4.txt"
    assert [each.key for each in archive.deleted()] == ["7.txt", "1-copy.txt"]
    assert [(each.name, each.absent) for each in archive.attendance()][3:] == [
        ("Gaspar Seixas", 1),
        ("Rui Pedro Lobo", 0),
    ]
    assert archive.undo("1.txt").result.events[0].outcome == "approved"
    assert (archive.undo("livro.pdf").summary.events, archive.restore("7.txt").summary.counted) == (3, 1)


def test_schema_3_opens_whole(tmp_path):
    archive = Archive(shutil.copyfile(THIRD / "votes.db", tmp_path / "old.db"))
    columns, *expected = map(json.loads, (THIRD / "votes.jsonl").read_text("utf-8").splitlines())
    assert [[getattr(row, name) for name in columns] for row in archive.votes()] == expected
    assert archive.is_current("11.txt", "s")
    made = [(each.kind, each.fits) for key in archive.keys("") for each in archive.get(key).corrections]
    assert made == [("confirm", True), ("remove", True), ("replace", True)]
    assert [(each.words, each.verdict) for each in archive.privacy_rulings()] == [("Córrego Fundo", "hide")]
    assert [each.verdict for each in archive.people_rulings()] == ["split"]
    assert archive.undo("11.txt").summary.events == 3


def test_schema_3_is_indexed_again(tmp_path):
    archive = Archive(shutil.copyfile(THIRD / "votes.db", tmp_path / "old.db"))
    assert [archive.count(VoteQuery(matter=number)) for number in ("32/2025", "33/2025", "26/2025")] == [1, 0, 1]
    assert [row.incomplete for row in archive.votes() if row.checked == "corrected"] == [["secret"]]


@pytest.mark.parametrize("folder", [OLD, LATER, THIRD], ids=["1", "2", "3"])
def test_a_migration_that_fails_changes_nothing(tmp_path, monkeypatch, folder):
    path = shutil.copyfile(folder / "votes.db", tmp_path / "old.db")
    before = dump(path)
    monkeypatch.setattr(migration.accounts, "refresh", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        Archive(path)
    assert dump(path) == before
