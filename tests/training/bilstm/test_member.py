import json
import shutil
import subprocess
import sys
from collections import Counter

import pytest
import torch
import yaml

from hybrid_ie import Extractor, HybridIEError
from hybrid_ie.arbiter import Arbiter, Submission
from hybrid_ie.cli import main
from hybrid_ie.core.document import Document, Span
from hybrid_ie.core.task import Task
from hybrid_ie.members.bilstm.embeddings.base import Embedding
from hybrid_ie.scoring import score
from hybrid_ie.training.bilstm.config import BiLSTMConfig
from hybrid_ie.training.checkpoint import Checkpoint
from hybrid_ie.training.config import TrainingConfig
from hybrid_ie.training.folder import train_model
from hybrid_ie.training.record import TrainingRecord
from hybrid_ie_eval.run import run_experiment

TASK = Task.load()
TINY = {"kind": "bilstm", "invented": 0, "hidden": 32, "epochs": 5, "learning_rate": 0.03, "batch_words": 300}
VOTE = "3. Apoio ao clube.\nAprovada, por unanimidade."


def config_of(**changes):
    return TrainingConfig(members=[BiLSTMConfig(**TINY | changes)])


def write(path, items):
    lines = (item.model_dump_json(include={"id", "text", "spans"}) for item in items)
    path.write_text("\n".join(lines), encoding="utf-8")
    return str(path)


@pytest.fixture(scope="module")
def model(tmp_path_factory, items):
    folder = tmp_path_factory.mktemp("bilstm")
    members = [TINY, {"kind": "crf", "invented": 0, "iterations": 20}]
    (folder / "config.yaml").write_text(yaml.safe_dump({"members": members, "arbiter_folds": 0, "dev_share": 0.3}))
    options = ["--config", str(folder / "config.yaml"), "--members", "bilstm,crf", "--out", str(folder / "model")]
    assert main(["train", write(folder / "items.jsonl", items[:120]), *options]) == 0
    return folder / "model"


def test_it_learns_and_sits_with_other_members(model, items):
    alone = Extractor.load(model, members=["bilstm"])
    found = {item.id: alone.extract(item).spans for item in items[120:]}
    assert score(items[120:], found).exact.micro_f1 > 0.5
    assert all(item.text[span.start : span.end] == span.text for item in items[120:] for span in found[item.id])
    together = Extractor.load(model).extract_all(items[120:130])
    assert ["bilstm", "crf"] in [sorted(span.sources) for result in together for span in result.spans]


def test_alone_it_cannot_add_a_voter_that_an_encoder_denies():
    voter = Span(start=0, end=2, text="PS", label="VOTER-AGAINST", sources=["bilstm"])
    submissions = [
        Submission(member=kind, kind=kind, spans=spans) for kind, spans in [("encoder", []), ("bilstm", [voter])]
    ]
    assert Arbiter().settle(Document(id="ata", text="PS"), submissions, TASK).spans == []


def test_the_shipped_comparison_gives_each_strategy_the_same_budget():
    members = TrainingConfig.load("ace").members
    assert [member.search.strategy for member in members] == ["ace", "random", "single", "all"]
    assert len({member.model_dump_json(exclude={"name": True, "search": {"strategy"}}) for member in members}) == 1


@pytest.mark.parametrize("text", ["", " \n", "…", "\U0001f5f3 </s>", "a" * 5000, "Nada consta. " * 900])
def test_odd_text_is_read(model, text):
    assert Extractor.load(model, members=["bilstm"], selector=False).extract(text).status == "ok"


def test_every_kind_of_embedding_trains_and_reads_on_the_best_device(items, tiny_encoder, tmp_path):
    encoder = shutil.copytree(tiny_encoder, tmp_path / "encoder")
    embeddings = [
        *({"kind": kind, "width": 16} for kind in ("vectors", "characters", "flair")),
        *({"kind": "encoder", "source": source} for source in (str(encoder), "bundled")),
    ]
    train_model(items[:50], TASK, config_of(embeddings=embeddings, learning_rate=0.01), tmp_path / "model", dev=[])
    shutil.rmtree(encoder)
    extractor = Extractor.load(tmp_path / "model")
    assert extractor.members[0]._network.device.type == ("cuda" if torch.cuda.is_available() else "cpu")
    assert score(items[120:], {item.id: extractor.extract(item).spans for item in items[120:]}).exact.micro_f1 > 0.5


