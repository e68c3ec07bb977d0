"""Events from given frames. conftest.py explains the markup."""

import pytest


def voters(event):
    return [(voter.text, voter.stance) for voter in event.voters]


@pytest.mark.parametrize(
    ("decision", "outcome", "action", "carried", "review"),
    [
        ("[V deliberou], por unanimidade, indeferir o pedido", "rejected", "indeferir o pedido", True, []),
        ("[V deliberou] não autorizar a obra", "rejected", "não autorizar a obra", True, []),
        ("[V deliberou] submeter à Assembleia Municipal", "approved", "submeter à Assembleia Municipal", True, []),
        ("[V deliberou], depois de analisar o parecer, deferir", "approved", "deferir", True, []),
        ("[V deliberou] emitir parecer desfavorável", "rejected", "emitir parecer desfavorável", True, []),
        ("[V deliberou] retirar o ponto", "other", "retirar o ponto", True, []),
        ("[V deliberou] tomar conhecimento", "other", "tomar conhecimento", True, []),
        ("[V deliberou]:\n1. Aprovar a planta;\n2. Notificar o dono", "approved", "Aprovar a planta", True, []),
        ("[V deliberou] oficiar o ministério", "unknown", "oficiar o ministério", None, ["unknown_outcome"]),
        ("[V:approved deliberou] oficiar o ministério", "approved", "oficiar o ministério", True, []),
        ("[V:rejected deliberou] aprovar", "approved", "aprovar", True, ["uncertain_outcome"]),
        ("[V deliberou] aprovar o indeferimento", "approved", "aprovar o indeferimento", True, ["approved_refusal"]),
        ("[V deliberou] aprovar o muro e indeferir o anexo", "approved", "aprovar o muro", True, ["mixed_decision"]),
        ("viu-o ser [V rejeitado]", "rejected", "rejeitado", False, []),
        ("votou, e não foi [V aprovado]", "rejected", "não foi aprovado", False, []),
    ],
)
def test_outcome_and_action(events, decision, outcome, action, carried, review):
    (event,) = events(f"[S Obra na Rua Nova]. [+ A Câmara] {decision}.")
    assert (event.outcome, event.action.text, event.carried, event.review) == (outcome, action, carried, review)
    assert (event.body.text, event.voters) == ("A Câmara", [])


@pytest.mark.parametrize(
    ("favor", "outcome", "review"),
    [("vinte e dois", "approved", []), ("3", "rejected", []), ("9", "unknown", ["unknown_outcome"])],
)
def test_a_bare_tally_gives_the_outcome(events, favor, outcome, review):
    (event,) = events(f"[S Moção]. [V Votação]: [COUNT-FAVOR {favor} votos a favor] e [COUNT-AGAINST 9 contra].")
    assert (event.outcome, event.outcome_inferred, event.review, event.counting) == (outcome, not review, review, None)


def test_each_voter_goes_to_the_right_vote(events):
    first, second = events(
        "Em votação a [S emenda]: [V rejeitada]. Votou a favor [+ Abel Pires]. "
        "Em votação o [S projeto]. Votou contra [-@2 Rosa Dias]. Foi [V aprovado]."
    )
    assert (first.subject.text, voters(first)) == ("emenda", [("Abel Pires", "favor")])
    assert (second.subject.text, voters(second)) == ("projeto", [("Rosa Dias", "against")])


def test_two_votes_in_one_sentence(events):
    first, second = events(
        "O [S ponto 1] foi [V aprovado] com o voto contra [- do PS] e o [S ponto 2] foi [V aprovado] com a "
        "abstenção [0 da CDU]."
    )
    assert (voters(first), voters(second), second.subject.text) == (
        [("PS", "against")],
        [("CDU", "abstention")],
        "ponto 2",
    )


def test_a_follow_on_takes_none_of_the_main_votes_links(events):
    main, follow_on = events(
        "[V Deliberou] aprovar o [S apoio]. Mais [V deliberou] remeter o processo. "
        "[X@1 Abel Pires] não participou na votação, por ser sócio do clube."
    )
    assert (main.follow_on, follow_on.follow_on, follow_on.voters) == (False, True, [])
    assert (main.voters[0].stance, main.voters[0].reason.text) == ("absent", "por ser sócio do clube")


