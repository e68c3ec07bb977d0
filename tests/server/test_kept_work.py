"""No slip, second tab or lost answer costs a person their checking."""

import json
import re

import pytest
from playwright.sync_api import expect

from hybrid_ie.archive import VoteQuery
from hybrid_ie.core.task import Task
from hybrid_ie.labelled.examples import read_examples

CORRECTIONS = re.compile("document/corrections")


@pytest.fixture
def second_tab(opened):
    tab = opened.context.new_page()
    tab.goto(opened.url)
    expect(tab.locator(".card")).to_have_count(3)
    return tab


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def events(archive):
    return archive.get("ata.txt").result.events


def save(page):
    press(page, "Save")
    expect(page.locator(".editor")).to_have_count(0)


def passages(page, tmp_path):
    page.locator(".menu summary").click()
    with page.expect_download() as started:
        page.get_by_role("button", name="Checked passages").click()
    started.value.save_as(file := tmp_path / "checked.jsonl")
    return read_examples([file], Task.load())


@pytest.mark.parametrize("deleted_first", ["copy", "counted"])
def test_corrections_stay_when_a_copy_is_deleted_and_come_back_with_the_last(
    page, client, archive, minute, deleted_first
):
    archive.delete("ata.txt")
    archive.purge()
    upload = {"mimeType": "text/plain", "buffer": minute.text.encode()}
    page.goto(str(client.base_url))
    page.set_input_files("input[type=file]", upload | {"name": "ata.txt"})
    page.locator(".card").first.get_by_role("button", name="Confirm").click()
    expect(page.get_by_role("status")).to_contain_text("Confirmed")
    page.get_by_role("link", name="Minutes").click()
    page.set_input_files("input[type=file]", upload | {"name": "ata (1).txt"})
    expect(page.locator(".card").first).to_contain_text("Confirmed")
    page.get_by_role("link", name="Minutes").click()

    questions, rows = [], page.locator(".documents li")
    page.on("dialog", lambda dialog: (questions.append(dialog.message), dialog.accept()))
    rows.filter(**{"has_text" if deleted_first == "copy" else "has_not_text": "a copy of"}).get_by_role(
        "button"
    ).click()
    expect(rows).to_have_count(1)
    assert next(archive.votes()).checked == "confirmed"
    rows.get_by_role("button").click()
    expect(page.get_by_role("status")).to_contain_text("1 correction goes with it")
    assert (["correction" in question for question in questions], archive.count()) == ([False, True], 0)
    if deleted_first == "copy":
        press(page, "Undo")
    else:
        page.reload()
        page.get_by_text("2 removed documents").click()
        page.get_by_role("button", name="Restore").first.click()
    expect(rows).to_have_count(1)
    assert next(archive.votes()).checked == "confirmed"


def test_a_double_click_or_a_held_key_removes_one_vote_and_each_can_be_restored(opened, archive):
    cards = opened.locator(".card")
    cards.first.get_by_role("button", name="Remove").dblclick()
    expect(cards).to_have_count(2)
    # A slower second click finds the next vote's button in that place.
    cards.first.get_by_role("button", name="Remove").dispatch_event("click", {"detail": 2})
    opened.keyboard.down("x")
    expect(cards).to_have_count(1)
    for _ in range(3):
        opened.keyboard.down("x")
    opened.keyboard.up("x")
    opened.get_by_text("2 removed votes").click()
    opened.locator(".gone li", has_text="orçamento").get_by_role("button", name="Restore").click()
    expect(cards).to_have_count(2)
    assert [event.voting.text for event in events(archive)] == ["deliberou", "aprovou"]
    assert "orçamento" in events(archive)[0].subject.text


def test_leaving_an_open_form_asks_first(page, client):
    page.goto(str(client.base_url))
    page.locator(".documents a").click()
    page.get_by_role("button", name="Correct").first.click()
    (subject := page.get_by_label("Subject", exact=True)).fill("orçamento")
    address = page.url
    for leave in (
        "history.back()",
        "document.querySelector('nav a').click()",
        "document.querySelector('.languages button').click()",
    ):
        with page.expect_event("dialog") as asked:
            page.evaluate(f"void setTimeout(() => {leave})")
        asked.value.dismiss()
        expect(page).to_have_url(address)
        expect(subject).to_have_value("orçamento")
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("link", name="Voting record").click()
    expect(page.locator("h1")).to_have_text("Voting record")


def test_a_second_tab_is_told_what_changed_and_both_edits_are_kept(opened, second_tab, archive):
    for tab in (opened, second_tab):
        tab.keyboard.press("e")
    opened.get_by_label("Subject", exact=True).fill("orçamento")
    save(opened)
    second_tab.get_by_label("Stance").select_option("abstention")
    press(second_tab, "Save")
    expect(second_tab.locator(".changes")).to_contain_text("Subject: «orçamento para 2024» → «ORÇAMENTO»")
    expect(second_tab.locator(".editor")).to_contain_text("Not saved")
    assert events(archive)[0].voters[0].stance == "against"
    save(second_tab)
    both = events(archive)[0]
    assert (both.subject.text.lower(), [voter.stance for voter in both.voters]) == ("orçamento", ["abstention"])

    opened.keyboard.press("u")
    expect(opened.locator(".toast")).to_contain_text("Nothing was taken back")
    expect(opened.locator(".changes")).to_contain_text("(Abstained)")
    assert events(archive)[0] == both


