import csv
import json
import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest
from lxml import etree, html

import hybrid_ie.site
from hybrid_ie.archive import Archive, MeetingDoubt
from hybrid_ie.cli import main
from hybrid_ie.core.result import Event, Review, VoteKind, Voter
from hybrid_ie.output import wording
from hybrid_ie.record.ballots.gaps import Gap

ATOM = {"a": "http://www.w3.org/2005/Atom"}


def rows(site):
    (table,) = site.out.glob("orgaos/*/votos.csv")
    return list(csv.DictReader(table.read_text("utf-8-sig").splitlines(), delimiter=";"))


def titles(feed):
    return etree.parse(feed).xpath("//a:entry/a:title/text()", namespaces=ATOM)


def test_the_council_says_how_much_is_known(built):
    assert "3 reuniões 7 votações 2 votações divididas 5 eleitos" in built.text("index.html")
    known = built.section("index.html", "Quanto se sabe")
    assert "Verificadas por uma pessoa 1 Lidas por máquina 5 Por verificar 1" in known
    assert "Escritos na ata 3 Inferidos 20 Desconhecidos 4" in known


def test_a_vote_shows_its_decision_members_ground_and_source(built):
    path = built.find("votacoes", "das taxas da feira")
    said = built.text(path)
    assert "Foi aprovada uma recusa por maioria" in said
    assert "Os votos são sobre a decisão «indeferir». Quem votou a favor votou pela recusa." in said
    assert "3 a favor (inferidos) 1 contra" in said
    assert re.search(
        "A favor 3 inferidos de «.*Lobo.*»: Hugo .* Contra Rui Pedro Lobo PS Ausentes da reunião Nuno", said
    )
    assert "PS 2 a favor 1 contra PSD 1 a favor" in built.section(path, "Por partido")
    assert "atas/2024-02-08.pdf, p. 1" in said
    assert "https://corvo.example/docs/atas/2024-02-08.pdf#page=1" in html.parse(path).xpath("//a/@href")
    assert any(link.startswith("mailto:erros@jornal.example?") for link in html.parse(path).xpath("//a/@href"))


def test_checked_and_machine_read_votes_are_told_apart(built):
    labels = {words: built.text(built.find("votacoes", words), "//*[@class='labels']") for words in ("orçam", "água")}
    assert labels == {"orçam": "Aprovado Verificada por uma pessoa", "água": "Aprovado Lida por máquina"}


def test_a_bare_approval_is_nobodys_vote_in_favour(built):
    said = built.section(built.find("votacoes", "água"), "Quem votou como")
    assert "Não se sabe como votou cada um" in said and "A favor" not in said


def test_a_member_has_stated_and_inferred_votes_apart_with_departures_and_allies(built):
    path = built.find("pessoas", "Rui Pedro Lobo")
    assert "3 presenças 0 ausências 5 votos conhecidos 1 voto desconhecido" in built.text(path)
    cells = [[cell.text for cell in row] for row in html.parse(path).xpath("//section[h2='Como votou']//tbody/tr")]
    assert cells[:2] == [["A favor", "0", "4"], ["Contra", "1", "0"]]
    departed = built.section(path, "Quando divergiu do partido")
    assert "em 1 de 2 votações comparáveis" in departed and "Contra sobre a decisão «indeferir»" in departed
    assert "maioria do partido (PS): a favor (inferido)" in departed
    assert "Verificados por uma pessoa: 1. Só lidos por máquina: 4." in built.text(path)
    allies = built.section(path, "Com quem vota")
    assert re.search("Hugo Lemos PaivaPS 1 de 2.*Célia Brito AntunesPSD 0 de 2.*Nuno Faria RebeloPSD 0 de 1", allies)
    assert "inferido de «por unanimidade»" in built.text(path.with_name("2023.html"))


def test_absence_counts_in_a_meeting_with_no_votes_and_is_no_stance(built):
    said = built.text(built.find("pessoas", "Nuno"))
    assert "1 presença 2 ausências 3 votos conhecidos 0 votos desconhecidos" in said


def test_a_party_that_splits_evenly_has_no_line(site):
    item = "A Câmara deliberou, por maioria, contra Nuno Faria Rebelo, aprovar o horário."
    site.store(site.read_minute("2024-04-04", [item]))
    said = site.publish().section(site.find("pessoas", "Nuno"), "Quando divergiu do partido")
    assert "Votou com a maioria do seu partido na única votação comparável" in said