def test_a_link_may_cross_into_the_item_before(events):
    first, second = events(
        "1. [S Feira].\n[V Aprovado].\nAntes do ponto seguinte, [X@2 Abel Pires] saiu da sala.\n§2. [S Apoio].\n[V "
        "Aprovado]."
    )
    assert (voters(first), voters(second)) == ([], [("Abel Pires", "absent")])


def test_lists_are_split_but_names_are_not(events):
    (event,) = events(
        "[S Taxa]. [V Aprovada], com os votos contra de [- Ana Reis e Rui Costa e Silva] e a abstenção [0 do PS e PSD]."
    )
    assert [voter.text for voter in event.voters] == ["Ana Reis", "Rui Costa e Silva", "PS", "PSD"]


def test_a_group_keeps_its_count(events):
    (event,) = events("[S Taxa]. [V Aprovada] com [COUNT-FAVOR 5 votos a favor] (3 [+ do PS] e 2 [+ da CDU]).")
    assert ([voter.count for voter in event.voters], event.counts, event.review) == ([3, 2], {"favor": 5}, [])


def test_a_casting_vote_is_recorded(events):
    (event,) = events(
        "[S Taxa]. [V Aprovada] com o voto de qualidade [+ do Presidente] e o voto contra de [- Rosa Dias]."
    )
    assert (event.casting_vote.text, [voter.casting for voter in event.voters]) == ("voto de qualidade", [True, False])


@pytest.mark.parametrize(
    ("marked", "review"),
    [
        ("[V Aprovada] com [COUNT-AGAINST 3 votos contra], de [- Ana Reis] e [- Rui Melo].", ["tally_mismatch"]),
        ("[V Aprovada] com [COUNT-AGAINST 3 votos contra], entre eles o de [- Ana Reis].", []),
        ("[V Aprovada] com [COUNT-AGAINST 3 votos contra] [- do PS].", []),
        ("[V Aprovada] com 2 votos a favor e 5 votos contra.", ["tally_mismatch"]),
        ("[V Aprovada] por unanimidade, com o voto contra de [- Ana Reis].", ["tally_mismatch"]),
        ("[V Aprovada] com a abstenção de [- Ana Reis].", ["uncertain_voter"]),
        ("[V Aprovada] com o voto contra de Ana Reis.", ["uncertain_voter"]),
        ("[V Deliberou] rejeitar, com o voto contra de [- Ana Reis].", ["ambiguous_stance"]),
        ("Recordou que foi [V aprovada].", ["possibly_no_vote"]),
        ("[V Aprovada] a revisÃ£o.", ["garbled_text"]),
    ],
)
def test_review_reasons(events, marked, review):
    (event,) = events(f"[S Taxa de saneamento]. {marked}")
    assert event.review == review


def test_a_missing_subject_is_shown(events):
    assert events("[V Aprovada].")[0].review == ["low_confidence", "no_subject"]
    (event,) = events("3. Taxa de saneamento.\n[V Aprovada].")
    assert (event.subject.text, event.review) == ("Taxa de saneamento", ["low_confidence", "uncertain_subject"])


@pytest.mark.parametrize(
    ("marked", "outcome"),
    [
        ("Foi [V declarada] [V rejeitada].", "rejected"),
        ("[V Votação]: [COUNT-FAVOR 2 a favor]. Foi [V rejeitada].", "rejected"),
        ("A Assembleia [V deliberou] [V rejeitá]-la.", "rejected"),
        ("[V Deliberou]: aprovar a taxa.\n[V Deliberação] tomada por unanimidade.", "approved"),
        ("Feita a [V votação]: [COUNT-FAVOR 2 a favor], [COUNT-AGAINST 5 contra].", "rejected"),
    ],
)
def test_one_vote_is_one_event(events, marked, outcome):
    assert [event.outcome for event in events(f"[S Taxa de saneamento]. {marked}")] == [outcome]


def test_a_vague_subject_gives_way_to_the_heading(events):
    (event,) = events("Moção sobre as portagens.\nA [S moção] foi [V aprovada].")
    assert event.subject.text == "Moção sobre as portagens"


