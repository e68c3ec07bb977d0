import re
from itertools import pairwise

import pytest

from hybrid_ie.core.document import Document, Quote, Span
from hybrid_ie.core.result import Attendee, Fact, Meeting, Movement, Result
from hybrid_ie.core.task import Task
from hybrid_ie.members.linker import link_spans
from hybrid_ie.portuguese.roles import CAMARA
from hybrid_ie.record.events import assemble_events
from hybrid_ie.record.step import add_people
from hybrid_ie.text.passages import Passage
from hybrid_ie.text.view import View

LABELS = {
    "V": "VOTING",
    "S": "SUBJECT",
    "U": "COUNTING-UNANIMITY",
    "M": "COUNTING-MAJORITY",
    "+": "VOTER-FAVOR",
    "-": "VOTER-AGAINST",
    "0": "VOTER-ABSTENTION",
    "x": "VOTER-ABSENT",
    "#+": "COUNT-FAVOR",
    "#-": "COUNT-AGAINST",
    "#0": "COUNT-ABSTENTION",
}
ATTENDS = {"P": "present", "A": "absent"}
MOVES = {"<": "leaves", ">": "arrives"}
ITEM = re.compile(r"^(?:\d+\.|ponto \d+) ", re.M | re.I)
TASK = Task.load()


def fact(value):
    return Fact(start=0, end=0, text=value, value=value) if value else None


def attendee(label, place):
    """The label is "P" or "A", then the party, the role and who is replaced, parted by colons."""
    status, party, role, replaces = (*label.replace("_", " ").split(":"), "", "", "")[:4]
    facts = {"party": fact(party), "role": fact(role), "replaces": fact(replaces)}
    return Attendee(**place, name=place["text"], status=ATTENDS[status], **facts)


def numbered_items(text):
    """Cut by their numbers, so that no test here depends on the outline."""
    document, view = Document(id="ata", text=text), View(text)
    edges = sorted({0, *(found.start() for found in ITEM.finditer(view.text)), len(view.text)})
    return [Passage(document, view, *place, (place,)) for place in pairwise(edges)]


@pytest.fixture
def link():
    """Run the steps after the models on a text whose spans are marked: "[V deliberou]", "[P:PS Ana Reis]"."""

    def run(marked, roster=None, confidence=1.0, kind=None, body=CAMARA, brazilian=False):
        text, spans = "", []
        known = {"body": fact(body), "date": fact("2023-03-28"), "municipality": fact("Vale do Sobro")}
        meeting = Meeting(**known, brazilian=brazilian)
        for before, label, words in re.findall(r"([^[]*)(?:\[(\S+) ([^]]+)\])?", marked):
            text += before
            place = {"start": len(text), "end": len(text) + len(words), "text": words}
            if label in LABELS:
                spans.append(Span(**place, label=LABELS[label], confidence=confidence))
            elif label in MOVES:
                meeting.movements.append(Movement(**place, direction=MOVES[label]))
            elif label == "B":
                meeting.blanket = Quote(**place)
            elif label:
                meeting.attendance.append(attendee(label, place))
            text += words
        passages = numbered_items(text)
        events = assemble_events(passages, link_spans(spans, passages, TASK))
        result = Result(id="ata", text=text, spans=spans, events=events, meeting=meeting)
        for event in result.events:
            event.kind = kind or event.kind
        as_written = [[(v.start, v.end, v.text, v.stance) for v in event.voters] for event in result.events]
        add_people(result, passages, roster)
        for event, written in zip(result.events, as_written, strict=True):
            assert [(v.start, v.end, v.text, v.stance) for v in event.voters if not v.inferred] == written
            for voter in event.voters:
                assert voter.inferred == (voter.ground is not None)
                assert all(text[quote.start : quote.end] == quote.text for quote in (voter, voter.ground) if quote)
        return result

    return run