def test_a_group_of_unknown_size_is_not_counted_as_one(site):
    result = site.read_minute("2024-04-04", ["A Câmara deliberou aprovar o horário, contra os eleitos da oposição."])
    start = result.text.index(words := "eleitos da oposição")
    result.events[0].voters = [Voter(start=start, end=start + len(words), text=words, stance="against")]
    site.store(result)
    said = site.publish().section(site.find("votacoes", "horário"), "Quem votou como")
    assert "Contra: «eleitos da oposição»" in said and "1 contra" not in said


def test_a_vote_against_a_veto_is_not_shown_as_against_its_bill(site):
    item = "A Câmara deliberou, por maioria, contra Rui Pedro Lobo, rejeitado o veto à Proposta 12/2023."
    result = site.read_minute("2024-04-04", [item])
    result.events[0] = result.events[0].model_copy(update={"kind": "veto", "outcome": "rejected", "carried": False})
    site.store(result)
    assert "Contra sobre o veto, que não passou" in site.publish().text(site.find("pessoas", "Rui"))


def test_a_matter_takes_its_result_from_its_own_vote(built):
    said = built.text(built.find("materias", "Proposta 12/2023"))
    assert re.search(r"Rejeitado\. Ver a votação de 8 de fevereiro.*Aprovado 9 nov\. 2023 emenda.*votação final", said)


def test_an_unverified_vote_has_no_names_anywhere(built):
    path = built.find("votacoes", "sobre o rio")
    assert "Moção de [nome] sobre o rio Por verificar" in built.text(path)
    assert not re.search("Hugo|Célia|Olga|Nuno|Aprovad|maioria", path.read_text("utf-8"))
    assert not [name for name, data in built.files().items() if name.startswith("pessoas") and b"o rio" in data]
    assert not [name for name, data in built.files().items() if b"contra Hugo" in data or b"lia Antunes" in data]
    (row,) = (row for row in rows(built) if "o rio" in row["subject"])
    assert (row["voter"], row["quote"], row["outcome"], row["review"]) == ("", "", "unknown", "low_confidence")
    assert (built.out / row["url"]) == path
    (popolo,) = built.out.glob("orgaos/*/popolo.json")
    (motion,) = (each for each in json.loads(popolo.read_bytes())["motions"] if each["review"])
    assert "result" not in motion and not motion["vote_events"][0]["votes"]


def test_an_unverified_vote_decides_no_matter_and_its_subject_tells_no_stance(site):
    item = "A Câmara talvez deliberou, por maioria, contra Hugo Lemos Paiva, aprovar a Proposta 3/2024."
    result = site.read_minute("2024-04-04", [item])
    result.events[0].subject = result.events[0].evidence
    site.store(result)
    said = site.publish().text(site.find("materias", "Proposta 3/2024"))
    assert "Resultado por verificar" in said and not re.search("Aprovad|contra", said)


def test_no_file_holds_a_private_detail_or_a_local_path(site):
    item = "A Câmara deliberou, por unanimidade, aprovar o pedido de Zulmira Quaresma Botelho."
    result = site.read_minute("2024-04-04", [item], source="atas/Zulmira Quaresma Botelho.pdf")
    site.archive.store(str(site.db.parent / "Zulmira Quaresma Botelho.pdf"), result)
    site.archive.rule_privacy("tarifário", "hide")
    files = site.publish("--base-url", "https://corvo.example").files()
    private = re.compile(rf"zulmira|quaresma|botelho|234 567|tílias|tarifário|PONTO 1|{site.db.parent.name}", re.I)
    assert not [name for name, data in files.items() if private.search(name + data.decode())]
    assert not re.search(b"(?i)olga|tavira|lobo|feira", files["hybrid-ie-site.json"])
    assert "corvo.example" not in site.find("reunioes", "4 de abril").read_text("utf-8")


def test_one_who_was_taken_for_a_member_and_hidden_has_no_page(site):
    path = site.find("pessoas", "Nuno")
    site.archive.rule_privacy("Nuno Faria Rebelo", "hide")
    assert not [name for name, data in site.publish().files().items() if b"Rebelo" in data or "rebelo" in name]
    assert "retirada do registo" in site.text(path) and "4 eleitos" in site.text("index.html")


def test_an_endless_sentence_is_not_copied_whole(site):
    debate = "e falou-se da chuva " * 100
    site.store(site.read_minute("2024-04-04", [f"A Câmara deliberou aprovar o horário {debate}a meio {debate}enfim."]))
    assert not [name for name, data in site.publish().files().items() if b"a meio" in data]


