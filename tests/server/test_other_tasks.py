"""The service and the page, with a model whose task is not voting."""

import re

import pytest
from playwright.sync_api import expect

from hybrid_ie.archive import Archive
from hybrid_ie.core.document import Span
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.task import Task
from hybrid_ie.members.model import Manifest
from hybrid_ie.members.protocol import Reading
from hybrid_ie.output import write_results
from hybrid_ie.pipeline.extractor import Extractor

TEXT = "🎉 Olga Tavira foi a <b>Faro</b> e a Beja."


class Names:
    name = "names"

    def read(self, passages):
        spans = [
            Span(**dict(passage.quote(*found.span())), label=found.lastgroup, doubts=["members_disagree"] * doubted)
            for passage in passages
            for found in re.finditer("(?P<PESSOA>Olga Tavira)|(?P<LOCAL><b>Faro</b>|Beja)", passage.text)
            for doubted in [found[0] == "Beja"]
        ]
        return Reading(spans=spans, answered=list(passages))


@pytest.fixture
def names():
    return Extractor(Manifest(task=Task.load("harem-total"), members=[], domains=[], fingerprint="", seed=0), [Names()])


@pytest.fixture
def archive(tmp_path):
    return Archive(tmp_path / "archive.db")


def shows_the_spans(page):
    expect(page.locator(".span-row .quote")).to_have_text(["Olga Tavira", "<b>Faro</b>", "Beja"])
    expect(page.locator(".minute")).to_have_text(TEXT)
    expect(page.locator(".minute [data-label=LOCAL]")).to_have_text(["<b>Faro</b>", "Beja"])
    assert not re.search("vot", page.locator("body").inner_text(), re.I)
    page.locator(".minute [data-label]").last.click()
    expect(page.locator(".span-row[aria-current]")).to_contain_text("The models disagree")
    page.keyboard.press("k")
    expect(page.locator(".minute .lit")).to_have_text("<b>Faro</b>")
    page.locator(".chip", has_text="PESSOA").click()
    expect(page.locator(".span-row:visible .quote")).to_have_text(["Olga Tavira"])


def test_the_page_shows_and_downloads_spans(serve, names, page):
    page.goto(str(serve(names).base_url))
    page.get_by_label("Or paste a text").fill(TEXT)
    page.get_by_role("button", name="Find the spans").click()
    shows_the_spans(page)
    page.locator(".menu summary").click()
    with page.expect_download() as started:
        page.get_by_role("button", name="CSV").click()
    assert ";2;13;PESSOA;;Olga Tavira;" in started.value.path().read_text("utf-8")


def test_the_exported_page_shows_spans(names, page, tmp_path):
    with (tmp_path / "a.html").open("wb") as file:
        write_results([names.extract(TEXT)], "html", file, "harem-total")
    page.goto((tmp_path / "a.html").as_uri())
    shows_the_spans(page)


def test_the_service_gives_spans_and_refuses_what_is_about_votes(serve, names):
    client = serve(names)
    result = client.post("/v1/extract", json={"text": TEXT}).json()
    assert (result["task"], len(result["spans"]), result["events"]) == ("harem-total", 3, [])
    [stored] = client.post("/v1/documents", files={"file": ("a.txt", TEXT.encode())}).json()
    for answer in (
        client.get("/v1/document/download", params={"key": stored["key"], "format": "popolo"}),
        client.post("/v1/document/corrections", params={"key": stored["key"]}, json={"kind": "confirm", "at": 2}),
    ):
        assert answer.status_code == 422
        assert "task is harem-total" in answer.json()["error"]["message"]


def test_an_archive_of_votes_is_not_opened_for_another_task(serve, names, archive, minute):
    archive.store("ata.txt", minute)
    with pytest.raises(HybridIEError, match="holds the task voting"):
        serve(names)