def test_a_recusal_that_no_member_marked_is_shown(events):
    (event,) = events("[S Apoio]. Abel Pires declarou-se impedido. [V Aprovado] por unanimidade.")
    assert event.review == ["uncertain_voter"]


@pytest.mark.parametrize(
    ("marked", "outcome", "is_flagged"),
    [
        ("Não foi a proposta [V aprovada].", "rejected", False),
        ("Nenhuma das propostas foi [V aprovada].", "rejected", False),
        ("Não havendo inscrições, foi [V aprovada].", "approved", False),
        ("[V Deliberou] não dar provimento ao recurso e remeter o processo.", "rejected", False),
        ("[V Deliberou] emitir parecer não favorável.", "rejected", False),
        ("[V Deliberou] revogar o ato que decidiu atribuir o apoio.", "unknown", True),
        ("[V Deliberou] não, por ora, conceder o apoio.", "unknown", True),
        ("[V Deliberou] deferir parcialmente o pedido.", "approved", True),
        ("[V Deliberou] remeter o assunto para a próxima reunião.", "other", False),
        ("[V:approved Deliberou] retirar o amianto da escola.", "approved", False),
        ("Foi [V aprovado] não atribuir o apoio.", "rejected", False),
        ("Proponho que se recuse. [V Deliberou] aprovar a proposta.", "approved", True),
        ("[V Votação]: [COUNT-FAVOR 2 a favor]; contra, [- Ana Reis], [- Rui Melo] e [- Eva Luz].", "unknown", True),
        (
            "[V Votação]: [COUNT-FAVOR 3 a favor], [COUNT-AGAINST 3 contra]. O [- Presidente] usou o voto de "
            "qualidade.",
            "rejected",
            False,
        ),
        ("Aprovar o apoio.\n[V Votação]: [COUNT-FAVOR 2 a favor] e [COUNT-AGAINST 5 contra].", "rejected", False),
        ("[V Deliberou] aprovar, com 3 votos a favor e 3 contra.", "approved", True),
        ("Foi [V rejeitada], com os votos a favor da rejeição [+ do PS].", "rejected", True),
        ("Caso seja [V aprovado], será pago em maio.", "approved", True),
    ],
)
def test_an_outcome_is_right_or_flagged(events, marked, outcome, is_flagged):
    (event,) = events(f"[S Pedido de apoio]. {marked}")
    assert (event.outcome, bool(event.review)) == (outcome, is_flagged)


@pytest.mark.parametrize(
    "marked",
    [
        "[S Ponto 1]: [V aprovado]; [S ponto 2]: [V rejeitado], com votos contra [- do PS].",
        "[V Deliberou] aprovar o [S ponto 1] e, com o voto contra [-@2 do PS], [V deliberou] aprovar o [S ponto 2].",
        "[S Obra]. [V Aprovada].\n[S Apoio]. Foi [V votado] com o voto contra [- do PS].",
    ],
)
def test_dissent_from_the_second_vote_stays_there(events, marked):
    assert [voters(event) for event in events(marked)] == [[], [("PS", "against")]]


def test_a_name_or_a_party_group_is_never_taken_for_the_body(events):
    (event,) = events(
        "[S Obra]. [V Aprovada], a favor [+ Casanova Luz] e [+ o executivo do PS], contra [- Câmara Pereira]."
    )
    assert (event.body, len(event.voters)) == (None, 3)


@pytest.mark.parametrize("matter", ["a doação do lote 7 a favor do clube", "a ação n.º 12 contra a empresa"])
def test_a_number_in_the_matter_is_no_count(events, matter):
    assert events(f"[S Proposta]. [V Deliberou] aprovar {matter}.")[0].counts == {}


def test_each_absence_has_its_own_reason(events):
    (event,) = events(
        "[S Obra]. [V Aprovada]. [X Rui Melo] não votou, por ser sócio, e [X Ana Reis] faltou por doença."
    )
    assert [voter.reason.text for voter in event.voters] == ["por ser sócio", "por doença"]


def test_a_numbered_paper_takes_in_its_title(events):
    (event,) = events("[S Proposta n.º 12/2024] – Plano de transportes.\n[V Aprovada].")
    assert event.subject.text == "Proposta n.º 12/2024 – Plano de transportes"


