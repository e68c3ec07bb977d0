import json
import shutil

from hybrid_ie import Extractor
from hybrid_ie.archive import Archive
from hybrid_ie.members.model import BUNDLED


def test_a_second_run_reads_only_what_changed(run, tmp_path):
    assert "2 read, 0 unchanged" in run("extract .")
    before = run("votes --format csv")
    assert "0 read, 2 unchanged" in run(f"extract {tmp_path} 2001/ata.txt")
    assert run("votes --format csv") == before
    file = tmp_path / "2001/ata.txt"
    file.write_text(file.read_text("utf-8").replace("Rui Lobo", "Ana Sá"), "utf-8")
    assert "1 read, 1 unchanged" in run("extract .")
    assert [row["date"] for row in run("votes --voter rui --stance against --format jsonl")] == ["2002-03-05"]
    assert [result["id"] for result in run("extract . --format jsonl")] == ["2001/ata.txt", "2002/ata.txt"]


def test_a_new_model_or_roster_is_a_change_and_corrections_outlive_it(run, tmp_path):
    run("extract 2001")
    archive = Archive("votes.db")
    (key,) = archive.keys()
    archive.remove(key, archive.get(key).result.events[0].voting.start)
    count = archive.count()
    model = shutil.copytree(BUNDLED, tmp_path / "model")
    assert "0 read" in run("extract 2001 --model model")
    (model / "manifest.json").write_bytes((model / "manifest.json").read_bytes() + b"\n")
    assert "1 read" in run("extract 2001 --model model")
    (tmp_path / "roster.csv").write_text("nome;partido\nRui Pedro Lobo;PSD\n")
    assert "1 read" in run("extract 2001 --model model --roster roster.csv")
    assert archive.count() == count


def test_failures_are_listed_and_tried_again(run, tmp_path, monkeypatch):
    (tmp_path / "broken.pdf").write_bytes(b"%PDF-1.7 cut short")
    with monkeypatch.context() as patch:
        patch.setattr(Extractor, "extract", lambda *_, **__: 1 / 0)
        assert run("extract .", status=1).count("failed, and tried again") == 3
    assert "3 read, 0 unchanged" in run("extract .", status=1)
    assert "failed or are incomplete: 1" in run("votes")
    (tmp_path / "broken.pdf").unlink()
    assert "its file has gone" in run("extract .")
    assert "removed" in run("extract . --prune")
    assert [each["status"] for each in run("votes --documents --format jsonl")] == ["ok", "ok"]


def test_one_minute_in_three_formats_counts_once(run, examples):
    assert run(f"extract {examples}/ata.txt {examples}/ata.pdf {examples}/ata.docx").count("left out") == 2
    assert {row["file"] for row in run("votes --format jsonl")} == {"ata.pdf"}


def test_lines_of_jsonl_are_documents_of_their_own(run, tmp_path):
    def write(*lines):
        (tmp_path / "all.jsonl").write_text("\n".join(json.dumps({"id": id, "text": text}) for id, text in lines))

    write(("a", "Primeira."), ("a", "Segunda."), ("b", "Terceira."))
    assert "3 read" in run("extract all.jsonl")
    write(("a", "Primeira."), ("c", "Quarta."))
    assert "1 read, 1 unchanged" in run("extract all.jsonl")
    assert [key.split("#")[1] for key in Archive("votes.db").keys("")] == ["a", "c"]


def test_votes_and_summaries_in_each_format(run, tmp_path):
    run("extract .")
    assert "Rui Pedro Lobo" in run("votes --voter LOBO")
    assert "no votes match" in run("votes --voter ninguém")
    for view in ("", "--totals", "--agreement", "--documents"):
        assert "Vila Serena" in run(f"votes {view}")
        assert "Vila Serena" in run(f"votes {view} --format csv")
        run(f"votes {view} --output votes.xlsx")
        assert (tmp_path / "votes.xlsx").read_bytes().startswith(b"PK")
    (total,) = run("votes --totals --voter rui --format jsonl")
    assert (total["stated_against"], total["inferred_favor"]) == (2, 2)


def test_the_domain_names_the_municipality_only_where_a_minute_does_not(run, tmp_path):
    file = tmp_path / "2001/ata.txt"
    file.write_text(file.read_text("utf-8").replace(" DE VILA SERENA", ""), "utf-8")
    (tmp_path / "excerpt.txt").write_text("A Câmara deliberou aprovar a ata.", "utf-8")
    run("extract . --domain Lameiras")
    documents = run("votes --documents --format jsonl")
    assert [each["municipality"] for each in documents] == ["Lameiras", "Lameiras", "Vila Serena"]


def test_mistakes_get_a_message(run, tmp_path):
    assert "there is no archive" in run("votes", status=2)
    assert not (tmp_path / "votes.db").exists()
    run("extract 2001")
    assert "--since: write a date as" in run("votes --since ontem", status=2)
    assert "is also an input" in run("votes --output votes.db", status=2)
    assert "is also an input" in run("extract 2001 --output votes.db", status=2)


def test_a_path_that_is_not_there_changes_nothing(run, tmp_path):
    run("extract 2001")
    before = run("votes --format csv")
    (tmp_path / "2001/ata.txt").unlink()
    results = run("extract 2001/ata.txt 2001 typo.pdf --format jsonl", status=1)
    assert [result["status"] for result in results] == ["failed"] * 3
    assert run("votes --format csv") == before
