"""The record's form, results, address and downloads agree, and all is said in the reader's language."""

import re
from pathlib import Path

from playwright.sync_api import expect

import hybrid_ie_server
from hybrid_ie.core.messages import say, wordings
from hybrid_ie.core.result import Event, Result


def download(page):
    page.locator(".menu summary").click()
    with page.expect_download() as started:
        page.get_by_role("button", name="CSV").click()
    return started.value.path().read_text("utf-8-sig").splitlines()


def test_every_error_of_the_service_has_a_wording():
    source = "".join(file.read_text("utf-8") for file in Path(hybrid_ie_server.__file__).parent.rglob("*.py"))
    assert set(re.findall(r'\bsay\(\s*"(\w+)"', source)) <= wordings().keys()
    assert not re.findall(r'(?:Refusal|Unreadable)\("\w+", f?"', source)


def test_warnings_and_errors_are_said_once_in_portuguese(page, serve, archive, minute):
    archive.store("ata.txt", minute.model_copy(update={"warnings": [say("page_corrupt", page=4)] * 2}))
    warning = "A página 4 está danificada; as votações que tenha não foram lidas; obtenha o PDF de novo."
    address = str(serve(key="secret").base_url)
    page.add_init_script("localStorage.language = 'pt'")
    page.goto(address)
    page.get_by_label("chave de API").fill("wrong")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("Essa chave não é a deste servidor.")
    page.get_by_label("chave de API").fill("secret")
    page.keyboard.press("Enter")
    page.set_input_files("input[type=file]", {"name": "a.pdf", "mimeType": "application/pdf", "buffer": b""})
    expect(page.locator(".uploads span")).to_have_text("O ficheiro está vazio.")
    expect(page.locator(".documents li")).to_contain_text("1 aviso")
    page.get_by_text(warning).click()
    expect(page.locator(".notice p")).to_have_text(warning)
    for view, error in {
        "minute?key=x": "O arquivo não tem o documento «x».",
        "record?since=ontem": "Escreva a data como 2024, 2024-03, 2024-03-15 ou 15/03/2024.",
        "record?until=31/02/2024": "A data 31/02/2024 não existe.",
    }.items():
        page.goto(f"{address}#{view}")
        expect(page.get_by_role("alert")).to_have_text(error)


def test_form_results_address_and_download_agree(page, client):
    page.goto(f"{client.base_url}#record?utm_source=x&stance=sideways&tab=constructor")
    expect(page.locator(".card")).to_have_count(3)
    page.get_by_label("Subject").fill("orçam")
    assert len(download(page)) == 2
    page.get_by_label("Party").fill("PSD")
    page.get_by_role("link", name="Totals per person").click()
    expect(page.locator(".totals tbody tr")).to_have_count(1)
    head, row = download(page)
    assert (head.split(";").count("stated_against"), row.count("Célia")) == (1, 1)
    for field in ("Subject", "Party"):
        page.get_by_label(field).clear()
    expect(page.locator(".totals tbody tr")).to_have_count(3)
    assert page.url.endswith("#record?tab=totals")
    page.get_by_role("link", name="Who votes with whom").click()
    expect(page.locator(".agreement")).to_be_visible()
    head, *pairs = download(page)
    assert ("shared" in head, len(pairs)) == (True, 3)


def test_the_record_says_what_it_may_miss(page, client, archive, minute):
    archive.store("lost.pdf", Result(id="lost.pdf", text="", status="failed"))
    archive.store("undated", Result(id="undated", text="Aprovado.", events=[vote_at(0, "Aprovado")]))
    page.goto(f"{client.base_url}#record?since=2020")
    expect(page.locator(".caveats li")).to_have_text([re.compile("failed.*: 1"), re.compile("no date: 1")])


def vote_at(start, words):
    return Event(voting={"start": start, "end": start + len(words), "text": words}, outcome="approved")


def test_more_can_be_tried_again_and_back_returns_far_down_the_list(page, client, archive):
    text = "".join(f"Aprovado o lote {lot}.\n" for lot in range(70))
    votes = [vote_at(found.start(), found[0]) for found in re.finditer(r"Aprovado o lote \d+", text)]
    archive.store("long", Result(id="long", text=text, events=votes))
    page.route(re.compile("offset=50"), lambda route: route.abort(), times=1)
    page.goto(f"{client.base_url}#record")
    page.get_by_role("button", name="Show more").click()
    expect(page.get_by_role("alert")).to_contain_text("does not answer")
    page.get_by_role("button", name="Show more").click()
    (far := page.locator(".card", has_text="lote 63")).get_by_role("link").click()
    expect(page.locator(".card[aria-current]")).to_contain_text("lote 63")
    page.go_back()
    expect(page.locator(".sheet .card")).to_have_count(73)
    expect(far).to_be_in_viewport()
