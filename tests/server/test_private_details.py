"""A reviewer sees what publishing will hide, and hides or shows more."""

from playwright.sync_api import expect

from hybrid_ie.archive import VoteQuery


def published(archive):
    (result,) = archive.without_private(archive.results(VoteQuery(document="ata3.txt")))
    return " ".join(event.subject.text for event in result.events)


def test_a_person_hides_and_shows_more(sized, client, council, shot, select_words):
    page = sized
    page.goto(f"{client.base_url}#minute?key=ata3.txt")
    page.get_by_role("button", name="What will be hidden").click()
    expect(page.locator(".m-hidden").first).to_contain_text("Amélia Seixas Rolo")
    shot(page)
    page.locator(".rows li", has_text="Amélia").get_by_role("button", name="Show").click()
    expect(page.locator(".m-shown")).to_contain_text("Amélia Seixas Rolo")
    page.get_by_role("button", name="Rua do Forno").click()
    select_words(page, "feira", "Projeto")
    page.get_by_role("button", name="Hide", exact=True).click()
    expect(page.get_by_role("status")).to_contain_text("Hidden in every minute")
    shot(page)
    assert [words in published(council) for words in ("Amélia", "Forno", "feira")] == [True, False, False]
    page.locator(".rows li", has_text="Shown in this minute").get_by_role("button", name="Undo").click()
    expect(page.locator(".m-shown")).to_have_count(0)
    assert "Amélia" not in published(council)
    page.get_by_role("button", name="Close").click()
    expect(page.locator(".m-hidden")).to_have_count(0)