def test_a_search_resumes_to_the_same_model_and_embeds_each_text_once(items, tmp_path, monkeypatch):
    embeddings = [{"kind": kind, "width": 8} for kind in ("vectors", "characters", "flair")]
    config, saves, embedded = config_of(embeddings=embeddings, epochs=2, search={"episodes": 4}), [], Counter()
    train_model(items[:30], TASK, config, tmp_path / "whole")
    save, rows = Checkpoint.save, Embedding.rows

    def save_and_stop(checkpoint):
        saves.append(save(checkpoint))
        if len(saves) == 5:
            raise KeyboardInterrupt

    monkeypatch.setattr(Checkpoint, "save", save_and_stop)
    monkeypatch.setattr(Embedding, "rows", lambda own, words: embedded.update([(type(own), words)]) or rows(own, words))
    with pytest.raises(KeyboardInterrupt):
        train_model(items[:30], TASK, config, tmp_path / "cut")
    train_model(items[:30], TASK, config, tmp_path / "cut")
    assert len(saves) == 4 * 2 and set(embedded.values()) == {1}
    whole, cut = tmp_path / "whole/bilstm", tmp_path / "cut/bilstm"
    if not torch.cuda.is_available():  # a GPU's sums are not repeatable
        assert all((whole / f).read_bytes() == (cut / f).read_bytes() for f in ("search.json", "tagger.safetensors"))
    best = max(json.loads((cut / "search.json").read_bytes())["episodes"], key=lambda episode: episode["score"])
    kept = [embedding["kind"] for embedding in json.loads((cut / "bilstm.json").read_bytes())["embeddings"]]
    assert kept == [embedding["kind"] for embedding, used in zip(embeddings, best["choice"], strict=True) if used]


def test_a_search_needs_dev_data(items, tmp_path):
    with pytest.raises(HybridIEError, match="needs dev data"):
        train_model(items[:2], TASK, config_of(search={}), tmp_path)


def test_it_keeps_to_the_labels_that_its_data_annotates(items, tmp_path):
    only = [item.model_copy(update={"annotated": frozenset({"VOTING"})}) for item in items[:40]]
    assert train_model(only, TASK, config_of(), tmp_path).members[0].labels == ["VOTING"]
    assert [span.label for span in Extractor.load(tmp_path).extract(items[120]).spans] == ["VOTING"]


def test_it_inherits_what_a_fine_tuned_embedding_learnt_from(model):
    record = TrainingRecord.of(config_of(embeddings=[{"kind": "encoder", "source": str(model)}]), [])
    assert record.inherited == TrainingRecord.read(model).learnt != []


def test_the_harness_trains_it(items, tmp_path):
    split = {"kind": "fixed", "test": [write(tmp_path / "test.jsonl", items[120:])]}
    experiment = {"data": [write(tmp_path / "train.jsonl", items[:60])], "split": split, "members": [TINY]}
    (tmp_path / "tiny.yaml").write_text(yaml.safe_dump(experiment))
    assert run_experiment(tmp_path / "tiny.yaml", tmp_path / "out").systems["bilstm"].headline.value > 0.25


@pytest.mark.parametrize("name", ["tagger.safetensors", "embedding-1/weights.safetensors", "bilstm.json"])
def test_a_damaged_folder_is_named(model, tmp_path, name):
    copy = shutil.copytree(model, tmp_path / "copy")
    (copy / "bilstm" / name).write_bytes(b"{")
    with pytest.raises(HybridIEError, match="damaged"):
        Extractor.load(copy)


def test_without_torch_it_gives_the_install_command(model, tmp_path):
    (tmp_path / "ata.txt").write_text(VOTE)
    script = "import sys; sys.modules['torch'] = None; from hybrid_ie.cli import main; sys.exit(main())"
    for command in (["extract", "--model", model, "ata.txt"], ["train", "--members", "bilstm", "--out", "new"]):
        ran = subprocess.run([sys.executable, "-c", script, *command], cwd=tmp_path, capture_output=True, text=True)
        assert ran.returncode == 2 and "pip install '.[train]'" in ran.stderr
