import os
import re
import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
# Left for last, one of these would keep a worker busy long after the other is done.
SLOWEST = ("tests/llm/test_backends.py", "tests/archive/", "tests/training/", "tests/server/")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: not item.nodeid.startswith(SLOWEST))


@pytest.fixture(scope="session")
def shared_data():
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the real labelled data is not in ../shared/data; its licence keeps it out of the repository")
    return folder


@pytest.fixture(scope="session")
def examples():
    return ROOT / "examples"


@pytest.fixture(scope="session")
def extractor():
    from hybrid_ie import Extractor

    return Extractor.load()


@dataclass
class FormulaReader:
    """A member that knows one wording of a vote."""

    name: str
    patterns = (
        ("VOTING", r"(deliberou)"),
        ("COUNTING-UNANIMITY", r"(por unanimidade)"),
        ("COUNTING-MAJORITY", r"(por maioria)"),
        ("VOTER-AGAINST", r"contra d[oa]s? Vereador\w* (\w+ \w+)"),
        ("SUBJECT", r", (?:aprovar|indeferir) [oa] ([^.]+)"),
    )

    def read(self, passages):
        from hybrid_ie.core.document import Span
        from hybrid_ie.members.protocol import Reading

        spans = [
            Span(**dict(passage.quote(*found.span(1))), label=label, sources=[self.name])
            for passage in passages
            for label, pattern in self.patterns
            for found in re.finditer(pattern, passage.text)
        ]
        return Reading(spans=sorted(spans, key=lambda span: span.start), answered=list(passages))


@pytest.fixture
def without_weights(monkeypatch):
    """Models that load in this process read by formula, for tests of what comes after the members."""
    from hybrid_ie.pipeline import extractor

    monkeypatch.setattr(extractor, "load_member", lambda folder, entry, task: FormulaReader(entry.name))
    monkeypatch.setattr(extractor.Arbiter, "read", lambda folder: extractor.Arbiter())


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import expect, sync_playwright

    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("Chromium is not on PATH")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser):
    """A page that must raise no error, and ask nothing of another host."""
    faults = []
    with browser.new_context(locale="en-GB", viewport={"width": 1366, "height": 768}) as context:
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        own = ("http://127.0.0.1:", "file:", "data:", "blob:")
        page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
        yield page
    assert not faults
