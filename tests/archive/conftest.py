import re

import pytest

from hybrid_ie.archive import Archive
from hybrid_ie.core.document import Quote
from hybrid_ie.core.result import Event, Fact, Meeting, Result, Voter

PEOPLE = {"Ana Sá": ("Ana Maria de Sá", "PS"), "Rui Lobo": ("Rui Pedro Lobo", "PSD/CDS-PP")}
ITEM = re.compile(
    r"Assunto: (?P<subject>[^.]+)\.\s+(?P<evidence>A Câmara\s+(?P<voting>deliberou)\s+(?P<action>\w+)[^.]*\."
    r"(?: Votou contra [^.]+\.)?)"
)


def quote(match, group=0):
    return {"start": match.start(group), "end": match.end(group), "text": match[group]}


def fact(value):
    return Fact(start=0, end=1, text="A", value=value) if value else None


def read_minute(*items, date="2024-03-05", municipality="Vila Serena", number="7", draft=False, edit=str):
    """An invented minute and its result. An item is "subject: what follows the verb"."""
    text = "Ata. Presentes: Ana Sá, Rui Lobo.\n"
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
        municipality=fact(municipality),
        body=fact("Câmara Municipal"),
        date=fact(date),
        number=fact(number),
        draft=fact("minuta" * draft),
    )
    return Result(id="ata.pdf", text=text, events=events, meeting=meeting)


@pytest.fixture
def minute():
    return read_minute


@pytest.fixture
def archive(tmp_path):
    return Archive(tmp_path / "votes.db")


@pytest.fixture(scope="session")
def write_minutes():
    def write(folder, count):
        for number in range(1, count + 1):
            (file := folder / str(2000 + number) / "ata.txt").parent.mkdir(parents=True)
            file.write_text(
                f"CÂMARA MUNICIPAL DE VILA SERENA\n\nATA N.º {number}\n\n"
                f"REUNIÃO ORDINÁRIA DE 5 DE MARÇO DE {2000 + number}\n\n"
                "Estiveram presentes o Presidente Abel Prata e os Vereadores Ana Maria de Sá e Rui Pedro Lobo.\n\n"
                f"1. OBRAS\n\nA Câmara deliberou, por unanimidade, aprovar o projeto da escola n.º {number}.\n\n"
                "2. TAXAS\n\nA Câmara deliberou, por maioria, com o voto contra do Vereador Rui Lobo, aprovar a "
                "tabela de taxas.\n",
                "utf-8",
            )
        return folder

    return write
