"""Real OCR, on pictures of a few lines."""

import io

import pypdfium2
import pytest
from PIL import Image
from reportlab.lib.utils import ImageReader

from hybrid_ie.core import limits
from hybrid_ie.core.document import Document, Ocr, PoorlyRead
from hybrid_ie.readers.ocr.order import in_reading_order
from hybrid_ie.readers.pdf.geometry import Box, Word
from hybrid_ie.text.view import View

LINES = ["A Câmara deliberou, com 11 votos a favor,", "não aprovar o pedido de licença."]
TEXT = "\n".join(LINES)
FOOTER = (50, 780, "Documento assinado digitalmente por Helena Barreto em 21/03/2025")


@pytest.fixture
def picture(pdf):
    page = [(20, 720 + 16 * at, line) for at, line in enumerate(LINES)]
    return pypdfium2.PdfDocument(pdf(page, pagesize=(280, 110)))[0].render(scale=200 / 72).to_pil().convert("L")


def saved(picture, kind, **options):
    picture.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def test_the_example_scan_with_its_table(read, examples):
    document = read((examples / "ata-digitalizada.pdf").read_bytes(), "a.pdf")
    assert (document.ocr.pages, document.warnings) == ([1], [])
    assert "A Câmara deliberou, por unanimidade, aprovar o programa da Feira do Livro." in document.text
    assert "Contra: Rui Falcato Noronha.\n\nAbstenção: Joaquim Estrela Canhoto." in document.text


@pytest.mark.parametrize(("kind", "angle"), [("PNG", 90), ("JPEG", 183), ("TIFF", 270)])
def test_a_turned_picture(read, picture, kind, angle):
    turned = picture.rotate(angle, Image.Resampling.BICUBIC, expand=True, fillcolor=255)
    assert read(saved(turned, kind), "scan").text == TEXT


def test_a_tiff_keeps_its_pages_and_shows_progress(read, picture, capsys):
    blank = Image.new("L", picture.size, 255)
    document = read(saved(blank, "TIFF", save_all=True, append_images=[picture]), "a.tif")
    assert (document.text, document.ocr.pages) == (f"\n\f{TEXT}", [1, 2])
    assert "a.tif: OCR, page 2 of 2" in capsys.readouterr().err


def test_ink_on_a_transparent_ground(read, picture):
    ink = Image.merge("LA", [Image.new("L", picture.size, 0), picture.point(lambda shade: 255 - shade)])
    assert read(saved(ink, "PNG"), "a.png").text == TEXT


@pytest.mark.parametrize("layer", [[FOOTER], [(10, 700 + at, "Fkpdud gholehurx qmr " * 3) for at in range(0, 60, 9)]])
def test_a_page_with_only_a_stamp_or_garbage_is_read_among_typed_ones(read, pdf, picture, layer):
    def scan(canvas):
        canvas.setFontSize(3)
        for x, y, text in layer:
            canvas.drawString(x, 800 - y, text)
        canvas.drawImage(ImageReader(picture), 0, 0, 280, 110)

    document = read(pdf([(20, 720, "Ponto 1")], scan, pagesize=(280, 110)), "a.pdf")
    assert (document.text, document.ocr.pages, document.warnings) == (f"Ponto 1\n\f{TEXT}", [2], [])


def test_typed_text_on_a_letterhead_is_kept_as_typed(read, pdf):
    def page(canvas):
        canvas.drawImage(ImageReader(Image.new("L", (8, 8), 240)), 0, 0, 280, 110)
        return [(20, 740, LINES[0])]

    document = read(pdf(page, pagesize=(280, 110)), "a.pdf")
    assert (document.text, document.ocr, document.warnings) == (LINES[0], None, [])


def test_a_smudged_word_is_marked(read, picture):
    place = (52, 100, 110, 135)  # "não"
    picture.paste(picture.crop(place).resize((7, 5)).resize((58, 35)), place)
    document = read(saved(picture, "PNG"), "a.png")
    assert "não" not in document.text
    assert [word.score < 0.6 for word in document.ocr.poorly_read] == [True]


def test_a_struck_word_is_marked(read, picture):
    picture.paste(0, (52, 119, 114, 121))  # through "não"
    document = read(saved(picture, "PNG"), "a.png")
    assert [document.text[word.start : word.end] for word in document.ocr.poorly_read if word.score < 0.6] == ["não"]


def test_without_the_extra_a_picture_gives_the_command(read, picture, without_ocr):
    result = read(saved(picture, "PNG"), "a.png")
    assert result.cause == "no_text_layer"
    assert result.warnings[0].endswith("pip install '.[ocr]'")


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "TIFF", "PDF"])
def test_a_picture_that_is_cut_short_or_too_large(read, picture, kind, monkeypatch):
    data = saved(picture, kind)
    assert read(data[: len(data) // 2], "a").cause == "corrupt"
    monkeypatch.setattr(limits, "PIXELS", 1000)
    assert read(data, "a").cause == "too_large"


def test_columns_are_read_in_turn_though_their_lines_are_not_level():
    def line(text, left, top):
        return [Word(text, Box(left + 40 * at, top, left + 40 * at + 35, top + 10), top, True) for at in range(5)]

    columns = [line(text, left, top + 12 * at) for at in range(5) for text, left, top in (("a", 0, 20), ("b", 220, 26))]
    ordered = in_reading_order([*columns, line("Título", 100, 0)])
    assert [words[0].text for words in ordered] == ["Título", *"aaaaabbbbb"]


def test_a_header_that_is_read_differently_on_one_page_goes():
    headers = ["Rua Direita, 12 - Telefone 268 000 111"] * 2 + ["S\nRua Direlta,12 - Telefone 268 000 111"]
    pages = (f"{header}\n{word}" for header, word in zip(headers, ["O voto da", "Senhora", "Reis."], strict=True))
    assert View("\f".join(pages)).text == "O voto da Senhora Reis."


@pytest.mark.parametrize(("score", "flagged"), [(0.75, False), (0.4, True)])
def test_a_poorly_read_word_lowers_only_its_own_vote(extractor, score, flagged):
    text = "\n\n".join(f"{at}. Apoio\n\nA Câmara deliberou, por unanimidade, aprovar o apoio {at}." for at in (1, 2))
    word = PoorlyRead(start=text.index("aprovar"), end=text.index(" o apoio"), score=score)
    ocr = Ocr(pages=[1], poorly_read=[word], sha256="")
    plain, result = extractor.extract(text), extractor.extract(Document(id="a", text=text, ocr=ocr))
    assert result.ocr.pages == [1]
    assert result.events[0].confidence == pytest.approx(score * plain.events[0].confidence)
    assert ("garbled_text" in result.events[0].review) == flagged
    assert result.events[1] == plain.events[1]


def test_ornate_type_above_a_running_header_goes():
    header = "Rua Direita, 12\nTelefone 268 000 111\nwww.arneira.invalid"
    pages = [f"{header}\nO voto da", f"âmara de Arneira\n{header}\nSenhora Reis."]
    assert View("\f".join(pages)).text == "O voto da Senhora Reis."
