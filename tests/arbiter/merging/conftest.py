import json

import pytest

from hybrid_ie.cli import main


@pytest.fixture
def cli(capsys):
    def run(*arguments):
        capsys.readouterr()
        return main(list(map(str, arguments))), *capsys.readouterr()

    return run


@pytest.fixture
def system(tmp_path):
    """system("a", text, ("Ana", "PER")) is a file of predictions for one document. It holds no text, unless given."""

    def write(name, source, *found, id="doc", **fields):
        spans = [{"start": (at := source.index(q)), "end": at + len(q), "label": label} for q, label in found]
        path = tmp_path / f"{name}.jsonl"
        path.write_text(json.dumps({"id": id, "spans": spans, **fields}) + "\n", encoding="utf-8")
        return path

    return write
