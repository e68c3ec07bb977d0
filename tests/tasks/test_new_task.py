"""A task file and some labelled data, through every command."""

import csv
import json
from itertools import product

import openpyxl
import pytest
from tokenizers import Tokenizer, models, pre_tokenizers

from hybrid_ie.cli import main
from hybrid_ie.core.document import Document
from hybrid_ie.core.task import Task
from hybrid_ie.members.encoder.pieces import cut_pieces
from hybrid_ie.text.passages import cut_passages
from hybrid_ie.text.view import tidy

TASK = """name: voyages
description: Ships and their harbours.
labels:
  SHIP: {description: A ship's name.}
  COUNTRY: {description: Where it sails to.}
"""
MEMBERS = "arbiter_folds: 0\nmembers: [{kind: crf, name: one}, {kind: crf, name: two, l1: 0}]"


def conll(ships):
    lands = ["Peru", "Chile", "Gana", "Omã", "Cuba"]
    sentence = "O O\nnavio O\n{} B-SHIP\nparte O\npara O\n{} B-COUNTRY\n. O\n\n"
    return "".join(sentence.format(ship, land) for ship, land in product(ships, lands))


def run(*arguments):
    return main(list(map(str, arguments)))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("voyages")
    files = {
        "task.yaml": TASK,
        "members.yaml": MEMBERS,
        "train.conll": conll(["Gaivota", "Faial", "Bonança", "Sereia"]),
        "dev.conll": conll(["Aurora", "Zéfiro", "Tritão"]),
        "test.conll": conll(["Albatroz"]),
        "log.txt": "Diário.\fO navio Andorinha parte para Peru .",
    }
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    options = {"--dev": "dev.conll", "--task": "task.yaml", "--config": "members.yaml", "--out": "model"}
    assert run("train", folder / "train.conll", *(f"{name}={folder / file}" for name, file in options.items())) == 0
    return folder


@pytest.fixture
def extract(folder):
    return lambda *options: run("extract", folder / "log.txt", "--model", folder / "model", *options)


def test_the_dev_file_is_not_trained_on_and_fits_the_arbiter(folder):
    assert "aurora" not in (folder / "model" / "one" / "crf.json").read_text()
    [stacker] = json.loads((folder / "model" / "arbiter.json").read_text())["stackers"]
    assert set(stacker["weights"]) == {"SHIP", "COUNTRY"}


def test_one_file_cannot_be_both_data_and_dev(folder, tmp_path, capsys):
    data = folder / "dev.conll"
    assert run("train", data, "--dev", data, "--task", folder / "task.yaml", "--out", tmp_path) == 2
    assert "both DATA and --dev" in capsys.readouterr().err


def test_the_table_lists_spans(extract, capsys):
    assert extract() == 0
    summary, _, _, *rows = capsys.readouterr().out.splitlines()
    assert summary.endswith("log.txt: 2 spans")
    assert [row.split()[:4] for row in rows] == [["2", "16", "SHIP", "Andorinha"], ["2", "37", "COUNTRY", "Peru"]]


def test_csv_and_xlsx_have_a_row_for_each_span(extract, tmp_path):
    assert extract("--output", tmp_path / "a.csv") == extract("--output", tmp_path / "a.xlsx") == 0
    from_csv = list(csv.reader((tmp_path / "a.csv").read_text("utf-8-sig").splitlines(), delimiter=";"))
    for rows in (from_csv, openpyxl.load_workbook(tmp_path / "a.xlsx").active.values):
        assert [(row[4], row[6]) for row in rows] == [("label", "text"), ("SHIP", "Andorinha"), ("COUNTRY", "Peru")]


@pytest.mark.parametrize("options", [["--format", "popolo", "--output", "x"], ["--db", "x"], ["--roster", "r.csv"]])
def test_what_is_about_votes_is_refused(extract, tmp_path, monkeypatch, capsys, options):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "r.csv").write_text("nome;partido\nOlga Tavira;PS\n")
    assert extract(*options) == 2
    assert "this model's task is voyages" in capsys.readouterr().err
    assert not (tmp_path / "x").exists()


def test_a_labelled_file_is_extracted_and_scored(folder, tmp_path, capsys):
    assert run("extract", folder / "test.conll", "--model", folder / "model", "--output", tmp_path / "p.jsonl") == 0
    assert run("eval", "score", folder / "test.conll", tmp_path / "p.jsonl", "--format", "json") == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["documents"], report["exact"]["micro_f1"]) == (5, 1)


def test_the_harness_runs_it(folder, tmp_path):
    split = "split: {kind: fixed, dev: [dev.conll], test: [test.conll]}"
    (folder / "run.yaml").write_text(f"task: task.yaml\ndata: [train.conll]\n{split}\n{MEMBERS}")
    assert run("eval", "run", folder / "run.yaml", "--out", tmp_path) == 0
    assert json.loads((tmp_path / "report.json").read_text())["systems"]["one"]["headline"]["value"] == 1


def test_only_voting_passes_over_what_looks_like_furniture():
    lines = ["Faro - página 1", "Convênio que entre si celebram o Estado e o", "3/4"]
    document = Document(id="", text="\n".join(lines))
    [voting], [other] = (cut_passages(document, Task.load(name)) for name in ("voting", "agreements"))
    assert [line in voting.text for line in lines] == [False, True, False]
    assert all(line in other.text and tidy(line) == line for line in lines)


def test_a_span_can_end_before_a_mark_that_shares_its_piece():
    from hybrid_ie.training.encoder.vocabulary import isolate_punctuation

    pieces = ["<unk>", "▁Musa", "▁(1994)", "▁(", "1994", ")", ").", "."]
    tokenizer = Tokenizer(models.Unigram([(piece, -1.0) for piece in pieces], unk_id=0))
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    isolate_punctuation(tokenizer)
    text = "Musa (1994)."
    places = cut_pieces(Tokenizer.from_str(tokenizer.to_str()), text).word_places
    assert [text[start:end] for start, end in places] == ["Musa", "(", "1994", ")", "."]