def test_feeds_and_downloads_hold_the_votes(built):
    assert len(titles(built.find("orgaos", "Vale do Corvo").with_name("feed.xml"))) == 7
    own = titles(built.find("pessoas", "Rui").with_name("feed.xml"))
    assert len(own) == 5 and own[0].startswith("Contra (sobre a decisão «indeferir»): Proposta 12/2023")
    assert "inferido de «por unanimidade»" in own[1]
    assert sum(bool(row["stance"]) for row in rows(built)) == 23


def test_several_councils_in_english_at_a_known_address(site):
    site.store(site.read_minute("2024-04-04", [], town="Vila Serena", parties={"Abel Prata Uva": "CDU"}))
    site.publish("--language", "en", "--site-url", "https://votos.example/a", "--title", "O Corvo")
    assert re.search("O Corvo.*Vale do Corvo 3 meetings 7 votes.*Vila Serena 1 meeting 0", site.text("index.html"))
    assert "Abel" not in site.text(site.find("orgaos", "Vale do Corvo"))
    assert "A refusal was carried by majority" in site.text(site.find("votacoes", "das taxas da feira"))
    feed = etree.parse(site.find("orgaos", "Vale do Corvo").with_name("feed.xml"))
    assert all(link.startswith("https://votos.example/a/") for link in feed.xpath("//a:link/@href", namespaces=ATOM))
    assert not site.broken_links()


def test_a_minute_that_names_no_council_or_date_is_published(site):
    result = site.read_minute("2024-04-04", ["A Câmara deliberou aprovar o horário."], parties={})
    result.set_meetings([])
    site.store(result)
    assert "Órgão não identificado · Reunião sem data" in site.publish().text(site.find("votacoes", "horário"))
    assert not site.broken_links()


def test_every_code_has_words():
    own = wording.read(Path(hybrid_ie.site.__file__).parent / "writing" / "wording")
    assert not own.keys() & wording.shared().keys()
    codes = [*Review, *(f"gap.{gap}" for gap in Gap), *MeetingDoubt]
    codes += [f"decided.{kind}.{outcome}" for kind in get_args(VoteKind) for outcome in ("approved", "rejected")]
    codes += [f"the.{kind}" for kind in get_args(VoteKind)]
    assert set(codes) <= own.keys() | wording.shared().keys()


@pytest.mark.parametrize("option", ["--base-url", "--site-url", "--contact"])
def test_an_address_that_is_no_web_address_is_refused(built, option, capsys):
    built.publish(option, "javascript:alert(1)", status=2)
    assert option in capsys.readouterr().err


def test_an_empty_archive_gives_no_site(tmp_path, capsys):
    Archive(tmp_path / "votes.db")
    assert main(["publish", "--db", str(tmp_path / "votes.db"), "--out", str(tmp_path / "site")]) == 2
    assert "no minute" in capsys.readouterr().err and not (tmp_path / "site").exists()


def test_other_commands_do_not_load_the_templates():
    code = "import sys, hybrid_ie.cli.votes, hybrid_ie.cli.extract; sys.exit('jinja2' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_hidden_name_changes_no_votes_papers(site):
    lead = "A pedido da munícipe Zulmira Quaresma Botelho, "
    result = site.read_minute("2024-04-04", [])
    result.text += f"{lead}a Proposta 7/2024 e a Proposta 8/2024 foram aprovadas, e a Proposta 9/2024 caiu."

    def quote(words):
        return {"start": result.text.rindex(words), "end": result.text.rindex(words) + len(words), "text": words}

    subject, evidence = quote("Proposta 7/2024"), quote(result.text[result.text.rindex(lead) :])
    matter = {**subject, "value": subject["text"]}
    result.events = [
        Event(voting=quote("aprovadas"), subject=subject, evidence=evidence, matter=matter, outcome="approved")
    ]
    site.store(result)
    page = site.publish().section(site.find("votacoes", "Proposta 7/2024"), "Matéria")
    assert sorted(re.findall(r"\d/2024", page)) == ["7/2024", "8/2024"]


def test_a_subject_that_is_cut_keeps_all_its_papers(site):
    papers = "; ".join(f"Proposta {number}/2024, que {'muda as taxas ' * 20}da feira" for number in range(1, 10))
    site.store(site.read_minute("2024-04-04", [f"A Câmara deliberou aprovar a {papers}."]))
    assert site.publish().find("materias", "Proposta 5/2024")
