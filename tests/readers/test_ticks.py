"""Tables of ticks, however the ticks were made."""

import io
import zipfile
from pathlib import Path

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from hybrid_ie.readers.tables import UNTOLD

FILES = Path(__file__).parent / "files"
CALL = "Nome\n\nA favor: Ana Reis.\n\nContra: Ivo Sá."
BOX = '<w:fldChar w:fldCharType="begin"><w:ffData><w:checkBox>{}</w:checkBox></w:ffData></w:fldChar>'
FONT = '<w:rPr><w:rFonts w:ascii="{}"/></w:rPr><w:t>{}</w:t>'
OPENING = (
    "<p>Aos doze dias do mês de março de dois mil e vinte e quatro reuniu a Câmara Municipal de Valdouro, estando "
    "presentes os Vereadores Ana Reis, Ivo Sá e Gil Paz.<p>1. Apoio ao Rancho"
    "<p>A Câmara deliberou, por maioria, aprovar o apoio, com a seguinte votação:"
)


def html(*rows):
    return "<table><tr><td>Nome<td>A favor<td>Contra" + "".join(f"<tr><td>{'<td>'.join(row)}" for row in rows)


@pytest.mark.parametrize(
    ("on", "off"),
    [
        (BOX.format('<w:default w:val="0"/><w:checked/>'), BOX.format('<w:default w:val="0"/>')),
        (BOX.format('<w:default w:val="1"/>'), BOX.format('<w:default w:val="1"/><w:checked w:val="0"/>')),
        ('<w:sym w:font="Wingdings 2" w:char="F052"/>', '<w:sym w:font="Wingdings 2" w:char="F0A3"/>'),
        (FONT.format("Wingdings", "þ"), FONT.format("Wingdings", "o")),
        (FONT.format("Wingdings 2", "P"), ""),
        (FONT.format("Webdings", "a"), ""),
    ],
)
def test_in_word(read, on, off):
    document = docx.Document()
    rows = [["Nome", "A favor", "Contra"], ["Ana Reis", on, off], ["Ivo Sá", off, on]]
    for row, contents in zip(document.add_table(3, 3).rows, rows, strict=True):
        for cell, content in zip(row.cells, contents, strict=True):
            markup = content if content.startswith("<") else f"<w:t>{content}</w:t>"
            cell.paragraphs[0]._p.append(parse_xml(f"<w:r {nsdecls('w')}>{markup}</w:r>"))
    document.save(file := io.BytesIO())
    assert read(file.getvalue(), "a.docx").text == CALL


@pytest.mark.parametrize(
    ("on", "off"),
    [
        ("<input type=checkbox checked>", "<input type=checkbox>"),
        ("<font face='Wingdings 2'>P</font>", ""),
        ("(X)", "( )"),
    ],
)
def test_in_html(read, on, off):
    assert read(html(["Ana Reis", on, off], ["Ivo Sá", off, on]), "a.html").text == CALL


@pytest.mark.parametrize("as_form", [True, False])
def test_in_pdf(read, pdf, as_form):
    def page(canvas):
        for x, heading in ((50, "Nome"), (200, "A favor"), (300, "Contra")):
            canvas.drawString(x, 800, heading)
        for y, name, ticked in ((782, "Ana Reis", 200), (764, "Ivo Sá", 300)):
            canvas.setFont("Helvetica", 12)
            canvas.drawString(50, y, name)
            for x in (200, 300):
                if as_form:
                    canvas.acroForm.checkbox(name=f"{x}{y}", x=x, y=y - 2, size=12, checked=x == ticked)
                else:
                    canvas.setFont("ZapfDingbats", 12)
                    canvas.drawString(x, y, "✔" if x == ticked else "❏")

    assert read(pdf(page), "a.pdf").text == CALL


@pytest.mark.parametrize("cells", [["", ""], ["<img src=tick.png>", ""], ["X", "X"], ["\ue123", "\ue124"], ["?", ""]])
def test_a_row_that_cannot_be_told_gives_no_stance(read, extractor, cells):
    document = read(OPENING + html(["Ana Reis", *cells], ["Gil Paz", *cells], ["Ivo Sá", "", "X"]), "a.html")
    assert document.text.endswith(f"Nome\n\nContra: Ivo Sá.\n\n{UNTOLD}")
    assert "ticks cannot be read" in document.warnings[0]
    (event,) = extractor.extract(document).events
    assert "favor" not in [voter.stance for voter in event.voters]
    assert "garbled_text" in event.review


