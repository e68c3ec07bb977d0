"""Seeded damage to each kind of file: a parser gives a result or a message, and never crashes.

FUZZ=20 tries twenty times as many.
"""

import copy
import io
import json
import os
import re
import zipfile
from contextlib import suppress
from random import Random

import docx
import openpyxl
import pytest
from lxml import etree
from reportlab.pdfgen.canvas import Canvas

from hybrid_ie import Extractor, HybridIEError
from hybrid_ie.core.task import Task
from hybrid_ie.members.llm import LLMSettings
from hybrid_ie.members.llm.likelihoods import quote_likelihoods
from hybrid_ie.readers import read_bytes
from hybrid_ie.readers.tables import UNTOLD
from hybrid_ie.record.people.roster import Roster
from hybrid_ie.training.config import TrainingConfig

WORDS = [
    "A favor",
    "Contra",
    "Abstenção",
    "Ausente",
    "Contra (2)",
    "Voto",
    "X",
    "-",
    "3",
    "1.",
    "Ana Reis",
    "Rui de",
    "",
]
ODD = [*WORDS, *"\0\f\n\r\t\xa0\u2028\u0303\ufeff²٣İß🗳,;:\"'[]{}<>&*!|#%\\", "-1", "0", "9" * 5000, "1e999", "null"]
ODD += [
    "0000-00-00",
    "2021-02-30",
    "9999-12-31",
    "0000",
    "\\ud83d",
    "\\u0000",
    ": ",
    "- ",
    "&a ",
    "*a",
    "!!int ",
    "<<: ",
]
TAGS = "table tr td th tbody caption p div br ol li pre b script form a voto contra favor page row".split()  # noqa: SIM905
ATTRIBUTES = ["colspan", "rowspan", "start", "value", "type", "style", "hidden", "sentido"]
VOTE = "A Câmara deliberou, com o voto contra da Vereadora Ana Reis, aprovar o plano."
ROSTER = "nome;partido;cargo;órgão;início;fim;mandato\nAna Reis;PS;Vereadora;Câmara;25/10/2021;2025-10;2021-2025\n"
POPOLO = {
    "persons": [{"id": "a", "name": "Ana Reis", "other_names": [{"name": "Ana"}]}],
    "organizations": [{"id": "c", "name": "Câmara de Arneira"}, {"id": "p", "name": "PS", "classification": "party"}],
    "memberships": [{"person_id": "a", "organization_id": each, "start_date": "2021-10"} for each in "cp"],
}


def randoms(count):
    for seed in range(count * int(os.environ.get("FUZZ", 1))):
        print("seed", seed)
        yield Random(seed)


def retyped(text, random):
    pieces = re.findall(r"\w+|\W", text)
    for _ in range(random.randint(1, 4)):
        at = random.randrange(len(pieces))
        pieces[at : at + random.randint(0, 2)] = [random.choice(random.choice([ODD, pieces]))]
    return "".join(pieces)


def corrupted(data, random):
    data = bytearray(data)
    for _ in range(random.randint(1, 5)):
        data[random.randrange(len(data))] = random.randrange(256)
    return bytes(data)


def repacked(data, parts, random):
    """An Office file with elements of one part moved, dropped or given odd values."""
    source, part = zipfile.ZipFile(io.BytesIO(data)), random.choice(parts)
    root = etree.fromstring(source.read(part))
    for _ in range(random.randint(1, 6)):
        one, other = random.choices(list(root.iter()), k=2)
        value = re.sub(r"[\0\f]", "", random.choice(ODD))
        if one.attrib and random.random() < 0.7:
            one.set(random.choice(one.keys()), value)
        elif random.random() < 0.5:
            one.append(copy.deepcopy(other))
        else:
            one.clear()
            one.text = value
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name in source.namelist():
            archive.writestr(name, etree.tostring(root) if name == part else source.read(name))
    return file.getvalue()


def check(data, name):
    documents = list(read_bytes(data, name))
    assert documents
    for document in documents:
        assert document.text.strip() or document.warnings[0].startswith(name)
        assert document.model_dump_json()
    return documents[0].text


def markup(random, depth=0):
    if depth > 4 or random.random() < 0.2:
        return random.choice(WORDS)
    tag = random.choice([random.choice(TAGS), ("table", "tr", "td", "p", "b")[depth]])
    value = random.choice(["2", "0", "-1", "٣", "i", "contra", "page-break-before:always"])
    attribute = f' {random.choice(ATTRIBUTES)}="{value}"' * (random.random() < 0.3)
    return f"<{tag}{attribute}>{''.join(markup(random, depth + 1) for _ in range(random.randint(0, 3)))}</{tag}>"


@pytest.mark.parametrize("name", ["a.html", "a.xml"])
def test_markup(name):
    for random in randoms(300):
        text = f"<div>{markup(random)}</div>"
        check(random.choice([text, retyped(text, random)]).encode(), name)


