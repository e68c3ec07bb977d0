"""What the bundled finder hides. All names here are invented."""

import re
import textwrap
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hybrid_ie.core.document import Quote, Span
from hybrid_ie.core.result import Attendee, Fact, Meeting, Result
from hybrid_ie.privacy import PrivacyRuling, Screen, without_private

MEMBERS = ("Ana Maria de Sá", "Rui Pedro Lobo")


def screen_of(text, *rulings):
    seats = [Attendee(start=0, end=0, text="", name=name, status="present") for name in MEMBERS]
    meeting = Meeting(attendance=seats, municipality=Fact(start=0, end=0, text="", value="Paulo Afonso"))
    ruled = [PrivacyRuling(words=words, verdict=verdict) for verdict, words in rulings]
    return Screen(Result(id="ata", text=text, meeting=meeting), rulings=ruled)


def hidden(text, *rulings):
    return screen_of(text, *rulings).hide(Quote(start=0, end=len(text), text=text))


# What stands in braces must go, and all the rest must stay.
SENTENCES = [
    "Pedido de {Ermelinda Tavares Bicho}, residente na {Rua dos Choupos, n.º 14, 2.º Esq}, sobre a água.",
    "Cancelamento da hipoteca sobre a fração de {Gualdim Barroca} e {Zulmira da Conceição Barroca}.",
    "Concessão da sepultura n.º 31 a {Olindina Quaresma Tojo}, por óbito do marido.",
    "Voto de pesar pelo falecimento do Sr. {Valdecir Kunzlermann}, ocorrido no domingo.",
    "Processo 41/2023 - {Firmino Galhofa Rato} - Construção de moradia - Deferimento.",
    "Mobilidade interna da assistente técnica {Noémia Pardelha Vaz}.",
    "O Vereador Rui Lobo leu a carta da munícipe {Ana Lobo Figueiras}.",
    "Falou o Sr. {Osvaldo Trigueiro}, Presidente da Associação de Caçadores.",
    "São sete no total: {Abel Tojo}; {Rita Vicente}; {Nuno Feio}; {Ivo Pires}; {Eva Lemos}; {Gil Mota} e {Lia Brás}.",
    "Requerimento de ****** e ******, residentes na {Rua D. Sancho de Noronha, **} e outros.",
    "Informação do Chefe da Divisão de Obras, Eng.º Baltazar Nogueirão, sobre a empreitada.",
    "Ofício ao Prefeito Municipal, Sr. Gilvan Torrealba, solicitando informações.",
    "Pavimentação da Rua Doutor Amílcar Sampaio Leme e pintura da Escola Básica Florbela Mendes Tojal.",
    "Adjudicação à firma Joaquim Barata Nunes & Filhos, Lda., com sede na Avenida da Estação, n.º 12.",
    "Subsídio ao Rancho Folclórico de Paulo Afonso, com a abstenção de Ana Sá.",
    *Path(__file__).with_name("items.txt").read_text("utf-8").splitlines(),
]
WEARS = {
    "clean": str,
    "capitals": str.upper,
    "wrapped": lambda text: textwrap.fill(text, 31),
    "loose accents": lambda text: unicodedata.normalize("NFD", text),
}


@pytest.mark.parametrize("wear", WEARS)
@pytest.mark.parametrize("sentence", SENTENCES)
def test_private_words_go_and_public_ones_stay(sentence, wear):
    marked = WEARS[wear](sentence)
    shown = hidden(re.sub("[{}]", "", marked))
    assert re.sub(r"\[.*?]", "", shown).split() == re.sub(r"(?s)\{.*?}", "", marked).split()


@pytest.mark.parametrize("part", ["o cidadão", "a família", "o vizinho"])
def test_a_rare_name_after_a_private_part_is_hidden(part):
    assert hidden(f"Elogia {part} Kleiton, que limpou a praça.") == f"Elogia {part} [nome], que limpou a praça."


