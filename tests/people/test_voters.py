"""Who each voter is."""

from datetime import date

import pytest

from hybrid_ie.portuguese.roles import ASSEMBLY
from hybrid_ie.record.people.roster import Roster, Term

from .minutes import OPENING, TITLE, UNANIMOUS, inferred, majority, minute, roll

PEOPLE_REASONS = {"ambiguous_person", "unknown_person", "attendance_mismatch"}


def resolved(result):
    (event,) = result.events
    return event.voters[0].person, set(event.review) & PEOPLE_REASONS


@pytest.mark.parametrize(
    ("written", "person", "reasons"),
    [
        ("Vereador Rui Melo", "Rui Tavares Melo", set()),
        ("Senhor Dr. OSCAR MAIA", "Óscar Pinho Maia", set()),
        ("Marta Sofia Almeida Vaz", "Marta Almeida Vaz", set()),
        ("Vereador Campos", "Dinis Leal Campos", set()),
        ("Diniz Campos", "Dinis Leal Campos", set()),
        ("Senhora Presidente da Câmara", "Helena Brito Cunha", set()),
        ("Presidente da Junta de Lameiras", None, set()),
        ("Vice-Presidente", None, set()),
        ("Movimento Sobro Vivo", None, set()),
        ("Rui Mota", None, {"unknown_person"}),
        ("Vereador Xavantino Zurbarán", None, {"unknown_person"}),
        ("Vereador do Sobro Vivo", None, set()),
        ("substituto do Vereador Rui Melo", None, {"ambiguous_person"}),
        ("Rui Melo (PSD)", None, {"ambiguous_person"}),
        ("Célia Bastos", "Célia Moura Bastos", {"attendance_mismatch"}),
    ],
)
def test_stated_voters(link, written, person, reasons):
    assert resolved(link(minute(majority(f"o voto contra de [- {written}]")))) == (person, reasons)


@pytest.mark.parametrize(
    ("written", "person"),
    [("Pedro Silva", None), ("Pedro Nuno Silva", "Pedro Nuno Silva"), ("Pedro Silva (PSD)", "João Pedro Silva Costa")],
)
def test_namesakes_are_not_guessed(link, written, person):
    opening = f"{TITLE}[P:PS Ana Reis], [P:PS Pedro Nuno Silva] e [P:PSD João Pedro Silva Costa].\n"
    result = link(minute(majority(f"o voto contra de [- {written}]"), opening=opening))
    assert resolved(result) == (person, set() if person else {"ambiguous_person"})


def test_one_name_twice_in_a_list_is_two_people(link):
    opening = roll("Ana Reis", "Pedro Silva", "Pedro Silva")
    assert resolved(link(minute(majority("o voto contra de [- Pedro Silva]"), opening=opening))) == (
        None,
        {"ambiguous_person"},
    )


@pytest.mark.parametrize(
    "text",
    [
        minute(
            majority("o voto contra da [- Presidente]"),
            opening=OPENING.replace("[P:PS:Presidente", "[A:PS:Presidente"),
        ),
        minute(
            "A Presidente ausentou-se da sala, e o Vereador Rui Melo assumiu a presidência. "
            + majority("o voto contra do [- Presidente]")
        ),
    ],
)
def test_president_may_be_whoever_has_the_chair(link, text):
    assert resolved(link(text)) == (None, {"ambiguous_person"})


def test_a_passage_alone_gets_no_new_review(link):
    result = link(majority("o voto contra de [- Rui Melo] e a abstenção dos [0 eleitos pelo Partido Socialista]"))
    assert resolved(result) == (None, set())
    assert [voter.party for voter in result.events[0].voters] == [None, "PS"]


def test_a_late_member_is_no_mismatch(link):
    text = minute("Entrou na sala a Vereadora [> Célia Bastos]. " + majority("o voto contra de [- Célia Bastos]"))
    assert resolved(link(text)) == ("Célia Moura Bastos", set())


@pytest.mark.parametrize(
    ("listed", "written"),
    [
        ("Gilberto de Freitas", "Gil berto de Freitas"),
        ("Gil berto de Freitas", "Gilberto Freitas"),
        ("Fernando Sá Leite", "Vereador Fernan do Leite"),
        ("Fernando Sá Leite", "Fernando S. Leite"),
        ("Maria do Carmo Sá", "M.ª do Carmo"),
        ("Jussara Weber Dornelles", "Verª. Jussara"),
    ],
)
def test_split_and_short_names(link, listed, written):
    result = link(minute(majority(f"o voto contra de [- {written}]"), opening=roll("Ana Reis", "Rui Melo", listed)))
    assert resolved(result) == (listed, set())


