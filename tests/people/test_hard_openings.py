"""Openings that the networks alone misread, through the whole pipeline."""

import pytest

from hybrid_ie import Extractor

TITLE = "CÂMARA MUNICIPAL DE SERRA DO VENTO\nEstado do Piauí\nAta da 12ª Sessão Ordinária\n"
DAY = "Aos cinco dias do mês de março de 2019, no Plenário da Câmara, reuniram-se os vereadores"
CHAIR = "Otávio Brandão Lins"
OTHERS = [
    "Marta Queiroz Dantas",
    "Jair Pontes Leme",
    "Célia Prado Viana",
    "Nilo Barreto Sales",
    "Paulo Teles Aragão",
    "Rita Falcão Nery",
    "Ivo Caldas Rego",
]
LIST = f"{', '.join(OTHERS[:-1])} e {OTHERS[-1]}"
ROLL = f"{TITLE}{DAY}, sob a presidência do vereador {CHAIR}, presentes os vereadores {LIST}.\n"
BILL = "Ordem do dia: Projeto de Lei nº 4/2019, que cria a feira do produtor. "
VOTE = f"{BILL}Colocado em votação, foi aprovado por unanimidade.\n"
CLOSING = "Nada mais havendo a tratar, o Presidente encerrou a sessão, e lavrou-se a presente ata.\n"


@pytest.fixture(scope="module")
def extract():
    return Extractor.load().extract


def present(result):
    return [each.name for each in result.meeting.attendance if each.status == "present"]


def inferred(result):
    return [voter.person for voter in result.events[-1].voters if voter.inferred]


def test_a_roll_that_is_only_signed_at_the_end(extract):
    signed = "".join(f"{name}\nVereador\n" for name in OTHERS)
    talk = "O Presidente leu os ofícios recebidos e agradeceu o empenho de todos na festa do padroeiro.\n" * 6
    opening = f"{TITLE}{DAY}, sob a presidência do vereador {CHAIR}.\n"
    result = extract(f"{opening}{talk}{VOTE}{CLOSING}{CHAIR}\nPresidente\n{signed}")
    assert inferred(result) == OTHERS


@pytest.mark.parametrize(
    "words", ["Convidada: Maíra Lobo Antunes.", "A leitura bíblica foi feita pelo servidor Eliabe Sousa Matos."]
)
def test_guests_and_staff_have_no_seat(extract, words):
    assert present(extract(f"{ROLL}{words}\n{VOTE}{CLOSING}")) == [CHAIR, *OTHERS]


@pytest.mark.parametrize(
    ("day", "date"),
    [
        ("cin co dias do mês de mar ço de dois mil e deze nove", "2019-03-05"),
        ("cinco dias do mês de fevcreiro de 2019", "2019-02-05"),
    ],
)
def test_a_garbled_date(extract, day, date):
    assert extract(ROLL.replace("cinco dias do mês de março de 2019", day) + VOTE).meeting.value("date") == date
