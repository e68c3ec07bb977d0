import pytest

MINUTE = """CÂMARA MUNICIPAL DE RIBALONGA
ATA N.º 9/2024
Aos catorze dias do mês de maio de dois mil e vinte e quatro reuniu a Câmara Municipal de Ribalonga, sob a presidência \
de Artur Nobre Lima, estando presentes os Vereadores Berta Sá Couto, Caio Reis Mota, Dulce Vaz Pinho e Edgar Luz Faria.
ORDEM DO DIA
1. Regulamento do Mercado. Presente a informação. A Câmara deliberou, por unanimidade, aprovar o regulamento.
{}
2. Compra de um trator. Presente a proposta. {}
Nada mais havendo a tratar, foi encerrada a reunião."""


def last_vote(extractor, movement="", result="A Câmara deliberou, por unanimidade, aprovar a compra."):
    event = extractor.extract(MINUTE.format(movement, result)).events[-1]
    return {voter.person.split()[0] for voter in event.voters if voter.stance == "favor"}, event.incomplete


@pytest.mark.parametrize(
    "departure",
    [
        "O Vereador Caio Mota foi expulso da sala pelo Presidente.",
        "O Vereador Caio Mota evadiu-se do recinto.",
        "(Sai o Vereador Caio Mota.)",
        "O Vereador Caio Mota informou que não participaria nas votações seguintes.",
    ],
)
def test_who_has_gone_gets_no_later_vote(extractor, departure):
    assert last_vote(extractor, departure) == ({"Artur", "Berta", "Dulce", "Edgar"}, ["may_be_away"])


@pytest.mark.parametrize(
    "arrival", ["Entrou o Vereador Caio Mota.", "A reunião passou a contar com o Vereador Caio Mota."]
)
def test_who_has_come_in_gets_the_later_votes(extractor, arrival):
    assert last_vote(extractor, arrival) == ({"Artur", "Berta", "Caio", "Dulce", "Edgar"}, [])


@pytest.mark.parametrize(
    "result",
    [
        "Aprovada por todos, menos pelo Vereador Caio Mota.",
        "Aprovada por unanimidade. O Vereador Caio Mota recusou-se a votar.",
        "Aprovada por unanimidade. O Vereador Caio Mota preferiu calar-se.",
        "Aprovada por unanimidade. O Vereador Caio Mota, parte interessada, aguardou no corredor.",
        "Aprovada por maioria. Votou contra a Vereadora Dulce Pinho. Também o fez o Vereador Caio Mota.",
        "Aprovada por maioria, com a abstenção da Vereadora Dulce Pinho. Caio Mota não acompanhou a maioria.",
    ],
)
def test_who_is_singled_out_after_a_result_is_not_counted_in_favour(extractor, result):
    in_favour, gaps = last_vote(extractor, result=result)
    assert "Caio" not in in_favour
    assert "Berta" in in_favour or gaps


def test_who_is_only_the_author_keeps_a_vote(extractor):
    result = "A Câmara deliberou, por unanimidade, aprovar a compra, nos termos do despacho do Vereador Caio Mota."
    assert "Caio" in last_vote(extractor, result=result)[0]
