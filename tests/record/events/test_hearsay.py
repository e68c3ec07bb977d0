import pytest

OPENING = "CÂMARA MUNICIPAL DE RIBALONGA\nAta da reunião.\n§"
DECIDES = "[V deliberou], por unanimidade, aprovar a [S moção sobre as portagens]."


@pytest.mark.parametrize(
    ("marked", "votes"),
    [
        (f"{OPENING}A Câmara de Valdouro {DECIDES}", 0),
        (f"{OPENING}A Câmara Municipal de Valdouro {DECIDES}", 0),
        (f"{OPENING}A Câmara Municipal de Ribalonga {DECIDES}", 1),
        (f"{OPENING}A Câmara Municipal de Ribalouga {DECIDES}", 1),
        (f"{OPENING}A CÂMARA DE IMEDIATO {DECIDES}", 1),
        (f"{OPENING}A Câmara de Valdouro pediu apoio, e esta Câmara {DECIDES}", 1),
        (f"Ponto 1.\n§A Câmara de Valdouro {DECIDES}", 1),
    ],
)
def test_another_towns_vote_is_none_where_the_minute_names_its_own(events, marked, votes):
    assert len(events(marked)) == votes


@pytest.mark.parametrize(
    ("marked", "votes"),
    [
        ("Votaram os membros da Comissão de Obras, sendo o [S pedido] [V:rejected rejeitado].", 0),
        ("O [S parecer da Comissão de Obras] foi [V:approved aprovado] por unanimidade.", 1),
        ("Votaram os membros da Comissão e o plenário, sendo o [S projeto] [V:approved aprovado].", 1),
    ],
)
def test_a_committees_own_vote_is_none(events, marked, votes):
    assert len(events(marked)) == votes


@pytest.mark.parametrize(
    ("marked", "votes"),
    [
        ("A [S ata] será assinada na sessão em que for [V:approved aprovada].", 0),
        ("[S Requerimento nº 4/25], de pesar. [V:approved Deferido] pela Mesa.", 0),
        ("[S Requerimento nº 4/25], de pesar. [V:approved Deferido] pelo Plenário.", 1),
        ("O [S plano] veio a ser [V:approved aprovado] por unanimidade.", 1),
        ("O [S plano] veio a ser [V:approved aprovado].", 1),
    ],
)
def test_what_is_foreseen_or_granted_by_the_chair_is_no_vote(events, marked, votes):
    assert len(events(marked)) == votes
