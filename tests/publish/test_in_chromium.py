from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1280, "height": 800}
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


@pytest.fixture(scope="module")
def samples(built):
    """One page of each kind."""
    council, person = built.find("orgaos", "Corvo"), built.find("pessoas", "Rui")
    return [
        *sorted(built.out.glob("*.html")),
        *(council.with_name(name) for name in ("membros.html", "materias.html")),
        *(person, person.with_name("2024.html")),
        *(built.find("votacoes", words) for words in ("orçamento", "sobre o rio")),
        built.find("reunioes", "8 de fevereiro"),
        built.find("materias", "12/2023"),
    ]


@pytest.fixture
def host(built):
    """A plain file host, with the site in a folder below its top."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=built.out.parent)) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/site/"
        server.shutdown()


def test_every_page_is_reached_by_links_fits_a_phone_and_runs_no_markup(page, built, host):
    page.set_viewport_size(PHONE)
    waiting, seen = {host + "index.html"}, set()
    while waiting:
        seen.add(url := waiting.pop())
        if not url.endswith(".html"):
            assert page.request.get(url).ok, url
            continue
        assert page.goto(url).ok, url
        assert page.evaluate(f"[{OVERFLOW}, document.images.length, 'hacked' in window]") == [0, 0, False], url
        links = page.evaluate("[...document.querySelectorAll('[href], [src]')].map(each => each.href ?? each.src)")
        waiting |= {link.split("#")[0] for link in links if link.startswith("http://")} - seen
    assert {url.removeprefix(host) for url in seen} == built.files().keys() - {"hybrid-ie-site.json"}


def test_axe_finds_nothing(page, samples):
    axe = Axe()
    looks = [(path, DESKTOP, "light") for path in samples] + [(path, PHONE, "dark") for path in samples[2::4]]
    for path, size, scheme in looks:
        page.set_viewport_size(size)
        page.emulate_media(color_scheme=scheme)
        page.goto(path.as_uri())
        found = axe.run(page)
        assert not found.violations_count, f"{path}\n{found.generate_report()}"


def test_search_works_from_disk_and_markup_stays_text(page, built):
    page.goto((built.out / "pesquisa.html").as_uri() + "?q=ORCAM")
    expect(page.locator("#results a")).to_have_text(["Orçamento"])
    for words, found in {"celia": "1 resultado", "12/2023": "3 resultados", "zulmira": "Nenhum resultado."}.items():
        page.get_by_role("searchbox").fill(words)
        expect(page.get_by_role("status")).to_have_text(found)
    page.get_by_role("searchbox").fill("cartaz")
    page.get_by_role("link", name="<img src=x").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text('onerror="window.hacked=1"></script><!-- {{ 7*7 }} &')
    assert not page.evaluate("'hacked' in window")
    page.go_back()
    expect(page.get_by_role("status")).to_have_text("1 resultado")


def test_it_reads_from_disk_without_javascript(browser, built):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto((built.out / "pesquisa.html").as_uri())
        page.get_by_role("main").get_by_role("link", name="Votações divididas").click()
        page.get_by_role("link", name="Orçamento").click()
        stated, inferred = (
            page.locator(f".bar.large .{side}").bounding_box() for side in ("against", "favor.inferred")
        )
        assert inferred["width"] / stated["width"] == pytest.approx(3 / 2, rel=0.02)
        page.get_by_role("link", name="Célia Brito Antunes").click()
        expect(page.get_by_role("heading", level=1)).to_have_text("Célia Brito Antunes")