def test_a_table_loses_no_name_without_marking_the_place():
    for random in randoms(600):
        names = iter(f"Ana Reis{letter}{other}" for letter in "bcdfghjk" for other in "bcdfghjk")
        rows = [
            [next(names) if random.random() < 0.3 else random.choice(WORDS[:9]) for _ in range(random.randint(1, 4))]
            for _ in range(random.randint(1, 4))
        ]
        cells = [
            "".join(random.choice(["<td>"] * 6 + ["<br>", "<td colspan=2>"]) + cell for cell in row) for row in rows
        ]
        text = check(f"<p>Ata</p><table><tr><td>{'<tr><td>'.join(cells)}</table>".encode(), "a.html")
        has_every_name = all(cell in text for row in rows for cell in row if cell.startswith("Ana"))
        assert has_every_name or UNTOLD in text, (cells, text)


def test_docx():
    document = docx.Document()
    document.add_paragraph("Taxas", "List Number")._p.get_or_add_pPr().get_or_add_numPr().get_or_add_ilvl().val = 0
    document.add_page_break()
    table = document.add_table(3, 3)
    for cell, text in zip(table._cells, [*WORDS[:3], *WORDS[-6:]], strict=True):
        cell.text = text
    table.cell(2, 0).merge(table.cell(2, 1))
    document.styles.element.clear()  # they are most of the file
    document.save(file := io.BytesIO())
    for random in randoms(60):
        check(repacked(file.getvalue(), ["word/document.xml", "word/numbering.xml", "_rels/.rels"], random), "a.docx")
        check(corrupted(file.getvalue(), random), "a.docx")


def test_pdf():
    for random in randoms(200):
        canvas, names = Canvas(file := io.BytesIO(), pageCompression=0, invariant=1), []
        for page in range(random.randint(1, 2)):
            for row in range(random.randint(1, 6)):
                for column in range(3):
                    x, y = 60 + 150 * column + random.choice([0, 0, 40]), 700 - 16 * row + random.choice([0, 0, 3])
                    text = WORDS[column] if row == 0 and random.random() < 0.8 else random.choice(WORDS)
                    if text == "Ana Reis":
                        names.append(text := f"Reis{'ab'[page]}{'bcdfgh'[row]}{'aeo'[column]}")
                    canvas.drawString(x, y, text)
            if random.random() < 0.5:
                canvas.grid([50, 200, 350, 500], sorted(random.sample(range(600, 730, 16), 3)))
            canvas.showPage()
        canvas.save()
        text = check(file.getvalue(), "a.pdf")
        assert all(name in text for name in names), text
        check(corrupted(file.getvalue(), random), "a.pdf")


def test_text_and_jsonl():
    line = json.dumps({"id": "a", "text": VOTE, "tokens": ["A"], "domain": "Arneira"}, ensure_ascii=False)
    for random in randoms(200):
        data = retyped(line, random).encode(random.choice(["utf-8", "utf-16", "cp1252"]), "replace")
        check(random.choice([data, corrupted(data, random)]), random.choice(["a.jsonl", "a.txt", "a"]))


def test_rosters(tmp_path, without_weights):
    book = openpyxl.Workbook()
    for line in ROSTER.splitlines():
        book.active.append(line.split(";"))
    book.active.merge_cells("B2:B3")
    book.save(file := io.BytesIO())
    for random in randoms(150):
        for name, data in {
            "a.csv": retyped(ROSTER, random).encode(),
            "a.json": retyped(json.dumps(POPOLO), random).encode(),
            "a.xlsx": repacked(file.getvalue(), ["xl/worksheets/sheet1.xml", "xl/workbook.xml"], random),
        }.items():
            (tmp_path / name).write_bytes(data)
            with suppress(HybridIEError):
                assert all(term.start <= term.end for term in Roster.read(tmp_path / name).terms)


@pytest.mark.parametrize(
    ("model", "text"),
    [
        (
            Task,
            "name: a\ndescription: b\nlabels:\n  A: {description: c, kinds: [d]}\nanchor: A\nselection: {cues: [e]}",
        ),
        (TrainingConfig, "seed: 1\nmembers:\n  - kind: crf\n    l1: 0.5\n  - name: a\n    windowing: {length: 99}"),
    ],
)
def test_settings(tmp_path, model, text):
    for random in randoms(300):
        (tmp_path / "a.yaml").write_text(retyped(text, random), encoding="utf-8")
        try:
            assert model.load(tmp_path / "a.yaml").model_dump_json()
        except HybridIEError as error:
            assert "a.yaml" in str(error)


def test_recorded_answers_and_likelihoods(tmp_path):
    event = {
        "voting": "deliberou",
        "subject": "plano",
        "voters": [{"text": "Ana Reis", "stance": "against"}],
        "part": 0,
    }
    part = {"passage": [0, len(VOTE)], "shown": [[0, 70]], "likelihoods": {"plano": 0.5}}
    for random in randoms(100):
        line = retyped(json.dumps({"id": "text", "events": [event], "parts": random.choice([[part], None])}), random)
        assert all(0 <= value <= 1 for value in quote_likelihoods([(piece, -0.1) for piece in line]).values())
        (tmp_path / "a.jsonl").write_text(line, encoding="utf-8")
        with suppress(HybridIEError):
            result = Extractor.load(members=["llm"], llm=LLMSettings(answers=tmp_path / "a.jsonl")).extract(VOTE)
            assert all(VOTE[span.start : span.end] == span.text for span in result.spans)
