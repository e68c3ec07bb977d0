import re
import shutil

from lxml import html

from hybrid_ie.archive import MeetingChange
from hybrid_ie.core.document import Quote
from hybrid_ie.core.result import Review

CORRECTED = "corrigida depois de publicada"
SUBJECTS = ("emenda sobre", "orçamento", "pedido de")


def addresses(site):
    return [site.find("votacoes", words) for words in SUBJECTS]


def leads_to(path):
    (target,) = html.parse(path).xpath("//meta[@http-equiv='refresh']/@content")
    return (path.parent / target.removeprefix("0; url=")).resolve()


def test_the_same_archive_gives_the_same_files_in_any_folder(site):
    before, written = site.files(), (site.out / "index.html").stat().st_ino
    assert site.publish().files() == before and (site.out / "index.html").stat().st_ino == written
    shutil.rmtree(site.out)
    assert site.publish().files() == before


def test_a_corrected_vote_keeps_its_address_and_says_what_changed(site):
    before = addresses(site)
    site.archive.confirm(*site.vote("emenda")[:2])
    key, at, event = site.vote("orçamento")
    event.voters[0].stance = "abstention"
    site.archive.replace(key, at, event)
    assert addresses(site.publish().publish()) == before
    assert [CORRECTED in site.text(path) for path in before] == [False, True, False]
    for path in (before[1], "correcoes.html"):
        assert site.text(path).count("Célia Brito Antunes: de «contra» para «abstenção»") == 1
    assert CORRECTED in site.find("pessoas", "Célia").with_name("feed.xml").read_text("utf-8")


def test_a_vote_corrected_before_it_was_published_says_nothing_of_it(site):
    shutil.rmtree(site.out)
    key, at, event = site.vote("orçamento")
    event.voters[0].stance = "abstention"
    site.archive.replace(key, at, event)
    assert CORRECTED not in site.publish().text(site.find("votacoes", "orçamento"))


def test_to_hide_more_is_no_correction(site):
    path = site.find("votacoes", "tarifário")
    site.archive.rule_privacy("tarifário", "hide")
    assert "[oculto] da água" in site.publish().text(path) and CORRECTED not in site.text(path)


def test_addresses_outlive_another_model(site):
    before, result = addresses(site), site.read_minute("2023-11-09")
    for event in result.events:
        event.voting = event.action
    result.events[1].subject = Quote(**result.events[1].evidence.model_dump())
    del result.events[0]
    site.store(result)
    assert [site.publish().find("votacoes", words) for words in SUBJECTS[1:]] == before[1:]
    assert "corrigiu-se o assunto" in site.text(before[1]) and CORRECTED not in site.text(before[2])


def test_addresses_outlive_a_new_text_with_one_vote_more(site):
    before, meeting = addresses(site), site.find("reunioes", "9 de novembro")
    items = [event.evidence.text for event in site.read_minute("2023-11-09").events]
    site.store(site.read_minute("2023-11-09", ["A Câmara deliberou aprovar o horário.", *items], preface="Revista.\n"))
    assert addresses(site.publish()) == before and site.find("reunioes", "9 de novembro") == meeting
    assert not any(CORRECTED in site.text(path) for path in before)


def test_addresses_outlive_a_corrected_meeting(site):
    before, meeting = addresses(site), site.find("reunioes", "9 de novembro")
    site.archive.correct_meeting("atas/2023-11-09.pdf", 0, MeetingChange(date="2023-11-10"))
    assert addresses(site.publish()) == before and site.find("reunioes", "10 de novembro") == meeting
    assert "corrigiu-se a data" in site.text(before[0])


def test_matters_of_one_name_in_different_years_keep_their_own_addresses(site):
    pages = {}
    for year in ("2020", "2021", "2022"):
        result = site.read_minute(f"{year}-04-04", [f"A Câmara deliberou aprovar a Proposta 5/{year}, de {year}."])
        result.events[0].matter.value = "Proposta 5"
        site.store(result)
        site.publish()
        (pages[year],) = (path for path in site.out.glob("materias/*") if f"de {year}" in site.text(path))
    assert all(f"de {year}" in site.text(path) for year, path in pages.items())


def test_a_removed_vote_leaves_a_notice_and_gets_its_address_back(site):
    path, (key, at, _) = site.find("votacoes", "orçamento"), site.vote("orçamento")
    site.archive.remove(key, at)
    assert "retirada do registo" in site.publish().text(path)
    assert not [name for name, data in site.files().items() if "rçamento".encode() in data]
    assert "Votação de 9 de novembro de 2023" in site.text("correcoes.html") and not site.broken_links()
    site.archive.undo(key)
    assert site.publish().find("votacoes", "orçamento") == path


def test_a_vote_that_falls_into_doubt_loses_the_names_in_its_corrections_too(site):
    path = site.find("votacoes", "orçamento")
    for review in ([], [Review.LOW_CONFIDENCE]):
        result = site.read_minute("2023-11-09")
        result.events[1].voters[0].stance, result.events[1].review = "abstention", review
        site.store(result)
        site.publish()
    assert "surgiram dúvidas" in site.text(path) and not re.search("Célia|abstenção", site.text(path))


def test_joined_people_redirect_and_come_apart_again(site):
    parties = {"Olga Maria Tavira": "PS", "Hugo Lemos Paiva": "PS", "Rui Pedro Lobo": "PS", "Zeca Seixas": "PSD"}
    item = "A Câmara deliberou, por maioria, contra Zeca Seixas, aprovar o horário."
    site.store(site.read_minute("2024-04-04", [item], parties=parties))
    pages = [site.publish().find("pessoas", name) for name in ("Nuno", "Zeca")]
    people = {person.name: person.id for person in site.archive.people()}
    ruling = site.archive.join_people(people["Nuno Faria Rebelo"], people["Zeca Seixas"])
    joined = site.publish().publish().find("pessoas", "Nuno")
    (former,) = set(pages) - {joined}
    assert leads_to(former) == joined and leads_to(former.with_name("2024.html")) == joined.with_name("2024.html")
    assert former.with_name("feed.xml").read_bytes() == joined.with_name("feed.xml").read_bytes()
    assert CORRECTED not in site.text(site.find("votacoes", "horário")) and not site.broken_links()
    site.archive.undo_people_ruling(ruling.id)
    assert [site.publish().find("pessoas", name) for name in ("Nuno", "Zeca")] == pages


def test_a_council_that_is_deleted_leaves_only_notices(site):
    item = "A Câmara deliberou, por unanimidade, aprovar a Proposta 1/2024."
    site.store(site.read_minute("2024-04-04", [item], town="Vila Serena", parties={"Abel Prata Uva": "CDU"}))
    pages = {name for name in site.publish().files() if name.endswith(".html")}
    site.archive.delete("atas/2024-04-04.pdf")
    files = site.publish().files()
    assert pages <= files.keys() and not site.broken_links()
    assert not [name for name, data in files.items() if b"Abel" in data or b"1/2024" in data]
