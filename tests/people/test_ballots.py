"""What unanimity, a party, elimination and a tally say of each seat."""

import re
from pathlib import Path

import pytest

from hybrid_ie.record.ballots.gaps import Gap

from .minutes import EVERYONE, OPENING, TITLE, UNANIMOUS, inferred, majority, minute, sides, unanimous, without

BLANKET = "NOTA FINAL\nSempre que nada se diz, as deliberações foram tomadas [B por unanimidade]."
SILENT = "A Câmara [V deliberou] aprovar o [S apoio]."


def grounds(event):
    return {(voter.stance, voter.ground.text) for voter in event.voters if voter.inferred}


@pytest.mark.parametrize(
    ("item", "favor", "gaps"),
    [
        (UNANIMOUS, EVERYONE, []),
        ("A Câmara [V deliberou], [U por unanimidade], indeferir o [S pedido].", EVERYONE, []),
        (unanimous(", com [#+ cinco votos a favor]"), EVERYONE, []),
        (unanimous(", com [#+ quatro votos a favor]"), "", ["tally_differs"]),
        (unanimous(" dos cinco membros presentes"), EVERYONE, []),
        (unanimous(" dos quatro membros presentes"), "", ["tally_differs"]),
        (unanimous(" (4 votos)"), "", ["tally_differs"]),
        ("A Câmara [V deliberou], [U por unanimidade], aprovar a [S nomeação de três membros].", EVERYONE, []),
        (unanimous(", com a abstenção de [0 Rui Melo]"), without("Rui"), []),
        (unanimous(", com [#0 uma abstenção]"), "", ["unnamed_voters"]),
        (unanimous(", com uma abstenção"), "", ["unnamed_voters"]),
        (unanimous(", sem votos contra nem abstenções"), EVERYONE, []),
        (unanimous(" dos votantes"), "", ["may_be_away"]),
        (unanimous(" dos eleitos do PS"), "", ["may_be_away"]),
        (unanimous(", salvo o Vereador Rui Melo"), without("Rui"), ["may_be_away"]),
        (unanimous(", com votos a favor da [+ CDU]"), "Óscar", ["not_listed"]),
        (unanimous(" e por escrutínio secreto"), "", ["secret"]),
        (f"{UNANIMOUS} O Vereador [x Rui Melo] não participou na votação, por impedimento.", without("Rui"), []),
        (f"{UNANIMOUS} A decisão foi lida. O Vereador Rui Melo votou vencido.", without("Rui"), ["unnamed_voters"]),
        (f"O Vereador Rui Melo votou contra. {UNANIMOUS}", without("Rui"), ["unnamed_voters"]),
        (f"{UNANIMOUS} O Vereador Rui Melo absteve-se.", without("Rui"), ["unnamed_voters"]),
        ("Foi [V aprovado] [U por unanimidade] um [S voto de louvor].", EVERYONE, []),
        (SILENT, "", ["no_breakdown"]),
    ],
)
def test_unanimity(link, item, favor, gaps):
    (event,) = link(minute(item)).events
    assert (inferred(event), inferred(event, "favor"), event.incomplete) == (favor, favor, gaps)


def test_in_a_unanimous_defeat_all_are_against(link):
    (event,) = link(minute("A [S proposta] foi [V rejeitada] [U por unanimidade].")).events
    assert (sides(event), grounds(event)) == ({"against": EVERYONE}, {("against", "por unanimidade")})


def test_a_blanket_clause_covers_only_votes_that_say_nothing_else(link):
    items = (
        SILENT,
        "A Câmara [V deliberou], com o voto contra do Vereador [- Rui Melo], aprovar a [S taxa].",
        "A Câmara [V deliberou], [M por maioria], aprovar o [S mapa].",
        "A Câmara [V deliberou], com [#- um voto contra], aprovar o [S plano].",
        "A Câmara [V deliberou] aprovar a [S obra]. Não participou na votação o Vereador [x Rui Melo].",
    )
    events = link(minute(*items) + BLANKET).events
    assert [inferred(event, "favor") for event in events] == [EVERYONE, without("Rui"), "", "", without("Rui")]
    assert [event.counting for event in events] == [None, None, "majority", None, None]
    assert grounds(events[0]) == {("favor", "por unanimidade")}
    assert grounds(events[1]) == {("favor", "deliberou, com o voto contra do Vereador Rui Melo")}


