import random

import pytest

from hybrid_ie.core.document import Document
from hybrid_ie.core.task import Task
from hybrid_ie.text.outline import PARTS, Sentence
from hybrid_ie.text.passages import Passage, cut_passages
from hybrid_ie.text.selector import select
from hybrid_ie.text.view import View

DEBATE = [
    (f"O orador número {number} falou do estado das estradas, das escolas e dos jardins da vila.", {})
    for number in range(60)
]
HEADING = ("1. Apoio ao clube de remo.", {"item": 1, "matter": 1})
RESULT = ("A Câmara deliberou aprovar a proposta.", {"result": 1})
RECITAL = "Considerando que o clube tem atletas de todas as freguesias, e que as suas instalações estão degradadas."
RECUSAL = "O Senhor Vereador Abel Pires declarou-se impedido, por ser dirigente do clube, e saiu da sala de reuniões."


def kept(*lines, sparing=True, gap="\n"):
    """What is read of one item, from its sentences and what the outline says of each."""
    text, sentences = "", []
    for words, chances in lines:
        sentences.append(Sentence(len(text), len(text) + len(words) + 1, **(dict.fromkeys(PARTS, 0) | chances)))
        text += words + gap
    passage = Passage(Document(id="", text=text), View(text), 0, len(text), ((0, len(text)),), sentences)
    return "".join(each.text for each in select([passage], Task.load().selection, sparing=sparing))


def test_a_faint_result_that_speaks_of_no_vote_is_read_only_in_training_or_in_a_short_text():
    lines = [HEADING, *DEBATE[:10], (RECITAL, {"result": 0.2}), *DEBATE[10:], RESULT]
    assert RECITAL not in kept(*lines)
    assert RECITAL in kept(*lines, sparing=False)
    assert RECITAL in kept(*lines[:20], RESULT)


@pytest.mark.parametrize("words", ["O Executivo resolveu ceder o pavilhão.", "Chumbada.", "Votou contra Abel Pires."])
def test_a_faint_result_that_speaks_of_a_vote_is_read(words):
    assert words in kept(HEADING, *DEBATE, (words, {"result": 0.1}))


def test_faint_rows_that_go_on_from_a_result_are_read():
    rows = [(f"Abel Pires {letter} PS X", {"result": 0.1}) for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"]
    assert all(row in kept(HEADING, *DEBATE, RESULT, *rows) for row, _ in rows)


def test_the_rest_of_a_heading_or_of_a_faint_result_is_read():
    title, rest = "– Minuta do contrato.", "reúne os requisitos legais."
    faint = [(words, {"result": 0.1}) for words in (title, "A Câmara deliberou que o prédio,", rest)]
    text = kept(HEADING, faint[0], *DEBATE, *faint[1:], gap=" ")
    assert title in text and rest in text


def test_those_who_stood_apart_are_read_though_the_outline_misses_them():
    apart = "(Apoio ao clube de remo) Abstiveram-se os Vereadores Abel Pires e Rosa Dias."
    assert apart in kept(HEADING, RESULT, (apart, {}), *DEBATE)


@pytest.mark.parametrize(("lead_in", "times"), [(RECITAL, 1), (RECUSAL, 3)])
def test_a_formula_is_read_once_unless_it_bears_on_the_vote(lead_in, times):
    vote = [*DEBATE, (lead_in, {}), RESULT]
    assert kept(HEADING, *vote, *vote, *vote).count(lead_in) == times


@pytest.mark.parametrize(("size", "gap"), [(1, " "), (2, ", "), (4, " "), (32, "\n")])
def test_a_dump_of_bytes_is_not_read(size, gap):
    junk = gap.join(random.Random(at).randbytes(size).hex() for at in range(5000))
    passages = cut_passages(Document(id="", text=f"{HEADING[0]}\n{junk}\n{RESULT[0]}"))
    read = "".join(passage.text for passage in passages)
    assert len(read) < 300
    assert HEADING[0] in read and RESULT[0] in read


def test_text_that_is_spaced_out_is_no_dump():
    text = " ".join("lote 12 do talhão 345, com 678 metros".replace(" ", "") * 60)
    assert len(cut_passages(Document(id="", text=text))[0].view.text) > len(text) / 2
