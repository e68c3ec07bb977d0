import pytest

BILL = "Projeto de Lei nº 12/2025, que cria a feira do queijo"


@pytest.mark.parametrize(
    ("marked", "subject"),
    [
        (f"Foi lido o {BILL}. Houve debate. O [S projeto] foi [V:approved aprovado].", BILL),
        (f"Foi lido o {BILL}. Em votação, o [S Projeto de Lei nº 12/2025] foi [V:approved aprovado].", BILL),
        (
            f"Leu-se o [S {BILL}]. Leu-se o parecer da Comissão de Obras. Em votação o parecer, [V:approved aprovado].",
            "parecer da Comissão de Obras",
        ),
        (
            "Limpeza da ribeira Funda. A Câmara [V deliberou] aprovar o [S proposto]. (Limpeza da ribeira Funda)",
            "Limpeza da ribeira Funda",
        ),
    ],
)
def test_a_short_mention_gives_way_to_the_full_one(events, marked, subject):
    (event,) = events(marked)
    assert event.subject.text == subject


def test_a_paper_with_another_number_is_another_paper(events):
    (event,) = events(f"Foi lido o {BILL}. Em votação, o [S Projeto de Lei nº 13/2025] foi [V:approved aprovado].")
    assert event.subject.text == "Projeto de Lei nº 13/2025"


def test_a_follow_on_is_about_its_decisions_matter(events):
    marked = (
        "A Câmara [V deliberou] aprovar a [S doação do piano]. Mais [V deliberou] assinar o [S@2~0.3 respetivo] auto."
    )
    assert [event.subject.text for event in events(marked)] == ["doação do piano"] * 2


def test_a_vote_on_the_minutes_of_a_sitting_is_not_on_the_sitting(events):
    (event,) = events("A Ata da 3ª [S Sessão Ordinária] foi [V:approved aprovada].")
    assert (event.subject.text, event.kind) == ("Ata da 3ª Sessão Ordinária", "minutes")


def test_a_request_to_withdraw_is_not_its_bill(events):
    (event,) = events(f"[S {BILL}]. Em discussão o pedido de retirada. Em votação: [V:approved aprovado].")
    assert (event.subject.text, event.kind, event.outcome) == ("pedido de retirada", "procedure", "other")


@pytest.mark.parametrize(("between", "is_sure"), [("Em discussão.", True), ("Há uma emenda.", False)])
def test_a_numbered_paper_with_no_rival_is_a_sure_subject(events, between, is_sure):
    (event,) = events(f"[S@1~0.5 {BILL}]. {between} Em votação: [V:approved aprovado].")
    assert (not event.review) == is_sure


def test_a_decision_may_be_set_out_before_its_vote(events):
    (event,) = events("[S Obras no cais]\nTOMADO CONHECIMENTO.\n[V Deliberação] tomada por unanimidade.")
    assert (event.outcome, event.action.text) == ("other", "TOMADO CONHECIMENTO")
