"""Replay, recording and the cache."""

import json
import subprocess
import sys

import pytest

from hybrid_ie import Extractor, HybridIEError
from hybrid_ie.labelled import read_examples
from hybrid_ie.members.llm import LLMSettings
from hybrid_ie.scoring import score

EVENTS = [
    {"voting": "deliberou", "subject": subject, "counting": None, "voters": [], "outcome": outcome}
    for subject, outcome in [("tabela de taxas", "approved"), ("plano de obras", "other"), ("horário da feira", None)]
]


@pytest.fixture
def answers(tmp_path):
    path = tmp_path / "answers.jsonl"
    path.write_text(json.dumps({"id": "ata", "events": EVENTS}, ensure_ascii=False), encoding="utf-8")
    return path


def test_a_whole_documents_answer_gives_only_the_passages_asked_about(member, answers, passages, minute):
    second = passages(minute)[1]
    reading = member(url=None, answers=answers).read([second])
    assert [(span.text, span.kind, span.sources) for span in reading.spans] == [
        ("deliberou", "other", ["llm"]),
        ("plano de obras", None, ["llm"]),
    ]
    assert reading.answered == [second] and not reading.warnings


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_answers_are_read_as_people_save_them(member, answers, passages, minute, encoding):
    answers.write_bytes(f"{answers.read_text(encoding='utf-8')}\r\n\r\n".encode(encoding))
    assert len(member(url=None, answers=answers).read(passages(minute)).spans) == 6


def test_a_missing_or_unfit_answer_is_a_failure_of_that_document(member, answers, passages, minute):
    answers.write_text(f'{answers.read_text()}\n{{"id": "odd", "events": [{{"voting": 3}}]}}')
    llm = member(url=None, answers=answers)
    for name, reason in (("other", "has none for the id 'other'"), ("odd", "does not fit the task")):
        reading = llm.read(passages(minute, id=name))
        assert not reading.answered and len(reading.failures) == 3 and reason in reading.failures[0]
    assert not llm.read(passages(minute)).failures


def test_a_file_of_something_else_is_refused_and_left_alone(member, answers):
    answers.write_text('{"id": "ata", "text": "Aprovada."}')
    with pytest.raises(HybridIEError, match="line 1: events"):
        member(answers=answers)
    assert answers.read_text() == '{"id": "ata", "text": "Aprovada."}'


def test_a_recording_replays_to_the_same_spans(member, stand_in, answers, passages, minute):
    stand_in.logprob, stand_in.context = lambda token: -0.1, 1200
    text = minute + " O assunto foi de-\r\nbatido." * 200 + " Mais deliberou aprovar o mapa."
    live = member(answers=answers).read(passages(text, id="nova"))
    replayed = member(url=None, answers=answers).read(passages(text, id="nova"))
    assert replayed.spans == live.spans and len(live.spans) == 9 and not replayed.failures
    assert member(url=None, answers=answers).read(passages(minute, id="nova")).failures


def test_only_what_the_recording_lacks_is_asked(member, stand_in, tmp_path, passages, minute):
    path = tmp_path / "new.jsonl"
    member(answers=path).read(passages(minute)[:1])
    assert len(member(url=None, answers=path).read(passages(minute)).failures) == 2
    assert len(member(answers=path).read(passages(minute)).spans) == 7
    assert len(stand_in.requests) == 3
    assert not member(url=None, answers=path).read(passages(minute)).failures


def test_the_cache_is_keyed_by_all_that_shapes_a_reply(member, stand_in, tmp_path, passages, minute):
    def asks(text=minute, **settings):
        before = len(stand_in.requests)
        assert member(cache=tmp_path / "cache", **settings).read(passages(text)).spans
        return len(stand_in.requests) - before

    (tmp_path / "prompt.txt").write_text("Find the votes.")
    assert [asks(), asks(), asks(concurrency=1), asks(minute.replace("feira", "praça"))] == [3, 0, 0, 1]
    assert [asks(shots=1), asks(max_tokens=500), asks(prompt=tmp_path / "prompt.txt")] == [3, 3, 3]
    for file in tmp_path.rglob("*.json"):
        file.write_text("{")
    assert [asks(), asks()] == [3, 0]
    stand_in.models[0]["root"] = "other weights"
    assert asks() == 3


def test_a_bad_reply_is_not_cached(member, stand_in, tmp_path, passages, minute):
    stand_in.fail_first("no", "no")
    llm = member(cache=tmp_path)
    assert llm.read(passages(minute)[:1]).failures
    assert llm.read(passages(minute)[:1]).spans
    assert (llm.read(passages(minute)[:1]).usage.cached, llm.usage.requests) == (1, 4)


def test_the_llm_alone_loads_no_encoder(answers):
    code = (
        "import sys; from hybrid_ie import Extractor; from hybrid_ie.members.llm import LLMSettings;"
        "Extractor.load(members=['llm'], llm=LLMSettings(answers=sys.argv[1]));"
        "print({'onnxruntime', 'torch', 'httpx'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code, answers], text=True).strip() == "set()"


def test_the_recorded_answers_score_as_well_as_plain_search(shared_data):
    gold = read_examples([shared_data / "votie" / "segments.jsonl"])
    extractor = Extractor.load(members=["llm"], llm=LLMSettings(answers=shared_data / "votie" / "llm-answers.jsonl"))
    macro_f1 = score(gold, {example.id: extractor.extract(example).spans for example in gold}).exact.macro_f1
    assert macro_f1 >= 0.843
