import json

import pytest

from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.task import Task
from hybrid_ie.labelled import read_examples
from hybrid_ie.members.model import BUNDLED, MANIFEST, Manifest
from hybrid_ie.training.gold import gold_passages

CONLL = (
    "Rita NPROP B-PESSOA\nBrás NPROP I-PESSOA\nsaiu V O\n\nOlga NPROP I-PESSOA\n# PU O\nem PREP O\nTavira N S-LOCAL\n"
)
FOUND = [("Rita Brás", "PESSOA"), ("Olga", "PESSOA"), ("Tavira", "LOCAL")]


def found(examples):
    return [(span.text, span.label) for example in examples for span in example.spans]


@pytest.mark.parametrize(
    ("name", "data", "documents"),
    [
        ("a.conll", CONLL.encode(), 2),
        ("a.txt", CONLL.replace("\n", "\r\n").encode("cp1252"), 2),
        ("a.tsv", CONLL.replace(" ", "\t").encode("utf-8-sig"), 2),
        ("a.bio", ("# sent_id = 1\n" + CONLL.rstrip().replace("\n\n", "\n \n\n")).encode("utf-16"), 2),
        ("a.conll", (2 * "-DOCSTART- -X- O\n\n" + CONLL).encode(), 1),
    ],
)
def test_conll_reads_alike_however_it_is_saved(tmp_path, name, data, documents):
    (tmp_path / name).write_bytes(data)
    (tmp_path / "notes.txt").write_text("Two sentences, to test with.")
    for path in (tmp_path, tmp_path / name):
        examples = read_examples([path], Task.load("harem-selective"))
        assert (found(examples), len(examples)) == (FOUND, documents)


def test_no_span_runs_from_one_sentence_into_the_next(tmp_path):
    (path := tmp_path / "a.conll").write_text("-DOCSTART- O\n\nRita I-PESSOA\n\nOlga I-PESSOA\n")
    assert found(read_examples([path])) == [("Rita", "PESSOA"), ("Olga", "PESSOA")]


def test_a_mark_that_is_a_token_of_its_span_is_taught(tmp_path):
    (path := tmp_path / "a.conll").write_text("Zip B-X\nS I-X\n. I-X\nA I-X\n. I-X\ne O\nRita, B-X\n")
    [(passage, located)] = gold_passages(*read_examples([path]), None, Task.load())
    assert [passage.text[start:end] for start, end, _ in located] == ["Zip S . A .", "Rita"]


@pytest.mark.parametrize(("line", "message"), [("Olga", "needs a token"), ("Olga PESSOA", "not a tag")])
def test_a_bad_conll_line_is_named(tmp_path, line, message):
    (path := tmp_path / "a.conll").write_text(f"Rita B-PESSOA\n{line}\n")
    with pytest.raises(HybridIEError, match=f"line 2: .*{message}"):
        read_examples([path])


def test_harem_entities_lose_the_space_at_their_edges(tmp_path):
    entity = {"entity_id": "1", "text": " Tavira ", "label": "LOCAL", "start_offset": 2, "end_offset": 10}
    (tmp_path / "a.json").write_text(json.dumps([{"doc_id": "h", "doc_text": "Em Tavira .", "entities": [entity]}]))
    assert found(read_examples([tmp_path], Task.load("harem-total"))) == [("Tavira", "LOCAL")]
    with pytest.raises(HybridIEError, match="no label 'LOCAL'"):
        read_examples([tmp_path], Task.load())


@pytest.mark.parametrize(("scenario", "entities"), [("selective", 3018), ("total", 3642)])
def test_every_entity_of_miniharem_is_read_and_reaches_a_passage(shared_data, scenario, entities):
    task = Task.load(f"harem-{scenario}")
    examples = read_examples([shared_data / "harem" / f"MiniHAREM-{scenario}.json"], task)
    kept = [
        passage.quote(start, end).text == span.text
        for example in examples
        for passage, located in gold_passages(example, None, task)
        for start, end, span in located
    ]
    assert sum(kept) == entities


@pytest.mark.parametrize(("name", "labels"), [("harem-selective", 5), ("harem-total", 10), ("agreements", 27)])
def test_shipped_tasks_go_by_name(name, labels):
    task = Task.load(name)
    assert (task.name, len(task.labels), task.selection) == (name, labels, None)


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("anchor: B", "'B', in `anchor`"),
        ("required: [A]", "needs an `anchor`"),
        ("selection: {cues: ['a(']}", "not a regular expression"),
    ],
)
def test_a_task_that_cannot_work_is_refused_as_it_is_read(tmp_path, more, message):
    (path := tmp_path / "t.yaml").write_text(f"name: t\ndescription: d\nlabels: {{A: {{description: a}}}}\n{more}")
    with pytest.raises(HybridIEError, match=message):
        Task.load(path)


@pytest.mark.parametrize("more", [{"anchor": "B"}, {"required": ["A"]}, {"selection": {"cues": ["Ação"]}}])
def test_a_model_trained_with_such_a_task_still_opens(tmp_path, more):
    manifest = json.loads((BUNDLED / MANIFEST).read_bytes())
    manifest["task"] = {"name": "t", "description": "d", "labels": {"A": {"description": "a"}}, **more}
    (tmp_path / MANIFEST).write_text(json.dumps(manifest))
    assert Manifest.read(tmp_path).task.name == "t"


def test_an_unknown_task_names_the_shipped_ones():
    with pytest.raises(HybridIEError, match="harem-total"):
        Task.load("harem")
