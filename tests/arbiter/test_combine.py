import json
from random import Random

import pytest

from hybrid_ie.labelled import read_examples
from hybrid_ie.scoring import read_predictions, score

TOKENS = ["Aprovada", "a", "ata,", "com", "o", "voto", "contra", "do", "PS."]
TEXT = " ".join(TOKENS)


def _found(output):
    return {
        (line["id"], s["start"], s["end"], s["label"])
        for line in map(json.loads, output.splitlines())
        for s in line["spans"]
    }


@pytest.mark.parametrize("strategy", ["majority", "weighted", "best"])
def test_each_rule_agrees_with_the_papers_formula(cli, tmp_path, councils, write_lines, write_gold, strategy):
    random, dev = Random(0), councils[::2]
    gold = read_examples([write_gold(tmp_path / "dev.jsonl", dev)])
    systems, f1 = {}, {}
    for skill in (0.99, 0.9, 0.8, 0.7):
        kept = {item.id: [span for span in item.spans if random.random() < skill] for item in councils}
        lines = [{"id": i.id, "text": i.text, "spans": [s.model_dump() for s in kept[i.id]]} for i in councils]
        path = write_lines(tmp_path / f"{skill}.jsonl", lines)
        systems[path] = {(id, span.start, span.end, span.label) for id in kept for span in kept[id]}
        f1[path] = score(gold, kept).exact
    labels = {span.label for item in dev for span in item.spans}

    def keeps(span):
        agreeing = [path for path in systems if span in systems[path]]
        weight = {path: f1[path].labels[span[3]].f1 for path in systems}
        return {
            "majority": len(agreeing) > len(systems) / 2,
            "weighted": sum(weight[path] for path in agreeing) / len(systems) > 0.8,
            "best": max(systems, key=lambda path: (weight[path], f1[path].micro_f1)) in agreeing,
        }[strategy]

    status, output, _ = cli("combine", *systems, "--strategy", strategy, "--dev", tmp_path / "dev.jsonl")
    proposed = {span for spans in systems.values() for span in spans if span[3] in labels}
    assert status == 0
    assert {span for span in _found(output) if span[3] in labels} == set(filter(keeps, proposed)) != proposed


@pytest.fixture
def files(tmp_path, write_lines):
    def write(name, *lines):
        return write_lines(tmp_path / f"{name}.jsonl", lines)

    return write


def test_tags_and_spans_can_agree(cli, files):
    tags = files("tags", {"id": "a", "labels": ["O", "O", "B-SUBJECT", *"OOOOOO"]})
    spans = files("spans", {"id": "a", "spans": [{"start": 11, "end": 14, "label": "SUBJECT"}]})
    assert "--texts" in cli("combine", tags, spans, "--strategy", "majority")[2]
    texts = files("texts", {"id": "a", "tokens": TOKENS})
    line = json.loads(cli("combine", tags, spans, "--strategy", "majority", "--texts", texts)[1])
    assert line["text"] == TEXT
    assert [(span["text"], span["sources"]) for span in line["spans"]] == [("ata,", ["spans", "tags"])]


@pytest.mark.parametrize("strategy", ["majority", "weighted", "best"])
def test_words_agree_with_whole_tokens(cli, files, strategy):
    def line(subject_end):
        edges = [(11, subject_end, "SUBJECT"), (37, 39, "VOTER-AGAINST")]
        return {"id": "a", "tokens": TOKENS, "spans": [{"start": s, "end": e, "label": name} for s, e, name in edges]}

    words, tokens = files("words", line(14)), files("tokens", line(15))
    spans = json.loads(cli("combine", words, tokens, "--strategy", strategy, "--dev", words)[1])["spans"]
    # "PS" stays as both gave it, though its token is "PS.".
    assert [(span["text"], span["sources"]) for span in spans] == [(t, ["tokens", "words"]) for t in ("ata,", "PS")]


def test_a_system_that_lacks_or_failed_a_document_has_no_say_on_it(cli, files):
    found = files("found", {"id": "a", "text": TEXT, "spans": [{"start": 0, "end": 8, "label": "VOTING"}]})
    failed = files("failed", {"id": "a", "text": "", "status": "failed", "spans": []})
    other = files("other", {"id": "b", "text": TEXT, "spans": []})
    _, output, errors = cli("combine", found, failed, other, "--strategy", "majority")
    assert _found(output) == {("a", 0, 8, "VOTING")}
    assert "counts against no span" in errors


def test_bad_input_is_refused_before_any_output(cli, files):
    one, other = (files(name, {"id": "a", "text": name, "spans": []}) for name in ("one", "other"))
    dev = files("dev", {"id": "z", "text": TEXT, "spans": [{"start": 0, "end": 8, "label": "VOTING"}]})
    for arguments, message in [
        ((one, other, "--strategy", "majority"), "differs"),
        ((one, one, "--strategy", "majority"), "twice"),
        ((one, files("empty"), "--strategy", "majority"), "is empty"),
        ((one, "--strategy", "best"), "--dev"),
        ((one, "--strategy", "weighted", "--dev", dev), "cannot be weighed"),
    ]:
        status, output, errors = cli("combine", *arguments)
        assert (status, output) == (2, "")
        assert message in errors


def test_the_published_systems_combine(cli, shared_data, tmp_path):
    gold, systems = shared_data / "votie/segments.jsonl", sorted((shared_data / "votie/published").glob("*.jsonl"))
    combined = tmp_path / "combined.jsonl"
    combined.write_text(cli("combine", *systems, "--strategy", "majority", "--texts", gold)[1], encoding="utf-8")
    examples = read_examples([gold])
    assert score(examples, read_predictions(combined, examples).spans).exact.micro_f1 > 0.95
