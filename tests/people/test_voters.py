import re
from datetime import date

import pytest

from hybrid_ie.record.people.roster import Roster, Term

TITLE = "CÂMARA MUNICIPAL DE VALE DO SOBRO\nAta da reunião de 28 de março de 2023\n"
OPENING = (
    f"{TITLE}Estiveram presentes o Presidente Helena Brito Cunha (PS) e os Vereadores Rui Tavares Melo (PS), "
    "Dinis Leal Campos (PSD), Marta Almeida Vaz (PSD) e Óscar Pinho Maia (CDU). Faltou a Vereadora Célia Moura"
    " Bastos (PS).\n"
)
EVERYONE = "Dinis Helena Marta Rui Óscar"
UNANIMOUS = "A Câmara [V deliberou], [U por unanimidade], aprovar o [S apoio]."
PEOPLE_REASONS = {"ambiguous_person", "unknown_person", "attendance_mismatch"}


def minute(*items, opening=OPENING):
    return (
        opening + "ORDEM DO DIA\n" + "".join(f"Ponto {n} – Apoio ao clube\n{item}\n" for n, item in enumerate(items, 1))
    )


def majority(voters):
    return f"A Câmara [V deliberou], [M por maioria], com {voters}, aprovar o [S apoio]."


def inferred(event):
    return " ".join(sorted(voter.person.split()[0] for voter in event.voters if voter.inferred))


def without(*names):
    return " ".join(name for name in EVERYONE.split() if name not in names)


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
    opening = f"{TITLE}Presentes: Ana Reis (PS), Pedro Nuno Silva (PS) e João Pedro Silva Costa (PSD).\n"
    result = link(minute(majority(f"o voto contra de [- {written}]"), opening=opening))
    assert resolved(result) == (person, set() if person else {"ambiguous_person"})


def test_one_name_twice_in_a_list_is_two_people(link):
    opening = f"{TITLE}Presentes: Ana Reis, Pedro Silva e Pedro Silva.\n"
    assert resolved(link(minute(majority("o voto contra de [- Pedro Silva]"), opening=opening))) == (
        None,
        {"ambiguous_person"},
    )


