"""Who has a vote, and how many votes a matter needs."""

import pytest

from hybrid_ie.portuguese.roles import PARISH_ASSEMBLY

from .minutes import EVERYONE, OPENING, TITLE, UNANIMOUS, inferred, minute, roll, unanimous, without

FLOOR = "Cleide Viana, Edson Rios, Gilmar Brito, Jair Lins, Lúcia Neto, Neusa Dutra, Tânia Furtado, Wilson Couto"
BRAZILIAN = roll(*FLOOR.split(", ")) + "Presidiu o Vereador [P::Presidente Osvaldo Prado].\n"
EIGHT = "Cleide Edson Gilmar Jair Lúcia Neusa Tânia Wilson"


@pytest.mark.parametrize(
    ("item", "people", "gaps"),
    [
        (UNANIMOUS, EIGHT, ["chair"]),
        (unanimous(", com [#+ oito votos a favor]"), EIGHT, ["chair"]),
        (unanimous(", com [#+ nove votos a favor]"), EIGHT.replace("Neusa", "Neusa Osvaldo"), []),
    ],
)
def test_a_brazilian_chair_votes_only_where_it_shows(link, item, people, gaps):
    (event,) = link(minute(item, opening=BRAZILIAN), brazilian=True).events
    assert (inferred(event), event.incomplete) == (people, gaps)


@pytest.mark.parametrize(("words", "people"), [("", ""), ("Abriu a sessão o Presidente Osvaldo Prado.\n", EIGHT)])
def test_a_brazilian_list_that_shows_no_chair(link, words, people):
    opening = roll(*FLOOR.split(", "), "Osvaldo Prado") + words
    assert inferred(link(minute(UNANIMOUS, opening=opening), brazilian=True).events[0]) == people


@pytest.mark.parametrize(
    ("matter", "favor", "outcome"),
    [
        ("Projeto de Lei Complementar nº 4/2024", 4, "rejected"),
        ("Projeto de Lei Complementar nº 4/2024", 5, "approved"),
        ("Proposta de Emenda à Lei Orgânica nº 2/2024", 5, "rejected"),
        ("Proposta de Emenda à Lei Orgânica nº 2/2024", 6, "approved"),
        ("Projeto de Lei nº 9/2024, que cita a Lei Complementar nº 4", 4, "approved"),
    ],
)
def test_a_special_majority_decides_an_outcome_that_only_the_tally_tells(link, matter, favor, outcome):
    item = f"[S {matter}]. [V Votação]: [#+ {favor} votos a favor] e [#- 3 votos contra]."
    (event,) = link(minute(item, opening=BRAZILIAN), brazilian=True).events
    assert (event.outcome, event.carried, event.outcome_inferred) == (outcome, outcome == "approved", True)
    assert not event.review


def test_a_special_majority_of_unknown_seats_goes_to_review(link):
    item = "[S Projeto de Lei Complementar nº 4/2024]. [V Votação]: [#+ 6 votos a favor] e [#- 3 votos contra]."
    assert link(minute(item, opening=TITLE), brazilian=True).events[0].review == ["uncertain_outcome"]


def test_the_junta_has_no_vote_in_the_parish_assembly(link):
    opening = roll("Abel Pinto", "Berta Simões", "Carlos Mota", "Dália Sobral") + (
        "Estiveram também o Presidente da Junta, [P::Presidente_da_Junta Hugo Valente], a Secretária, "
        "[P::Secretário Irene Coelho], e o Tesoureiro, [P::Tesoureiro Jorge Ramalho].\n"
    )
    item = "As [S contas] foram [V aprovadas] [U por unanimidade]."
    (event,) = link(minute(item, opening=opening), body=PARISH_ASSEMBLY).events
    assert (inferred(event), event.incomplete) == ("Abel Berta Carlos Dália", [])


@pytest.mark.parametrize(
    ("how", "people"),
    [
        (", aprovar a [S ata da reunião anterior]", without("Rui")),
        (", com [#+ cinco votos a favor], aprovar a [S ata da reunião anterior]", EVERYONE),
        (" dos presentes na referida reunião, aprovar a [S ata de 14 de março]", ""),
        (", aprovar a [S ata em minuta]", EVERYONE),
    ],
)
def test_whoever_missed_a_meeting_may_not_vote_on_its_minutes(link, how, people):
    opening = OPENING.replace("Vereador Rui", "Vereador:Célia_Moura_Bastos Rui")
    text = minute(f"A Câmara [V deliberou], [U por unanimidade]{how}.", opening=opening)
    assert inferred(link(text, kind="minutes").events[0]) == people


def test_a_last_name_that_is_one_too_many_for_a_camara_is_withheld(link):
    opening = roll("Helena Cunha", "Rui Melo", "Dinis Campos", "Marta Vaz", "Óscar Maia") + "Assistiu [P Gil Dias].\n"
    (event,) = link(minute(UNANIMOUS, opening=opening)).events
    assert (inferred(event), event.incomplete) == (EVERYONE, ["uncertain_member"])


@pytest.mark.parametrize("body", ["O júri", "A Assembleia Municipal", "O Conselho de Administração, ontem,"])
def test_another_bodys_vote_is_given_to_nobody(link, body):
    (event,) = link(minute(UNANIMOUS.replace("A Câmara", body))).events
    assert (inferred(event), "possibly_no_vote" in event.review) == ("", True)


@pytest.mark.parametrize("lead", ["Ouvido o júri, a Câmara", "Ouvida a comissão, o Executivo", "Ouvida a comissão,"])
def test_a_body_that_was_only_heard_takes_no_vote_away(link, lead):
    assert inferred(link(minute(UNANIMOUS.replace("A Câmara", lead))).events[0]) == EVERYONE
