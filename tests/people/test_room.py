"""Who is in the room at each vote."""

import pytest

from .minutes import EVERYONE, OPENING, UNANIMOUS, inferred, minute, without

NO_RUI, NO_PSD = without("Rui"), without("Dinis", "Marta")


@pytest.mark.parametrize(
    ("remarks", "people"),
    [
        (["", "O Vereador [< Rui Melo] despediu-se.", ""], [EVERYONE, NO_RUI, NO_RUI]),
        (["", "Despediu-se [< Rui Melo].", "Voltou [> Rui Melo]."], [EVERYONE, NO_RUI, EVERYONE]),
        (["", "Às 10h30 chegou o Vereador [> Rui Melo].", ""], [NO_RUI, EVERYONE, EVERYONE]),
        (["", "Chegou [> Célia Bastos]."], [EVERYONE, f"Célia {EVERYONE}"]),
        (["", "Despediu-se a [< Presidente]."], [EVERYONE, without("Helena")]),
        (["", "Despediu-se o [< Vice-Presidente]."], [EVERYONE, ""]),
        (["", "Despediu-se [< Rui Mello Tavares]."], [EVERYONE, NO_RUI]),
        (["", "Despediu-se [< Nuno Seixas]."], [EVERYONE, EVERYONE]),
        # No movement was read in these.
        (["", "O Vereador Rui Melo ausentou-se da sala.", ""], [EVERYONE, NO_RUI, NO_RUI]),
        (["", "Saiu o Vereador Rui Melo.", "Regressou [> Rui Melo]."], [EVERYONE, NO_RUI, EVERYONE]),
        (["", "Os Vereadores do PSD abandonaram a reunião.", ""], [EVERYONE, NO_PSD, NO_PSD]),
        (["", "Saíram os Vereadores da oposição.", ""], [EVERYONE, "", ""]),
        (["", "Por motivos pessoais, ausentou-se.", ""], [EVERYONE, "", ""]),
        (["", "O Chefe de Divisão, Nuno Seixas, ausentou-se da sala."], [EVERYONE, EVERYONE]),
        (["", "O Vereador Rui Melo declarou suspeição. Foi lido o parecer.", ""], [EVERYONE, NO_RUI, EVERYONE]),
        (["", "O Vereador Rui Melo não se encontrava presente.", ""], [EVERYONE, NO_RUI, EVERYONE]),
        (["", "Um vereador não votou.", ""], [EVERYONE, "", EVERYONE]),
        (["", "", "O Vereador Rui Melo não votou os pontos 1 e 2."], [NO_RUI] * 3),
    ],
)
def test_attendance_is_per_vote(link, remarks, people):
    result = link(minute(*(f"{remark} {UNANIMOUS}" for remark in remarks)))
    assert [inferred(event) for event in result.events] == people
    assert not any(event.review for event in result.events)


@pytest.mark.parametrize(
    "text",
    [
        minute(UNANIMOUS, UNANIMOUS, opening=f"{OPENING}O Vereador [> Rui Melo] chegou às 11 horas.\n"),
        minute(UNANIMOUS, UNANIMOUS, opening=f"{OPENING}O Vereador [> Rui Melo] chegou mais tarde.\n"),
        minute(UNANIMOUS, UNANIMOUS) + "ENCERRAMENTO\nO Vereador [< Rui Melo] abandonou a reunião pelas 10h15.",
    ],
)
def test_a_time_alone_places_nobody_at_a_vote(link, text):
    assert [(inferred(event), event.incomplete) for event in link(text).events] == [(NO_RUI, ["may_be_away"])] * 2


def test_who_stands_aside_does_so_for_the_whole_item(link):
    item = f"O Vereador [x Rui Melo] não participou na votação. {UNANIMOUS} Foi lido o parecer. {UNANIMOUS}"
    assert [inferred(event) for event in link(minute(item, UNANIMOUS)).events] == [NO_RUI, NO_RUI, EVERYONE]


def test_a_stand_in_gives_way_to_the_member(link):
    opening = OPENING.replace("Vereador Rui", "Vereador:Célia_Moura_Bastos Rui")
    result = link(minute(UNANIMOUS, f"Chegou [> Célia Bastos]. {UNANIMOUS}", opening=opening))
    assert [inferred(event) for event in result.events] == [EVERYONE, f"Célia {NO_RUI}"]
