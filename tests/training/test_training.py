import subprocess
import sys
from importlib import import_module

import pytest
import torch

from hybrid_ie import Extractor, HybridIEError
from hybrid_ie.cli import main
from hybrid_ie.core.document import Span
from hybrid_ie.core.example import Example
from hybrid_ie.core.locations import BUNDLED
from hybrid_ie.core.task import Task
from hybrid_ie.members.encoder import EncoderMember
from hybrid_ie.record.events.calibration import load_calibration
from hybrid_ie.scoring import score
from hybrid_ie.text.outline import bundled_outline
from hybrid_ie.text.passages import cut_passages
from hybrid_ie.training.checkpoint import Checkpoint
from hybrid_ie.training.config import CRFConfig, EncoderConfig, TrainingConfig
from hybrid_ie.training.encoder.base import build_tagger
from hybrid_ie.training.encoder.batches import labelled_windows, stack
from hybrid_ie.training.encoder.export import export
from hybrid_ie.training.encoder.loop import fit_tagger
from hybrid_ie.training.encoder.shards import Shards
from hybrid_ie.training.encoder.swaps import Swaps
from hybrid_ie.training.folder import train_model
from hybrid_ie.training.outline import adapt_outline
from hybrid_ie.training.run import Run, hold_out

TASK = Task.load()


def tiny(base, **changes):
    settings = {"invented": 0, "epochs": 5, "learning_rate": 1e-2, "batch_pieces": 800, "train_embeddings": True}
    return EncoderConfig(base=base, **settings | changes)


@pytest.mark.parametrize(("changes", "bits"), [({"head": "crf"}, 8), ({"head": "linear", "class_weights": True}, 7)])
def test_a_tiny_encoder_learns_and_its_export_agrees(tiny_encoder, items, tmp_path, changes, bits):
    run = Run(TASK, items[:120], items[120:], TASK.selection, 0, tmp_path)
    tagger = fit_tagger(tiny(tiny_encoder, **changes), run)
    export(tagger, tmp_path / "encoder", run.train, bits)
    members = tagger.as_member("torch"), EncoderMember.load("onnx", tmp_path / "encoder", TASK)
    original, exported = (score(run.dev, run.dev_spans(member)).exact for member in members)
    assert exported.labels["VOTING"].f1 > 0.8
    assert exported.micro_f1 == pytest.approx(original.micro_f1, abs=0.03)


def test_a_run_that_is_cut_short_resumes_to_the_same_weights(tiny_encoder, items, tmp_path, monkeypatch):
    monkeypatch.setattr("torch.cuda.is_available", lambda: False)  # a GPU's sums differ from run to run
    config = TrainingConfig(members=[tiny(tiny_encoder, epochs=2)])
    train_model(items[:30], TASK, config, tmp_path / "whole")
    save = Checkpoint.save

    def save_and_stop(checkpoint):
        save(checkpoint)
        if checkpoint.position.step == 2:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr("hybrid_ie.training.encoder.loop._SECONDS_BETWEEN_SAVES", -1)
        patch.setattr(Checkpoint, "save", save_and_stop)
        train_model(items[:30], TASK, config, tmp_path / "cut")
    with pytest.raises(HybridIEError, match="not a model folder"):
        Extractor.load(tmp_path / "cut")
    with pytest.raises(HybridIEError, match="unfinished run with other data"):
        train_model(items[:20], TASK, config, tmp_path / "cut")
    train_model(items[:30], TASK, config, tmp_path / "cut")
    whole, cut = ((tmp_path / name / "encoder/model.onnx").read_bytes() for name in ("whole", "cut"))
    assert whole == cut


