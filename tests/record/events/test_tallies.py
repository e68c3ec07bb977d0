"""Shares, totals, ties and elections."""

import pytest


@pytest.mark.parametrize(
    ("marked", "counts", "shares"),
    [
        (
            "[#+ 19 (DEZANOVE) VOTOS A FAVOR]; SENDO [SHARE 13 (TREZE)] [+ DA BANCADA DO PS] E [SHARE 6 (SEIS)] "
            "[+ DA BANCADA DA CDU], [#0 7 (SETE) ABSTENÇÕES]; SENDO [SHARE 5 (CINCO)] [0 DO PSD] E [SHARE DUAS] "
            "[0 DO MOVIMENTO RIBALONGA VIVA] E [#- 1 (UM) VOTO CONTRA] [- DO BE]",
            {"favor": 19, "abstention": 7, "against": 1},
            [13, 6, 5, 2, None],
        ),
        ("[#0 7 abstenções], sendo [#0 5] [0 do PSD] e [#0 duas] [0 do BE]", {"abstention": 7}, [5, 2]),
        ("7 abstenções, sendo 5 [0 do PSD] e duas [0 do BE]", {"abstention": 7}, [5, 2]),
        ("[SHARE 9] votos a favor [+ do PS] e [SHARE 2] [+ do BE]", {"favor": 11}, [9, 2]),
        ("9 votos a favor [+@1=9 do PS] e 2 [+@1=2 do BE]", {"favor": 11}, [9, 2]),
        ("[#- 2 votos contra] [- do PS] e [#- 2 votos contra] [- da CDU]", {"against": 4}, [2, 2]),
        ("votos contra: [- PS] - [SHARE 3]; [- BE] - [SHARE 1]; [- CDU] - [SHARE 2]", {"against": 6}, [3, 1, 2]),
        ("votos contra de [SHARE 3] [- do PS] e [- do BE]", {}, [3, None]),
    ],
)
def test_groups_keep_their_shares_and_a_total_is_counted_once(events, marked, counts, shares):
    (event,) = events(f"[S Mapa de pessoal]. Foi [V aprovado] com {marked}.")
    assert (event.counts, [voter.count for voter in event.voters], event.review) == (counts, shares, [])


def test_shares_that_miss_their_total_are_flagged(events):
    (event,) = events("[S Mapa de pessoal]. [V Aprovado] com [#0 7 abstenções], 5 [0 do PSD] e 4 [0 do BE].")
    assert (event.counts, event.review) == ({"abstention": 7}, ["tally_mismatch"])


@pytest.mark.parametrize(
    ("marked", "words"),
    [
        ("Com {tie}, a Presidente usou do voto de qualidade, tendo sido [V aprovado].", "voto de qualidade"),
        ("Foi [V aprovado] com {tie}. A Presidente usou o voto de Minerva.", "voto de Minerva"),
        ("Houve {tie}. A Presidente desempatou. Foi [V aprovado].", "desempatou"),
    ],
)
def test_a_casting_vote_is_recorded_with_no_voter_linked(events, marked, words):
    (event,) = events("[S Tarifário da água]. " + marked.format(tie="[#+ dois votos a favor] e [#- dois contra]"))
    assert (event.casting_vote.text, event.outcome, event.review) == (words, "approved", [])


@pytest.mark.parametrize("rival", ["[#+ dois votos]", "dois votos"])
def test_the_winners_count_is_kept_and_rivals_are_not_summed(events, rival):
    (event,) = events(
        f"[S Representante no conselho]. Por escrutínio secreto, Rui Noronha obteve {rival} e Inês Mourato obteve "
        "[#+ três votos], tendo sido [V eleita] Inês Mourato."
    )
    assert (event.kind, event.counts, event.secret, event.review) == ("election", {"favor": 3}, True, [])


def test_a_bare_count_elects_nobody(events):
    (event,) = events("[S Rui Noronha] [V obteve] [#+ dois votos].")
    assert (event.outcome, event.review) == ("unknown", ["unknown_outcome"])


def test_votes_in_a_row_follow_their_tallies(events):
    found = events(
        "Foi [V indicado] [S Abel Torres Lage] para presidir, com [#+ oito votos a favor] e [#- um contra]. "
        "[V Indicou-se] depois [S Carla Nunes Eiró], com [#+ quatro votos a favor] e [#- cinco contra]. "
        "[V Surgiu] [S Nuno Paiva Mesquita], com [#+ três votos a favor], [COUNT-BLANK um em branco] e "
        "[#- cinco contra]. [S Rita Bessa Louro] [V obteve] [#+ sete votos a favor] e [#- dois contra]."
    )
    assert [(event.outcome, event.outcome_inferred, *event.counts.values(), *event.review) for event in found] == [
        ("approved", True, 8, 1),
        ("rejected", True, 4, 5),
        ("rejected", True, 3, 5, 1),
        ("approved", True, 7, 2),
    ]


@pytest.mark.parametrize(
    ("ending", "outcome", "review"),
    [
        (". A matéria foi ao arquivo por insuficiência de votos.", "rejected", []),
        (", não alcançando os seis votos necessários.", "rejected", []),
        (", sem atingir a maioria absoluta, pelo que foi [V rejeitada].", "rejected", []),
        (". A matéria exige dois terços.", "approved", ["uncertain_outcome"]),
        (", pelo que foi [V rejeitada].", "rejected", ["tally_mismatch"]),
    ],
)
def test_most_votes_may_not_be_enough(events, ending, outcome, review):
    (event,) = events(f"[S Mudança da posse]. [V Votação]: [#+ 5 votos favoráveis] e [#- 4 votos contrários]{ending}")
    assert (event.outcome, event.review) == (outcome, review)


@pytest.mark.parametrize(
    ("tally", "carried", "review"),
    [
        ("[#- 15 votos contra] [- do PS] e [#+ 4 a favor] [+ do PSD]", False, []),
        ("[#+ 15 votos a favor] [+ do PS] e [#- 4 contra] [- do PSD]", True, []),
        ("[#- 15 votos contra] [- do PS]", False, ["ambiguous_stance"]),
    ],
)
def test_the_tally_tells_whether_sides_are_on_a_rejection_or_on_its_matter(events, tally, carried, review):
    (event,) = events(f"A Assembleia [V deliberou] rejeitar, com {tally}, a [S moção sobre as portagens].")
    assert (event.outcome, event.carried, event.review) == ("rejected", carried, review)
