import json
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from hybrid_ie.cli import main
from hybrid_ie.core.result import Review
from hybrid_ie.output import wording, write_results


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def download(page, name):
    page.locator(".menu summary").click()
    with page.expect_download() as started:
        page.get_by_role("button", name=name).click()
    return started.value


def events(archive):
    return archive.get("ata.txt").result.events


def test_upload_filter_correct_reload_download_and_train(page, client, examples, tmp_path, monkeypatch):
    page.goto(str(client.base_url))
    page.set_input_files("input[type=file]", examples / "ata.pdf")
    page.get_by_role("button", name="Contested").click()
    page.get_by_label("Voter or party").fill("rui noronha")
    card = page.locator(".card:visible").first
    card.locator("h3").click()
    press(page, "Correct")
    page.get_by_label("Subject", exact=True).fill("tarifario de agua")
    page.get_by_label("Stance").first.select_option("absent")
    press(page, "Save")
    expect(card).to_contain_text("Corrected")
    expect(card.locator(".gaps")).to_have_text("The minute puts some members on no side.")

    press(page, "Meeting and attendance…")
    page.get_by_label("I checked the whole attendance list").check()
    press(page, "Save")
    expect(page.get_by_role("status")).to_contain_text("Meeting saved")

    page.reload()
    card = page.locator(".card", has_text="Corrected")
    expect(card.locator("h3")).to_have_text("tarifário de água")
    expect(card.locator("div.absent")).to_contain_text("Noronha")
    rows = download(page, "CSV").path().read_text("utf-8-sig").splitlines()
    assert any("tarifário de água;" in row and "Noronha" in row for row in rows)
    passages = download(page, "Checked passages")
    passages.save_as(data := tmp_path / passages.suggested_filename)
    opening, item = map(json.loads, data.read_text().splitlines())
    assert any("Noronha" in frame["anchor"]["text"] for frame in opening["attendance"])
    spans = item["spans"]
    assert any(span["label"] == "VOTER-ABSENT" and "Noronha" in span["text"] for span in spans)

    (tmp_path / "tiny.yaml").write_text("members: [{kind: crf, invented: 0, iterations: 5}]")
    assert main(["train", str(data), "--config", str(tmp_path / "tiny.yaml"), "--out", str(tmp_path / "model")]) == 0
    monkeypatch.undo()
    assert main(["extract", str(examples / "ata.txt"), "--model", str(tmp_path / "model")]) == 0


def test_text_stays_text_and_marks_hold_past_an_emoji(opened, minute):
    assert opened.locator(".minute").text_content() == minute.text
    assert opened.locator("main img, .minute b, h3 b").count() == 0
    assert "".join(opened.locator(".minute .m-against").all_text_contents()) == "Vereadora Célia Antunes"
    assert opened.locator(".minute .m-voting").all_text_contents() == ["deliberou", "deliberou", "aprovou"]


def test_a_click_on_either_side_finds_the_other(opened):
    opened.locator(".minute .m-action", has_text="indeferir").click()
    expect(opened.locator(".card[aria-current] h3")).to_contain_text("esplanada")
    opened.locator(".card h3").last.click()
    expect(opened.locator(".lit")).to_have_text("aprovou")
    expect(opened.locator(".lit")).to_be_in_viewport()


def test_filters_and_reasons_in_both_languages(opened):
    for name, words in (("Contested", "orçamento"), ("Rejected", "esplanada"), ("To review", "may not be a vote")):
        opened.get_by_role("button", name=name).click()
        expect(opened.locator(".card:visible")).to_contain_text(words)
        opened.get_by_role("button", name=name).click()
    press(opened, "PT")
    opened.reload()
    expect(opened.locator(".doubts")).to_contain_text("Isto pode não ser uma votação")


def test_every_review_reason_has_plain_words():
    assert set(Review) <= set(wording.shared())


def test_stances_differ_without_colour_and_inferred_votes_from_stated(opened):
    look = (
        "all => all.map(one => [getComputedStyle(one, '::before').content, getComputedStyle(one).textDecorationStyle])"
    )
    signs, underlines = zip(*opened.locator(".legend .signed").evaluate_all(look), strict=True)
    assert len(set(signs)) == len(set(underlines)) == 4
    stated, inferred = opened.locator(".card").nth(0), opened.locator(".card").nth(1)
    expect(stated.locator(".voter")).to_have_css("border-style", "solid")
    expect(inferred.locator(".voter").first).to_have_css("border-style", "dashed")
    expect(inferred.locator(".stances")).to_contain_text(re.compile("indeferir.*For.*inferred from “por unanimidade”"))


def test_the_keyboard_alone_confirms_removes_undoes_and_adds(opened, archive, quote):
    keys, toast = opened.keyboard, opened.get_by_role("status")
    for pressed, said in (("c", "Confirmed"), ("x", "Vote removed"), ("u", "undone"), ("jx", "Vote removed")):
        keys.type(pressed)
        expect(toast).to_contain_text(said)
    keys.press("n")
    keys.type("no such words\n")
    expect(opened.locator(".editor")).to_contain_text("not in the minute")
    keys.press("Control+a")
    for typed in ("obra da piscina munic", "decidiu", "adiar", "Other", "", ""):
        keys.type(typed)
        keys.press("Tab")
    keys.type("\nvereador hugo paiva")
    for pressed in ("Shift+Tab", "A", "Tab", "Enter"):
        keys.press(pressed)
    expect(toast).to_contain_text("Added")

    confirmed, untouched, added = events(archive)
    assert (confirmed.checked, untouched.checked, added.checked, added.outcome) == ("confirmed", None, "added", "other")
    assert dict(added.subject) == quote("obra da\npiscina municipal")
    assert re.fullmatch(r"A Câmara decidiu.*municipal\.", added.evidence.text, re.S)
    (voter,) = added.voters
    assert (voter.person, voter.stance) == ("Hugo Lemos Paiva", "abstention")
    assert voter.start == quote("Vereador Hugo Paiva", "PONTO 4")["start"]


