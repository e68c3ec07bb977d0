"""`--hide-private`, and rulings in an archive. All names here are invented."""

import io
import json
import zipfile

import pytest

from hybrid_ie.archive import Archive, NotInArchive
from hybrid_ie.cli import main
from hybrid_ie.cli.arguments.votes import FORMATS as VOTES_FORMATS
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.messages import say
from hybrid_ie.core.result import Attendee, Event, Meeting, Result, Voter
from hybrid_ie.output import FORMATS
from hybrid_ie.privacy import without_private

MINUTE = """CÂMARA MUNICIPAL DE VILA SERENA

ATA N.º {number}

REUNIÃO ORDINÁRIA DE {number} DE MARÇO DE 2024

Presenças:
Presidente: Abel Prata
Vereadora: Ana Maria de Sá
Vereador: Rui Pedro Lobo

Antes da ordem do dia falou-se longamente do nevoeiro.
\f
1. OBRAS

A Câmara deliberou, por maioria, com o voto contra do Vereador Rui Lobo, aprovar a Proposta n.º {number}/2024, \
de apoio à munícipe {citizen}, residente na Travessa dos Choupos, 14, contribuinte 212345678.

2. TAXAS

A Câmara deliberou, por maioria, com o voto contra do Vereador Gualdim Barroca, aprovar a isenção pedida pelo munícipe \
Gualdim Barroca para a tasquinha {number}.
"""
CITIZENS = ("Olindina Quaresma", "Ermelinda Tavares")
PRIVATE = ("olindina", "quaresma", "ermelinda", "tavares", "gualdim", "barroca", "choupos", "212345678", "nevoeiro")


