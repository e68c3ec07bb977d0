import io
import zipfile

import docx
import pytest
from docx.enum.style import WD_STYLE_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from hybrid_ie.core import limits

NAMESPACES = f'{nsdecls("w")} xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
NUMBERING = """
<w:abstractNum w:abstractNumId="90">
  <w:lvl w:ilvl="0"><w:start w:val="4"/><w:numFmt w:val="upperRoman"/><w:lvlText w:val="Ponto %1 –"/></w:lvl>
  <w:lvl w:ilvl="1"><w:start w:val="1"/><w:numFmt w:val="lowerLetter"/><w:lvlText w:val="%1.%2)"/></w:lvl>
</w:abstractNum>
<w:num w:numId="90"><w:abstractNumId w:val="90"/></w:num>
<w:num w:numId="91"><w:abstractNumId w:val="90"/>
  <w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>"""
PAGE, DRAWN = '<w:r><w:br w:type="page"/></w:r>', "<w:r><w:lastRenderedPageBreak/></w:r>"


def run(text, look=""):
    return f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*content):
    return f"<w:p>{''.join(content)}</w:p>"


def item(text, level=0, instance=90):
    return paragraph(
        f'<w:pPr><w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{instance}"/></w:numPr></w:pPr>', run(text)
    )


def word(*blocks, footnotes=""):
    document = docx.Document()
    document.element.body[:0] = parse_xml(f"<w:body {NAMESPACES}>{''.join(blocks)}</w:body>")
    document.part.numbering_part.element.extend(parse_xml(f"<w:numbering {NAMESPACES}>{NUMBERING}</w:numbering>"))
    notes = f"<w:footnotes {NAMESPACES}>{footnotes}</w:footnotes>".encode()
    part = Part(PackURI("/word/footnotes.xml"), docx.opc.constants.CONTENT_TYPE.WML_FOOTNOTES, notes)
    document.part.relate_to(part, docx.opc.constants.RELATIONSHIP_TYPE.FOOTNOTES)
    document.save(file := io.BytesIO())
    return file.getvalue()


def test_automatic_numbers(read):
    styled = paragraph('<w:pPr><w:pStyle w:val="ListNumber"/></w:pPr>', run("G"))
    data = word(item("A"), item("B", 1), item("C", 1), item("D"), item("E", 1), item("F", instance=91), styled, styled)
    expected = ["Ponto IV – A", "IV.a) B", "IV.b) C", "Ponto V – D", "V.a) E", "Ponto I – F", "1. G", "2. G"]
    assert read(data, "a.docx").text.split("\n\n") == expected


def test_tracked_changes_are_accepted_and_hidden_text_is_left_out(read):
    deleted = "<w:del><w:r><w:delText>contra</w:delText></w:r></w:del>"
    hidden = "<w:r><w:rPr><w:vanish/></w:rPr><w:t> (rever)</w:t></w:r>"
    changed = paragraph(
        run("Votou "), deleted, f"<w:moveFrom>{run('não')}</w:moveFrom><w:ins>{run('a favor')}</w:ins>", hidden
    )
    assert read(word(f"<w:sdt><w:sdtContent>{changed}</w:sdtContent></w:sdt>"), "a.docx").text == "Votou a favor"


@pytest.mark.parametrize("look", ["<w:strike/>", '<w:dstrike w:val="true"/>'])
def test_struck_text_is_left_out_with_a_warning(read, look):
    corrected = paragraph(run("Votou"), run(" contra ", look), run("a favor", '<w:strike w:val="0"/>'))
    document = read(word(corrected), "a.docx")
    assert document.text == "Votou a favor"
    assert "struck-through text, such as 'contra'" in document.warnings[0]


def test_a_style_can_strike_text(read):
    document = docx.Document()
    for name, kind in ("Riscado", WD_STYLE_TYPE.CHARACTER), ("Anulado", WD_STYLE_TYPE.PARAGRAPH):
        document.styles.add_style(name, kind).font.strike = True
    document.add_paragraph("Votou a favor").add_run("contra", "Riscado")
    document.add_paragraph("Rejeitada.", "Anulado").add_run("Aprovada.").font.strike = False
    document.save(file := io.BytesIO())
    assert read(file.getvalue(), "a.docx").text == "Votou a favor\n\nAprovada."


def test_a_struck_rule_is_no_correction_and_its_page_break_counts(read):
    ruled = "<w:r><w:rPr><w:strike/></w:rPr><w:t>----</w:t><w:lastRenderedPageBreak/></w:r>"
    document = read(word(paragraph(run("um"), ruled, run("dois"))), "a.docx")
    assert (document.text, document.warnings) == ("um\fdois", [])


