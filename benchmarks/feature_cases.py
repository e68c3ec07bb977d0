"""The work that the features benchmark times: by name, for each way of calling hybrid-ie."""

import io
from collections.abc import Callable, Iterator
from contextlib import redirect_stderr, redirect_stdout
from functools import partial
from itertools import cycle
from pathlib import Path
from typing import Any

import httpx
from aligner import ours
from workload import ORDINARY, Workload, assembled

from hybrid_ie import Extractor, Result
from hybrid_ie.archive import Archive
from hybrid_ie.cli import main
from hybrid_ie.members.llm import LLMSettings
from hybrid_ie.output import FORMATS, write_results
from hybrid_ie.privacy import without_private
from hybrid_ie.readers import Failure, read_documents
from hybrid_ie.record.people.roster import Roster

Work = Iterator[tuple[str, Callable[[], object]]]
Commands = Iterator[tuple[str, list[object]]]


def library(load: Workload, extractor: Extractor) -> Work:
    for kind, path in load.files.items():
        yield f"read {kind}", partial(_read, path)
    yield "extract", partial(extractor.extract, load.text)
    for name, text in load.oddities.items():
        yield f"extract: {name}", partial(extractor.extract, text)
    yield "hide private details", lambda: list(without_private([load.result]))
    for name in FORMATS:
        yield f"write {name}", partial(_write, load.result, [name])
    yield "people, with a roster", partial(assembled, load.shapes[ORDINARY], Roster.read(load.roster))
    yield "align disturbed quotes", lambda: [ours(case.text, case.events) for case in load.disturbed]
    for shape, example in load.shapes.items():
        result = assembled(example)
        replaying = Extractor.load(members=["llm"], llm=LLMSettings(answers=load.answers[shape]))
        yield f"events and people: {shape}", partial(assembled, example)
        yield f"recorded LLM answers: {shape}", partial(replaying.extract, example)
        yield f"archive: {shape}", partial(Archive(load.folder / f"{shape}.db").store, "ata", result)
        if shape != ORDINARY:
            yield f"write every format: {shape}", partial(_write, result, FORMATS)
        for name, arguments in _on_spans(load, shape):
            yield f"{name}: {shape}", partial(_call, arguments)
    for name, arguments in _on_records(load):
        yield name, partial(_call, arguments)


def command_line(load: Workload, model: list[object]) -> Commands:
    extract = ["extract", *model]
    for name, (kind, path) in zip(FORMATS, cycle(load.files.items()), strict=False):
        yield f"extract {kind} to {name}", [*extract, path, "--format", name, "--output", load.folder / f"out.{name}"]
    yield (
        "extract --db --roster",
        [*extract, load.files["txt"], "--db", load.folder / "new.db", "--roster", load.roster],
    )
    yield "extract --llm-answers", [*extract, load.gold[ORDINARY], "--llm-answers", load.answers[ORDINARY]]
    yield from ((f"extract: {shape}", [*extract, path]) for shape, path in load.gold.items() if shape != ORDINARY)
    yield from _on_spans(load, ORDINARY)
    yield from _on_records(load)


def service(load: Workload, client: httpx.Client) -> Work:
    def ask(method: str, path: str, **request: Any) -> Callable[[], httpx.Response]:
        return lambda: client.request(method, f"/v1/{path}", **request).raise_for_status()

    def upload(path: str, kind: str) -> Callable[[], httpx.Response]:
        return ask("POST", path, files={"file": (load.files[kind].name, load.files[kind].read_bytes())})

    yield "extract", ask("POST", "extract", json={"text": load.text})
    items = [{"text": load.text[first : first + 2000]} for first in range(0, len(load.text), 2000)]
    yield "extract a batch", ask("POST", "extract/batch", json={"documents": items})
    yield "extract a PDF", upload("extract/file", "pdf")
    yield "add a DOCX", upload("documents", "docx")
    key = {"key": ask("GET", "documents")().json()[0]["key"]}
    at = ask("GET", "document", params=key)().json()["result"]["events"][0]["voting"]["start"]
    yield "open it", ask("GET", "document", params=key)
    yield "its private details", ask("GET", "document/privacy", params=key)
    yield "confirm a vote", ask("POST", "document/corrections", params=key, json={"kind": "confirm", "at": at})
    yield "undo", ask("DELETE", "document/corrections", params=key)
    for name in ("xlsx", "html"):
        yield f"download {name}", ask("GET", "document/download", params=key | {"format": name})
    for path in ("documents", "votes", "events", "totals", "agreement", "people", "attendance", "matters", "queue"):
        yield f"list {path}", ask("GET", path)
    yield "delete it", ask("DELETE", "document", params=key)


def _on_spans(load: Workload, shape: str) -> Commands:
    gold, systems = load.gold[shape], load.systems[shape]
    yield "combine", ["combine", *systems, "--strategy", "weighted", "--dev", gold]
    yield "merge", ["combine", *systems, "--strategy", "merge"]
    yield "eval score", ["eval", "score", gold, systems[0]]


def _on_records(load: Workload) -> Commands:
    for option in ("--format=table", "--format=csv", "--totals", "--agreement", "--attendance", "--matters"):
        yield f"votes {option}", ["votes", "--db", load.archive, option]
    yield "people", ["people", "--db", load.archive]
    yield "archive queue", ["archive", "queue", "--db", load.archive]
    yield "label", ["label", load.records, load.notices]


def _read(path: Path) -> None:
    if isinstance(document := next(read_documents([path])), Failure):
        raise SystemExit(document.warnings[0])


def _write(result: Result, formats: list[str]) -> None:
    for name in formats:
        write_results([result], name, io.BytesIO())


def _call(arguments: list[object]) -> None:
    """A command's calls to the library, in this process."""
    with redirect_stdout(io.TextIOWrapper(io.BytesIO())), redirect_stderr(messages := io.StringIO()):
        if main(list(map(str, arguments))):
            raise SystemExit(messages.getvalue())