@pytest.mark.parametrize(
    "text",
    [
        minute(
            majority("o voto contra da [- Presidente]"),
            opening=OPENING + "Faltou Helena Brito Cunha.\n",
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
    assert result.meeting is None
    assert resolved(result) == (None, set())
    assert [voter.party for voter in result.events[0].voters] == [None, "PS"]


def test_unanimity_cites_its_ground(link):
    (event,) = link(minute(UNANIMOUS)).events
    assert inferred(event) == EVERYONE
    assert {(voter.stance, voter.ground.text) for voter in event.voters} == {("favor", "por unanimidade")}
    assert not event.review


@pytest.mark.parametrize(
    ("item", "people"),
    [
        ("A Câmara [V deliberou], [U por unanimidade], indeferir o [S pedido].", EVERYONE),
        ("A Câmara [V deliberou], [U por unanimidade], com [#+ cinco votos a favor], aprovar o [S apoio].", EVERYONE),
        ("A Câmara [V deliberou], [U por unanimidade], com [#+ quatro votos a favor], aprovar o [S apoio].", ""),
        ("A [S proposta] foi [V rejeitada] [U por unanimidade].", ""),
        ("A Câmara [V deliberou], [U por unanimidade], com a abstenção de [0 Rui Melo], aprovar o [S apoio].", ""),
        ("A Câmara [V deliberou], [U por unanimidade], com uma abstenção, aprovar o [S apoio].", ""),
        ("A Câmara [V deliberou], [U por unanimidade] dos votantes, aprovar o [S apoio].", ""),
        ("A Câmara [V deliberou], [U por unanimidade], aprovar a [S ata da reunião anterior].", ""),
        ("A Câmara [V deliberou], [U por unanimidade], aprovar a [S ata em minuta].", EVERYONE),
        ("A Câmara [V deliberou], por escrutínio secreto e [U por unanimidade], aprovar a [S medalha].", ""),
        (f"{UNANIMOUS} O Vereador [x Rui Melo] não participou na votação, por impedimento.", without("Rui")),
        (f"{UNANIMOUS} O Vereador Rui Melo não votou.", without("Rui")),
        (f"O Vereador Rui Melo estava impedido. {UNANIMOUS}", without("Rui")),
        (f"O Vereador Rui Melo não se encontrava presente. {UNANIMOUS}", without("Rui")),
        (f"{UNANIMOUS} Estava ausente da sala o Vereador Rui Melo.", without("Rui")),
        (f"{UNANIMOUS} Os [x Vereadores do PSD] não participaram na votação.", ""),
        (f"{UNANIMOUS} Um vereador não participou na votação.", ""),
        (f"O Vereador Rui Melo disse que o trânsito está impedido na ponte. {UNANIMOUS}", without("Rui")),
        (f"O Chefe de Divisão, Nuno Seixas, ausentou-se da sala. {UNANIMOUS}", EVERYONE),
        (f"O pedido deu entrada nos serviços em maio. {UNANIMOUS}", EVERYONE),
        (majority("a abstenção de [0 Rui Melo]"), ""),
        (f"{UNANIMOUS} O Vereador Rui Melo absteve-se.", ""),
        (f"{UNANIMOUS} A decisão foi lida. O Vereador Rui Melo votou vencido.", ""),
        (f"O Vereador Rui Melo votou contra. {UNANIMOUS}", ""),
        (f"{UNANIMOUS} Estavam na sala quatro membros.", ""),
        ("A Câmara [V deliberou], [U por unanimidade] dos quatro membros presentes, aprovar o [S apoio].", ""),
        ("A Câmara [V deliberou], [U por unanimidade] dos cinco membros presentes, aprovar o [S apoio].", EVERYONE),
        ("A Câmara [V deliberou], [U por unanimidade] (4 votos), aprovar o [S apoio].", ""),
        ("A Câmara [V deliberou], [U por unanimidade], aprovar a [S nomeação de três membros do júri].", EVERYONE),
        ("A Câmara [V deliberou], [U por unanimidade] dos eleitos do PS, aprovar o [S apoio].", ""),
        ("A Câmara [V deliberou], [U por unanimidade], salvo o Vereador Rui Melo, aprovar o [S apoio].", ""),
        ("A Câmara [V deliberou], [U por unanimidade], com votos a favor da [+ CDU], aprovar o [S apoio].", "Óscar"),
        ("A Câmara [V deliberou], [U por unanimidade], aprovar a [S ata anterior], já lida em minuta.", ""),
        (f"Ouvido o júri, a{UNANIMOUS[1:]}", EVERYONE),
        ("Ouvida a comissão, o Executivo [V deliberou], [U por unanimidade], aprovar o [S apoio].", EVERYONE),
        ("Ouvida a comissão, [V deliberou], [U por unanimidade], aprovar o [S apoio].", EVERYONE),
    ],
)
def test_when_unanimity_is_certain(link, item, people):
    assert inferred(link(minute(item)).events[0]) == people


NO_RUI = without("Rui")


@pytest.mark.parametrize(
    ("remarks", "people"),
    [
        (["", "O Vereador Rui Melo ausentou-se da sala.", "", ""], [EVERYONE, NO_RUI, NO_RUI, NO_RUI]),
        (
            ["", "Saiu o Vereador Rui Melo.", "", "O Vereador Rui Melo regressou à sala."],
            [EVERYONE, NO_RUI, NO_RUI, EVERYONE],
        ),
        (
            ["", "Saiu o Vereador Rui Melo.", "O Vereador Rui Melo não regressou à sala.", ""],
            [EVERYONE, NO_RUI, NO_RUI, NO_RUI],
        ),
        (
            ["", "O Vereador Rui Melo saiu da sala, tendo regressado após a votação.", "", ""],
            [EVERYONE, NO_RUI, EVERYONE, EVERYONE],
        ),
        (["", "", "Às 10h30 deu entrada na sala o Vereador Rui Melo.", ""], [NO_RUI, NO_RUI, EVERYONE, EVERYONE]),
        (["", "O Vereador Rui Melo foi substituído por Gil Dias.", "", ""], [EVERYONE, NO_RUI, NO_RUI, NO_RUI]),
        (["", "", "", "O Vereador Rui Melo não votou os pontos 1 e 2."], [NO_RUI] * 4),
        (["", "Os Vereadores do PSD abandonaram a reunião.", "", ""], [EVERYONE, "", "", ""]),
        (["", "Saíram os Vereadores da oposição.", "", ""], [EVERYONE, "", "", ""]),
        (["", "O Vereador Rui Melo e os eleitos do PSD abandonaram a sala.", "", ""], [EVERYONE, "", "", ""]),
        (["", "Por motivos pessoais, ausentou-se.", "", ""], [EVERYONE, "", "", ""]),
        (["", "O Vereador Rui Mello Tavares ausentou-se da sala.", "", ""], [EVERYONE, "", "", ""]),
        (["", "A Presidente informou que o Vereador do PSD se ausentou.", "", ""], [EVERYONE, "", "", ""]),
    ],
)
def test_attendance_is_per_vote(link, remarks, people):
    result = link(minute(*(f"{remark} {UNANIMOUS}" for remark in remarks)))
    assert [inferred(event) for event in result.events] == people
    assert not any(event.review for event in result.events)


@pytest.mark.parametrize(
    "text",
    [
        minute(UNANIMOUS, UNANIMOUS, opening=f"{OPENING}O Vereador Rui Melo chegou às 11 horas.\n"),
        minute(UNANIMOUS, UNANIMOUS, opening=f"{OPENING}O Vereador Rui Melo chegou mais tarde.\n"),
        minute(UNANIMOUS, UNANIMOUS, opening=OPENING.replace("Melo (PS)", "Melo (PS) (a partir das 11h00)")),
        minute(UNANIMOUS, UNANIMOUS, opening=OPENING.replace("Melo (PS)", "Melo (PS), até ao ponto 1")),
        minute(UNANIMOUS, UNANIMOUS) + "ENCERRAMENTO\nO Vereador Rui Melo abandonou a reunião pelas 10h15.",
    ],
)
def test_a_time_alone_places_nobody_at_a_vote(link, text):
    for event in link(text).events:
        assert "Rui" not in inferred(event)
        assert "Helena" in inferred(event)


@pytest.mark.parametrize(
    "remark",
    [
        "RUI pediu licença para sair.",
        "RUI deixou os Paços do Concelho.",
        "RUI foi-se embora.",
        "RUI já não assistiu a este ponto.",
        "RUI não interveio, por ser parte interessada.",
        "RUI não exerceu o direito de voto.",
        "RUI recusou-se a votar.",
        "RUI declarou suspeição.",
        "RUI pediu dispensa de intervir neste assunto.",
        "RUI invocou o artigo 69.º do CPA.",
        "RUI perdeu a ligação por videoconferência.",
        "RUI cedeu o lugar a Gil Dias.",
        "RUI não pôde, por ser familiar do requerente, participar na votação.",
        "RUI disse que não votará.",
        "RUI retira-se da sala.",
        "RUI disse ser sócio do clube. Por isso, saiu.",
        "RUI disse ser sócio do clube. Por isso, não votou.",
        "Sem o voto do Vereador Rui Melo.",
        "Não se achava presente o Vereador Rui Melo.",
        "Retomada a reunião, verificou-se a falta do Vereador Rui Melo.",
        "A reunião prosseguiu sem o Vereador Rui Melo.",
        "Reaberta a reunião, estavam presentes a Presidente, Dinis Campos, Marta Vaz e Óscar Maia.",
    ],
)
def test_the_many_ways_to_take_no_part(link, remark):
    result = link(minute(UNANIMOUS, f"{remark.replace('RUI', 'O Vereador Rui Melo')} {UNANIMOUS}"))
    assert [inferred(event) for event in result.events] == [EVERYONE, NO_RUI]


NO_PARTIES = f"{TITLE}Presentes: Helena Brito Cunha, Dinis Leal Campos, Marta Vaz, Óscar Maia e Rui Tavares Melo"


@pytest.mark.parametrize(
    "rest",
    [
        ". O Vereador Rui Melo não compareceu.",
        ". O Vereador Rui Melo encontra-se de férias.",
        ". O Vereador Rui Melo comunicou que não poderia estar presente.",
        ". O Vereador Rui Melo só participou na primeira hora.",
        ". O Vereador Rui Melo tem o mandato suspenso.",
        " (PS) (doente).",
        " (F).",
        "*.",
    ],
)
def test_a_listed_member_may_yet_be_away(link, rest):
    result = link(minute(UNANIMOUS, UNANIMOUS, opening=f"{NO_PARTIES}{rest}\n"))
    assert [inferred(event) for event in result.events] == [NO_RUI, NO_RUI]


@pytest.mark.parametrize("words", ["acabou de chegar", "tomou assento", "pediu desculpa pelo atraso"])
def test_the_many_ways_to_be_late(link, words):
    result = link(minute(UNANIMOUS, f"O Vereador Rui Melo {words}. {UNANIMOUS}"))
    assert [inferred(event) for event in result.events] == [NO_RUI, EVERYONE]


@pytest.mark.parametrize("body", ["O júri", "A Assembleia Municipal", "O Conselho de Administração, ontem,"])
def test_another_bodys_vote_is_given_to_nobody(link, body):
    (event,) = link(minute(UNANIMOUS.replace("A Câmara", body))).events
    assert (inferred(event), "possibly_no_vote" in event.review) == ("", True)


def test_a_second_meeting_in_one_file_is_not_given_to_the_first_ones_members(link):
    later = OPENING.replace("28 de março", "11 de abril").replace("Rui Tavares Melo", "Gil Dias Neto")
    result = link(minute(UNANIMOUS) + minute(UNANIMOUS, opening=later))
    assert [(inferred(event), event.review) for event in result.events] == [
        (EVERYONE, []),
        ("", ["attendance_mismatch"]),
    ]
    assert "also holds the meeting of 2023-04-11" in result.warnings[0]


@pytest.mark.parametrize(
    ("voters", "people"),
    [("[#- dois votos contra] dos [- eleitos do PS]", "Helena Rui"), ("os votos contra dos [- eleitos do PS]", "")],
)
def test_a_tally_that_adds_up_makes_good_a_low_confidence(link, voters, people):
    (event,) = link(minute(majority(voters)), confidence=0.5).events
    assert (inferred(event), event.review) == (people, ["low_confidence"])


def test_a_late_member_is_no_mismatch(link):
    text = minute("Entrou na sala a Vereadora Célia Bastos. " + majority("o voto contra de [- Célia Bastos]"))
    assert resolved(link(text)) == ("Célia Moura Bastos", set())


@pytest.mark.parametrize(
    ("voters", "people"),
    [
        ("os votos contra dos [- Vereadores do PSD]", "Dinis Marta"),
        ("os votos contra do [- Partido Social Democrata]", "Dinis Marta"),
        ("os votos a favor d[+ os eleitos pelo PS]", "Helena Rui"),
        ("o voto a favor do [+ Vereador do PS]", "Rui"),
        ("o voto contra do [- Vereador do PSD]", ""),
        ("o voto contra de um [- Vereador do PSD]", ""),
        ("os votos contra de alguns [- Vereadores do PSD]", ""),
        ("[#- dois votos contra] do [- PSD]", "Dinis Marta"),
        ("[#- um voto contra] do [- PSD]", ""),
        ("[#- três votos contra] do [- PSD] e da [- CDU]", "Dinis Marta Óscar"),
        ("[#- dois votos contra] do [- PSD] e da [- CDU]", ""),
        ("os votos contra do [- PSD] (3)", ""),
        ("os votos contra do [- PSD] e a abstenção do [0 PSD]", ""),
        ("os votos contra do [- PSD] e a abstenção de [0 Marta Vaz]", "Dinis"),
        ("os votos contra do [- PSD] e a abstenção de [0 Marta Lopes]", ""),
        ("os votos contra do [- PSD/CDS-PP]", ""),
        ("os votos contra dos [- Vereadores do PSD], com exceção de Marta Vaz", ""),
        ("os votos contra de metade dos [- eleitos do PSD]", ""),
        ("o voto contra do líder da [- bancada do PSD]", ""),
    ],
)
def test_when_a_party_is_certain(link, voters, people):
    (event,) = link(minute(majority(voters))).events
    assert inferred(event) == people
    assert event.voters[0].expanded == bool(people)
    assert all(voter.ground.text in voters for voter in event.voters if voter.inferred)


@pytest.mark.parametrize(
    "text",
    [
        minute(majority("os votos contra do [- PSD]"), opening=OPENING.replace(" (CDU)", "")),
        minute("A Vereadora Marta Vaz ausentou-se da sala. " + majority("os votos contra do [- PSD]")),
    ],
)
def test_a_party_is_not_expanded_if_its_people_are_in_doubt(link, text):
    assert inferred(link(text).events[0]) == ""


def test_a_list_that_fits_no_camara_is_reported(link):
    result = link(minute(UNANIMOUS, opening=re.sub(r" \([A-Z]+\)", "", OPENING)))
    assert inferred(result.events[0]) == ""
    assert "6 seats" in result.warnings[0]


def test_a_name_far_after_the_roll_is_given_no_vote(link):
    opening = (
        f"{OPENING}{'Foram cumpridas as formalidades previstas na lei, ' * 5}e no regimento.\nVereador Gil Dias Neto\n"
    )
    assert inferred(link(minute(UNANIMOUS, opening=opening)).events[0]) == EVERYONE


def test_a_brazilian_chair_is_not_taken_to_vote(link):
    opening = (
        "Ata da 5ª Sessão Ordinária da Câmara Municipal de Arroio Fundo, em 16/05/2022, sob a presidência do Vereador "
        "Clóvis Schuster, presentes os Vereadores Neiva Dornelles e Jussara Weber.\n"
    )
    assert inferred(link(minute(UNANIMOUS, opening=opening)).events[0]) == "Jussara Neiva"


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
    opening = f"{TITLE}Presentes: Helena Cunha, Rui Melo e João Costa.\n"
    result = link(minute(majority("o voto contra do [- eleito pelo Sobro Vivo]"), opening=opening), ROSTER)
    assert [attendee.name for attendee in result.meeting.attendance][:2] == ["Helena Brito Cunha", "Rui Tavares Melo"]
    assert inferred(result.events[0]) == "Rui"


def test_a_roster_for_another_time_is_reported(link):
    result = link(minute(UNANIMOUS), Roster([Term(name="Abel Reis Lobo", end=date(2021, 10, 10))]))
    assert "nobody on the roster" in result.warnings[0]


def test_members_whom_the_roster_lacks_are_reported(link):
    result = link(minute(UNANIMOUS), ROSTER)
    assert inferred(result.events[0]) == "Helena Rui"
    assert result.warnings[0].endswith("inferred votes: Dinis Leal Campos, Marta Almeida Vaz, Óscar Pinho Maia")
