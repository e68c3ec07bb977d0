"""The same tables, in every format, must give each name the same stance."""

import io

import docx
import pytest
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Paragraph, SimpleDocTemplate, Spacer, Table

BEFORE, AFTER = "Posta a proposta a votação, o resultado foi o seguinte:", "A proposta foi aprovada."
HEADER = ["A favor", "Contra", "Abstenção"]
CALL = ["A favor: Ana Reis, Rui Vaz, Eva Luz.", "Contra: Ivo Sá.", "Abstenção: Gil Paz, Lia Cid."]
LONG = "Maria Fernanda Albuquerque Vasconcelos Noronha"
TABLES = {
    "a name in each cell": (
        [HEADER, ["Ana Reis", "Ivo Sá", "Gil Paz"], ["Rui Vaz", "", "Lia Cid"], ["Eva Luz", "", ""]],
        CALL,
    ),
    "a list in each cell": ([HEADER, ["Ana Reis\nRui Vaz\nEva Luz", "Ivo Sá", "Gil Paz\nLia Cid"]], CALL),
    "headings in the lists": (
        [["A favor\nAna Reis\nRui Vaz\nEva Luz", "Contra\nIvo Sá", "Abstenção\nGil Paz\nLia Cid"]],
        CALL,
    ),
    "an empty first column": (
        [HEADER, ["", "Ivo Sá", "-"], ["", "Lia Cid", ""]],
        ["Contra: Ivo Sá, Lia Cid."],
    ),
    "a name that wraps": (
        [HEADER, [f"{LONG}\nRui Vaz", "Ivo Sá", ""]],
        [f"A favor: {LONG}, Rui Vaz.", "Contra: Ivo Sá."],
    ),
    "marks": (
        [["", *HEADER], ["Ana Reis", "X", "", ""], ["Ivo Sá", "", "X", ""], ["Gil Paz", "", "", "x"]],
        ["A favor: Ana Reis.", "Contra: Ivo Sá.", "Abstenção: Gil Paz."],
    ),
    "marks with stances down the side": (
        [["Voto", "PS", "PSD", "CDU"], ["A favor", "X", "", "X"], ["Contra", "", "X", ""]],
        ["Voto", "A favor: PS, CDU.", "Contra: PSD."],
    ),
    "counts by party": (
        [["Grupo", *HEADER], ["PS", "9", "", "1"], ["PSD", "", "6", ""]],
        ["Grupo", "PS | A favor: 9 | Abstenção: 1", "PSD | Contra: 6"],
    ),
    "a stance in each row": (
        [["Nome", "Partido", "Voto"], ["Ana Reis", "PS", "Favor"], [LONG, "PSD", "Contra"], ["Rui Vaz", "PS", "Favor"]],
        ["Nome | Partido | Voto", "Favor: Ana Reis (PS), Rui Vaz (PS).", f"Contra: {LONG} (PSD)."],
    ),
    "names after each stance": (
        [["A favor", "Ana Reis, Rui Vaz"], ["Contra", "Ivo Sá"]],
        ["A favor: Ana Reis, Rui Vaz.", "Contra: Ivo Sá."],
    ),
    "a stance written once beside its names": (
        [["A favor", "Ana Reis"], ["", "Rui Vaz"], ["Contra", "Ivo Sá"]],
        ["A favor: Ana Reis, Rui Vaz.", "Contra: Ivo Sá."],
    ),
    "a matter in each row": (
        [["Ponto", *HEADER], ["1", "PS", "PSD", ""], ["2", "PSD", "PS", ""]],
        ["Ponto", "1 | A favor: PS | Contra: PSD", "2 | A favor: PSD | Contra: PS"],
    ),
    "a matter in each column": (
        [["Nome", "Moção A", "Moção B"], ["Ana Reis", "Favor", "Contra"], ["Ivo Sá", "Favor", "Favor"]],
        ["Nome | Moção A | Moção B", "Ana Reis | Favor | Contra", "Ivo Sá | Favor | Favor"],
    ),
    "opinions, which are no vote": (
        [["Requerente", "Parecer"], ["Ana Reis", "Favorável"]],
        ["Requerente | Parecer", "Ana Reis | Favorável"],
    ),
    "attendance, which is no vote": (
        [["Nome", "Presença"], ["Ana Reis", "Sim"], ["Ivo Sá", "Ausente"]],
        ["Nome | Presença", "Ana Reis | Sim", "Ivo Sá | Ausente"],
    ),
}


