"""Neither a deletion, a renamed folder, an empty one nor an unreadable file costs a vote or a correction."""

import shutil

import pytest

from hybrid_ie.archive import Archive, NotInArchive

ITEMS = [f"obra {number}: aprovar o lote {number}" for number in range(3)]


@pytest.fixture
def corrected(run, tmp_path):
    """An archive of the folder `atas`, in which one vote of four was removed."""
    (tmp_path / "atas").mkdir()
    for year in ("2001", "2002"):
        shutil.move(year, "atas")
    run("extract atas")
    archive, key = Archive("votes.db"), str(tmp_path / "atas/2001/ata.txt")
    archive.remove(key, archive.get(key).result.events[0].voting.start)
    return archive


@pytest.mark.parametrize("other", [{}, {"draft": True}], ids=["copy", "draft"])
@pytest.mark.parametrize("deleted", ["a", "b"])
def test_corrections_outlive_the_document_that_they_were_made_on(archive, minute, other, deleted):
    archive.store("a", minute(*ITEMS))
    archive.store("b", minute(*ITEMS, **other))
    archive.remove(deleted, archive.get(deleted).result.events[0].voting.start)
    assert archive.delete(deleted) == 0
    assert (archive.purge(), archive.count()) == (0, 2)


def test_the_last_document_says_what_goes_with_it_and_comes_back(archive, minute):
    archive.store("a", result := minute(*ITEMS))
    before = archive.confirm("a", result.events[0].voting.start)
    assert (before.summary.sole_corrections, archive.delete("a"), archive.count()) == (1, 1, 0)
    assert [summary.key for summary in archive.deleted()] == ["a"]
    assert archive.restore("a") == before


def test_purging_leaves_no_trace(archive, minute, tmp_path):
    archive.store("a", result := minute("licença de Zebedeu: aprovar"))
    archive.confirm("a", result.events[0].voting.start)
    archive.delete("a")
    assert archive.purge() == 1
    assert b"ebedeu" not in (tmp_path / "votes.db").read_bytes()
    with pytest.raises(NotInArchive):
        archive.restore("a")


def test_corrections_follow_a_renamed_folder_and_the_archive_to_another_machine(corrected, run, tmp_path, monkeypatch):
    shutil.move("atas/2001", "atas/velhas")
    assert "removed (" in run("extract atas --prune")
    assert (corrected.count(), len(corrected.keys())) == (3, 2)
    (elsewhere := tmp_path / "elsewhere").mkdir()
    for name in ("atas", "votes.db"):
        shutil.move(name, elsewhere)
    monkeypatch.chdir(elsewhere)
    assert "meetings 2, votes 3," in run("extract atas")
    run(f"archive delete {tmp_path}/atas/velhas/ata.txt {tmp_path}/atas/2002/ata.txt")
    assert "meetings 2, votes 3," in run("extract atas")


@pytest.mark.parametrize(("emptied", "status"), [("atas", 1), ("atas/2001", 0)])
def test_pruning_never_takes_an_empty_folder_for_deleted_files(corrected, run, tmp_path, emptied, status):
    shutil.rmtree(emptied)
    (tmp_path / emptied).mkdir()
    assert "not mounted" in run("extract atas --prune", status)
    (tmp_path / emptied / "NOT-MOUNTED.txt").touch()
    run("extract atas --prune", 1)
    shutil.rmtree("atas")
    run("extract atas --prune", 1)
    assert corrected.count() == 3


def test_a_pruned_document_can_be_restored(corrected, run):
    shutil.rmtree("atas/2001")
    assert "with 1 correction that" in run("extract atas --prune")
    assert "atas/2001/ata.txt" in run("archive deleted")
    assert "corrections 1" in run("archive restore atas/2001/ata.txt")
    assert corrected.count() == 3


def test_a_file_that_can_no_longer_be_read_keeps_its_votes(corrected, run, tmp_path):
    lines = tmp_path / "atas/more.jsonl"
    lines.write_text('{"id": "a", "text": "A Câmara deliberou, por unanimidade, aprovar a ata."}', "utf-8")
    run("extract atas")
    lines.write_text('{"id": "a", "text": "A Câ', "utf-8")
    (tmp_path / "atas/2002/ata.txt").write_bytes(b"")
    assert "what was read before is kept" in run("extract atas --prune", status=1)
    assert corrected.count() == 4


@pytest.mark.parametrize("view", ["", "--documents"])
@pytest.mark.parametrize("format_name", ["table", "csv", "jsonl"])
def test_no_answer_holds_a_local_path_and_files_of_one_name_stay_apart(run, tmp_path, view, format_name):
    (tmp_path / "broken.pdf").write_bytes(b"%PDF-1.7 cut short")
    shutil.copy("2001/ata.txt", "copy.txt")
    for path, status in (("2001/ata.txt", 0), ("2002/ata.txt", 0), ("copy.txt", 0), ("broken.pdf", 1)):
        run(f"extract {tmp_path / path}", status)
    run(f"votes {view} --output out.{format_name}")
    assert tmp_path.name not in "".join((tmp_path / f"out.{format_name}").read_text("utf-8").split())
    assert {row["file"] for row in run("votes --format jsonl")} == {"ata.txt", "ata.txt (2)"}


def test_an_export_of_a_copy_alone_still_holds_its_votes(run):
    shutil.copy("2001/ata.txt", "copy.txt")
    both = run("extract 2001/ata.txt copy.txt --format csv")
    assert run("extract copy.txt --format csv").count("aprovar;") == both.count("aprovar;") > 0
