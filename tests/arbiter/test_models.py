import json
import shutil
import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pycrfsuite
import pytest

from hybrid_ie import Extractor
from hybrid_ie.arbiter import Arbiter
from hybrid_ie.cli import main
from hybrid_ie.core.document import Document
from hybrid_ie.members.crf import CRFMember
from hybrid_ie.members.crf.features import WORD, word_features
from hybrid_ie.members.llm import LLMSettings
from hybrid_ie.members.protocol import Reading
from hybrid_ie.members.tagging.tags import Tags
from hybrid_ie.scoring import score
from hybrid_ie.text.passages import cut_passages
from hybrid_ie.training import arbiter as training
from hybrid_ie.training import crf
from hybrid_ie.training.config import CRFConfig, TrainingConfig
from hybrid_ie.training.folder import train_model
from hybrid_ie.training.record import TrainingRecord, among
from hybrid_ie.training.run import Run

QUICK = "{members: [{kind: crf, invented: 0, iterations: 15}], arbiter_folds: 2}"


@pytest.fixture(scope="module")
def model(tmp_path_factory, data):
    folder = tmp_path_factory.mktemp("trained")
    (folder / "config.yaml").write_text(QUICK)
    options = ["--config", folder / "config.yaml", "--members", "crf,llm", "--llm-answers", data / "answers.jsonl"]
    assert main(list(map(str, ["train", data / "gold.jsonl", "--out", folder / "model", *options]))) == 0
    return folder / "model"


def test_the_crf_learns_only_the_labels_that_its_data_annotates(councils, task, tmp_path):
    labels = frozenset({"VOTING", "COUNTING-UNANIMITY", "COUNTING-MAJORITY"})
    items = [item.model_copy(update={"annotated": labels}) for item in councils]
    config = TrainingConfig(members=[CRFConfig(invented=0, iterations=25)])
    assert set(train_model(items[1::2], task, config, tmp_path, dev=[]).members[0].labels) == labels
    extractor = Extractor.load(tmp_path)
    found = {item.id: extractor.extract(item).spans for item in items[::2]}
    assert {span.label for spans in found.values() for span in spans} <= labels
    assert score(items[::2], found).exact.micro_f1 > 0.8


def test_the_stored_crf_tags_as_crfsuite_does(councils, task, tmp_path):
    run = Run(task, councils[:12], [], None, 0, tmp_path)
    tags = Tags(crf.train_crf(CRFConfig(invented=0, iterations=25), run, tmp_path / "crf"))
    seen = (feature for words, _ in crf._sequences(run.train, tags, run) for word in words for feature in word)
    numbers = {feature: str(at) for at, feature in enumerate(dict.fromkeys(seen))}
    member, tagger, compared = CRFMember.load("crf", tmp_path / "crf", task), pycrfsuite.Tagger(), 0
    tagger.open(str(tmp_path / "crf.crfsuite"))
    for passage in (passage for item in councils[12:24] for passage in cut_passages(item)):
        words = list(WORD.finditer(passage.text))
        items = [[numbers[f] for f in word if f in numbers] for word in word_features(passage.text, task)]
        path = np.array(tagger.tag(items), dtype=int)
        if tags.may_start[path[0]] and tags.may_follow[path[:-1], path[1:]].all():
            expected = [(passage.quote(words[a].start(), words[b - 1].end()).text, c) for a, b, c in tags.spans(path)]
            assert [(span.text, span.label) for span in member.read([passage]).spans] == expected
            compared += len(expected)
    assert compared > 10


def test_a_trained_crf_and_its_arbiter_run_in_the_base_install(model, data):
    arguments = ["extract", str(data / "gold.jsonl"), "--model", str(model), "--format", "jsonl"]
    script = (
        "import sys; sys.modules.update(torch=None, pycrfsuite=None, sklearn=None); from hybrid_ie.cli import main;"
        f"sys.exit(main({[*arguments, '--llm-answers', str(data / 'answers.jsonl')]!r}))"
    )
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout
    results = [result for result in map(json.loads, output.splitlines()) if result["spans"]]
    assert {result["arbiter"] for result in results} == {"stacker"}
    assert ["crf", "llm"] in [span["sources"] for result in results for span in result["spans"]]