def as_html(rows):
    cells = "".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>" for row in rows).replace("\n", "<br>")
    return f"<p>{BEFORE}</p><table>{cells}</table><p>{AFTER}</p>", "ata.html"


def as_docx(rows):
    document = docx.Document()
    document.add_paragraph(BEFORE)
    for row, texts in zip(document.add_table(len(rows), len(rows[0])).rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    document.add_paragraph(AFTER)
    document.save(file := io.BytesIO())
    return file.getvalue(), "ata.docx"


def as_pdf(rows, ruled=False, alignment=0, valign="TOP", width=None):
    style = ParagraphStyle("cell", alignment=alignment)
    cells = [[Paragraph(cell.replace("\n", "<br/>"), style) for cell in row] for row in rows]
    look = [("VALIGN", (0, 0), (-1, -1), valign), *[("GRID", (0, 0), (-1, -1), 0.5, "black")] * ruled]
    story = [Paragraph(BEFORE), Spacer(0, 6), Table(cells, width, style=look), Spacer(0, 6), Paragraph(AFTER)]
    SimpleDocTemplate(file := io.BytesIO()).build(story)
    return file.getvalue(), "ata.pdf"


FORMATS = {
    "html": as_html,
    "docx": as_docx,
    "pdf": as_pdf,
    "centred pdf": lambda rows: as_pdf(rows, alignment=1),
    "pdf centred both ways": lambda rows: as_pdf(rows, alignment=1, valign="MIDDLE"),
    "ruled justified pdf": lambda rows: as_pdf(rows, ruled=True, alignment=4),
    "ruled pdf": lambda rows: as_pdf(rows, ruled=True),
    "ruled centred pdf": lambda rows: as_pdf(rows, ruled=True, alignment=1, valign="MIDDLE"),
}


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize("table", TABLES)
def test_each_name_keeps_its_stance(read, table, form):
    rows, expected = TABLES[table]
    assert read(*FORMATS[form](rows)).text.split("\n\n") == [BEFORE, *expected, AFTER]


@pytest.mark.parametrize("ruled", [True, False])
def test_headings_carry_over_to_the_next_page(read, ruled):
    names = [f"Ana {first}{second}" for first in "BCDFGHJLMN" for second in "aeiou"]
    document = read(*as_pdf([HEADER, *(["", name, ""] for name in names)], ruled=ruled))
    first, second = document.text.split("\f")
    called = [line for page in (first, second) for line in page.splitlines() if "Ana" in line]
    assert [name for line in called for name in line.removeprefix("Contra: ").rstrip(".").split(", ")] == names
    assert second.startswith("Contra: ")
    assert document.warnings == ["page 2: a table of votes runs on from the page before; check its names"]


def test_spanning_cells_keep_the_columns_in_line(read):
    table = """<table><tr><th rowspan=2>Nome<th colspan=2>Voto<tr><th>A favor<th>Contra
        <tr><td>Ana Reis<td><td>X<tr><td colspan=3>Rejeitada.</table>"""
    assert read(table, "ata.html").text.split("\n\n") == ["Nome | Voto", "Contra: Ana Reis.", "Rejeitada."]


def test_a_row_across_the_table_is_no_voter(read):
    table = "<table><tr><th>A favor<th>Contra<tr><td>PS<td>PSD<tr><td colspan=2>Alínea b)<tr><td>PSD</table>"
    assert read(table, "ata.html").text.split("\n\n") == ["A favor: PS.", "Contra: PSD.", "Alínea b)", "A favor: PSD."]


def test_entries_that_miss_their_headings_are_doubted(read, pdf):
    page = [(50, 0, "Nome"), (200, 0, "A favor"), (350, 0, "Contra"), (50, 16, "Ana Reis"), (265, 16, "X")]
    document = read(pdf(page), "ata.pdf")
    assert "A favor: Ana Reis." in document.text
    assert document.warnings == ["page 1: a table of votes can be read in more than one way; check its names"]


@pytest.mark.parametrize("valign", ["TOP", "MIDDLE"])
def test_a_long_name_in_a_justified_cell_stays_whole(read, valign):
    rows = [["Nome", "Voto"], [LONG, "Contra"], ["Gil Paz", "Abstenção"]]
    assert f"Contra: {LONG}." in read(*as_pdf(rows, alignment=4, valign=valign, width=135)).text
