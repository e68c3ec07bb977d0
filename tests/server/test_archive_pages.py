"""The views over the whole archive, at desktop and phone width."""

from playwright.sync_api import expect


def test_a_matter_is_followed_across_meetings(sized, client, council, shot):
    page = sized
    page.goto(f"{client.base_url}#record")
    page.get_by_label("No minutes or procedure").check()
    expect(page.locator(".card")).to_have_count(6)
    page.get_by_label("Kind of vote").select_option("amendment")
    expect(page.locator(".card")).to_have_count(1)
    page.get_by_role("link", name="Matters").click()
    expect(page.locator(".documents li")).to_contain_text("Rejected")
    shot(page)
    page.locator(".documents a").click()
    expect(page.locator(".profile .outcome")).to_have_text("Rejected")
    expect(page.locator(".steps h2")).to_contain_text(["amendment", "final vote · decides the result"])
    shot(page)
    page.get_by_role("link", name="See in the minute").first.click()
    page.get_by_role("link", name="Projeto de Lei 12/2023").click()
    expect(page.locator(".steps > li")).to_have_count(2)


def test_a_vote_is_moved_to_another_matter(page, client, council):
    page.goto(f"{client.base_url}#minute?key=ata3.txt")
    page.get_by_role("button", name="Correct").click()
    page.get_by_label("Bill or proposal").clear()
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("Corrected")
    (matter,) = client.get("/v1/matters", params={"matter": "12"}).json()
    assert client.get("/v1/matter", params={"id": matter["id"]}).json()["result"] == "open"


def test_the_queue_leads_to_a_vote_and_drops_it_once_checked(sized, client, council, shot):
    page = sized
    page.goto(f"{client.base_url}#queue")
    doubtful = page.locator(".documents a", has_text="may not be a vote")
    expect(doubtful).to_be_visible()
    shot(page)
    doubtful.click()
    expect(page.locator(".card[aria-current]")).to_contain_text("may not be a vote")
    page.get_by_role("button", name="Remove").click()
    expect(page.get_by_role("status")).to_contain_text("Vote removed")
    page.go_back()
    expect(page.locator("h1")).to_have_text("To check")
    expect(doubtful).to_have_count(0)