def test_a_request_to_postpone_is_not_taken_for_the_bill(events):
    (granted,) = events("[S Projeto de Lei 4]. O pedido de adiamento foi [V:other aprovado].")
    (refused,) = events("[S Projeto de Lei 4]. Em discussão o pedido de adiamento. Em votação: [V rejeitado].")
    (unheard,) = events("[S Projeto de Lei 4]. O pedido de adiamento foi [V aprovado].")
    assert [event.outcome for event in (granted, refused, unheard)] == ["other", "rejected", "other"]
    for event in (granted, refused, unheard):
        assert (event.subject.text, event.kind) == ("pedido de adiamento", "procedure")
        assert event.matter.value == "Projeto de Lei 4"


@pytest.mark.parametrize(
    ("marked", "counts"),
    [
        ("[V Aprovado] por [COUNT-FAVOR 8] X [COUNT-FAVOR 4] votos.", {"favor": 8, "against": 4}),
        ("[V Rejeitado] por seis votos a quatro.", {"favor": 4, "against": 6}),
    ],
)
def test_a_score_gives_the_winners_first(events, marked, counts):
    (event,) = events(f"[S Projeto de Lei 4]. {marked}")
    assert (event.counts, event.review) == (counts, [])


def test_a_name_missed_in_a_list_is_shown(events):
    (event,) = events("[S Taxa]. [V Aprovada], com os votos contra de [- Ana Reis], Rui Melo e [- Eva Luz].")
    assert event.review == ["uncertain_voter"]


def test_a_span_that_opens_with_a_bracket_gives_no_empty_voter(events):
    (event,) = events("[S Taxa]. [V Aprovada], com votos contra[-  (PS]).")
    assert "PS" in event.voters[0].text


@pytest.mark.parametrize(
    ("marked", "subject"),
    [
        ("3. Regulamento da feira\n[V Deliberou] aprovar o [S regulamento].", "Regulamento da feira"),
        ("[S Moção] n.º 3/2024 (PS)\nPela ponte nova;\nFoi [V aprovada].", "Moção n.º 3/2024 (PS)\nPela ponte nova"),
        (
            "Leu-se a Moção 7/2, Mais sombra. Leu-se a Moção 7/3, Mais água. A [S Moção 7/3] foi [V aprovada].",
            "Moção 7/3, Mais água",
        ),
        ("Ponto 4 - Taxas da feira\nO [S ponto 4] foi [V aprovado].", "Taxas da feira"),
        ("Moção sobre a ponte.\nO [S ponto 1] foi [V aprovado].", "Moção sobre a ponte.\nO ponto 1"),
        ("Propõe-se o [S apoio anual de 3].000,00 euros. [V Aprovado].", "apoio anual de 3.000,00 euros"),
        ("3. Regulamento da feira\n[V Deliberou] aprovar a [S emenda].", "emenda"),
        ("Emenda n.º 1, do Ver. Rui Melo. Em votação a [S emenda n.º 1]: [V aprovada].", "emenda n.º 1"),
    ],
)
def test_a_subject_that_says_little_becomes_the_fuller_mention(events, marked, subject):
    (event,) = events(marked)
    assert (event.subject.text, event.review) == (subject, [])


def test_a_point_that_is_shown_as_the_whole_paper_is_flagged(events):
    _, second = events("Moção sobre a ponte.\nO [S ponto 1] foi [V aprovado]. O [S ponto 2] foi [V rejeitado].")
    assert (second.subject.text, second.review) == ("Moção sobre a ponte", ["low_confidence", "uncertain_subject"])


def test_a_letterhead_is_no_subject(events):
    assert events("[S CÂMARA MUNICIPAL DE VALE FRIO]\nFoi [V aprovada].")[0].subject is None


@pytest.mark.parametrize(
    ("against", "names"),
    [
        ("[- dos Grupos Municipais] [- do PS] e [- do BE]", ["Grupos Municipais do PS", "BE"]),
        ("[- do Presidente], [- Ana Reis] e [- Rui Melo]", ["Presidente", "Ana Reis", "Rui Melo"]),
        ("[- da Vereadora Ana Reis], [- Rui Melo]", ["Vereadora Ana Reis", "Rui Melo"]),
        ("(1 [- Ind]. e 2 [- P.S.D].)", ["Ind.", "P.S.D."]),
        ("de [- Ana Maria Reis]\n[- Costa Luz] e [- Rui Melo]", ["Ana Maria Reis\nCosta Luz", "Rui Melo"]),
        ("de:\n[- Ana Reis]\n[- Rui Melo]", ["Ana Reis", "Rui Melo"]),
    ],
)
def test_each_voter_is_named_once_and_whole(events, against, names):
    (event,) = events(f"[S Taxa]. Foi [V aprovada] pela maioria, com os votos contra {against}.")
    assert [voter.text for voter in event.voters] == names