@pytest.fixture
def run(tmp_path, monkeypatch, without_weights):
    """Runs a command beside two minutes that are named after citizens, and returns all that it wrote."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "atas").mkdir()
    for number, citizen in enumerate(CITIZENS, 1):
        name = citizen.lower().replace(" ", "_")
        (tmp_path / "atas" / f"{name}.txt").write_text(MINUTE.format(number=number, citizen=citizen), "utf-8")

    def run(command):
        (output := tmp_path / "out").unlink(missing_ok=True)
        assert main([*command.split(), "--output", "out"]) == 0
        if not zipfile.is_zipfile(output):
            return output.read_text("utf-8")
        with zipfile.ZipFile(io.BytesIO(output.read_bytes())) as book:
            return "".join(book.read(name).decode() for name in book.namelist())

    return run


def leaks(written):
    return [word for word in PRIVATE if word in written.lower()]


@pytest.mark.parametrize("archived", ["", "--db votes.db"])
def test_extract_hides_in_every_format(run, archived):
    assert leaks(run(f"extract atas --format jsonl {archived}")) == list(PRIVATE)
    for name in FORMATS:
        written = run(f"extract atas --hide-private --format {name} {archived}")
        assert (name, leaks(written)) == (name, [])
        assert "Lobo" in written


def test_votes_hides_in_every_format_and_summary(run):
    run("extract atas --db votes.db")
    summaries = [
        f"{each} --format jsonl" for each in ("--totals", "--attendance", "--agreement", "--matters", "--documents")
    ]
    for options in [*(f"--format {name}" for name in VOTES_FORMATS), *summaries, "--matter 1/2024 --format table"]:
        assert leaks(run(f"votes --db votes.db {options}")) or options.startswith(("--totals", "--a"))
        assert not leaks(run(f"votes --db votes.db --hide-private {options}")), options


def test_a_hidden_result_keeps_its_votes_pages_and_true_offsets(run):
    whole, safe = (
        [Result.model_validate_json(line) for line in run(f"extract atas --format jsonl {option}").splitlines()]
        for option in ("", "--hide-private")
    )
    assert [result.id for result in safe] == ["atas/[nome].txt", "atas/[nome].txt (2)"]
    for old, new in zip(whole[0].events, safe[0].events, strict=True):
        assert [(each.person, each.stance) for each in new.voters] == [
            (each.person, each.stance) for each in old.voters
        ]
        assert new.page == old.page == 1 + safe[0].text.count("\f", 0, new.voting.start) == 2
        for quote in (new.voting, new.subject, new.evidence, *new.voters):
            assert safe[0].text[quote.start : quote.end] == quote.text
    assert "à munícipe [nome], residente na [endereço], contribuinte [número]" in safe[0].events[0].evidence.text


def test_votes_keeps_the_offsets_that_tell_votes_apart(run):
    run("extract atas --db votes.db")
    whole, safe = (
        [json.loads(line)["start"] for line in run(f"votes --db votes.db --format jsonl {option}").splitlines()]
        for option in ("", "--hide-private")
    )
    assert whole == safe


def test_warnings_keep_their_codes_and_quote_nothing():
    warnings = [say("struck_text", words="ina Quares"), "/home/x/ana_barroca.pdf: dropped the quote 'ndina Quares'"]
    (safe,) = without_private([Result(id="/home/x/ana_barroca.pdf", text="", warnings=warnings)])
    assert safe.warnings == [say("struck_text", words="…"), "[nome].pdf: dropped the quote '…'"]
    assert safe.warning_codes[0].code == "struck_text"


def test_rulings_hold_outlive_a_new_reading_and_can_be_undone(run):
    run("extract atas --db votes.db")
    archive = Archive("votes.db")
    first, second = archive.keys()

    def published():
        return [result.text for result in archive.without_private(archive.results())]

    before = published()
    shown = archive.rule_privacy("gualdim\nBARROCA", "show", first)
    concealed = archive.rule_privacy("tasquinha", "hide", first)
    archive.store(first, archive.get(first).result, stamp="another model")
    assert sorted("Gualdim Barroca" in text for text in published()) == [False, True]
    assert not any("tasquinha" in text for text in published())
    assert archive.privacy_rulings(second) == [concealed]
    assert shown.document.startswith("ermelinda_tavares.txt@")

    overruled = archive.rule_privacy("Gualdim Barroca", "hide")
    assert not any("Gualdim" in text for text in published())
    for ruling in (overruled, shown, concealed):
        archive.undo_privacy(ruling.id)
    assert published() == before


def test_bad_rulings_are_refused(run):
    run("extract atas --db votes.db")
    archive = Archive("votes.db")
    for words, verdict in [(" - ", "hide"), ("a" * 501, "hide"), ("Barroc", "show"), ("Barroca", "erase")]:
        with pytest.raises(HybridIEError):
            archive.rule_privacy(words, verdict, archive.keys()[0])
    with pytest.raises(NotInArchive):
        archive.rule_privacy("Barroca", "show", "elsewhere.pdf")
    with pytest.raises(NotInArchive):
        archive.undo_privacy(10**30)
    assert archive.privacy_rulings() == []


@pytest.mark.parametrize(("part", "confidence"), [("Homenageada", 1.0), ("Professora de Dança", 0.5)])
def test_a_guest_who_was_taken_for_a_member_is_not_passed_on(part, confidence):
    text = (
        "Presentes os Vereadores Abel Prata, Ana Sá e Rui Lobo. O Presidente convida para a Mesa a "
        f"Sra. Olindina Quaresma – {part}.\nAprovado por unanimidade."
    )

    def quote(words):
        return {"start": text.index(words), "end": text.index(words) + len(words), "text": words}

    names = ("Abel Prata", "Ana Sá", "Rui Lobo", "Olindina Quaresma")
    seats = [Attendee(**quote(name), name=name, status="present", archive_id=name.lower()) for name in names]
    seats[-1].confidence = confidence
    voters = [
        Voter(**quote(name), stance="favor", inferred=True, person=name, archive_id=name.lower()) for name in names
    ]
    vote = Event(voting=quote("Aprovado"), outcome="approved", voters=voters)
    (safe,) = without_private([Result(id="ata", text=text, events=[vote], meeting=Meeting(attendance=seats))])
    assert not leaks(safe.model_dump_json())
    assert [seat.name for seat in safe.meeting.attendance] == list(names[:3])
    assert [voter.person or voter.text for voter in safe.events[0].voters] == [*names[:3], "[nome]"]
