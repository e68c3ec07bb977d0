"""What is on a PDF's page but not in the minute."""

from pathlib import Path

import pytest
from PIL import Image
from reportlab.lib.utils import ImageReader

from hybrid_ie.text.view import View

FILES = Path(__file__).parent / "files"
PROSE = [f"linha {word} da ata, que continua na seguinte com 2 votos" for word in "abcdefghijklmnop"]


@pytest.fixture
def sample(read):
    return lambda name: read((FILES / name).read_bytes(), name)


@pytest.mark.parametrize("name", ["line-numbers.pdf", "line-numbers.txt"])
def test_line_numbers_are_in_no_quote(sample, name):
    assert sample(name).text.split() == sample("line-numbers-clean.txt").text.split()


@pytest.mark.parametrize(("x", "step"), [(50, 1), (20, 5), (520, 1)])
@pytest.mark.parametrize("drawn_first", [True, False])
def test_line_numbers_in_either_margin_and_on_a_short_last_page(read, pdf, x, step, drawn_first):
    def page(lines, first):
        numbers = [(x, 14 * at, str(at + first)) for at in range(len(lines)) if (at + first) % step == 0]
        text = [(72, 14 * at, line) for at, line in enumerate(lines)]
        return numbers + text if drawn_first else sorted(numbers + text, key=lambda item: item[1::-1])

    document = read(pdf(page(PROSE, 4), page(["Fim."], 20)), "a.pdf")
    assert document.text == "\n".join(PROSE) + "\n\fFim."


@pytest.mark.parametrize("step", [1, 5])
def test_line_numbers_beside_a_roll_and_little_prose(read, pdf, step):
    wrapped = ["A Câmara deliberou, por maioria, com o voto contra de Ana Reis, aprovar o", "orçamento para 2025."]
    lines = [*(f"Vereador Rui {letter}. Lima (PS)" for letter in "ABCDEFGHIJKLMNOP"), *wrapped * 2]
    numbers = [(30, 14 * at, str(at)) for at in range(step, len(lines) + 1, step)]
    text = [(72, 14 * at, line) for at, line in enumerate(lines, 1)]
    assert read(pdf(numbers + text), "a.pdf").text.splitlines() == lines


def test_the_numbers_of_a_list_stay(read, pdf):
    page = [item for at in range(1, 9) for item in ((50, 14 * at, f"{at}."), (72, 14 * at, "Apoio ao clube"))]
    assert read(pdf(page), "a.pdf").text.splitlines() == [f"{at}. Apoio ao clube" for at in range(1, 9)]


def test_a_stamp_beside_the_title(read, pdf):
    page = [(50, 0, "ATA N.º 6/2025"), (350, 0, "Assinado por: ANA REIS"), (50, 14, "Reunião de 20/03/2025")]
    document = read(pdf([*page, (350, 14, "Data: 21/04/2025 10:15:22")]), "a.pdf")
    assert View(document.text).text == "ATA N.º 6/2025\nReunião de 20/03/2025"


def test_loose_accents_and_a_second_text_layer(sample):
    loose, doubled = sample("loose-accents.pdf").text, sample("two-text-layers.pdf").text
    assert loose == doubled
    assert loose.startswith("CÂMARA") and loose.count("Posta à votação, a proposta não foi aprovada") == 1


def test_text_drawn_twice_for_bold(read, pdf):
    page = [(50 + shift, 14 * at, line) for shift in (0, 0.4) for at, line in enumerate(PROSE)]
    assert read(pdf(page), "a.pdf").text == "\n".join(PROSE)


def test_a_struck_word_is_left_out(sample):
    document = sample("struck.pdf")
    assert "por unanimidade, aprovar o pedido" in document.text
    assert "struck-through text, such as 'não'" in document.warnings[0]


@pytest.mark.parametrize(("height", "text"), [(803.5, "indeferir"[2:]), (798.5, "indeferir")])
def test_a_line_strikes_letters_and_an_underline_does_not(read, pdf, height, text):
    def page(canvas):
        canvas.line(50, height, 59.3, height)
        return [(50, 0, "indeferir o pedido")]

    assert read(pdf(page), "a.pdf").text == f"{text} o pedido"


def test_a_strike_that_is_an_annotation(read, pdf):
    def page(canvas):
        canvas.highlightAnnotation("", (50, 797, 70, 810))
        return [(50, 0, "não aprovar")]

    assert read(pdf(page).replace(b"/Highlight", b"/StrikeOut"), "a.pdf").text == "aprovar"


@pytest.mark.parametrize("as_outlines", [True, False])
def test_a_page_with_only_a_signature_footer_is_a_scan(read, pdf, without_ocr, as_outlines):
    def page(canvas):
        if as_outlines:
            for at in range(30):
                canvas.circle(100 + 10 * at, 600, 3)
        else:
            canvas.drawImage(ImageReader(Image.new("L", (8, 8), 200)), 100, 500, 400, 150)
        return [(50, 780, "Documento assinado digitalmente por Ana Reis. " * 2), (50, 792, "Verifique o código " * 9)]

    assert read(pdf(page), "a.pdf").cause == "no_text_layer"
