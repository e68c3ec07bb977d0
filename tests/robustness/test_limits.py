"""Input past each limit is refused by name, in a process with a cap on its memory and its processor time."""

import io
import json
import subprocess
import sys
import zipfile

import docx
import openpyxl
import pypdfium2
import pytest
from PIL import Image

from hybrid_ie import HybridIEError
from hybrid_ie.core import limits
from hybrid_ie.core.task import Task
from hybrid_ie.portuguese.numbers import first_number
from hybrid_ie.record.people.roster import LARGEST_FILE, Roster

CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_DATA, (600_000_000,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
from hybrid_ie.pipeline.jobs import jobs_in
for file in sys.argv[1:]:
    print(next(jobs_in(file)).read().model_dump_json(include={"cause", "warnings"}))
"""


def sparse(size):
    def write(path):
        with path.open("wb") as file:
            file.truncate(size)

    return write


def text(opening, unit, count):
    return lambda path: path.write_bytes(opening + unit * count)


def word(body=b"", part="word/media/a.png", megabytes=0):
    def write(path):
        docx.Document().save(empty := io.BytesIO())
        with zipfile.ZipFile(empty) as source, zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, True, 1) as archive:
            for name in source.namelist():
                archive.writestr(name, source.read(name).replace(b"<w:body>", b"<w:body>" + body))
            with archive.open(part, "w") as file:
                file.writelines([bytes(limits.MB)] * megabytes)

    return write


def pages(path):
    document = pypdfium2.PdfDocument.new()
    for _ in range(limits.PAGES + 1):
        document.new_page(10, 10).close()
    document.save(path)


def archive(count, declared=0):
    def write(path):
        with zipfile.ZipFile(path, "w") as file:
            for number in range(count):
                file.writestr(f"{number}.txt", "")
            file.infolist()[0].file_size = declared

    return write


def picture(path):
    Image.new("1", (13_000, 12_000)).save(path)


WIDE_CELL = b'<w:tc><w:tcPr><w:gridSpan w:val="99"/></w:tcPr></w:tc>'
PAST = {
    "a.pdf": (sparse(limits.FILE_BYTES + 1), "200 MB"),
    "b.pdf": (pages, "3,000 pages"),
    "a.txt": (text(b"", b"a", limits.CHARACTERS + 1), "20,000,000 characters"),
    "b.txt": (sparse(limits.FILE_BYTES), "20,000,000 characters"),
    "a.html": (sparse(limits.MARKUP_BYTES + 1), "50 MB of markup"),
    "b.html": (text(b"", b"<p>", limits.TAGS + 1), "2,000,000 tags"),
    "c.html": (text(b"<table><tr>", b"<td colspan=99>a", 20_000), "1,000,000 cells in a table"),
    "d.html": (text(b"<table><tr>" + b"<td>a" * 20_000, b"<tr><td>b", 20_000), "1,000,000 cells in a table"),
    "a.md": (text(b"", b"*a", limits.MARKDOWN_CHARACTERS), "2,000,000 characters of Markdown"),
    "a.rtf": (text(b"{\\rtf1 ", b"a", limits.MARKUP_BYTES), "50 MB of markup"),
    "a.png": (picture, "150,000,000 pixels in a picture"),
    "a.zip": (archive(limits.ZIP_FILES + 1), "10,000 files"),
    "b.zip": (archive(1, declared=limits.ZIP_BYTES + 1), "2,000 MB unpacked"),
    "a.docx": (word(megabytes=300), "300 MB unpacked"),
    "b.docx": (word(part="a.xml", megabytes=50), "50 MB of markup"),
    "c.docx": (word(b"<w:p/>" * limits.TAGS), "2,000,000 tags"),
    "d.docx": (word(b"<w:tbl><w:tr>" + WIDE_CELL * 11_000 + b"</w:tr></w:tbl>"), "1,000,000 cells in a table"),
}


def read_capped(*paths):
    done = subprocess.run([sys.executable, "-c", CAPPED, *paths], stdout=subprocess.PIPE, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_minutes_past_each_limit_in_the_docs(tmp_path, examples):
    for name, (write, _) in PAST.items():
        write(tmp_path / name)
    assert read_capped(*(tmp_path / name for name in PAST)) == [
        {"cause": "too_large", "warnings": [f"{tmp_path / name}: over the limit of {limit}; split it"]}
        for name, (_, limit) in PAST.items()
    ]
    manual = (examples.parent / "docs/inputs.md").read_text(encoding="utf-8")
    assert [limit for _, limit in PAST.values() if manual.count(f"| {limit} |") != 1] == []


def test_endless_repeats_do_not_stall(tmp_path):
    word(b"<w:p><w:r><w:t>a</w:t>" + b'<w:br w:type="page"/>' * 200_000 + b"</w:r></w:p>")(tmp_path / "a.docx")
    assert read_capped(tmp_path / "a.docx") == [{"warnings": []}]
    assert first_number("vinte e " * 9999) == 60


def test_a_task_and_a_roster_past_their_limits(tmp_path):
    sparse(limits.SETTINGS_BYTES + 1)(tmp_path / "a.yaml")
    (tmp_path / "b.yaml").write_text("[" * 1000)
    sparse(LARGEST_FILE + 1)(tmp_path / "a.csv")
    book = openpyxl.Workbook()
    book.active["Z1048576"] = "x"
    book.save(tmp_path / "a.xlsx")
    for read, name, message in [
        (Task.load, "a.yaml", "1 MB"),
        (Task.load, "b.yaml", "not valid YAML"),
        (Roster.read, "a.csv", "20 MB"),
        (Roster.read, "a.xlsx", "10,000,000 cells"),
    ]:
        with pytest.raises(HybridIEError, match=message):
            read(tmp_path / name)