def test_the_members_who_decide_are_the_body(events):
    (event,) = events("[S Taxa]. [+ Os restantes membros] [V deliberaram] aprovar.")
    assert (event.body.text, event.voters) == ("Os restantes membros", [])


@pytest.mark.parametrize("chair", ["[+ Presidente]", "Presidente [+ Abel Pires]"])
def test_a_chair_who_breaks_a_tie_is_one_voter(events, chair):
    (event,) = events(
        "[S Taxa]. Votou a favor o Presidente [+ Abel Pires] e contra [- Ana Reis]. "
        f"Foi [V aprovada] com o voto de qualidade do {chair}."
    )
    assert [(voter.text, voter.casting) for voter in event.voters] == [("Abel Pires", True), ("Ana Reis", False)]


@pytest.mark.parametrize(
    ("declaration", "declared"),
    [
        ("A bancada da CDU apresentou declaração de voto: “Votámos contra porque sobe.”", [("CDU", "against")]),
        ("Declaração de voto do Vereador Rui Melo: “Abstive-me por cautela.”", [("Rui Melo", "abstention")]),
        ("A deputada Ana Reis declarou que votou contra.", [("Ana Reis", "against")]),
        ("Houve uma declaração de voto: “Voto contra, pelo preço.”", []),
    ],
)
def test_a_stance_given_only_in_a_declaration_is_recorded_and_flagged(events, declaration, declared):
    (event,) = events(f"[S Taxa]. [V Aprovada] por maioria. {declaration}")
    assert (voters(event), event.review) == (declared, ["uncertain_voter"])


@pytest.mark.parametrize(("said", "review"), [("Votei contra", []), ("Abstive-me", ["uncertain_voter"])])
def test_a_declaration_is_held_against_the_record(events, said, review):
    (event,) = events(
        f"[S Taxa]. [V Aprovada] com o voto contra de [- Rui Melo]. O Vereador Rui Melo fez declaração de voto: {said}."
    )
    assert (voters(event), event.review) == ([("Rui Melo", "against")], review)


@pytest.mark.parametrize(
    ("marked", "reason"),
    [
        ("Ofício da Assembleia, dando conhecimento que [V deliberou] aprovar.", "possibly_no_vote"),
        ("A Junta comunica à Câmara que [V deliberou] aprovar.", "possibly_no_vote"),
        ("O júri [V deliberou] aprovar.", "possibly_no_vote"),
        ("[- Rui Melo] disse que iria votar contra. Foi [V aprovada].", "uncertain_voter"),
        ("[V Aprovada] com o voto contra de [- Rui Melo]. Este retificou depois o seu voto.", "uncertain_voter"),
        ("[V Aprovada] com o voto de qualidade [- do Presidente].", "uncertain_voter"),
        ("[V Aprovada] com votos a favor e contra, respetivamente, [- do PS] e [- do BE].", "uncertain_voter"),
        ("[V Aprovada]. [- Rui Melo], que na sessão anterior votou contra, votou a favor.", "uncertain_voter"),
        ("[V Aprovada], não tendo [+ Rui Melo] votado a favor.", "uncertain_voter"),
        ("[V Aprovada], com a abstenção de [0 Rui Melo] quanto ao ponto 2.", "uncertain_voter"),
        ("A favor | Contra | Abstenção\n[- Rui Melo] | X | |\n[V Aprovada].", "uncertain_voter"),
        ("[V Aprovada] com 10 votos a favor, não atingindo os dois terços exigidos.", "uncertain_outcome"),
        ("[V Deliberou] ratificar o despacho que negou a licença.", "approved_refusal"),
        ("[V Aprovada], contra [- Rui Melo], em substituição da Vereadora [- Ana Reis].", "uncertain_voter"),
        ("Lido o parecer da Comissão de Justiça, [V aprovado] por unanimidade de seus membros.", "possibly_no_vote"),
        ("Indeferir o pedido.\n[V Votação]: [#+ 5 a favor] e [#- 2 contra].", "approved_refusal"),
        ("[V Aprovada]. Falou ainda [- Rui Melo].", "uncertain_voter"),
        ("[V Deliberou] aprovar o parecer, no sentido de não ser concedida a licença.", "approved_refusal"),
    ],
)
def test_what_may_misreport_a_vote_is_flagged(events, marked, reason):
    (event,) = events(f"[S Taxa de saneamento]. {marked}")
    assert event.review == [reason]


