import pytest

OPENING = "CÂMARA MUNICIPAL DE RIBALONGA\nAta n.º 9/2024, de 14 de maio de 2024\nPresenças: Artur Lima e Berta Couto."
CLOSING = "Nada mais havendo a tratar, foi encerrada a reunião, da qual se lavrou a presente ata."
TITLES = ("Subsídio à Banda Nova", "Alargamento do cemitério", "Compra de um trator")
DECISION = "Foi presente uma informação dos serviços.\nA Câmara deliberou, por unanimidade, aprovar o proposto."


def titled(lead):
    return [f"{lead}{number} - {title}" for number, title in enumerate(TITLES, 41)]


@pytest.mark.parametrize("lead", ["", "Deliberação n.º ", "Ponto "])
def test_where_titles_follow_their_decisions_no_subject_is_trusted(extractor, lead):
    items = [f"{DECISION}\n{title}" for title in titled(lead)]
    events = extractor.extract("\n".join([OPENING, *items, CLOSING])).events
    assert len(events) == 3
    assert all({"uncertain_subject", "no_subject"} & set(event.review) for event in events)


def test_a_vote_before_the_agenda_and_an_empty_last_item_cast_no_doubt(extractor):
    condolence = "A Câmara deliberou, por unanimidade, aprovar um voto de pesar por Olga Mestre.\nORDEM DO DIA"
    items = [f"{title}\n{DECISION}" for title in titled("")]
    events = extractor.extract("\n".join([OPENING, condolence, *items, "44 - Outros assuntos", CLOSING])).events
    assert [event.subject.text for event in events[1:]] == list(TITLES)
    assert not any("uncertain_subject" in event.review for event in events[1:])


@pytest.mark.parametrize(
    ("result", "is_doubted"), [("foi [V:approved aprovado]", False), ("foram [V:approved aprovados]", True)]
)
def test_a_plural_result_is_not_of_one_paper(events, result, is_doubted):
    (event,) = events(f"Leu-se o [S Projeto de Lei nº 12/2025, da feira]. Ouvidas as comissões, {result}.")
    assert ("uncertain_subject" in event.review) == is_doubted


def test_a_vote_on_one_point_is_not_trusted_for_the_whole_motion(events):
    (event,) = events("[S Moção pelo Dia do Trabalhador]. Ponto 1 da moção: [V:approved aprovado].")
    assert "uncertain_subject" in event.review
