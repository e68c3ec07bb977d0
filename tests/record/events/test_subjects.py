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
