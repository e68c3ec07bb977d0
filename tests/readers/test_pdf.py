from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image
from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.lib.utils import ImageReader

from hybrid_ie.core import limits
from hybrid_ie.text.view import View

VOTE = [(50, 0, "A Câmara deliberou, por unanimidade, aprovar a ata.")]
LEFT = [
    "A Câmara deliberou, por maioria, com",
    "os votos contra dos eleitos do partido",
    "da oposição e com a abstenção da",
]
LEFT += ["senhora vereadora, aprovar o novo"]
RIGHT = ["regulamento de taxas, que entra em", "vigor no dia seguinte ao da sua", "publicação no jornal oficial e que"]
RIGHT += ["revoga todas as normas em contrário."]


def scan(canvas):
    canvas.drawImage(ImageReader(Image.new("L", (8, 8), 200)), 0, 0, 595, 842)


def test_the_example_reads_the_same_in_every_format(read, examples):
    pdf, docx, text = (read((examples / name).read_bytes(), name) for name in ("ata.pdf", "ata.docx", "ata.txt"))
    assert View(pdf.text).text.split() == View(docx.text).text.split() == View(text.text).text.split()
    assert (pdf.text.count("\f"), pdf.paged, pdf.warnings) == (2, True, [])


def test_a_line_end_hyphen_is_a_hyphen_and_a_line_break(read, pdf):
    assert (
        read(pdf([(50, 0, "A Câmara deli-"), (50, 14, "berou aprovar.")]), "a.pdf").text
        == "A Câmara deli-\nberou aprovar."
    )


def test_a_wider_step_ends_a_paragraph(read, pdf):
    page = [(50, 0, "Um dois"), (50, 14, "três."), (50, 38, "Quatro"), (50, 52, "cinco.")]
    assert read(pdf(page), "a.pdf").text == "Um dois\ntrês.\n\nQuatro\ncinco."


@pytest.mark.parametrize("order", [lambda item: item[1], lambda item: item[0]], ids=["by row", "by column"])
def test_names_in_neighbouring_columns_stay_apart(read, pdf, order):
    page = [(50, 0, "Ana Reis"), (50, 14, "Rui Vaz"), (130, 0, "Ivo Sá"), (130, 14, "Gil Paz")]
    text = read(pdf(sorted(page, key=order)), "a.pdf").text
    assert text in ("Ana Reis | Ivo Sá\n\nRui Vaz | Gil Paz", "Ana Reis; Rui Vaz | Ivo Sá; Gil Paz")


@pytest.mark.parametrize("order", [lambda item: item[1], lambda item: item[0]], ids=["by row", "by column"])
def test_columns_of_prose_are_read_in_turn(read, pdf, order):
    page = [(x, 14 * at, line) for x, lines in ((50, LEFT), (310, RIGHT)) for at, line in enumerate(lines)]
    assert read(pdf(sorted(page, key=order)), "a.pdf").text == "\n".join(LEFT + RIGHT)


def test_a_stretched_line_and_a_list_number_are_no_table(read, pdf):
    def page(canvas):
        canvas.drawString(50, 800, "A Câmara deliberou aprovar", wordSpace=60)
        return [(50, 14, "a)"), (90, 14, "a ata.")]

    assert read(pdf(page), "a.pdf").text == "A Câmara deliberou aprovar\na) a ata."


def test_a_footer_drawn_first_and_a_margin_stamp_come_last(read, pdf):
    def page(canvas):
        canvas.drawString(50, 30, "Rodapé")
        canvas.drawString(50, 800, "A Câmara deliberou")
        canvas.saveState()
        canvas.rotate(90)
        canvas.drawString(780, -20, "Cópia")
        canvas.restoreState()
        return [(50, 14, "aprovar a ata.")]

    assert read(pdf(page), "a.pdf").text == "A Câmara deliberou\naprovar a ata.\n\nRodapé\n\nCópia"


@pytest.mark.parametrize("angle", [90, 270])
def test_a_page_on_its_side(read, pdf, angle):
    def page(canvas):
        canvas.translate(300, 400)
        canvas.rotate(angle)
        return [(0, 800, "A favor"), (100, 800, "Contra"), (0, 814, "Ana Reis"), (100, 814, "Ivo Sá")]

    assert read(pdf(page), "a.pdf").text == "A favor: Ana Reis.\n\nContra: Ivo Sá."


def test_without_ocr_a_scanned_page_is_named_and_a_blank_one_is_not(read, pdf, without_ocr):
    document = read(pdf(VOTE, [], scan, VOTE), "a.pdf")
    assert [warning[:16] for warning in document.warnings] == ["page 3 is a scan"]
    assert document.text.count("\f") == 3


@pytest.mark.parametrize("page", [scan, lambda canvas: scan(canvas) or [(50, 0, "Digitalizado em 2025")]])
def test_without_ocr_a_scan_fails_even_with_a_stamp(read, pdf, page, without_ocr):
    result = read(pdf(page, page), "a.pdf")
    assert result.cause == "no_text_layer"
    assert "pip install '.[ocr]'" in result.warnings[0]


def test_a_password_stops_reading_only_if_it_is_needed_to_open(read, pdf):
    assert read(pdf(VOTE, encrypt="segredo"), "a.pdf").cause == "encrypted"
    assert read(pdf(VOTE, encrypt=StandardEncryption("", "dono", canModify=0)), "a.pdf").text == VOTE[0][2]


def test_too_many_pages(read, pdf, monkeypatch):
    monkeypatch.setattr(limits, "PAGES", 2)
    assert read(pdf(VOTE, VOTE, VOTE), "a.pdf").cause == "too_large"


def test_threads_may_read_at_once(read, examples):
    data = (examples / "ata.pdf").read_bytes()
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda _: read(data, "a.pdf").text, range(8))) == {read(data, "a.pdf").text}
