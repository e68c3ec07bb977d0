"""Invented minutes with attendance lists. The models' part is done by hand, and every step after it is the real one."""

import re
from datetime import date, timedelta

import pytest

from hybrid_ie.core.document import Document, Quote
from hybrid_ie.core.result import Attendee, Event, Fact, Meeting, Result, Voter
from hybrid_ie.record.step import add_people
from hybrid_ie.text.passages import cut_passages

BENCH = ["Abel Prata (PS)", "Ana Sá (PS)", "Dulce Faria (PS)", "Rui Lobo (PSD)", "Gaspar Seixas (PSD)"]
LINE = re.compile(r"(?P<absent>-)?(?P<name>[^(]+?)(?: \((?P<party>[A-Z]+)\))?(?P<aside> \(\w+\))?")


class Writer:
    text = ""

    def put(self, words, before=""):
        start = len(self.text) + len(before)
        self.text += before + words
        return {"start": start, "end": len(self.text), "text": words}

    def fact(self, value, before):
        return Fact(**self.put(value, before), value=value) if value else None


def write_minute(
    number, members=BENCH, *, against=(), day=None, town="Vila Serena", body="Câmara Municipal", roster=None
):
    """A member is "Name (PARTY)", after a dash if absent, and the first chairs. Meetings are a fortnight apart.

    Its first vote is unanimous. If anyone is `against`, there is a second.
    """
    page = Writer()
    meeting = Meeting(
        number=page.fact(str(number), "Ata n.º "),
        body=page.fact(body, " da "),
        municipality=page.fact(town, " de "),
        date=page.fact(day or str(date(2022, 1, 4) + timedelta(14 * number)), ", em "),
    )
    for at, line in enumerate(map(LINE.fullmatch, members)):
        role = page.fact("Vereador" if at else "Presidente", "\n")
        name, status = page.put(line["name"], ": "), "absent" if line["absent"] else "present"
        page.text += line["aside"] or ""
        party = page.fact(line["party"], ", do ")
        meeting.attendance.append(Attendee(**name, name=line["name"], status=status, party=party, role=role))
    events = [_vote(page, f"a obra n.º {number}", ())]
    events += [_vote(page, f"a taxa n.º {number}", against)] if against else []
    result = Result(id=f"{number}.txt", text=page.text + "\n", events=events, meeting=meeting)
    add_people(result, cut_passages(Document(id="ata", text=result.text)), roster)
    return result


def _vote(page, subject, against):
    start = page.put("A Câmara", ".\n\n")["start"]
    voting = page.put("deliberou", " ")
    subject = page.put(subject, " por maioria aprovar " if against else " por unanimidade aprovar ")
    voters = [Voter(**page.put(name, ", com o voto contra de "), stance="against") for name in against]
    evidence = Quote(start=start, end=len(page.text), text=page.text[start:])
    told = {"outcome": "approved", "carried": True, "counting": "majority" if against else "unanimity"}
    return Event(voting=voting, subject=subject, evidence=evidence, voters=voters, **told)


@pytest.fixture(scope="session")
def sitting():
    return write_minute


@pytest.fixture(scope="session")
def bench():
    """The usual five, with some of them, by first name, written otherwise."""
    return lambda **changes: [changes.get(each.split()[0], each) for each in BENCH]


@pytest.fixture
def fill(archive):
    def fill(*results):
        for result in results:
            archive.store(result.id, result)
        return archive

    return fill
