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
        "O Vereador Caio Mota pediu dispensa do resto da reunião.",
        "O Vereador Caio Mota avisou que não iria participar na votação do ponto 2.",
        "Os pontos 2 e 3 foram votados sem a presença do Vereador Caio Mota.",
        "O Vereador Caio Mota perdeu a ligação.",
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
        "O Vereador Caio Mota invocou conflito de interesses. Aprovada por unanimidade.",
        "Caio Mota, sócio do vendedor, ficou de fora da votação. Aprovada por unanimidade.",
        "Aprovada por unanimidade. O Vereador Caio Mota, parte interessada, aguardou no corredor.",
        "Aprovada por maioria. Votou contra a Vereadora Dulce Pinho. Também o fez o Vereador Caio Mota.",
        "Aprovada por maioria, com a abstenção da Vereadora Dulce Pinho. Caio Mota não acompanhou a maioria.",
    ],
)
def test_who_is_singled_out_beside_a_result_is_not_counted_in_favour(extractor, result):
    in_favour, gaps = last_vote(extractor, result=result)
    assert "Caio" not in in_favour
    assert "Berta" in in_favour or gaps


def test_who_is_only_the_author_keeps_a_vote(extractor):
    result = "A Câmara deliberou, por unanimidade, aprovar a compra, nos termos do despacho do Vereador Caio Mota."
    assert "Caio" in last_vote(extractor, result=result)[0]


def test_a_president_who_hands_the_chair_over_gets_no_later_vote(extractor):
    words = "O Presidente teve de se deslocar a Évora, passando a reunião a ser presidida pelo Vereador Caio Mota."
    in_favour, _ = last_vote(extractor, words)
    assert {"Berta", "Dulce", "Edgar"} <= in_favour and "Artur" not in in_favour


def test_a_bench_that_follows_its_leader_out_gets_no_later_vote(extractor):
    words = "O Vereador Caio Mota abandonou a reunião, sendo seguido pelos restantes elementos da sua bancada."
    assert last_vote(extractor, words) == (set(), ["may_be_away"])


def test_a_recusal_that_cites_an_earlier_item_is_not_trusted_for_either(extractor):
    result = "Aprovada por unanimidade. O Vereador Caio Mota não participou na discussão e votação do ponto 1."
    first, second = extractor.extract(MINUTE.format("", result)).events
    assert not any(voter.person == "Caio Reis Mota" for voter in first.voters)
    assert "uncertain_voter" in second.review


def test_an_exception_to_a_bench_is_not_trusted_with_the_benchs_stance(extractor):
    result = "Aprovada por maioria, com a abstenção do PS, com exceção do Vereador Caio Mota, que votou a favor."
    event = extractor.extract(MINUTE.format("", result)).events[-1]
    stances = {voter.stance for voter in event.voters if voter.person == "Caio Reis Mota"}
    assert stances == {"favor"} or "uncertain_voter" in event.review


def test_who_is_not_on_the_list_for_the_order_of_the_day_gets_no_vote(extractor):
    names = ["Abel Luz", "Bia Moraes", "Caio Nery", "Davi Pacheco", "Eli Furtado", "Ivo Rangel", "Rita Salles"]
    entries = [f"{name} / PSD" for name in names]
    lines = [
        "Câmara Municipal de Porto do Buriti\nAta Eletrônica da 6ª Sessão Ordinária, de 07/08/2023",
        "Mesa Diretora: Presidente: Abel Luz / PSD; Vice-Presidente: Bia Moraes / PSD",
        f"Lista de Presença na Sessão: {'; '.join(entries)}",
        f"Lista de Presença na Ordem do Dia: {'; '.join(entries[:-1])}",
        "Matérias da Ordem do Dia: 1 - Projeto de Lei nº 45 de 2023, Institui a Semana do Pescador. "
        "Autor: Rita Salles, Tipo: Simbólica, Resultado: Aprovado por unanimidade;",
    ]
    (event,) = extractor.extract("\n".join(lines)).events
    assert [voter.person for voter in event.voters] == names[1:-1]


def test_who_has_left_a_party_is_not_listed_in_it(extractor):
    text = MINUTE.format("", "").replace("Dulce Vaz Pinho e Edgar Luz Faria", "Dulce Vaz Pinho (PS) e Edgar Luz Faria")
    text = text.replace("Luz Faria", "Luz Faria, eleito pelo PS e que passou a independente")
    parties = {each.name: each.party and each.party.value for each in extractor.extract(text).meeting.attendance}
    assert (parties["Dulce Vaz Pinho"], parties["Edgar Luz Faria"]) == ("PS", None)
