"""DOC, ODT, RTF, Markdown and ZIP. The three sample files are one invented document, as LibreOffice saves it."""

import io
import zipfile
from pathlib import Path

import pytest

from hybrid_ie.core import limits
from hybrid_ie.pipeline.jobs import jobs_in
from hybrid_ie.readers import read_bytes
from hybrid_ie.text.view import View

FILES = Path(__file__).parent / "files"


def packed(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := io.BytesIO(), "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def outcomes(data):
    return {each.id: getattr(each, "cause", each.text) for each in read_bytes(data, "a.zip")}


@pytest.mark.parametrize("name", ["ata.doc", "ata.odt", "ata.rtf"])
@pytest.mark.parametrize("saved_as", ["download", "ata.doc"])
def test_lists_tables_and_notes_are_read_but_nothing_struck_deleted_or_hidden(read, name, saved_as):
    document = read((FILES / name).read_bytes(), saved_as)
    assert View(document.text).text.replace(" .", ".").splitlines() == [
        "4. Licença",
        "A Câmara deliberou deferir, com a abstenção de Gil Paz.",
        *["Nome", "A favor: Ana Reis.", "Contra: Ivo Sá.", "Empate.", "Fim.", "Por escrito."],
    ]
    assert "struck-through text, such as 'não" in document.warnings[0]


def test_a_deletion_in_rtf_that_is_not_drawn_struck(read):
    assert read(rb"{\rtf1 Deliberou {\deleted in}deferir, em C:\\v.}", "a.rtf").text == r"Deliberou deferir, em C:\v."


@pytest.mark.parametrize("name", ["ata.doc", "ata.odt", "ata.rtf"])
def test_a_file_cut_short_fails(read, name):
    data = (FILES / name).read_bytes()
    assert read(data[: len(data) // 2], name).cause == "corrupt"


def test_a_doc_with_a_password(read):
    data = bytearray((FILES / "ata.doc").read_bytes())
    data[data.index(b"\xec\xa5") + 11] |= 1
    assert read(bytes(data), "a.doc").cause == "encrypted"


def test_a_web_page_saved_as_doc(read):
    assert read("<html><p>Ata</p></html>", "a.doc").text == "Ata"


def test_markdown(read):
    text = "## Ata\n\n3. **Rui** _Vaz_ votou ~~contra~~\n7. Fim\f| A favor | Contra |\n|-|-|\n| Ana Reis | Ivo Sá |"
    document = read(text, "a.md")
    assert document.text == "Ata\n\n3. Rui Vaz votou\n7. Fim\n\n\f\n\nA favor: Ana Reis.\n\nContra: Ivo Sá."
    assert "'contra'" in document.warnings[0]


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])
def test_an_archive_is_read_as_a_folder(examples, read, method):
    pdf, word = ((examples / name).read_bytes() for name in ("ata.pdf", "ata.docx"))
    files = {"z.pdf": pdf, "b.docx": word, "../../c.txt": "C", "d.zip": packed({"e/f.txt": "F"}), "g.csv": "a,b"}
    assert outcomes(packed(files | {"__MACOSX/._b.docx": "x", "e/": ""}, method)) == {
        "a.zip:b.docx": read(word, "a").text,
        "a.zip:c.txt": "C",
        "a.zip:d.zip:e/f.txt": "F",
        "a.zip:g.csv": "unsupported",
        "a.zip:z.pdf": read(pdf, "a").text,
    }


def test_its_files_are_jobs_cited_by_their_place(tmp_path):
    (tmp_path / "a.zip").write_bytes(packed({"2024/ata.txt": "A", "mais.jsonl": '{"text": "B"}\n{"text": "C"}'}))
    jobs = [(job.source, job.read().text) for job in jobs_in(str(tmp_path / "a.zip"))]
    assert jobs == [("a.zip:2024/ata.txt", "A"), ("a.zip:mais.jsonl:1", "B"), ("a.zip:mais.jsonl:2", "C")]


@pytest.mark.parametrize("encoding", ["cp850", "utf-8"])
def test_names_from_windows_and_macos(encoding):
    name = "sessão.txt".encode(encoding)
    assert outcomes(packed({"x" * len(name): "A"}).replace(b"x" * len(name), name)) == {"a.zip:sessão.txt": "A"}


def test_a_damaged_file_in_an_archive_fails_alone():
    data = packed({"a.txt": "Primeira", "b.txt": "B"}, zipfile.ZIP_STORED).replace(b"Primeira", b"Segunda!")
    assert outcomes(data) == {"a.zip:a.txt": "corrupt", "a.zip:b.txt": "B"}


def test_an_archive_that_is_empty_too_deep_or_oddly_packed():
    assert outcomes(packed({})) == {"a.zip": "empty"}
    assert outcomes(packed({"a.txt": "A"}, zipfile.ZIP_BZIP2)) == {"a.zip:a.txt": "unsupported"}
    data = packed({"a.txt": "A"})
    for _ in range(limits.ZIP_DEPTH):
        data = packed({"a.zip": data})
    assert list(outcomes(data).values()) == ["too_large"]


@pytest.mark.parametrize(("limit", "value"), [("ZIP_FILES", 5), ("ZIP_BYTES", 3500)])
def test_limits_count_the_archives_inside(monkeypatch, limit, value):
    monkeypatch.setattr(limits, limit, value)
    inner = packed({"a.txt": "A" * 1000, "b.txt": "B" * 1000})
    found = outcomes(packed({"1.zip": inner, "2.zip": inner}))
    assert (len(found), found["a.zip:2.zip"]) == (3, "too_large")