def test_two_tabs_may_check_different_votes(opened, second_tab, archive):
    opened.keyboard.press("x")
    expect(opened.locator(".card")).to_have_count(2)
    second_tab.keyboard.type("jc")
    expect(second_tab.locator(".changes")).to_contain_text("orçamento para 2024: Vote removed")
    assert [event.checked for event in events(archive)] == ["confirmed", None]


@pytest.mark.parametrize(
    ("field", "values"), [("Outcome", ("approved", "rejected")), ("Manner", ("majority", "unanimity"))]
)
def test_inferred_voters_return_when_a_change_is_changed_back(opened, archive, minute, field, values):
    opened.keyboard.press("j")
    for value in values:
        opened.keyboard.press("e")
        opened.get_by_label(field).select_option(value)
        save(opened)
    assert events(archive)[1].voters == minute.events[1].voters != []


def test_a_subject_outside_the_cut_item_is_in_the_checked_passages(opened, tmp_path):
    opened.keyboard.press("e")
    opened.get_by_label("Subject", exact=True).fill("regulamento da feira")
    save(opened)
    (passage,) = passages(opened, tmp_path)
    (frame,) = passage.frames
    assert {link.label: link.text for link in frame.links if link.label in ("SUBJECT", "ACTION", "VOTER-AGAINST")} == {
        "SUBJECT": "regulamento da feira",
        "ACTION": "aprovar",
        "VOTER-AGAINST": "Vereadora Célia Antunes",
    }
    assert (frame.value("outcome"), frame.value("kind")) == ("approved", "matter")
    assert "aprovou" not in passage.text  # a vote that nobody has checked


def test_the_checked_votes_of_a_minute_that_was_cut_as_one_item_are_downloaded(page, client, archive, tmp_path):
    text = " ".join(f"A Câmara deliberou, por unanimidade, aprovar o lote {lot} da vila." for lot in range(21))
    key = client.post("/v1/documents", files={"file": ("lotes.txt", text.encode())}).json()[0]["key"]
    for lot, event in enumerate(archive.get(key).result.events):
        if lot not in (4, 20):
            archive.confirm(key, event.voting.start)
    page.goto(f"{client.base_url}#minute?key={key}")
    found = passages(page, tmp_path)
    subjects = [link.text for passage in found for frame in passage.frames for link in frame.linked("SUBJECT")]
    assert subjects == [f"lote {lot} da vila" for lot in range(21) if lot not in (4, 20)]
    assert sum(passage.text.count("deliberou") for passage in found) == 19


@pytest.mark.parametrize("stays_down", [False, True])
@pytest.mark.parametrize("arrives", [True, False])
def test_after_a_cut_connection_the_page_finds_out_what_was_saved(opened, archive, arrives, stays_down):
    opened.route(CORRECTIONS, lambda route: (arrives and route.fetch(), route.abort()))
    is_down = stays_down
    opened.route(re.compile(r"v1/document\?"), lambda route: route.abort() if is_down else route.continue_())
    opened.keyboard.press("x")
    if stays_down:
        expect(opened.locator(".toast")).to_contain_text("will see whether the change was saved")
        is_down = False
    expect(opened.locator(".toast")).to_contain_text("Vote removed" if arrives else "Nothing was saved")
    assert opened.locator(".card").count() == len(events(archive)) == 3 - arrives


def test_a_person_overrules_what_is_a_copy(opened, archive, minute):
    archive.store("ata 2.txt", minute.model_copy(update={"text": minute.text + "Fim."}))
    opened.reload()
    press(opened, "Not a copy: count it separately")
    expect(opened.locator(".notice.copy")).to_contain_text("A person decided")
    assert archive.count() == 6
    press(opened, "Mark as a copy of another minute…")
    press(opened, "Save")
    expect(opened.locator(".notice.copy")).to_contain_text("left out of the record")
    assert archive.count() == 3


def test_the_page_and_the_archive_agree_on_what_is_contested(opened, archive, minute):
    (voter,) = minute.events[0].voters
    votes = [
        minute.events[0].model_copy(
            update={"outcome": outcome, "carried": carried, "counting": counting, "counts": counts}
            | {"voters": [voter.model_copy(update={"stance": side}) for side in sides]}
        )
        for outcome, carried in (("approved", True), ("rejected", True), ("rejected", False), ("rejected", None))
        for counting in (None, "unanimity")
        for counts in ({}, {"favor": 0}, {"against": 2})
        for sides in ([], ["favor"], ["against"], ["abstention", "absent"])
    ]
    for place, vote in enumerate(votes):
        vote.voting = vote.voting.model_copy(update={"start": place, "end": place + 1})
    archive.store("ata.txt", minute.model_copy(update={"events": votes}))
    script = "async votes => votes.map((await import('./page/scripts/viewer/filters.js')).isContested)"
    on_the_page = opened.evaluate(script, [json.loads(vote.model_dump_json()) for vote in votes])
    (found,) = archive.results(VoteQuery(contested=True))
    assert [place for place, is_so in enumerate(on_the_page) if is_so] == [each.voting.start for each in found.events]
