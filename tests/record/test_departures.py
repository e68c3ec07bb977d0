import pytest

MINUTE = """CÂMARA MUNICIPAL DE RIBALONGA
ATA N.º 9/2024
Aos catorze dias do mês de maio de dois mil e vinte e quatro reuniu a Câmara Municipal de Ribalonga, sob a presidência \
de Artur Nobre Lima, estando presentes os Vereadores Berta Sá Couto, Caio Reis Mota, Dulce Vaz Pinho e Edgar Luz Faria.
ORDEM DO DIA
1. Regulamento do Mercado. Presente a informação. A Câmara deliberou, por unanimidade, aprovar o regulamento.
{}
2. Compra de um trator. Presente a proposta. A Câmara deliberou, por unanimidade, aprovar a compra.
Nada mais havendo a tratar, foi encerrada a reunião."""


def last_vote(extractor, movement):
    event = extractor.extract(MINUTE.format(movement)).events[-1]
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
