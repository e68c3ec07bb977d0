import pytest

BILL = "Projeto de lei nº 1.204/23, do Executivo, que cria o conselho do idoso. "
OTHER = "Projeto de lei nº 1.190/23, que denomina uma rua. "
NAME = "Projeto de Lei 1204/2023"
AMENDMENT = "Em votação a [S emenda nº 1]: [V:approved aprovada]. "
ITSELF = "Em votação o [S Projeto de lei]: [V:approved aprovado]. "


@pytest.mark.parametrize(
    ("marked", "matters"),
    [
        (BILL + AMENDMENT + ITSELF, [NAME, NAME]),
        (f"{BILL}§Há uma emenda. {AMENDMENT}§{ITSELF}", [NAME, NAME]),
        (f"{BILL}Em votação o [S Projeto com a emenda nº 1]: [V:rejected rejeitado].", [NAME]),
        (f"{BILL}O autor lembra o Projeto de lei nº 980/21. {AMENDMENT}{ITSELF}", [NAME, NAME]),
        (f"{OTHER}{ITSELF}§{BILL}{AMENDMENT}", ["Projeto de Lei 1190/2023", NAME]),
        # What was decided or put off is no longer in hand.
        (f"{BILL}{ITSELF}§Outro assunto. {ITSELF}", [NAME, None]),
        (f"{BILL}O [S pedido de adiamento] foi [V:approved aprovado]. §Outro assunto. {ITSELF}", [NAME, None]),
        ("Proposta n.º 5/2024, retirada. §Obras. A Câmara [V deliberou] aprovar a [S proposta].", [None]),
        (f"{BILL}Em votação a [S moção]: [V:approved aprovada].", [None]),
        (f"{BILL}§O [S Requerimento nº 8/23, de urgência], foi [V:approved aprovado].", ["Requerimento 8/2023"]),
    ],
)
def test_a_bill_with_no_number_is_the_one_in_hand(events, marked, matters):
    assert [event.matter and event.matter.value for event in events(marked)] == matters


def test_a_request_that_cites_a_bill_is_no_vote_on_the_bill(events):
    [event] = events(
        "Requerimento nº 6/23, para que se ouça o povo sobre o [S PL 1.204/23]. Foi [V:rejected rejeitado]."
    )
    assert (event.kind, event.matter.value) == ("procedure", NAME)


@pytest.mark.parametrize(
    ("paper", "name"),
    [
        ("Projeto de Decreto-Legislativo nº 3/24", "Projeto de Decreto Legislativo 3/2024"),
        ("Projeto de Lei do Legislativo nº 3/24", "Projeto de Lei do Legislativo 3/2024"),
        ("Pedido de Informações nº 3/24", "Pedido de Informação 3/2024"),
        ("Pedido de Providência nº 3/24", "Pedido de Providência 3/2024"),
    ],
)
def test_each_run_of_numbers_has_its_own_name(events, paper, name):
    assert events(f"O [S {paper}] foi [V aprovado].")[0].matter.value == name
