import pytest

from hybrid_ie import Extractor, HybridIEError
from hybrid_ie.arbiter.cascade import Cascade
from hybrid_ie.arbiter.wording import Wording
from hybrid_ie.core.document import Document
from hybrid_ie.members.llm import LLMSettings
from hybrid_ie.text.passages import cut_passages
from hybrid_ie.training.config import EncoderConfig
from hybrid_ie.training.record import learnt_wording

USUAL = "A Câmara Municipal deliberou, por unanimidade, aprovar a proposta de subsídio."
STRANGE = "Erguidos quantos braços havia, deliberou vossa mercê sem delongas nem subsídio."


@pytest.mark.parametrize(
    ("text", "found", "is_sent"),
    [
        (USUAL, [("deliberou", "VOTING", 0.99), ("subsídio", "SUBJECT", 0.8)], False),
        (USUAL, [("deliberou", "VOTING", 0.6), ("subsídio", "SUBJECT", 0.99)], True),
        (USUAL, [("deliberou", "VOTING", 0.99), ("subsídio", "SUBJECT", 0.1)], True),
        (USUAL, [("por unanimidade", "COUNTING-UNANIMITY", 0.99)], True),
        (USUAL, [], True),
        (STRANGE, [("deliberou", "VOTING", 0.99), ("subsídio", "SUBJECT", 0.99)], True),
    ],
)
def test_only_unsure_or_unfamiliar_passages_are_sent(submit, task, text, found, is_sent):
    passages = cut_passages(Document(id="a", text=text))
    assert bool(Cascade(task, Wording()).choose(passages, [submit(text, "encoder", *found)])) == is_sent


def test_a_model_goes_by_the_corpus_that_it_was_trained_on(submit, task):
    passages, found = (
        cut_passages(Document(id="a", text=USUAL)),
        [("deliberou", "VOTING", 0.99), ("subsídio", "SUBJECT", 0.9)],
    )
    submissions = [submit(USUAL, "encoder", *found)]
    assert not Cascade(task, learnt_wording([EncoderConfig()], [], task)).choose(passages, submissions)
    assert Cascade(task, Wording(corpus_phrases="quite other words")).choose(passages, submissions)


def test_the_llm_is_not_asked_about_what_the_cascade_keeps(tmp_path, write_lines, extractor):
    # The file answers nothing, so asking shows as a failure.
    llm = LLMSettings(answers=write_lines(tmp_path / "answers.jsonl", []))
    spared, asked = (Extractor.load(llm=llm, cascade=threshold).extract(USUAL) for threshold in (0.0, 1.0))
    assert (spared.status, asked.status) == ("ok", "degraded")
    assert spared.spans == asked.spans == extractor.extract(USUAL).spans != []


def test_a_cascade_needs_an_llm():
    with pytest.raises(HybridIEError, match="--llm-url"):
        Extractor.load(cascade=True)
