from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hybrid_ie.training.distant.values import cell_value, find_mentions


def mentions(text, *cells):
    names = sorted(cell_value(cell, "text") for cell in cells)
    return [(text[start:end], value) for start, end, value in find_mentions(text, names)]


@pytest.mark.parametrize(
    ("text", "written", "value"),
    [
        ("de R$ 1.234.567,89, sendo", "1.234.567,89", "1234567.89"),
        ("R$1234567,89.", "1234567,89", "1234567.89"),
        ("Valor: 150.000,00;", "150.000,00", "150000"),
        ("R$ 150.000.", "150.000", "150000"),
        ("R$ 150. 000,00", "150. 000,00", "150000"),
        ("150 000,50 €", "150 000,50", "150000.5"),
        ("R$ 1,234,567.89", "1,234,567.89", "1234567.89"),
        ("R$ 150 mil em obras", "150 mil", "150000"),
        ("R$ 1,5 milhão", "1,5 milhão", "1500000"),
        ("R$ 1,255 milhão", "1,255 milhão", "1255000"),
        ("2 milhões de reais", "2 milhões", "2000000"),
        ("R$ 150.000,00 (cento e cinquenta mil reais)", "150.000,00", "150000"),
        ("de um milhão, duzentos mil e dez reais.", "um milhão, duzentos mil e dez reais", "1200010"),
        ("MIL E CEM REAIS E CINCO CENTAVOS", "MIL E CEM REAIS E CINCO CENTAVOS", "1100.05"),
    ],
)
def test_amounts_as_they_are_written(text, written, value):
    assert mentions(text) == [(written, Decimal(value))]


@pytest.mark.parametrize(
    "text", ["Lei 8.666", "150 mil habitantes", "juros de 12,50%", "processo 25000.123456/2020-11"]
)
def test_other_numbers_are_no_amounts(text):
    assert mentions(text) == []


@given(st.integers(0, 10**12))
def test_any_amount_in_a_cell_matches_itself_in_a_text(cents):
    english = f"{Decimal(cents) / 100:,.2f}"
    written = english.translate(str.maketrans(",.", ".,"))
    [(_, value)] = mentions(f"no valor de R$ {written}.")
    cells = [written, f"R$ {written}", written.replace(".", ""), english, str(cents / 100)]
    assert {value} == {cell_value(cell, "amount") for cell in cells} == {Decimal(cents) / 100}


@pytest.mark.parametrize(
    "written", ["01/03/2024", "1/3/24", "01.03.2024", "2024-03-01", "1º de MARÇO de 2024", "01/mar/2024"]
)
def test_dates_as_they_are_written(written):
    assert mentions(f"a partir de {written}.") == [(written, date(2024, 3, 1))]
    assert cell_value(f"{written} 00:00:00", "date") == date(2024, 3, 1)


@pytest.mark.parametrize(
    ("cell", "text", "found"),
    [
        ("1234567000190", "CNPJ 01.234.567/0001-90.", ["01.234.567/0001-90"]),
        ("25000123456202011", "nº 25000.123456/2020-11,", ["25000.123456/2020-11"]),
        ("901234", "Nº901234/2021 e 9012345", ["901234"]),
        ("25000", "25000.123456/2020-11, R$ 25.000", ["25.000"]),
        ("SANTA CASA DE SAO JOAO", "a Santa Casa de São João, não São Joãozinho", ["Santa Casa de São João"]),
        ("Posto (UBS)", "um posto (UBS).", ["posto (UBS)"]),
        ("SE", "Se Lagarto/SE se opõe", ["SE"]),
    ],
)
def test_names_and_codes_are_blind_to_case_accents_and_marks(cell, text, found):
    said = mentions(text, cell)
    assert [written for written, _ in said] == found
    assert cell != "25000" or said[0][1] == Decimal(25000)