@pytest.mark.parametrize(
    ("voters", "favor", "gaps"),
    [
        ("a abstenção de [0 Rui Melo]", without("Rui"), []),
        ("o voto contra de [- Rui Melo] (PS) e a abstenção de [0 Marta Vaz], do PSD", without("Rui", "Marta"), []),
        ("[#- um voto contra], de [- Rui Melo]", without("Rui"), []),
        ("[#- dois votos contra], entre eles o de [- Rui Melo]", "", ["unnamed_voters"]),
        ("os votos contra, entre outros, de [- Rui Melo]", "", ["unnamed_voters"]),
        ("o voto contra de [- Rui Melo] e [#0 uma abstenção]", "", ["unnamed_voters"]),
        ("o voto contra de [- Rui Melo] e uma abstenção", "", ["unnamed_voters"]),
        ("os votos contra de [- Rui Melo] e de Marta Vaz", without("Rui", "Marta"), ["unnamed_voters"]),
        ("o voto contra de [- Marta Lopes]", without("Marta"), ["unnamed_voters"]),
        ("o voto contra do [- Vereador Xavantino]", "", ["unnamed_voters"]),
        ("o voto contra do [- Vereador do Pinho Verde]", "", ["unnamed_voters"]),
        ("os votos contra do [- Avante Campos]", "", ["unnamed_voters"]),
        ("os votos contra da [- oposição]", "", ["unnamed_voters"]),
        ("os votos a favor de [+ Rui Melo] e [+ Marta Vaz] e a abstenção de [0 Óscar Maia]", "", ["not_listed"]),
        ("o voto contra de [- Rui Melo] e os votos a favor dos [+ restantes membros]", without("Rui"), []),
        ("os votos contra de [- Rui Melo], [- Marta Vaz] e [- Óscar Maia]", "", ["tally_differs"]),
        ("[#+ quatro votos a favor] e o voto contra de [- Rui Melo]", without("Rui"), []),
        ("[#+ três votos a favor] e o voto contra de [- Rui Melo]", "", ["tally_differs"]),
        ("[#+ quatro votos a favor] e [#- um contra]", "", ["unnamed_voters"]),
    ],
)
def test_elimination(link, voters, favor, gaps):
    (event,) = link(minute(majority(voters))).events
    assert (inferred(event), inferred(event, "favor"), event.incomplete) == (favor, favor, gaps)


@pytest.mark.parametrize(
    ("voters", "expected"),
    [
        ("o voto a favor de [+ Rui Melo]", {"against": without("Rui")}),
        ("os votos a favor do [+ PSD]", {"favor": "Dinis Marta", "against": "Helena Rui Óscar"}),
        ("os votos contra do [- PS]", {"against": "Helena Rui"}),
        ("a abstenção de [0 Rui Melo]", {}),
    ],
)
def test_in_a_defeat_the_majority_is_against(link, voters, expected):
    (event,) = link(minute(f"A [S proposta] foi [V rejeitada], [M por maioria], com {voters}.")).events
    assert sides(event) == expected


@pytest.mark.parametrize(
    ("voters", "against", "favor"),
    [
        ("os votos contra dos [- Vereadores do PSD]", "Dinis Marta", "Helena Rui Óscar"),
        ("os votos contra do [- Partido Social Democrata]", "Dinis Marta", "Helena Rui Óscar"),
        ("os votos contra d[- os eleitos pelo PS]", "Helena Rui", "Dinis Marta Óscar"),
        ("o voto contra do [- Vereador do PS]", "Rui", without("Rui")),
        ("[#- dois votos contra] do [- PSD]", "Dinis Marta", "Helena Rui Óscar"),
        ("os votos contra do [- PSD] e a abstenção de [0 Marta Vaz]", "Dinis", "Helena Rui Óscar"),
        ("os votos contra do [- PSD] e a abstenção de [0 Marta Lopes]", "Dinis", "Helena Rui Óscar"),
        ("os votos contra dos [- Vereadores do PSD], com exceção de Marta Vaz", "Dinis", "Helena Rui Óscar"),
        ("o voto contra do [- Vereador do PSD]", "", "Helena Rui Óscar"),
        ("o voto contra de um [- Vereador do PSD]", "", "Helena Rui Óscar"),
        ("os votos contra de alguns [- Vereadores do PSD]", "", "Helena Rui Óscar"),
        ("os votos contra de metade dos [- eleitos do PSD]", "", "Helena Rui Óscar"),
        ("o voto contra do porta-voz da [- bancada do PSD]", "", "Helena Rui Óscar"),
        ("[#- um voto contra] do [- PSD]", "", "Helena Rui Óscar"),
        ("os votos contra do [- PSD/CDS-PP]", "", "Helena Rui Óscar"),
        ("[#- dois votos contra] do [- PSD] e da [- CDU]", "", "Helena Rui"),
        ("[#- dois votos contra] da [- CDU]", "", ""),
        ("os votos contra do [- PSD] (3)", "", ""),
        ("os votos contra do [- BE]", "", ""),
        ("os votos contra do [- PSD] e a abstenção do [0 PSD]", "", ""),
    ],
)
def test_a_party(link, voters, against, favor):
    (event,) = link(minute(majority(voters))).events
    assert (inferred(event, "against"), inferred(event, "favor")) == (against, favor)
    assert event.voters[0].expanded == bool(against)
    assert all(ground == event.voters[0].text for stance, ground in grounds(event) if stance == "against")