def test_a_split_name_that_fits_two_is_not_guessed(link):
    opening = roll("Ana Reis", "Gilberto Sá Freitas", "Gilberto Vaz Freitas")
    result = link(minute(majority("o voto contra de [- Gil berto Freitas]"), opening=opening))
    assert resolved(result) == (None, {"ambiguous_person"})
    assert inferred(result.events[0]) == "Ana"


@pytest.mark.parametrize(
    ("written", "person"),
    [
        ("Presidente da Junta de Lameiras", "Gil Dias"),
        ("Presidente da Junta de Freguesia de Outeiro, Ana Reis", "Ana Reis"),
        ("Presidente da Junta de Fontelo", None),
    ],
)
def test_a_parish_president_is_known_by_the_parish(link, written, person):
    opening = (
        f"{TITLE}[P Rui Melo], [P::Presidente_da_Junta_de_Lameiras Gil Dias] e "
        "[P::Presidente_da_Junta_de_Outeiro Ana Reis].\n"
    )
    result = link(minute(majority(f"o voto contra do [- {written}]"), opening=opening), body=ASSEMBLY)
    assert [voter.person for voter in result.events[0].voters if not voter.inferred][-1] == person


ROSTER = Roster(
    [
        Term(name="Abel Reis Lobo", role="Presidente", party="PSD", end=date(2021, 10, 10)),
        Term(name="Helena Brito Cunha", id="h", role="Presidente", party="PS", start=date(2021, 10, 11)),
        Term(name="Rui Tavares Melo", role="Vereador", party="PS", end=date(2022, 12, 31)),
        Term(name="Rui Tavares Melo", role="Vice-Presidente", party="Sobro Vivo", start=date(2023, 1, 1)),
        Term(name="Rui Costa Melo", role="Presidente", party="BE", municipality="Penha Alta"),
        Term(name="Ana Reis", party="PS"),
        Term(name="Ana Reis", party="CDU"),
        Term(name="João Pedro Silva Costa", other_names=("Joca Costa",), party="PS"),
    ]
)


@pytest.mark.parametrize(
    ("written", "person", "party", "reasons"),
    [
        ("Presidente", "Helena Brito Cunha", "PS", set()),
        ("Vice-Presidente", "Rui Tavares Melo", "Sobro Vivo", set()),
        ("Rui Melo", "Rui Tavares Melo", "Sobro Vivo", set()),
        ("Joca Costa", "João Pedro Silva Costa", "PS", set()),
        ("Ana Reis", None, None, {"ambiguous_person"}),
        ("Ana Reis (CDU)", "Ana Reis", "CDU", set()),
        ("Abel Lobo", None, None, {"unknown_person"}),
        ("Pedro Silva", None, None, {"unknown_person"}),
    ],
)
def test_a_roster_names_those_in_office(link, written, person, party, reasons):
    result = link(minute(majority(f"o voto contra de [- {written}]"), opening=TITLE), ROSTER)
    assert resolved(result) == (person, reasons)
    assert result.events[0].voters[0].party == party


def test_a_roster_does_not_say_who_attended(link):
    result = link(minute(UNANIMOUS, majority("os votos a favor do [+ PS]"), opening=TITLE), ROSTER)
    assert [inferred(event) for event in result.events] == ["", ""]


def test_a_roster_gives_the_list_its_parties_and_full_names(link):
    opening = roll("Helena Cunha", "Rui Melo", "João Costa")
    result = link(minute(majority("o voto contra do [- eleito pelo Sobro Vivo]"), opening=opening), ROSTER)
    assert [attendee.name for attendee in result.meeting.attendance][:2] == ["Helena Brito Cunha", "Rui Tavares Melo"]
    assert inferred(result.events[0], "against") == "Rui"


def test_a_roster_for_another_time_is_reported(link):
    result = link(minute(UNANIMOUS), Roster([Term(name="Abel Reis Lobo", end=date(2021, 10, 10))]))
    assert "nobody on the roster" in result.warnings[0]


def test_members_whom_the_roster_lacks_are_reported(link):
    result = link(minute(UNANIMOUS), ROSTER)
    assert inferred(result.events[0]) == "Helena Rui"
    assert result.warnings[0].endswith("inferred votes: Dinis Leal Campos, Marta Almeida Vaz, Óscar Pinho Maia")