def test_the_command_writes_a_model_that_runs_without_torch(tiny_encoder, items, tmp_path, capsys):
    data, config, model = tmp_path / "items.jsonl", tmp_path / "config.yaml", tmp_path / "model"
    data.write_text(
        "\n".join(item.model_dump_json(include={"id", "text", "spans"}) for item in items), encoding="utf-8"
    )
    config.write_text(TrainingConfig(members=[tiny(tiny_encoder)]).model_dump_json(), encoding="utf-8")
    command = ["train", str(data), "--out", str(model), "--config", str(config)]
    assert main(command) == 0
    assert "dev F1" in capsys.readouterr().err
    script = (
        "import sys; sys.modules.update(torch=None, transformers=None, onnx=None); from hybrid_ie import Extractor;"
        "print(Extractor.load(sys.argv[1]).extract('3. Apoio ao clube.\\nAprovada, por "
        "unanimidade.').events[0].outcome)"
    )
    assert subprocess.check_output([sys.executable, "-c", script, model], text=True) == "approved\n"
    assert main(command) == 2
    assert "already holds a model" in capsys.readouterr().err


def test_training_can_start_from_the_bundled_weights(items, extractor, tmp_path):
    run = Run(TASK, [], items[:15], TASK.selection, 0, tmp_path)
    restored = run.dev_spans(build_tagger(EncoderConfig(base="bundled"), TASK, []).as_member("encoder"))
    bundled = run.dev_spans(extractor.members[0])
    as_gold = [item.model_copy(update={"spans": bundled[item.id]}) for item in run.dev]
    assert score(as_gold, restored).exact.micro_f1 > 0.97


def test_a_folder_with_other_files_is_left_alone(tmp_path, items):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(HybridIEError, match="not empty"):
        train_model(items, TASK, TrainingConfig(), tmp_path)


def test_a_meeting_stays_on_one_side(items):
    grouped = [item.model_copy(update={"meeting": str(at % 20)}) for at, item in enumerate(items)]
    train, dev = hold_out(grouped, 0.2, seed=1)
    assert dev and len(train) + len(dev) == len(items)
    assert not {item.meeting for item in train} & {item.meeting for item in dev}


@pytest.mark.parametrize("name", ["accurate", "adapt", "bundled", "paper"])
def test_shipped_configs_load(name):
    assert TrainingConfig.load(name) != TrainingConfig()


def test_a_student_learns_from_a_teacher_on_invented_items(tiny_encoder, items, tmp_path, capsys):
    teacher = {"base": tiny_encoder, "epochs": 1, "learning_rate": 1e-2}
    run = Run(TASK, items[:120], items[120:], TASK.selection, 0, tmp_path)
    student = fit_tagger(tiny(tiny_encoder, invented=4, epochs=4, feed_forward=48, swap=0.1, teacher=teacher), run)
    assert student.encoder.encoder.layer[0].intermediate.dense.out_features == 48
    assert "encoder-teacher: epoch 1 of 1" in capsys.readouterr().err
    assert score(run.dev, run.dev_spans(student.as_member("student"))).exact.labels["VOTING"].f1 > 0.8


def test_a_teacher_with_another_vocabulary_is_refused(tiny_encoder, items, tmp_path):
    with pytest.raises(HybridIEError, match="vocabularies differ"):
        fit_tagger(tiny(tiny_encoder, teacher={"base": "bundled"}), Run(TASK, items, [], None, 0, tmp_path))


def test_only_rare_pieces_are_swapped_and_they_keep_their_form(items):
    codec = build_tagger(EncoderConfig(base="bundled"), TASK, []).codec
    batch = stack(list(labelled_windows(items, codec, None)))
    swapped = Swaps(codec.tokenizer, [batch], batch.ids.device)(batch.ids, 0.5)
    changed = swapped != batch.ids
    pairs = [
        tuple(map(codec.tokenizer.id_to_token, pair)) for pair in zip(batch.ids[changed], swapped[changed], strict=True)
    ]
    assert len(pairs) > 50
    assert not {"▁unanimi", "▁contra", "▁maioria"} & {old for old, _ in pairs}
    assert all(old.startswith("▁") == new.startswith("▁") for old, new in pairs)
    assert all(old[-2:] == new[-2:] for old, new in pairs if old.islower())


