"""Nothing misleads or obstructs a person who checks a minute."""

import re

import pytest
from playwright.sync_api import expect

from hybrid_ie.core.result import Event, Result, Voter

FIND = """async ([text, typed]) => {
  const source = new (await import("./page/scripts/common/source.js")).Source(text);
  return typed.map((words) => source.find(words).map((place) => place.text));
}"""
CLIPPED = """fields => fields.filter((field) => {
  const { left, right } = field.getBoundingClientRect();
  const ruler = new OffscreenCanvas(1, 1).getContext("2d");
  ruler.font = getComputedStyle(field).font;
  const chosen = field.selectedOptions?.[0].text;
  const wanted = chosen ? ruler.measureText(chosen).width + 36 : field.scrollWidth;
  return left < 0 || right > innerWidth || wanted > field.offsetWidth || field.scrollHeight > field.offsetHeight;
}).map((field) => field.outerHTML)"""


def events(archive):
    return archive.get("ata.txt").result.events


def test_a_conflict_is_shown_and_stays_to_review_until_it_is_confirmed(opened, archive, client):
    opened.keyboard.type("je")
    opened.get_by_label("Stance").first.select_option("against")
    opened.get_by_label("Outcome").press("Enter")
    expect(opened.locator(".card[aria-current]")).to_contain_text("called unanimous, but someone took another side")
    expect(opened.locator(".progress")).to_contain_text("0 of 3 checked")
    assert client.get("/v1/labelled").status_code == 422
    opened.keyboard.press("c")
    expect(opened.locator(".progress")).to_contain_text("1 of 3 checked")
    assert events(archive)[1].review == []


@pytest.mark.parametrize("minute", ["with its majority"], indirect=True)
@pytest.mark.parametrize(
    ("counts", "voter", "stance", "reasons"),
    [
        ({"favor": 2, "against": 1}, 1, "against", ["tally_mismatch"]),
        ({"favor": 2, "against": 1}, 0, "abstention", ["tally_mismatch"]),
        ({"favor": 2, "against": 1}, 0, "absent", ["tally_mismatch"]),
        ({"favor": 2}, 1, "abstention", ["tally_mismatch"]),
        ({"favor": 2}, 0, "abstention", []),
        ({}, 0, "abstention", []),
    ],
)
def test_a_stance_against_the_tally_stays_flagged_until_it_is_changed_back(
    archive, minute, counts, voter, stance, reasons
):
    vote = minute.events[0]
    vote.counts = counts
    archive.store("ata.txt", minute)
    changed = vote.model_copy(deep=True)
    changed.voters[voter] = changed.voters[voter].model_copy(
        update={"stance": stance, "inferred": False, "ground": None}
    )
    for _ in range(2):
        changed = archive.replace("ata.txt", vote.voting.start, changed).result.events[0]
        assert changed.review == reasons
    assert archive.replace("ata.txt", vote.voting.start, vote).result.events[0].review == []


def test_an_added_vote_is_checked_against_its_tally(archive, quote):
    voters = [Voter(**quote("Vereador Hugo Paiva", "PONTO 4"), stance="against")]
    vote = Event(voting=quote("decidiu"), outcome="approved", carried=True, counts={"favor": 0}, voters=voters)
    assert archive.add("ata.txt", vote).result.events[-1].review == ["outcome_mismatch"]


def test_typed_signs_find_the_printed_ones(opened):
    text = "🎉 A “Rota d’Água” – 1.ª fase — n.º 3, «ﬁm»… e a o\u00adbra de S.\u00a0Joa\u0303o‑Sul"
    cases = {
        '"rota d\'agua" - 1.a fase': ["“Rota d’Água” – 1.ª fase"],
        "d´agua": ["d’Água"],
        "fase -- n.° 3": ["fase — n.º 3"],
        "“fim”...": ["«ﬁm»…"],
        "obra de s. joão–s": ["o\u00adbra de S.\u00a0Joa\u0303o‑Sul"],
        "ota": [],
    }
    assert opened.evaluate(FIND, [text, list(cases)]) == list(cases.values())


def test_a_reload_keeps_the_vote_and_the_filter_of_those_not_yet_checked(page, client, archive):
    text = "\n\n".join(f"A Câmara deliberou aprovar o lote {lot}." for lot in range(40))
    places = [
        {"start": found.start(), "end": found.end(), "text": found[0]} for found in re.finditer("deliberou", text)
    ]
    archive.store("long", Result(id="long", text=text, events=[Event(voting=at, outcome="approved") for at in places]))
    archive.confirm("long", places[0]["start"])
    page.goto(f"{client.base_url}#minute?key=long&utm_source=x")
    page.get_by_role("button", name="Not yet checked").click()
    page.locator(".card h3").nth(30).click()
    page.reload()
    expect(page.locator(".card:visible")).to_have_count(39)
    expect(page.locator(".card").nth(30)).to_have_attribute("aria-current", "true")
    expect(page.locator(".card").nth(30)).to_be_in_viewport()
    expect(page.locator(".lit")).to_be_in_viewport()


def test_keys_pressed_during_a_slow_save_wait_their_turn(opened, archive, until):
    held = []
    opened.route(re.compile("corrections"), lambda route: held.append(route), times=1)
    opened.keyboard.type("e\njcx")
    until(lambda: opened.wait_for_timeout(1) or held)[0].continue_()
    expect(opened.locator(".card")).to_have_count(2)
    assert [event.checked for event in events(archive)] == ["corrected", "confirmed"]


@pytest.mark.parametrize("language", ["PT", "EN"])
def test_the_whole_form_is_visible_on_a_phone(opened, language, shot):
    opened.get_by_role("button", name=language, exact=True).click()
    opened.set_viewport_size({"width": 390, "height": 700})
    opened.locator(".card").first.press("e")
    opened.locator("[name=outcome]").select_option("other")
    shot(opened)
    assert opened.locator(".editor :is(select, textarea, button):visible").evaluate_all(CLIPPED) == []


def test_minutes_are_found_by_number_and_date_however_written(page, client, archive, minute):
    for number, date in (("3600", "2018-07-16"), ("12", "2018-05-07"), ("7", "2018-05-14")):
        minute.meeting.number.value, minute.meeting.date.value = number, date
        archive.store(f"m{number}", Result(id=f"m{number}", text=f"Ata {number}", meeting=minute.meeting))
    page.goto(str(client.base_url))
    searches = {
        "m3600": ["3.600", "Ata nº 3.600/2018", "16/07/2018", "16.7.18", "2018-07-16", "julho de 2018", "16 July"],
        "m12": ["07 de maio", "7/5", "corvo 012/2018"],
        "Nothing found": ["08 de maio", "3.601"],
    }
    for found, queries in searches.items():
        for query in queries:
            page.get_by_label("Find a minute").fill(query)
            expect(page.locator(".documents li"), query).to_contain_text(found)
    page.get_by_label("Find a minute").fill("3600")
    page.locator(".documents a").click()
    page.go_back()
    expect(page.locator(".documents li")).to_contain_text("m3600")
