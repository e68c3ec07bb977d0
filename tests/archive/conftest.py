import json
import re

import pytest

from hybrid_ie.archive import Archive
from hybrid_ie.archive.holdings.stretches import shifted
from hybrid_ie.cli import main
from hybrid_ie.core.document import Quote
from hybrid_ie.core.result import Event, Fact, Meeting, Result, Voter

PEOPLE = {"Ana Sá": ("Ana Maria de Sá", "PS"), "Rui Lobo": ("Rui Pedro Lobo", "PSD/CDS-PP")}
ITEM = re.compile(
    r"Assunto: (?P<subject>[^.]+)\.\s+(?P<evidence>A Câmara\s+(?P<voting>deliberou)\s+(?P<action>\w+)[^.]*\."
    r"(?: Votou contra [^.]+\.)?)"
)


def quote(match, group=0):
    return {"start": match.start(group), "end": match.end(group), "text": match[group]}


def fact(text, value):
    found = value and re.search(rf"\b{re.escape(value)}\b", text)
    return Fact(**quote(found), value=value) if found else None


def read_minute(*items, date="2024-03-05", municipality="Vila Serena", number="7", draft=False, edit=str):
    """An invented minute and its result. An item is "subject: what follows the verb"."""
    title = f"{'Minuta da ata' if draft else 'Ata'} {number or ''} da Câmara Municipal, {municipality or ''}"
    text = f"{title}, {date or ''}. Presentes: Ana Sá, Rui Lobo.\n"
    text = edit(text + "".join("Assunto: {}. A Câmara deliberou {}.\n".format(*item.split(": ")) for item in items))
    events = []
    for item in ITEM.finditer(text):
        against = re.compile(r"(?<=contra )[^.,]+").finditer(text, *item.span("evidence"))
        voters = [Voter(**quote(name), stance="against") for name in against]
        if unanimous := re.compile("por unanimidade").search(text, *item.span()):
            ground = Quote(**quote(unanimous))
            names = [re.search(name, text) for name in PEOPLE]
            voters = [Voter(**quote(name), stance="favor", inferred=True, ground=ground) for name in names]
        for voter in voters:
            voter.person, voter.party = PEOPLE.get(voter.text, (None, None))
        events.append(
            Event(
                **{part: quote(item, part) for part in ("voting", "subject", "action", "evidence")},
                outcome="rejected" if item["action"] in ("indeferir", "rejeitar") else "approved",
                counting="unanimity" if unanimous else None,
                voters=voters,
                review=["unknown_person"] if any(voter.person is None for voter in voters) else [],
                page=1 + text.count("\f", 0, item.start("voting")),
            )
        )
    meeting = Meeting(
        municipality=fact(text, municipality),
        body=fact(text, "Câmara Municipal"),
        date=fact(text, date),
        number=fact(text, number),
        draft=fact(text, "Minuta"),
    )
    return Result(id="ata.pdf", text=text, events=events, meeting=meeting)


def bind(*minutes):
    """One file that holds these minutes."""
    text, events, meetings = "", [], []
    for each in minutes:
        events += shifted(each.events, len(text))
        meetings.append(shifted(each.meeting, len(text)))
        text += each.text
    return Result(id="livro.pdf", text=text, events=events, meetings=meetings)


@pytest.fixture(scope="session")
def bound():
    return bind


@pytest.fixture(scope="session")
def minute():
    return read_minute


@pytest.fixture
def archive(tmp_path):
    return Archive(tmp_path / "votes.db")


@pytest.fixture
def run(capsys, tmp_path, monkeypatch, write_minutes, without_weights):
    """Runs a command on the archive `votes.db`, in a folder of two minutes."""
    monkeypatch.chdir(write_minutes(tmp_path, 2))

    def run(command, status=0):
        assert main([*command.split(), "--db", "votes.db"]) == status
        out, err = capsys.readouterr()
        return [json.loads(line) for line in out.splitlines()] if "--format jsonl" in command else out + err

    return run


@pytest.fixture(scope="session")
def write_minutes():
    def write(folder, count):
        for number in range(1, count + 1):
            (file := folder / str(2000 + number) / "ata.txt").parent.mkdir(parents=True)
            file.write_text(
                f"CÂMARA MUNICIPAL DE VILA SERENA\n\nATA N.º {number}\n\n"
                f"REUNIÃO ORDINÁRIA DE 5 DE MARÇO DE {2000 + number}\n\n"
                "Presenças:\nPresidente: Abel Prata\nVereadora: Ana Maria de Sá\nVereador: Rui Pedro Lobo\n\n"
                f"1. OBRAS\n\nA Câmara deliberou, por unanimidade, aprovar o projeto da escola n.º {number}.\n\n"
                "2. TAXAS\n\nA Câmara deliberou, por maioria, com o voto contra do Vereador Rui Lobo, aprovar a "
                "tabela de taxas.\n",
                "utf-8",
            )
        return folder

    return write
