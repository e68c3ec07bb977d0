from pathlib import Path

import pytest
from playwright.sync_api import expect

GAZETTE = (Path(__file__).parents[1] / "record" / "minutes" / "gazette.txt").read_text("utf-8")


@pytest.fixture
def gazette(extractor, archive):
    archive.store("diario.txt", result := extractor.extract(GAZETTE))
    return result


def test_a_new_voter_is_looked_for_in_the_votes_own_meeting(gazette, client):
    event, start = gazette.events[1].model_dump(), GAZETTE.index("Davi Quirino")
    event["voters"] = [{"start": start, "end": start + 12, "text": "Davi Quirino", "stance": "absent"}]
    change = {"kind": "replace", "at": event["voting"]["start"], "event": event}
    stored = client.post("/v1/document/corrections", params={"key": "diario.txt"}, json=change).json()
    assert stored["result"]["events"][1]["voters"][0]["person"] == "Davi Quirino Luz"


def test_the_page_shows_each_votes_meeting_and_offers_its_members(gazette, client, page):
    page.goto(f"{client.base_url}#minute?key=diario.txt")
    expect(page.locator(".title")).to_contain_text("2 meetings")
    expect(page.locator(".card .own-meeting")).to_contain_text(["Serra do Ipê", "Lagoa Funda"])
    page.locator(".card h3").last.click()
    page.locator(".card").last.get_by_role("button", name="Correct", exact=True).click()
    page.locator(".voter-rows + button").click()
    expect(page.get_by_label("Person")).to_contain_text("Davi Quirino Luz")
    expect(page.get_by_label("Person")).not_to_contain_text("Cleide")
