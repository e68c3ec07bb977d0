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


@pytest.mark.parametrize(
    "above",
    [
        "Vila Clara, 09 de Agosto de 2021 • Diário Oficial dos Municípios • ANO XII | Nº 2921\nCÂMARA MUNICIPAL\n",
        "Art. 2º Esta Portaria entra em vigor hoje.\nGabinete do Prefeito, 29 de maio de 2020.\nOSMAR TELES BRAGA\n",
    ],
)
def test_what_a_gazette_prints_above_gives_no_date_or_number(extract, above):
    meeting = extract(above + ROLL.replace("março", "mar ço") + VOTE).meeting
    assert (meeting.value("date"), meeting.value("number")) == ("2019-03-05", "12")


@pytest.mark.parametrize(
    ("title", "number"),
    [("Ata Eletrônica da 35ª Ordinária da 1ª Sessão Legislativa", "35"), ("ATA DA D~CIMA SESSÃO ORDINÁRIA", "10")],
)
def test_odd_titles(extract, title, number):
    assert extract(ROLL.replace("Ata da 12ª Sessão Ordinária", title) + VOTE).meeting.value("number") == number


@pytest.mark.parametrize("word", ["unanirnidade", "uuanimidade", "unanimida de", "unsnimldade"])
def test_a_misread_unanimity_gives_its_ballots(extract, word):
    assert inferred(extract(ROLL + VOTE.replace("unanimidade", word) + CLOSING)) == OTHERS


def test_names_that_a_scan_split_are_whole(extract):
    roll = ROLL.replace("Queiroz", "Quei roz").replace("Caldas", "C aldas")
    assert present(extract(roll + VOTE)) == [CHAIR, *OTHERS]


def test_a_nickname_between_two_names_is_a_member(extract):
    assert "Pinduca" in present(extract(ROLL.replace("Nilo Barreto Sales", "Pinduca") + VOTE))


def test_a_tally_above_a_short_list_keeps_the_listed_ballots(extract):
    roll = ROLL.replace("Nilo Barreto Sales, Paulo Teles Aragão, ", "")
    result = extract(f"{roll}{BILL}Colocado em votação, foi aprovado por oito votos favoráveis.\n{CLOSING}")
    assert inferred(result) == [name for name in OTHERS if name in roll]
    assert "attendance_mismatch" in result.events[0].review


def test_a_tally_below_the_list_puts_the_unanimous_votes_in_review(extract):
    short = (
        "Requerimento nº 9/2019, que pede uma ponte. Colocado em votação, foi aprovado por cinco votos favoráveis.\n"
    )
    assert "attendance_mismatch" in extract(ROLL + VOTE + short + CLOSING).events[0].review
    assert "attendance_mismatch" not in extract(ROLL + VOTE + CLOSING).events[0].review


@pytest.mark.parametrize(("when", "is_out"), [("", True), (" na sessão anterior", False)])
def test_a_member_who_is_excused_later_gets_no_ballot(extract, when, is_out):
    talk = "Foram lidos os ofícios recebidos. " * 30
    excuse = f"Ordem do dia.\nEm tempo, o Presidente justificou a ausência do vereador Jair Leme{when}.\n"
    result = extract(f"{ROLL}{VOTE}{talk}\n{excuse}{CLOSING}")
    assert inferred(result) == [name for name in OTHERS if not (is_out and name.startswith("Jair"))]


def test_a_misspelt_dissenter_withholds_only_that_seat(extract):
    vote = f"{BILL}Colocado em votação, foi aprovado por maioria, com o voto contrário do vereador Jeir Leme.\n"
    assert inferred(extract(ROLL + vote + CLOSING)) == [name for name in OTHERS if not name.startswith("Jair")]


def test_two_dissenters_whose_names_ran_together_get_no_other_stance(extract):
    vote = f"{BILL}Foi aprovado por maioria, com a abstenção dos vereadores JAIR PONTES RITA FALCAU.\n"
    favor = [each.person for each in extract(ROLL + vote + CLOSING).events[0].voters if each.stance == "favor"]
    assert not {"Jair Pontes Leme", "Rita Falcão Nery"} & set(favor)


def test_a_chair_who_opens_is_not_among_the_absent_before_him(extract):
    roll = f"{TITLE}{DAY} {LIST}, ausente Luiz Moreira Sá, o presidente {CHAIR} abriu a sessão.\n"
    assert inferred(extract(roll + VOTE + CLOSING)) == OTHERS


def test_a_roll_below_the_title_starts_no_second_meeting(extract):
    title = "CÂMARA MUNICIPAL DE SERRA DO VENTO – RS\nATA 029/2017\nData: 11 de setembro de 2017. Hora: 18h30min.\n"
    roll = f"Mesa Diretora: Ver. {CHAIR} – PDT.\nVereadores: {LIST}.\nLeitura da Ata 028/2017. Votação: aprovada.\n"
    result = extract(title + roll + VOTE + CLOSING)
    assert (len(result.meetings), present(result)) == (1, [CHAIR, *OTHERS])


def test_a_note_of_absence_is_of_one_name(extract):
    board = f"Presidente: Ver. {CHAIR} (PDT).\nSecretários: Vers. Ana Lobo (PT), 1º Secretário e Rui Paz (PT) - ausente"
    result = extract(f"{TITLE}5 de março de 2019\n{board}, 2º Secretário.\nPresentes os vereadores {LIST}.\n{VOTE}")
    assert inferred(result) == ["Ana Lobo", *OTHERS]


def test_first_names_after_the_roll_are_no_new_members(extract):
    slates = (
        "Houve duas chapas. A de nº 1 recebeu os votos de Marta, Jair e Célia; a de nº 2, os de Nilo, Paulo e Rita.\n"
    )
    assert present(extract(ROLL + slates + VOTE)) == [CHAIR, *OTHERS]
