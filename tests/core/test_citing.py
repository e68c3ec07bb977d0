import io
import json
import zipfile
from pathlib import Path

import pytest

from hybrid_ie.cli import main
from hybrid_ie.core.citing import cite_files, cite_id

MINUTE = "A Câmara deliberou por unanimidade, aprovar o orçamento."


@pytest.fixture
def office(tmp_path, monkeypatch):
    folder = tmp_path / "reservado"
    for name in ("porto/atas/2024/ata.txt", "porto/atas/2025/ata.txt", "braga/atas/2024/ata.txt"):
        (folder / name).parent.mkdir(parents=True)
        (folder / name).write_text(MINUTE, encoding="utf-8")
    (folder / "atalho").symlink_to(folder / "braga/atas")
    monkeypatch.chdir(folder / "braga/atas")
    return folder


@pytest.mark.parametrize(
    ("paths", "cited"),
    [
        (["{}/braga/atas"], ["atas/2024/ata.txt"]),
        (["{}/braga/atas//"], ["atas/2024/ata.txt"]),
        (["."], ["atas/2024/ata.txt"]),
        (["2024/.."], ["atas/2024/ata.txt"]),
        ([".."], ["braga/atas/2024/ata.txt"]),
        (["{}/atalho"], ["atalho/2024/ata.txt"]),
        (["{}/atalho/.."], ["braga/atas/2024/ata.txt"]),
        (["{}/braga/atas/2024/ata.txt"], ["ata.txt"]),
        (["{}/braga/atas/2024/ata.txt", "2024/ata.txt"], ["ata.txt", "ata.txt"]),
        (["{}/porto/atas/2024/ata.txt", "{}/porto/atas/2025/ata.txt"], ["2024/ata.txt", "2025/ata.txt"]),
        (["{}/porto/atas/2024/ata.txt", "2024/ata.txt"], ["ata.txt (2)", "ata.txt"]),
        (["{}/porto/atas", "."], ["porto/atas/2024/ata.txt", "atas/2025/ata.txt", "braga/atas/2024/ata.txt"]),
        (["{}/missing.pdf", "-"], ["missing.pdf", "stdin"]),
    ],
)
def test_a_file_is_cited_from_what_was_named(office, paths, cited):
    assert list(cite_files([path.format(office) for path in paths]).values()) == cited


def test_a_home_folder_is_never_named(office, monkeypatch):
    monkeypatch.setenv("HOME", str(Path.cwd()))
    assert list(cite_files(["."]).values()) == ["2024/ata.txt"]


@pytest.mark.parametrize("path", ["/home/x/ata.pdf", r"C:\Users\x\ata.pdf", r"\\nas\x\ata.pdf", "../x/ata.pdf"])
def test_an_id_that_is_a_local_path_gives_its_name(path):
    assert cite_id(path) == "ata.pdf"


def _extract(office, format_name):
    lines = [{"text": MINUTE}, {"id": "Porto/7", "text": MINUTE}, {"id": "broken"}]
    lines += [{"id": f"{office}/{folder}/old.pdf", "text": MINUTE} for folder in "ab"]
    Path("more.jsonl").write_text("\n".join(map(json.dumps, lines)))
    Path("empty.pdf").touch()
    output = office.parent / f"out.{format_name}"
    assert main(["extract", str(Path.cwd()), str(office / "missing.pdf"), "--output", str(output)]) == 1
    return output.read_bytes()


@pytest.mark.parametrize("format_name", ["csv", "xlsx", "popolo", "html", "xmi"])
def test_no_export_holds_a_local_path(office, without_weights, format_name):
    data = _extract(office, format_name)
    if format_name == "xlsx":
        data = b"".join(map((workbook := zipfile.ZipFile(io.BytesIO(data))).read, workbook.namelist()))
    assert b"atas/2024/ata.txt" in data
    assert b"reservado" not in data


@pytest.mark.parametrize("events", [None, [{"no": "such field"}]])
def test_the_llms_failures_hold_no_local_path(office, without_weights, events):
    minute, answers, output = Path.cwd() / "2024/ata.txt", office / "answers.jsonl", office / "out.html"
    answers.write_text(json.dumps({"id": str(minute) if events else "another", "events": events or []}))
    main(["extract", str(minute), "--llm-answers", str(answers), "--output", str(output)])
    assert b"answers.jsonl" in output.read_bytes()
    assert b"reservado" not in output.read_bytes()


def test_jsonl_keeps_the_id_and_adds_the_source(office, without_weights):
    results = [json.loads(line) for line in _extract(office, "jsonl").splitlines()]
    assert results[0]["id"] == str(office / "braga/atas/2024/ata.txt")
    lines = ["atas/more.jsonl:1", "Porto/7", "broken", "old.pdf", "old.pdf (2)"]
    assert [each["source"] for each in results] == ["atas/2024/ata.txt", "atas/empty.pdf", *lines, "missing.pdf"]