def test_words_selected_in_the_minute_fill_the_form(opened, archive, quote, select_words):
    for words, part in (("decidiu", "Voting verb"), ("adiar", "Action"), ("Hugo Paiva", "Voter")):
        select_words(opened, words, "PONTO 4")
        press(opened, part)
    press(opened, "Save")
    expect(opened.locator(".card")).to_have_count(4)
    added = events(archive)[-1]
    assert (dict(added.voting), dict(added.action)) == (quote("decidiu"), quote("adiar"))
    assert added.voters[0].start == quote("Hugo Paiva", "PONTO 4")["start"]


def test_inferred_votes_fall_with_their_ground(opened, archive):
    opened.keyboard.type("je")
    opened.get_by_label("Manner").select_option("majority")
    press(opened, "Save")
    expect(opened.get_by_role("status")).to_contain_text("Corrected")
    assert events(archive)[1].voters == []


@pytest.mark.parametrize("minute", ["with its majority"], indirect=True)
def test_a_majority_by_elimination_stays_inferred_through_a_correction(opened, archive):
    opened.keyboard.press("e")
    press(opened, "Save")
    expect(opened.get_by_role("status")).not_to_be_empty()
    expect(opened.locator(".editor")).to_have_count(0)
    voters = [(voter.stance, voter.inferred) for voter in events(archive)[0].voters]
    assert voters == [("against", False), ("favor", True), ("favor", True)]


def test_a_correction_that_cannot_be_saved_stays_in_the_form(opened):
    opened.keyboard.press("e")
    opened.context.set_offline(True)
    press(opened, "Save")
    expect(opened.locator(".editor")).to_contain_text("Nothing was saved")


def test_the_record_answers_queries_and_leads_back_to_the_minute(page, client):
    page.goto(f"{client.base_url}#record")
    page.get_by_role("link", name="Who votes with whom").click()
    expect(page.locator(".agreement .pair.inferred")).to_have_count(6)
    page.get_by_role("link", name="Totals per person").click()
    page.get_by_role("link", name="Célia Brito Antunes").click()
    expect(page.locator(".card")).to_have_count(2)
    page.get_by_label("Outcome").select_option("rejected")
    expect(page.locator(".card")).to_have_count(1)
    assert len(download(page, "CSV").path().read_text().splitlines()) == 2
    page.get_by_role("link", name="See in the minute").click()
    expect(page.locator(".card[aria-current] h3")).to_contain_text("esplanada")


def test_on_a_phone_with_a_key_text_is_pasted_and_a_bad_drop_is_explained(page, serve):
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(str(serve(key="secret").base_url))
    page.get_by_label("API key").fill("secret")
    press(page, "Save")
    dropped = page.evaluate_handle(
        "() => { const d = new DataTransfer(); d.items.add(new File(['x'], 'a.exe')); return d }"
    )
    page.dispatch_event(".drop", "drop", {"dataTransfer": dropped})
    expect(page.locator(".uploads")).to_contain_text(".exe files are not supported")
    page.get_by_label("Or paste").fill("A Câmara deliberou, por unanimidade, aprovar o orçamento para 2025.")
    press(page, "Find the votes")
    press(page, "See in the minute")
    expect(page.locator(".minute .m-voting")).to_be_visible()
    assert page.evaluate("['html', 'main'].every(name => document.querySelector(name).scrollWidth <= innerWidth)")


def test_the_api_docs_work_offline(page, client):
    page.goto(str(client.base_url.join("/docs")))
    expect(page.get_by_text("Extract Text")).to_be_visible()


def test_the_html_export_is_the_same_view_read_only(page, minute, tmp_path):
    with (path := tmp_path / "votes.html").open("wb") as file:
        write_results([minute, minute.model_copy(update={"id": "second.txt", "events": []})], "html", file)
    page.goto(path.as_uri())
    expect(page.locator(".card")).to_have_count(3)
    assert page.locator(".minute").text_content() == minute.text
    assert page.get_by_role("button", name=re.compile("Confirm|Correct|Remove")).count() == 0
    page.get_by_role("button", name="Rejected").click()
    expect(page.locator(".card:visible")).to_contain_text("indeferir")
    page.locator(".masthead select").select_option(index=1)
    expect(page.get_by_text("No votes were found")).to_be_visible()


def test_the_html_export_needs_no_server_package(examples):
    code = "import sys; sys.modules.update(fastapi=None, starlette=None); from hybrid_ie.cli import main; main()"
    arguments = ["extract", examples / "ata.txt", "--format", "html"]
    assert b"Vale de Arneira" in subprocess.check_output([sys.executable, "-c", code, *arguments])