@pytest.mark.parametrize(
    ("marked", "outcome"),
    [
        ("[V Deliberou]:\na) Indeferir;\nb) Notificar.\nDeliberação [V aprovada] por unanimidade.", "rejected"),
        ("O pedido de adiamento foi [V:other aprovado], ficando a matéria [V adiada].", "other"),
    ],
)
def test_a_restated_decision_is_one_event(events, marked, outcome):
    assert [event.outcome for event in events(f"[S Taxa de saneamento]. {marked}")] == [outcome]


@pytest.mark.parametrize(
    ("decision", "counts"),
    [
        ("aprovar a [S venda dos lotes (1 a 3)]", {}),
        ("[COUNTING-UNANIMITY por unanimidade] aprovar a [S colocação de um painel] (3 x 2)", {}),
        ("aprovar a [S venda dos lotes (1 a 3)], por 8 a 4", {"favor": 8, "against": 4}),
    ],
)
def test_a_range_or_a_size_is_no_score(events, decision, counts):
    [event] = events(f"A Câmara [V deliberou] {decision}.")
    assert event.counts == counts


def test_an_announced_decision_gives_the_subject_and_the_action(events):
    (event,) = events(
        "IV.2. Mercado\nOuvidos os serviços, [+ o Executivo] [V deliberou]:\nDELIBERAÇÃO N.º 7/96:\n"
        "INDEFERIR O [S PEDIDO DE BANCA NO MERCADO].\nDeliberação tomada [COUNTING-UNANIMITY por unanimidade]."
    )
    assert (event.subject.text, event.outcome, event.review) == ("PEDIDO DE BANCA NO MERCADO", "rejected", [])


@pytest.mark.parametrize("number", ["IX.2.", "II -", "c)", "26.º -"])
def test_a_heading_stands_in_without_its_number(events, number):
    (event,) = events(
        f"{number} 4ª revisão do plano\nO Presidente leu o ofício.\n[V DELIBERAÇÃO] N.º 8/96:\nTOMADO CONHECIMENTO.\n"
        "Deliberação tomada [COUNTING-UNANIMITY por unanimidade]."
    )
    assert (event.subject.text, event.outcome, event.counting) == ("4ª revisão do plano", "other", "unanimity")
    assert "low_confidence" in event.review


@pytest.mark.parametrize(("verb", "count"), [("autorizou", 1), ("indeferiu", 2)])
def test_two_verbs_that_agree_are_one_vote(events, verb, count):
    assert len(events(f"A Câmara [V aprovou] a [S conta final] e [V {verb}] o pagamento.")) == count


def test_spans_of_whole_tokens_read_as_their_words(events):
    (event,) = events("Feira do mel: nota.\n[+ -A Câmara] [V deliberou,] aprovar. [S (Apoio à feira do mel)]")
    assert (event.body.text, event.voters, event.subject.text) == ("-A Câmara", [], "(Apoio à feira do mel)")


@pytest.mark.parametrize(("lead", "voters"), [("Pediram a bolsa", 0), ("Deram o seu voto", 2)])
def test_names_in_prose_with_no_word_of_voting_are_no_voters(events, lead, voters):
    (event,) = events(
        f"{lead}, depois de conferidos pelos serviços todos os documentos que o regulamento exige para este ano "
        "letivo e ouvido o agrupamento de escolas: [+@1 Tiago Lume] e [+@1 Sara Vento]. "
        "O Executivo [V deliberou] aprovar as [S bolsas de estudo]."
    )
    assert len(event.voters) == voters
