"""People, attendance and meetings in the page."""

import re
from typing import get_args

from playwright.sync_api import expect

from hybrid_ie.archive.councils.records import MeetingDoubt
from hybrid_ie.archive.people.records import Resemblance
from hybrid_ie.core.task import Task
from hybrid_ie.labelled.examples import read_examples
from hybrid_ie.output import wording
from hybrid_ie.training.attendance import meeting_examples


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def seat(page, name):
    return page.locator(".seat-row", has=page.locator(f"input[value='{name}']"))


def test_a_person_has_votes_attendance_with_sources_and_allies(sized, client, council, shot):
    page = sized
    page.goto(f"{client.base_url}#record?tab=totals&outcome=approved")
    page.get_by_role("rowheader").first.scroll_into_view_if_needed()
    expect(page.get_by_text("Not known", exact=True)).to_be_in_viewport(ratio=1)
    assert page.locator(".wide").evaluate("table => table.scrollWidth <= table.clientWidth")
    shot(page)
    page.get_by_role("link", name="Attendance").click()
    expect(page.get_by_label("Outcome")).to_be_disabled()
    expect(page.locator("tr", has_text="Rui Sá Lobo").locator("td")).to_have_text(["2", "1", "0", ""])
    shot(page)
    page.get_by_role("link", name="Rui Sá Lobo").click()
    expect(page.locator(".figures a.favor")).to_contain_text("0+3")
    expect(page.locator("tr", has_text="Célia")).to_contain_text("1 of 2")
    shot(page)
    page.get_by_text("Each meeting, with its source").click()
    page.locator(".rows li", has_text="Absent").get_by_role("link").click()
    expect(page.locator(".title")).to_contain_text("ata2.txt")


def test_people_are_joined_and_split_and_each_is_undone(sized, client, council, shot):
    page, apart = sized, len(council.people())
    page.goto(f"{client.base_url}#people")
    expect(page.locator(".documents li")).to_have_count(apart)
    shot(page)
    page.get_by_label("Search").fill("guida")
    page.locator(".documents a").click()
    page.get_by_label("Is the same person as").select_option(label="Olga Maria Tavira")
    press(page, "Join")
    expect(page.get_by_role("status")).to_contain_text("one person")
    expect(page.locator(".profile")).to_contain_text("Also written")
    assert len(council.people()) == apart - 1
    page.get_by_role("checkbox", name="Guida").check()
    shot(page)
    press(page, "Split")
    expect(page.get_by_role("status")).to_contain_text("two people")
    assert len(council.people()) == apart
    page.get_by_role("status").get_by_role("button", name="Undo").click()
    expect(page.get_by_role("status")).to_contain_text("undone")
    page.locator(".rows li", has_text="are one person").get_by_role("button", name="Undo").click()
    expect(page.locator(".profile")).not_to_contain_text("Also written")
    assert (len(council.people()), council.people_rulings()) == (apart, [])


def test_a_meeting_is_corrected_and_its_inferred_votes_follow(sized, client, council, shot, tmp_path):
    page = sized
    page.goto(f"{client.base_url}#minute?key=ata2.txt&open=meeting")
    page.locator("[name=date]").fill("2023-02-28")
    page.get_by_label("Minute number").fill("20")
    seat(page, "Rui Sá Lobo").get_by_label("Attendance").select_option("present")
    seat(page, "Hugo Lemos Paiva").get_by_role("button").click()
    shot(page)
    press(page, "Save")
    expect(page.locator(".title")).to_contain_text("28 February 2023 · minute no. 20")
    expect(page.locator("div.favor .voter")).to_contain_text(["Olga", "Célia", "Rui"])
    assert council.get("ata2.txt").meetings[0].corrected == ["attendance", "date", "number"]

    (tmp_path / "checked.jsonl").write_bytes(client.get("/v1/labelled").content)
    (opening,) = meeting_examples(read_examples([tmp_path / "checked.jsonl"], Task.load()))
    names = ["Olga Maria Tavira", "Célia Brito Antunes", "Rui Sá Lobo"]
    assert [(span.label, span.text) for span in opening.spans] == [("PRESENT", name) for name in names]
    assert "deliberou" not in opening.text

    page.keyboard.press("u")
    expect(page.locator(".title")).to_contain_text("2 March 2023 · minute no. 2")
    expect(page.locator("div.favor .voter")).to_contain_text(["Olga", "Hugo", "Célia"])
    shot(page)


def test_a_meeting_that_changed_meanwhile_is_not_overwritten(page, client, council):
    page.goto(f"{client.base_url}#minute?key=ata1.txt")
    press(page, "Meeting and attendance…")
    page.get_by_label("Minute number").fill("9")
    change = {"kind": "meeting", "change": {"date": "2023-01-05"}}
    client.post("/v1/document/corrections", params={"key": "ata1.txt"}, json=change).raise_for_status()
    press(page, "Save")
    expect(page.locator(".changes")).to_contain_text("Date: 2023-03-01 → 2023-01-05")
    press(page, "Save")
    expect(page.locator(".title")).to_contain_text("5 January 2023 · minute no. 9")


def test_a_name_in_the_totals_gives_that_rows_votes_alone(page, client, council, minute):
    minute.meeting.municipality.value = "Vila Serena"
    council.store("ata.txt", minute)
    page.goto(f"{client.base_url}#record?tab=totals&voter=antun")
    expect(page.locator(".caveats")).to_contain_text("That name fits 2 people")
    page.locator(".meeting", has_text="Vila Serena").get_by_role("link").click()
    expect(page.locator(".card")).to_have_count(2)
    expect(page.locator(".meeting h2")).to_have_text(re.compile("Vila Serena"))
    press(page, "Drop this filter")
    expect(page.locator(".card")).to_have_count(6)


def test_the_queue_leads_to_a_doubtful_meeting_and_a_confirmation_clears_it(page, client, council, minute):
    minute.meeting.date = None
    council.store("ata.txt", minute)
    page.goto(f"{client.base_url}#queue")
    page.locator(".documents a", has_text="date was not found").click()
    expect(page.locator(".editor .doubts")).to_contain_text("date was not found")
    page.get_by_label("I checked the date").check()
    press(page, "Save")
    expect(page.get_by_role("status")).to_contain_text("Meeting saved")
    assert council.get("ata.txt").meetings[0].doubts == []


def test_a_doubt_about_two_names_is_answered_from_the_queue(sized, client, council, another_minute, shot):
    page = sized
    council.store("ata4.txt", another_minute(4, ["Olga Maria Tavira", "Hugo Lemos Paiva", "Célio Brito Antunes"]))
    page.goto(f"{client.base_url}#queue")
    page.locator(".documents a", has_text="Célio").click()
    expect(page.locator(".in-doubt")).to_contain_text("spelt almost alike")
    shot(page)
    press(page, "Two people")
    expect(page.locator(".in-doubt")).to_have_count(0)
    assert [ruling.verdict for ruling in council.people_rulings()] == ["split"]


def test_every_doubt_has_plain_words():
    assert {*MeetingDoubt, *get_args(Resemblance)} <= wording.shared().keys()
