import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from hybrid_ie.cli import main
from hybrid_ie.members.model import BUNDLED

MINUTE = "A Câmara deliberou por unanimidade, aprovar o orçamento."
GOLD = json.dumps({"id": "a", "text": MINUTE, "spans": [{"start": 9, "end": 18, "label": "VOTING"}]})
LIVE = "--llm-in-process --llm-model none"


@pytest.fixture(autouse=True)
def office(tmp_path, monkeypatch, without_weights):
    monkeypatch.chdir(tmp_path)
    contents = {
        **dict.fromkeys(("atas/ata.txt", "atas/velha.doc", "x.typesystem.xml", "prompt.txt", "new-wal"), MINUTE),
        **dict.fromkeys(("gold/a.jsonl", "gold/report.json", "a.jsonl", "atas/lines.jsonl", "run/a.jsonl"), GOLD),
        "atas/roster.csv": "nome;partido\nRui Lobo;PS\n",
        "answers.jsonl": '{"id": "a", "events": []}\n',
        "task.yaml": "name: mine",
        "cache/v1/reply.json": "{}",
        "model/arbiter.json": GOLD,
        "experiment.yaml": "data: [gold]\nmembers: [{kind: file, name: other, path: report.md}]",
        "report.md": GOLD,
    }
    for name, content in contents.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(content, encoding="utf-8")
    shutil.copy(BUNDLED / "manifest.json", "model")
    Path("soft").symlink_to("atas/ata.txt")
    os.link("atas/ata.txt", "hard")
    assert main(["extract", "atas/ata.txt", "atas/lines.jsonl", "--db", "v.db"]) == 0


def _contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    "command",
    [
        "extract atas/ata.txt --output atas/ata.txt",
        "extract atas --output atas/ata.txt",
        "extract atas --output atas/velha.doc",
        "extract atas --output atas/lines.jsonl",
        "extract atas --output soft",
        "extract atas --output hard",
        "extract soft --output gold/../atas/ata.txt",
        "extract atas --db v.db --output atas/ata.txt",
        "extract a.jsonl --db v.db --output atas/ata.txt",
        "extract atas --db atas/ata.txt",
        "extract new-wal --db new",
        "extract atas --db new.db --output NEW.db",
        "extract atas --roster atas/roster.csv --output atas/roster.csv",
        "extract x.typesystem.xml --output x.xmi",
        "extract atas --model model --output model/manifest.json",
        "extract atas --llm-answers answers.jsonl --output answers.jsonl",
        "extract atas --llm-prompt prompt.txt --output prompt.txt",
        "extract atas --llm-demonstrations gold --output gold/a.jsonl",
        "extract atas --llm-cache cache --output cache/v1/reply.json",
        f"extract a.jsonl --llm-answers a.jsonl {LIVE}",
        f"extract atas --llm-answers atas/lines.jsonl {LIVE}",
        "votes --db v.db --output v.db",
        "votes --db v.db --output v.db-wal",
        "votes --db v.db --output v.db-shm",
        "votes --db v.db --output hard",
        "votes --db v.db --output atas/lines.jsonl",
        "combine a.jsonl a.jsonl --strategy majority --output a.jsonl",
        "combine a.jsonl --strategy majority --texts atas --output atas/ata.txt",
        "combine a.jsonl --strategy best --dev gold --output gold/a.jsonl",
        "combine a.jsonl --strategy merge --task task.yaml --output task.yaml",
        "label atas/roster.csv atas --output atas/ata.txt",
        "label atas/roster.csv atas --report atas/roster.csv",
        "label atas/roster.csv atas --task task.yaml --report task.yaml",
        "prompt run gold --output gold/a.jsonl",
        "prompt run gold --task task.yaml --output task.yaml",
        f"prompt try a.jsonl --llm-answers a.jsonl {LIVE}",
        "train run/a.jsonl --out run",
        "fit-arbiter model/arbiter.json --model model",
        "eval run experiment.yaml --out .",
        "eval run experiment.yaml --out gold",
        "serve --roster atas/roster.csv --db atas/roster.csv",
    ],
)
def test_a_command_that_would_overwrite_an_input_does_nothing(command, capsys):
    before = _contents()
    assert main(command.split()) == 2
    assert "an input" in capsys.readouterr().err
    assert _contents() == before


def test_standard_input_is_an_input():
    command = [sys.executable, "-m", "hybrid_ie", "extract", "-", "--output", "prompt.txt"]
    with Path("prompt.txt").open() as stdin:
        assert b"is also an input" in subprocess.run(command, stdin=stdin, capture_output=True).stderr


@pytest.mark.parametrize("archive", ["", "--db run/v.db"])
@pytest.mark.parametrize(
    "output",
    [
        *(f"out.{ending}" for ending in ("txt", "jsonl", "csv", "xlsx", "html", "xmi")),
        *(f"out --format {name}" for name in ("popolo", "csv", "xmi")),
    ],
)
def test_an_earlier_output_among_the_minutes_is_replaced_and_not_read(output, archive):
    command, written = f"extract run {archive} --output run/{output}".split(), Path("run", output.split()[0])
    assert main(command) == 0
    first = written.read_bytes()
    assert main(command) == 0
    assert written.read_bytes() == first


@pytest.mark.parametrize("ending", ["txt", "jsonl", "csv"])
def test_an_export_that_a_later_run_took_for_a_minute_is_replaced(ending):
    command = f"votes --db v.db --output run/votes.{ending}".split()
    assert main(command) == 0
    main(["extract", "run", "--db", "v.db"])
    assert main(command) == 0