def test_other_processes_prepare_the_same_batches(tiny_encoder, tmp_path):
    config = tiny(tiny_encoder, invented=5, epochs=3)
    shards = Shards([], build_tagger(config, TASK, []).codec, config, Run(TASK, [], [], None, 0, tmp_path))
    here, elsewhere = ([batch.ids for shard in shards.onwards_from(1, count) for batch in shard] for count in (0, 1))
    assert len(here) >= 2
    assert all(torch.equal(*pair) for pair in zip(here, elsewhere, strict=True))


def test_with_no_config_votes_are_learnt_from_the_bundled_model(tmp_path, monkeypatch):
    train = import_module("hybrid_ie.cli.train")
    configs = []
    monkeypatch.setattr(train, "train_model", lambda _, __, config, *a, **k: configs.append(config))
    for task in ("voting", "harem-total"):
        assert main(["train", "--task", task, "--out", str(tmp_path)]) == 0
    assert [config.members[0].base for config in configs] == ["bundled", "FacebookAI/xlm-roberta-base"]


def test_a_share_of_the_minutes_is_printed(tiny_encoder, items, tmp_path, monkeypatch):
    read = []
    monkeypatch.setattr(
        "hybrid_ie.training.encoder.shards.labelled_windows",
        lambda examples, *rest: labelled_windows((read.append(each.id) or each for each in examples), *rest),
    )
    config, run = tiny(tiny_encoder, minutes=4, printed=0.5), Run(TASK, items[:8], [], TASK.selection, 0, tmp_path)
    assert Shards([], build_tagger(config, TASK, []).codec, config, run)[0]
    assert [name.split("-")[0] for name in read] == ["minute", "minute", "talk", "talk", "printed", "printed"]


def test_tapering_moves_invented_items_to_the_early_epochs(tiny_encoder, items, tmp_path):
    config, run = tiny(tiny_encoder, invented=20, epochs=2, taper=True), Run(TASK, [], [], TASK.selection, 0, tmp_path)
    shards = Shards([], build_tagger(config, TASK, []).codec, config, run)
    first, last = (sum(len(batch.ids) for batch in shards[epoch]) for epoch in range(2))
    assert first > 2 * last > 0


def test_an_adapted_outline_stops_parting_a_vote_from_its_subject():
    subject = "Cedência do pavilhão ao Clube da Vila"
    text = f"{subject}\nO Presidente expôs o pedido.\n2. Transportes:\nAutocarro\nAprovada, por unanimidade."
    spans = [
        Span(start=text.index(words), end=text.index(words) + len(words), text=words, label=label)
        for words, label in ((subject, "SUBJECT"), ("Aprovada", "VOTING"))
    ]
    item = Example(id="item", text=text, spans=spans, meeting="one", annotated=frozenset(TASK.labels))
    assert len(cut_passages(item, TASK)) == 2
    assert len(cut_passages(item, TASK, adapt_outline(bundled_outline(), [item] * 100, seed=0))) == 1


def test_members_that_learn_all_the_data_are_calibrated_together(items, tmp_path, capsys):
    data, config, model = tmp_path / "items.jsonl", tmp_path / "config.yaml", tmp_path / "model"
    data.write_text("\n".join(item.model_dump_json(include={"id", "text", "spans"}) for item in items[:20]), "utf-8")
    members = [CRFConfig(name=name, invented=30, iterations=25) for name in ("one", "two")]
    config.write_text(TrainingConfig(members=members, dev_share=0, arbiter_folds=0, calibrate=True).model_dump_json())
    assert main(["train", str(data), "--out", str(model), "--config", str(config)]) == 0
    assert "arbiter" not in capsys.readouterr().err
    # They have learnt little, and the invented minutes show it.
    assert load_calibration(model).chance(0.9, []) < load_calibration(BUNDLED).chance(0.9, [])
