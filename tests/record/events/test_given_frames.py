"""The record keeps what members read. A check may raise a doubt, and never rewrites."""

import pytest


def voters(event):
    return [(voter.text, voter.stance) for voter in event.voters]


def test_a_link_to_an_earlier_vote_is_kept(events):
    first, second = events(
        "A [S proposta de taxas] foi [V aprovada]. A [S proposta de horário] foi [V aprovada]. "
        "Na primeira, votou contra [-@1 Rosa Dias]."
    )
    assert (voters(first), voters(second)) == ([("Rosa Dias", "against")], [])


@pytest.mark.parametrize(
    ("marked", "review"),
    [
        ("[V Aprovada]. Ana Reis - Sim; [+ Rui Melo] - Não; Eva Luz - Sim.", ["uncertain_voter"]),
        ("[V Aprovada]. Falou ainda [+~0.6 Rui Melo].", ["low_confidence", "uncertain_voter"]),
        ("[V Aprovada], com o voto a favor de [+~0.6 Rui Melo].", ["low_confidence"]),
        ("[V Aprovada], com o voto a favor de [+! Rui Melo].", ["members_disagree"]),
    ],
)
def test_a_doubtful_stance_is_kept_and_flagged(events, marked, review):
    (event,) = events(f"[S Taxa de saneamento]. {marked}")
    assert (voters(event), event.review) == ([("Rui Melo", "favor")], review)


@pytest.mark.parametrize(
    ("left_out", "review"),
    [
        ("[-@1~0.2? Rui Melo]", ["uncertain_voter"]),
        ("[X@1~0.2? Rui Melo]", ["uncertain_voter"]),
        ("[#0@1~0.2? duas]", ["tally_mismatch"]),
        ("[+@1~0.2? Rui Melo]", []),
    ],
)
def test_a_disputed_link_is_left_out_and_flagged_if_it_would_be_news(events, left_out, review):
    (event,) = events(f"[S Taxa de saneamento]. [V Aprovada]. Falou-se de {left_out}.")
    assert (event.voters, event.counts, event.review) == ([], {}, review)


def test_a_faint_vote_is_kept_and_flagged(events):
    (event,) = events("[S Feira do livro]. A Câmara [V~0.4 deliberou] aprovar.")
    assert (event.confidence, event.review) == (0.4, ["low_confidence"])


def test_frames_with_their_own_subjects_are_never_merged(events):
    found = events("[V Votação] da [S emenda verde]: [#+ 2 a favor]. O [S projeto da feira] foi [V aprovado].")
    assert [event.subject.text for event in found] == ["emenda verde", "projeto da feira"]
    assert all("possibly_no_vote" in event.review for event in found)


@pytest.mark.parametrize(
    ("marked", "outcome", "action", "carried"),
    [
        ("[V:rejected deliberou] [ACTION arquivar] o processo", "rejected", "arquivar", True),
        ("[V deliberou], após visitar o local, [ACTION não autorizar] a obra", "rejected", "não autorizar", True),
        ("[V deliberou] [ACTION emitir] parecer desfavorável", "rejected", "emitir", True),
        ("[ACTION Indeferir], [V deliberou] a Câmara", "rejected", "Indeferir", True),
        ("foi [V:rejected arquivada]", "rejected", None, False),
        ("[V:approved passou] sem debate", "approved", None, True),
    ],
)
def test_a_members_action_and_outcome_are_followed_without_a_flag(events, marked, outcome, action, carried):
    (event,) = events(f"[S Obra na Rua Nova]. {marked}.")
    found = (event.outcome, event.action and event.action.text, event.carried, event.review)
    assert found == (outcome, action, carried, [])


@pytest.mark.parametrize(
    ("marked", "kind", "matter"),
    [
        ("O [S Projeto de Lei nº 12/25] foi [V aprovado].", "matter", "Projeto de Lei 12/2025"),
        ("Projeto de Lei nº 12/2025. A [S Emenda nº 1] foi [V aprovada].", "amendment", "Projeto de Lei 12/2025"),
        ("[MATTER PL 7/2024]. Foi [V aprovado] o [S:procedure fim do debate].", "procedure", "Projeto de Lei 7/2024"),
        ("A [S ata n.º 3/2024] foi [V aprovada].", "minutes", None),
        ("Foi [V eleita] a [S nova mesa].", "election", None),
        ("O [S veto ao Projeto de Lei 4/2023] foi [V mantido].", "veto", "Projeto de Lei 4/2023"),
    ],
)
def test_kind_and_matter(events, marked, kind, matter):
    (event,) = events(marked)
    assert (event.kind, event.matter and event.matter.value) == (kind, matter)


@pytest.mark.parametrize(("word", "review"), [("aprovado", ["approved_refusal"]), ("derrubado", [])])
def test_an_approved_veto_goes_to_review(events, word, review):
    (event,) = events(f"Sobre a [S:veto mensagem do Prefeito acerca das feiras]. Foi [V {word}].")
    assert event.review == review


def test_page_furniture_never_stands_in_for_a_subject(events):
    (event,) = events("¤Praça do Município, Vale Frio.\n3. Taxa de saneamento.\n[V Aprovada].")
    assert event.subject.text == "Taxa de saneamento"


@pytest.mark.parametrize(
    ("after", "review"),
    [
        ("O Vereador Caio Mota disse que levantara o braço por lapso, e foi contado de novo.", ["uncertain_voter"]),
        ("Caio Mota disse que se enganara.", ["uncertain_voter"]),
        ("Repetida a votação, manteve-se o resultado.", ["uncertain_voter"]),
        ("Por lapso, a planta não foi distribuída.", []),
    ],
)
def test_a_changed_vote_goes_to_review(events, after, review):
    (event,) = events(f"[V Deliberou], com a abstenção de [0 Caio Mota], aprovar a [S taxa turística]. {after}")
    assert (voters(event), event.review) == ([("Caio Mota", "abstention")], review)


def test_a_verb_inside_the_matter_does_not_turn_the_result(events):
    (event,) = events("Foi [V aprovada] a [S moção sobre a água], que pede ao Governo cautela e rejeitar a fusão.")
    assert event.outcome == "approved"
