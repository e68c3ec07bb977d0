import pytest

from hybrid_ie.core.document import Document
from hybrid_ie.core.task import Task
from hybrid_ie.labelled import read_examples
from hybrid_ie.text.passages import cut_passages
from hybrid_ie.text.selector import select

PROSE = (
    "Foi presente uma informação dos serviços, que descreve o estado do processo e os encargos que dele resultam "
    "para o orçamento."
)


def openings(text):
    return [passage.text.split("\n")[0].strip() for passage in cut_passages(Document(id="", text=text))]


@pytest.mark.parametrize(
    "headings",
    [
        ["1. Feira anual.", "2. Rede de água."],
        ["PONTO 03.01", "PONTO 03.02"],
        ["CULTURA – FEIRA ANUAL", "OBRAS – REDE DE ÁGUA"],
        ["Feira anual", "Rede de água"],
        ["Projeto de lei nº 12/21, do Executivo.", "Requerimento nº 7/21, da Mesa."],
    ],
)
def test_items_start_at_their_headings(headings):
    assert (
        openings("".join(f"{heading}\n\n{PROSE}\n\nAprovado por unanimidade.\n\n" for heading in headings)) == headings
    )


def test_items_run_into_one_paragraph():
    text = f"Ponto um – Feira anual. {PROSE} Aprovado. Ponto dois – Rede de água. {PROSE} Aprovado."
    assert [opening[:10] for opening in openings(text)] == ["Ponto um –", "Ponto dois"]


def test_an_item_starts_after_a_list_of_voters():
    text = f"7. Feira anual.\nAprovado.\nVotaram contra:\n1. Abel Pires\n2. Rosa Dias\n8. Rede de água.\n{PROSE}"
    assert openings(text) == ["7. Feira anual.", "8. Rede de água."]


def test_lists_inside_an_item_do_not_part_it():
    text = (
        f"7. Feira anual.\n{PROSE}\n1. A feira cresceu.\n2. O recinto é pequeno.\n"
        "A Câmara deliberou:\n1. Aprovar o novo recinto.\n2. Notificar os feirantes.\n"
        f"Votaram contra:\n1. Abel Pires\n2. Rosa Dias\n"
    )
    assert openings(text) == ["7. Feira anual."]


def test_the_selector_drops_items_without_a_cue_and_keeps_a_long_roll_call():
    roll = ", ".join(f"Maria Luísa Pires{letter}" for letter in "abcdefghijklmnopqrstuvwxyz" * 2)
    passages = cut_passages(Document(id="", text=f"1. Feira.\n{PROSE}\n2. Água.\nAprovado. Votaram contra {roll}."))
    (kept,) = select(passages, Task.load().selection)
    assert roll in kept.text
    assert select(passages, None) == passages


def test_a_voted_item_is_read_whole_only_in_a_short_document():
    talk = "O Senhor Vereador Abel Pires disse que já em janeiro tinha chamado a atenção para o estado do recinto. "
    texts = [f"1. Feira anual.\n{talk * times}\nAprovado por unanimidade." for times in (15, 60)]
    short, long = (select(cut_passages(Document(id="", text=text)), Task.load().selection)[0] for text in texts)
    assert short.text.count("Abel Pires") == 15
    assert long.text.count("Abel Pires") < 15


def test_the_selector_keeps_the_votes_of_real_minutes(shared_data):
    task = Task.load()
    kept = []
    for example in read_examples([shared_data / "votie/segments.jsonl", shared_data / "citilink"], task):
        selected = select(cut_passages(example), task.selection)
        kept += [any(p.locate(span) for p in selected) for span in example.spans if span.label != "SUBJECT"]
    assert sum(kept) / len(kept) >= 0.995


def test_form_fields_and_recitals_stay_with_their_heading():
    text = (
        f"ASSUNTO: FEIRA ANUAL\nREQUERENTE: CLUBE DA VILA\n{PROSE}\nPROCESSO: N.º 4\n{PROSE}\nMAIS FOI DELIBERADO "
        "APROVAR."
    )
    assert openings(text) == ["ASSUNTO: FEIRA ANUAL"]
    assert openings(f"Feira anual\n{PROSE} Considerando que:\n1. A feira cresceu.\nAprovado.") == ["Feira anual"]


@pytest.mark.parametrize(
    "body",
    [
        f"{PROSE}\nDELIBERAÇÃO N.º 8/96:\nTOMADO CONHECIMENTO DO OFÍCIO.",
        f"{PROSE}\n-VISTO O PARECER DOS SERVIÇOS, A CÂMARA DELIBEROU APROVAR.",
        f"{PROSE.upper()}\nNINGUÉM QUIS USAR DA PALAVRA SOBRE O ASSUNTO.\nAPROVADO POR UNANIMIDADE.",
    ],
)
def test_capitals_inside_an_item_do_not_cut_it(body):
    assert openings(f"FEIRA ANUAL DO CONCELHO\n{body}") == ["FEIRA ANUAL DO CONCELHO"]


def test_a_section_label_does_not_swallow_the_next_item():
    text = f"-FEIRA ANUAL DO CONCELHO:\n{PROSE}\nAprovado.\n-ÁGUAS:\n-REDE DE ABASTECIMENTO:\n{PROSE}\nAprovado."
    assert openings(text) == ["-FEIRA ANUAL DO CONCELHO:", "-ÁGUAS:"]


def test_a_title_repeated_in_brackets_stays_with_its_vote():
    text = (
        f"Feira anual\n{PROSE}\nA Câmara deliberou, por unanimidade, aprovar a proposta apresentada.\n"
        "(CLUBE DA VILA, I.P. – Feira anual – aprovação do parecer prévio – mudança de local)"
    )
    assert openings(text) == ["Feira anual"]


def test_an_excerpt_keeps_its_heading_with_its_vote():
    heading = (
        "12. Aprovação da cedência do pavilhão ao Clube da Vila. A Senhora Vereadora Rosa Dias disse que concorda."
    )
    text = (
        f"{heading}\nProposta de alteração do horário do pavilhão.\nReferiu que falta luz.\nAprovada, por unanimidade."
    )
    assert openings(text) == [heading]
