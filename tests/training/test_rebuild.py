"""The model card's two commands, with the shipped configs at toy size."""

from pathlib import Path

from hybrid_ie import Extractor
from hybrid_ie.cli import main
from hybrid_ie.core.locations import BUNDLED
from hybrid_ie.corpus.written.library import written_minutes
from hybrid_ie.training.config import TrainingConfig

MINUTE = "Presentes os vereadores Ana Lima e Rui Sá.\n1. Apoio ao clube.\nA Câmara deliberou, por unanimidade, aprovar."


def files_of(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file() and "privacy" not in path.parts}


def test_the_two_stages_give_every_part_of_the_bundled_model(tiny_encoder, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("hybrid_ie.corpus.minutes.generator.written_minutes", lambda use: written_minutes(use)[:4])
    for count in ("outline._MINUTES", "roll._OPENINGS", "record._CORPUS_SAMPLE"):
        monkeypatch.setattr(f"hybrid_ie.training.{count}", 12)
    first, second = TrainingConfig.load("bundled"), TrainingConfig.load("whole-minutes")
    for encoder in (first.members[0], first.members[0].teacher):
        encoder.base, encoder.epochs, encoder.learning_rate, encoder.batch_pieces = tiny_encoder, 1, 1e-2, 800
    first.members[0].invented = 60
    for encoder in (second.members[0], second.meeting):
        encoder.invented, encoder.minutes, encoder.scanned, encoder.epochs = 4, 7, 0, 1
    second.members[0].link_minutes = 2

    for config, folder in ((first, "first-stage"), (second, "second-stage")):
        Path("config.yaml").write_text(config.model_dump_json(), encoding="utf-8")
        assert main(["train", "--config", "config.yaml", "--out", folder]) == 0

    assert files_of(BUNDLED) - files_of(Path("second-stage")) == set()
    assert Extractor.load("second-stage").extract(MINUTE).status == "ok"
