import json

import pytest

from hybrid_ie.arbiter import Submission
from hybrid_ie.cli import main
from hybrid_ie.core.document import Span
from hybrid_ie.core.task import Task
from hybrid_ie.corpus import generate
from hybrid_ie.members.llm.form import Form
from hybrid_ie.members.llm.gold import gold_events
from hybrid_ie.text.passages import cut_passages

STYLES = {"Alvor": "camara_title_result_formula", "Bouro": "camara_pondered_formula", "Côja": "camara_batch_formula"}


@pytest.fixture(scope="session")
def task():
    return Task.load()


@pytest.fixture
def submit():
    """submit(text, "llm", ("PS", "VOTER-AGAINST", 0.9)) is a submission; a fourth value is the span's kind."""

    def submission(text, member, *found, **fields):
        spans = [
            Span(start=(at := text.index(quote)), end=at + len(quote), text=quote, label=label, sources=[member])
            .model_copy(update=dict(zip(("confidence", "kind"), rest, strict=False)))
            for quote, label, *rest in found
        ]  # fmt: skip
        return Submission(**{"member": member, "kind": member, "spans": spans, "answered": [(0, len(text))]} | fields)

    return submission


@pytest.fixture(scope="session")
def councils():
    """Three invented municipalities, each with its own house style and six meetings."""
    return [
        item.model_copy(update={"id": f"{name}_{at % 6}_seg{at}", "meeting": f"{name}_{at % 6}", "domain": name})
        for name, style in STYLES.items()
        for at, item in enumerate(generate(24, seed=7, styles=[style], noise=False))
    ]


@pytest.fixture(scope="session")
def write_lines():
    def write(path, records):
        path.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
        return path

    return write


@pytest.fixture(scope="session")
def write_gold(write_lines):
    def write(path, items):
        fields = {"id", "text", "domain", "spans", "meeting", "annotated"}
        return write_lines(path, (item.model_dump(mode="json", include=fields) for item in items))

    return write


@pytest.fixture(scope="session")
def data(tmp_path_factory, councils, task, write_lines, write_gold):
    """gold.jsonl, and answers.jsonl as from an LLM that quotes the gold."""
    folder, form = tmp_path_factory.mktemp("councils"), Form(task)

    def events(item):
        claims = [claims for passage in cut_passages(item) for claims in gold_events(item, passage, task)]
        return [form.event(event, item.annotated) for event in claims]

    write_gold(folder / "gold.jsonl", councils)
    write_lines(folder / "answers.jsonl", ({"id": item.id, "events": events(item)} for item in councils))
    return folder


@pytest.fixture
def cli(capsys):
    def run(*arguments):
        capsys.readouterr()
        status = main(list(map(str, arguments)))
        return status, *capsys.readouterr()

    return run
