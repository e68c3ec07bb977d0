import gzip
import io
import json
import sys

import pytest

from hybrid_ie.core import limits
from hybrid_ie.readers import list_files, read_bytes, read_documents

TEXTS = [
    "não",
    "Sim.",
    "Aprovada.",
    "VOTAÇÃO",
    "É a ata n.º 1",
    "A Câmara não deliberou – “ação” de 5 €.\r\n\fFim  \n",
    "DELIBERAÇÃO: não. " + "-" * 5000,
    "Ata. " * 3000 + "Não.",
    "*** § ½ «ÀÁÂÃ» ºª " * 20,
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", TEXTS, ids=lambda text: text[:12])
def test_text_is_kept_as_given_in_any_encoding(read, text, encoding):
    assert read(text.encode(encoding), "ata.txt").text == text


def test_jsonl_goes_on_after_a_bad_line():
    lines = [
        json.dumps({"id": 7, "text": " um\u2028dois ", "municipality": "Arneira"}, ensure_ascii=False),
        "",
        '{"id": "b", "text": ',
        '{"id": "c"}',
        '{"tokens": ["A", "Câmara,"], "domain": "D"}',
    ]
    first, broken, textless, last = read_bytes("\r\n".join(lines).encode(), "a.jsonl")
    assert (first.id, first.text, first.domain) == ("7", " um\u2028dois ", "Arneira")
    assert (broken.status, broken.warnings[0][:23]) == ("failed", "a.jsonl:3: Invalid JSON")
    assert (textless.id, textless.warnings) == ("c", ['a.jsonl:4: it has neither "text" nor "tokens"'])
    assert (last.id, last.text, last.domain) == ("a.jsonl:5", "A Câmara,", "D")


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.pdf", b"", "empty"),
        ("a.txt", b"\xef\xbb\xbf \n", "empty"),
        ("a.jsonl", b"\n", "empty"),
        ("a.html", b"<script>x</script>", "empty"),
        ("a.pdf", b"<html>404</html>", "corrupt"),
        ("a.pdf", b"%PDF-1.7\nnada", "corrupt"),
        ("a.docx", b"PK\x03\x04nada", "corrupt"),
        ("a.xml", b"<a><b></a>", "corrupt"),
        ("a.txt", bytes(range(256)) * 4, "corrupt"),
        ("a.txt", bytes(512), "corrupt"),
        ("a.txt", "não".encode("utf-16-le"), "corrupt"),
        ("a.txt", "não ".encode() + "votação".encode("cp1252"), "corrupt"),
        ("a.docx", b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
        ("a.doc", b"\xd0\xcf\x11\xe0", "corrupt"),
        ("a.xls", b"\xd0\xcf\x11\xe0", "unsupported"),
        ("a.rtf", b"{\\rtf1 {Ata}", "corrupt"),
        ("a.odt", b"Ata", "corrupt"),
        ("a.zip", b"PK\x03\x04nada", "corrupt"),
        ("a.png", b"\x89PNG nada", "corrupt"),
        ("a.tif", b"II*\0nada", "corrupt"),
        ("a.csv", b"a,b", "unsupported"),
        ("a", gzip.compress(b"Ata"), "unsupported"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_failure_names_the_file_and_the_cause(read, name, data, cause):
    result = read(data, name)
    assert (result.id, result.status, result.text, result.cause) == (name, "failed", "", cause)
    assert result.warnings[0].startswith(f"{name}: ")


@pytest.mark.parametrize("name", ["ata.pdf", "ata.docx"])
def test_a_file_cut_short_fails(read, examples, name):
    data = (examples / name).read_bytes()
    assert read(data[: len(data) // 2], name).cause == "corrupt"


@pytest.mark.parametrize("name", ["ata.pdf", "ata.docx", "ata.txt"])
@pytest.mark.parametrize("saved_as", ["download", "ata 20.03.2025", "ATA.TXT"])
def test_the_content_tells_the_format(read, examples, name, saved_as):
    data = (examples / name).read_bytes()
    assert read(data, saved_as).text == read(data, name).text


@pytest.mark.parametrize("data", [b"Ata", b'{"id": "a", "text": "Ata"}\n', b"<p>Ata</p>", b"<ata>Ata</ata>"])
def test_standard_input(monkeypatch, data):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
    assert [document.text for document in read_documents(["-"])] == ["Ata"]


def test_folders_are_read_in_order_and_failures_do_not_stop_them(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("atas/b.txt", "atas/a/z.txt", "atas/c.ppt", "atas/.git/x.txt", "atas/~$b.docx", "vazia/.DS_Store"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("Ata")
    assert list_files(["atas", "-"]) == ["atas/a/z.txt", "atas/b.txt", "atas/c.ppt", "-"]
    found = read_documents(["falta.txt", "atas", "vazia", "./atas/b.txt"])
    assert [(document.id, getattr(document, "cause", None)) for document in found] == [
        ("falta.txt", "inaccessible"),
        ("atas/a/z.txt", None),
        ("atas/b.txt", None),
        ("atas/c.ppt", "unsupported"),
        ("vazia", "empty"),
        ("./atas/b.txt", None),
    ]


def test_a_file_over_the_limit_is_refused(tmp_path):
    with (path := tmp_path / "ata.pdf").open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    assert [result.cause for result in read_documents([path])] == ["too_large"]


def test_half_an_emoji_in_jsonl_costs_one_character_and_moves_no_offset():
    (document,) = read_bytes(rb'{"text": "a\ud83d b\udc00 \ud83d\uddf3 \\ud83d"}', "a.jsonl")
    assert document.text == "a\ufffd b\ufffd 🗳 \\ud83d"


def test_a_json_list_gets_one_message_that_names_the_cause():
    (failure,) = read_bytes(b'[\n{"text": "a"},\n{"text": "b"}\n]', "a.jsonl")
    assert "one object a line" in failure.warnings[0]