def test_text_boxes_and_footnotes_follow_their_paragraph_once(read):
    box = f"<w:txbxContent>{paragraph(run('Caixa.'))}</w:txbxContent>"
    twice = f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
    drawn = f"<w:r><mc:AlternateContent>{twice}</mc:AlternateContent></w:r>"
    first = paragraph(run("Aprovada"), drawn, '<w:r><w:footnoteReference w:id="2"/></w:r>', run("."))
    note = f'<w:footnote w:id="2">{paragraph(run("Ivo Sá saiu."))}</w:footnote>'
    text = read(word(first, paragraph(run("Fim.")), footnotes=note), "a.docx").text
    assert text == "Aprovada.\n\nCaixa.\n\nIvo Sá saiu.\n\nFim."


@pytest.mark.parametrize(
    "blocks",
    [
        [paragraph(run("um"), PAGE, run("dois"))],
        [paragraph(run("um "), DRAWN, run("dois"))],
        [paragraph(run("um")), paragraph(PAGE), paragraph(DRAWN, run("dois"))],
        [paragraph(run("um")), paragraph("<w:pPr><w:pageBreakBefore/></w:pPr>", DRAWN, run("dois"))],
        [paragraph("<w:pPr><w:sectPr/></w:pPr>", run("um")), paragraph(DRAWN, run("dois"))],
        [
            paragraph(run("um")),
            f"<w:tbl><w:tr><w:tc>{paragraph(DRAWN, run('dois'))}</w:tc><w:tc>{paragraph(DRAWN)}</w:tc></w:tr></w:tbl>",
        ],
    ],
)
def test_each_page_break_counts_once(read, blocks):
    assert [page.strip() for page in read(word(*blocks), "a.docx").text.split("\f")] == ["um", "dois"]


def test_typed_breaks_give_no_page_numbers_where_other_pages_turn_unrecorded(read):
    blocks = paragraph(run("debate " * 1000), PAGE), paragraph(run("Aprovado."))
    assert "\f" not in read(word(*blocks), "a.docx").text
    assert read(word(paragraph(run("Ata"), DRAWN), *blocks), "a.docx").text.count("\f") == 2
    assert "\f" not in read(f"<p>{'debate ' * 1000}<p style='page-break-before: always'>Aprovado.", "a.html").text


def test_a_document_of_pictures_is_a_scan(read):
    assert read(word(paragraph("<w:r><w:drawing/></w:r>")), "a.docx").cause == "no_text_layer"


def test_what_unpacks_past_the_limit_is_refused(read):
    file = io.BytesIO(word(paragraph(run("Ata"))))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/big.xml", bytes(limits.MARKUP_BYTES))
    assert read(file.getvalue(), "a.docx").cause == "too_large"


@pytest.mark.parametrize("kind", [WD_STYLE_TYPE.CHARACTER, WD_STYLE_TYPE.PARAGRAPH])
def test_a_style_can_hide_text(read, kind):
    document = docx.Document()
    document.styles.add_style("Oculto", kind).font.hidden = True
    document.styles.add_style("Nota", kind).base_style = document.styles["Oculto"]
    document.add_paragraph("Contra: Ivo Sá")
    hidden = document.add_paragraph(" e Ana Reis")
    (hidden if kind == WD_STYLE_TYPE.PARAGRAPH else hidden.runs[0]).style = "Nota"
    document.save(file := io.BytesIO())
    assert read(file.getvalue(), "a.docx").text == "Contra: Ivo Sá"


@pytest.mark.parametrize(
    "changes",
    [
        {
            b"schemas.openxmlformats.org/wordprocessingml/2006/main": b"purl.oclc.org/ooxml/wordprocessingml/main",
            b"schemas.openxmlformats.org/officeDocument/2006/": b"purl.oclc.org/ooxml/officeDocument/",
        },
        {b'Target="fontTable.xml"': b'Target="NULL"', b'Target="footnotes.xml"': b'Target="gone.xml"'},
    ],
    ids=["strict", "dangling links"],
)
def test_what_word_opens_is_read(read, changes):
    with zipfile.ZipFile(io.BytesIO(word(item("A")))) as source, zipfile.ZipFile(file := io.BytesIO(), "w") as copy:
        for name in source.namelist():
            part = source.read(name)
            for old, new in changes.items():
                part = part.replace(old, new)
            copy.writestr(name, part)
    assert read(file.getvalue(), "a.docx").text == "Ponto IV – A"