@pytest.mark.parametrize(("name", "lost"), [("ticks.doc", 0), ("ticks.odt", 0), ("ticks.rtf", 1)])
def test_in_the_older_and_open_formats(read, name, lost):
    """Five kinds of tick, each in a table and in a line, as LibreOffice saves them. In RTF it drops a field's state."""
    text = read((FILES / name).read_bytes(), name).text.replace("✓", "☒")
    assert (text.count(CALL), text.count("Aprovado ☒ Rejeitado"), text.count(UNTOLD)) == (5 - lost, 5 - lost, lost)
    assert text.count("☐ Aprovado") == 4 - lost


@pytest.mark.parametrize(
    ("state", "sign"),
    [(r"\ffres1\ffdefres0", "☒"), (r"\ffres25\ffdefres1", "☒"), (r"\ffres25\ffdefres0", "☐"), (r"\ffres0", "☐")],
)
def test_a_field_in_rtf(read, state, sign):
    field = r"{\field{\*\fldinst {FORMCHECKBOX }{\*\formfield{\fftype1" + state + r"}}}{\fldrslt }}"
    assert read(rf"{{\rtf1 {field} Aprovado}}", "a.rtf").text == f"{sign} Aprovado"


def rtf(body):
    return r"{\rtf1{\fonttbl{\f0 Times;}{\f1\fcharset2 Wingdings 2;}{\f10\fcharset2 Wingdings;}}" + body + "}"


@pytest.mark.parametrize("empty", [r"{\f10\insrsid5 \cell }", r"{\f10}\cell ", r"{\f10\par}\cell "])
def test_an_empty_cell_in_a_symbol_font_is_no_tick(read, empty):
    tick = r"{\f10 \'fc\cell }"
    rows = [r"Nome\cell A favor\cell Contra\cell ", rf"Ana Reis\cell {tick}{empty}", rf"Ivo S\'e1\cell {empty}{tick}"]
    table = "".join(rf"\trowd\cellx1000\cellx2000\cellx3000\pard\intbl {row}\row " for row in rows)
    assert read(rtf(table), "a.rtf").text == CALL


@pytest.mark.parametrize(
    "sign",
    [
        r'{\field{\*\fldinst SYMBOL CODE \\f "Wingdings" \\s 12}{\fldrslt\f10\fs24}}',
        r'{\field{\*\fldinst {\b SYMBOL CODE \\f "Wingdings"}}{\fldrslt {\f10 \'HEX}}}',
        r"\f10\'HEX\f0 ",
    ],
)
def test_a_symbol_in_rtf(read, sign):
    on, off = (sign.replace("CODE", str(code)).replace("HEX", f"{code:x}") for code in (254, 168))
    assert read(rtf(f"{off} Aprovado {on} Rejeitado"), "a.rtf").text == "☐ Aprovado ✓ Rejeitado"


def doc_with(old, new):
    return (FILES / "ticks.doc").read_bytes().replace(old.encode("utf-16-le"), new.encode("utf-16-le"))


def test_a_box_in_doc_may_touch_its_word(read):
    assert read(doc_with(" Aprovado", "Aprovado "), "a.doc").text.count("☐Aprovado") == 4


def test_a_diaeresis_typed_for_a_quotation_mark_is_no_box(read):
    assert read(doc_with("Nome", "¨12¨"), "a.doc").text.startswith("¨12¨")


def test_a_box_whose_state_was_lost_flags_its_vote(read, extractor):
    box = r"{\field{\*\fldinst { FORMCHECKBOX }}{\fldrslt {}}}"
    document = read(rf"{{\rtf1 Posta a votos, a proposta de apoio foi: {box} aprovada {box} rejeitada.}}", "a.rtf")
    events = extractor.extract(document).events
    assert events and all("garbled_text" in event.review for event in events)


def test_a_forms_controls_in_odt(read):
    form = (
        '<office:forms><form:form><form:checkbox form:id="a" form:label="Adiado"/>'
        '<form:checkbox form:id="b" form:label="Retirado" form:current-state="checked"/></form:form></office:forms>'
        '<text:p><draw:control draw:control="a"/> <draw:control draw:control="b"/></text:p></office:text>'
    )
    with zipfile.ZipFile(FILES / "ticks.odt") as saved, zipfile.ZipFile(file := io.BytesIO(), "w") as changed:
        for name in saved.namelist():
            changed.writestr(name, saved.read(name).replace(b"</office:text>", form.encode()))
    assert read(file.getvalue(), "a.odt").text.endswith("☐ Adiado ☒ Retirado")