def test_another_domain_or_other_members_get_the_consensus(model, data, councils):
    item = next(item for item in councils if item.spans)
    hybrid = Extractor.load(model, llm=LLMSettings(answers=data / "answers.jsonl"))
    assert hybrid.extract(item, domain="Mafra").arbiter == Extractor.load(model).extract(item).arbiter == "voting"


def test_no_member_reads_for_the_stacker_what_it_trained_on(cli, model, data, councils, tmp_path, monkeypatch):
    copy, collect, read = shutil.copytree(model, tmp_path / "model"), training._submissions, []

    def checked(folder, examples, **options):
        assert not among(examples, TrainingRecord.read(folder).learnt)
        read.extend(example.id for example in examples)
        return collect(folder, examples, **options)

    monkeypatch.setattr(training, "_submissions", checked)
    fit = ("fit-arbiter", data / "gold.jsonl", "--model", copy, "--llm-answers", data / "answers.jsonl")
    assert cli(*fit)[0] == 0
    assert sorted(read) == sorted(item.id for item in councils)
    fitted = Arbiter.read(copy)
    status, _, errors = cli(*fit, "--folds", 0)
    assert status == 1 and "left out, as the members trained on them" in errors
    assert Arbiter.read(copy) == fitted


def test_an_arbiter_is_fitted_for_a_copy_of_the_bundled_model(cli, data, councils, tmp_path, write_gold):
    fit = ("fit-arbiter", write_gold(tmp_path / "gold.jsonl", councils[:24]), "--model", tmp_path / "model")
    assert "--llm-url" in cli(*fit, "--from-bundled")[2]
    assert cli(*fit, "--from-bundled", "--llm-answers", data / "answers.jsonl")[0] == 0
    assert list(Arbiter.read(tmp_path / "model").wording.formulas) == ["Alvor"]


@pytest.mark.parametrize(
    ("members", "message"), [("crf,llm", "--llm-url"), ("bert", "choose from"), ("llm", "trained")]
)
def test_mistaken_members_stop_train_at_once(cli, data, tmp_path, members, message):
    status, _, errors = cli("train", data / "gold.jsonl", "--out", tmp_path / "model", "--members", members)
    assert status == 2 and message in errors
    assert not (tmp_path / "model").exists()


def test_disagreement_on_a_stance_sends_the_event_to_review(submit, tmp_path, write_lines):
    text = "A Câmara deliberou, por maioria, aprovar o orçamento, com dois votos contra do PS."
    found = [("deliberou", "VOTING"), ("orçamento", "SUBJECT"), ("dois votos contra", "COUNT-AGAINST")]
    spans = submit(text, "encoder", *found, ("A Câmara", "VOTER-FAVOR"), ("PS", "VOTER-AGAINST")).spans
    encoder = SimpleNamespace(name="encoder", read=lambda passages: Reading(spans, answered=list(passages)))

    def event_when(stance):
        voters = [{"text": "A Câmara", "stance": "favor"}, {"text": "PS", "stance": stance}]
        event = {"voting": "deliberou", "subject": "orçamento", "voters": voters, "outcome": "approved"}
        answers = write_lines(tmp_path / "answers.jsonl", [{"id": "a", "events": [event]}])
        extractor = Extractor.load(llm=LLMSettings(answers=answers))
        extractor.members[0] = encoder
        return extractor.extract(Document(id="a", text=text)).events[0]

    assert "members_disagree" in event_when("abstention").review
    # These answers have no field for counts, which is no denial of the encoder's.
    assert "members_disagree" not in event_when("against").review
    assert event_when("against").counts == {"against": 2}
