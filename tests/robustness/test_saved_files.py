"""Files as people save and type them. The example's PDF was made from its DOCX by LibreOffice."""

import html
import json
import os
import re
import sqlite3
import unicodedata
from contextlib import closing
from pathlib import Path

import pytest

from hybrid_ie import HybridIEError
from hybrid_ie.archive import Archive
from hybrid_ie.cli import main
from hybrid_ie.core.task import Task
from hybrid_ie.pipeline.cluster import _JOB, _portable
from hybrid_ie.pipeline.jobs import jobs_in
from hybrid_ie.readers import list_files, read_bytes, read_documents
from hybrid_ie.text.view import tidy

EXAMPLES = Path(__file__).parents[2] / "examples"
MINUTE = (EXAMPLES / "ata.txt").read_text(encoding="utf-8")
SAVED = {
    **{f"{encoding}.txt": MINUTE.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "cp1252")},
    "crlf.txt": MINUTE.replace("\n", "\r\n").encode(),
    "nfd.txt": unicodedata.normalize("NFD", MINUTE).encode(),
    "ata.html": "".join(f"<p>{html.escape(line)}</p>\r\n" for line in MINUTE.split("\n\n")).encode("cp1252"),
    **{name: (EXAMPLES / name).read_bytes() for name in ("ata.docx", "ata.pdf")},
}
TASK = """name: apoios
description: Apoios às associações.
labels:
  NO:
    description: Número do ofício.
    kinds: [yes, no]
selection:
  cues: ['subs[ií]dio\\W']
"""


def votes(result):
    return [
        (tidy(e.subject.text), e.outcome, e.counting, e.counts, e.review, [(v.person, v.stance) for v in e.voters])
        for e in result.events
    ]


@pytest.fixture(scope="module")
def clean(extractor):
    found = votes(extractor.extract(MINUTE))
    assert ("Rui Alberto Falcato Noronha", "against") in found[1][-1]
    return found


@pytest.mark.parametrize("name", SAVED)
def test_one_minute_gives_the_same_votes_however_it_is_saved(extractor, clean, name):
    [document] = read_bytes(SAVED[name], name)
    assert votes(extractor.extract(document)) == clean


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("<table><tr><td>Contra<td>Rui Vaz<tr hidden><td>Contra<td>Eva Luz</table>", "Contra: Rui Vaz."),
        ("<table><script>x = 1</script><tr><td>Ata</table>", "Ata"),
        ("<table>Aprovada.<tr><td>Ata</table>", "Aprovada.\n\nAta"),
        ('<body style="display:none"><p>Ata<b style="DISPLAY: NONE">x</b> um', "Ata um"),
        ("<table><tr><td>" * 40 + "</table>" * 40 + "Ata", "Ata"),
    ],
)
def test_html_holds_what_a_browser_shows(page, text):
    assert [document.text for document in read_bytes(page.encode(), "a.html")] == [text]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_task_in_any_encoding_pasted_from_the_web_keeps_its_words(tmp_path, encoding):
    (tmp_path / "a.yaml").write_text(TASK.replace(" ", "\xa0"), encoding=encoding, newline="\r\n")
    task = Task.load(tmp_path / "a.yaml")
    assert (task.description, task.labels["NO"].kinds) == ("Apoios às associações.", ["yes", "no"])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("selection:", "  NO: {description: b}\nselection:", "line 7: not valid YAML: 'NO' is given twice"),
        ("    kinds", "\tkinds", "indent with spaces"),
        ("[ií]", "í", "without accents"),
        ("subs", "Subs", "lower case"),
        ("apoios", "!!int ''", "not valid YAML"),
    ],
)
def test_a_slip_in_a_task_is_named(tmp_path, old, new, message):
    (tmp_path / "a.yaml").write_text(TASK.replace(old, new), encoding="utf-8")
    with pytest.raises(HybridIEError, match=re.escape(message)):
        Task.load(tmp_path / "a.yaml")


def test_a_linked_folder_is_read_once_and_a_closed_one_is_named(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("atas/closed/a.txt", "elsewhere/b.txt"):
        Path(name).parent.mkdir(parents=True)
        Path(name).write_text("Ata")
    Path("atas/2024").symlink_to(tmp_path / "elsewhere")
    Path("elsewhere/back").symlink_to(tmp_path / "atas")
    assert list_files(["atas"]) == ["atas/2024/b.txt", "atas/closed/a.txt"]

    def iterdir(folder, real=Path.iterdir):  # no folder is closed to root, whom CI runs as
        if folder.name == "closed":
            raise PermissionError(13, "Permission denied")
        return real(folder)

    monkeypatch.setattr(Path, "iterdir", iterdir)
    assert [document.warnings for document in read_documents(["atas"])] == [[], ["atas/closed: Permission denied"]]


def test_a_name_from_an_old_zip_file_is_stored_printed_and_sent_to_ray(tmp_path, capfd, without_weights):
    (folder := tmp_path / "atas").mkdir()
    (folder / os.fsdecode(b"reuni\xe3o.txt")).write_text("Ata")
    (folder / os.fsdecode(b"sess\xe3o.jsonl")).write_text("{}")
    assert main(["extract", str(folder), "--db", str(tmp_path / "a.db"), "--format", "jsonl"]) == 1
    names = [Path(json.loads(line)["id"]).name for line in capfd.readouterr().out.splitlines()]
    assert names == ["reuni\\xe3o.txt", "sess\\xe3o.jsonl:1"]
    jobs = [job for file in list_files([folder]) for job in jobs_in(file)]
    text, failure = (_JOB.validate_json(_JOB.dump_json(_portable(job))).read() for job in jobs)
    assert (text.text, failure.cause) == ("Ata", "corrupt")


def test_a_damaged_archive_is_named_and_an_empty_file_is_left_alone(tmp_path, extractor):
    (path := tmp_path / "a.db").touch()
    assert (main(["votes", "--db", str(path)]), path.read_bytes()) == (2, b"")
    Archive(path).store("a", extractor.extract("Ata"))
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute("UPDATE contents SET result = x'00'")
    with pytest.raises(HybridIEError, match="is damaged"):
        Archive(path).get("a")