@pytest.mark.parametrize(("count", "favor"), [("os votos contra", "Helena Rui"), ("[#- dois votos contra]", None)])
def test_a_member_of_no_known_party_is_placed_only_by_a_count(link, count, favor):
    (event,) = link(minute(majority(f"{count} do [- PSD]"), opening=OPENING.replace(":CDU:", "::"))).events
    assert sides(event) == {"against": "Dinis Marta", "favor": favor or "Helena Rui Óscar"}


@pytest.mark.parametrize("name", ["MISI", "Sobro Vivo", "Nós, Munícipes"])
def test_a_local_list_is_a_party(link, name):
    opening = OPENING.replace(":PSD:", f":{name.replace(' ', '_')}:")
    (event,) = link(minute(majority(f"os votos contra da [- Bancada do {name}]"), opening=opening)).events
    assert sides(event) == {"against": "Dinis Marta", "favor": "Helena Rui Óscar"}


def test_a_party_member_who_may_be_out_is_withheld_alone(link):
    (event,) = link(minute("Saiu a Vereadora [< Marta Vaz]. " + majority("os votos contra do [- PSD]"))).events
    assert (sides(event), event.incomplete) == ({"against": "Dinis", "favor": "Helena Rui Óscar"}, ["may_be_away"])


def test_a_tally_that_equals_the_room(link):
    (event,) = link(minute("O [S apoio] foi [V aprovado] com [#+ cinco votos a favor].")).events
    assert (sides(event), grounds(event)) == ({"favor": EVERYONE}, {("favor", "cinco votos a favor")})


def test_a_tally_gives_the_minority_where_the_majority_is_named(link):
    (event,) = link(minute(majority("[#+ três votos a favor], do [+ PS] e da [+ CDU], e [#0 duas abstenções]"))).events
    assert sides(event) == {"favor": "Helena Rui Óscar", "abstention": "Dinis Marta"}


@pytest.mark.parametrize(
    "voters",
    [
        "[#+ cinco votos a favor] e [#- um contra]",
        "os votos a favor do [+ PS] (4) e os votos contra do [- PSD] (2)",
        "[#+ quatro votos a favor], do [+ PS] (2) e da [+ CDU] (1)",
    ],
)
def test_shares_add_up_and_totals_fit_the_seats(link, voters):
    (event,) = link(minute(majority(voters))).events
    assert (inferred(event), event.review, event.incomplete) == ("", ["tally_mismatch"], ["doubtful_vote"])


def test_a_list_of_the_board_alone_is_no_mismatch(link):
    opening = f"{TITLE}A mesa: [P Ana Reis] e [P Gil Dias].\n"
    (event,) = link(minute(majority("[#+ cinco votos a favor] e [#- um contra]"), opening=opening)).events
    assert not event.review
    assert event.incomplete[0] == "no_attendance"


def test_a_doubt_about_something_else_withholds_nothing(link):
    (event,) = link(minute(majority("os votos contra dos [- eleitos do PS]")), confidence=0.5).events
    assert (inferred(event), event.review) == (EVERYONE, ["low_confidence"])


def test_every_gap_is_in_the_manual():
    manual = (Path(__file__).parents[2] / "docs/people.md").read_text(encoding="utf-8")
    assert set(Gap) <= set(re.findall(r"^\| `(\w+)` \|", manual, re.M))