@pytest.mark.parametrize(
    "text",
    [
        "contribuinte n.º {212 345 678}",
        "(NIF:{187654321})",
        "cartão de cidadão {12345678 9 ZX1}",
        "B.I. nº {7654321}",
        "CPF {123.456.789-09}",
        "RG nº {12.345.678-X}",
        "RG {1034567890}",
        "para o {912 345\n678}",
        "ligar {+351 253 123 456}",
        "fone {(51) 99876-5432}",
        "na conta {PT50 0035 0123 4567 8901 2345 6}",
        "NIB {003501234567890123456}",
        "agência {0123-4}, conta corrente nº {56.789-0}",
        "escreveu de {z.barroca@exemplo.pt}",
    ],
)
def test_personal_numbers_are_hidden(text):
    assert re.sub(r"\[.*?]", "", hidden(re.sub("[{}]", "", text))) == re.sub(r"(?s)\{.*?}", "", text)


def test_other_numbers_stay():
    text = (
        "No valor de 123 456 789,00 € e de R$ 1.234.567,89, Lei n.º 75/2013, processo 2021/450.10.204/12, "
        "NIPC 501 234 567, contribuinte 509876543, CNPJ 12.345.678/0001-90, mandato 2021-2025, conta de 2023."
    )
    assert hidden(text) == text


def test_a_name_that_was_found_once_is_hidden_wherever_it_recurs():
    text = "Requerente: Prazeres Leite Feio.\nObra junto ao Café Prazeres Feio, Lda."
    assert "Feio" not in hidden(text)
    screen = screen_of("Pedido da munícipe Olindina Quaresma Tojo.")
    assert screen.hide_text("ver olindina tojo") == "ver [nome]"
    assert screen.hide_file_name("2024/olindinatojo.pdf") == "2024/[nome].pdf"


def test_an_official_stays_where_no_office_is_given():
    assert "[nome]" in hidden("Falou com Baltazar Nogueirão.")
    assert "[nome]" not in hidden("Informação do Chefe de Divisão, Baltazar Nogueirão.\nFalou com Baltazar Nogueirão.")


def test_a_quote_that_cuts_a_name_shows_none_of_it():
    text = "Pedido da munícipe Olindina Quaresma Tojo para obras."
    cut = text.index("resma")
    assert screen_of(text).hide(Quote(start=cut, end=len(text), text=text[cut:])) == "[nome] para obras."


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("atas/requerimento_joaquim_barata_nunes.pdf", "atas/requerimento_[nome].pdf"),
        ("PesarErmelindaTavares.docx", "Pesar[nome].docx"),
        ("2024/ata-07-reuniao-ordinaria.pdf", "2024/ata-07-reuniao-ordinaria.pdf"),
        ("Alvorim_cm_003_2021-12-03", "Alvorim_cm_003_2021-12-03"),
        ("paulo-afonso/ata3467.doc", "paulo-afonso/ata3467.doc"),
    ],
)
def test_file_names(name, shown):
    assert screen_of("").hide_file_name(name) == shown


def test_a_ruling_on_a_name_is_none_on_a_longer_one():
    text = "Pedidos do munícipe Abel Tojo e do munícipe Abel Tojo Ramires. Falou o Vereador Rui Lobo do caso Lobo."
    shown = hidden(text, ("show", "ABEL TOJO"), ("hide", "lobo"))
    assert shown.startswith("Pedidos do munícipe Abel Tojo e do munícipe [nome]. Falou o Vereador Rui Lobo do caso [")
    assert [span.text for span in screen_of(text, ("show", "abel tojo")).shown] == ["Abel Tojo"]


PIECES = st.sampled_from(
    ["a munícipe Olindina Quaresma", "NIF 212345678", "Quares-\nma", "\f", ", ", " ", "é", "😀", "_"]
)


@settings(max_examples=60, deadline=None)
@given(st.lists(PIECES | st.text(max_size=4), max_size=9).map("".join), st.lists(st.tuples(*[st.integers(0, 90)] * 2)))
def test_any_quotes_stay_true_to_the_text_that_is_carried(text, edges):
    places = [sorted(min(edge, len(text)) for edge in pair) for pair in edges]
    result = Result(id="a", text=text, spans=[Span(start=a, end=b, text=text[a:b], label="X") for a, b in places])
    screen = Screen(result)
    (safe,) = without_private([result])
    for old, new in zip(result.spans, safe.spans, strict=True):
        assert safe.text[new.start : new.end] == new.text
        assert new.text.replace("\f", "") == screen.hide(old).replace("\f", "")
