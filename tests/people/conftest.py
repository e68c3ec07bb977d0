import re

import pytest

from hybrid_ie.core.document import Document, Span
from hybrid_ie.core.result import Result
from hybrid_ie.record.events import assemble_events
from hybrid_ie.record.meeting.reading import add_meeting
from hybrid_ie.record.people.step import add_people
from hybrid_ie.text.passages import cut_passages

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


@pytest.fixture
def link():
    """Run the steps after the members on a text whose spans are marked: "[V deliberou]"."""

    def run(marked, roster=None, confidence=1.0):
        text, spans = "", []
        for before, label, words in re.findall(r"([^[]*)(?:\[(\S+) ([^]]+)\])?", marked):
            text += before
            if label:
                place = {"start": len(text), "end": len(text) + len(words), "text": words}
                spans.append(Span(**place, label=LABELS[label], confidence=confidence))
            text += words
        passages = cut_passages(Document(id="ata", text=text))
        result = Result(id="ata", text=text, spans=spans, events=assemble_events(passages, spans))
        as_written = [[(v.start, v.end, v.text, v.stance) for v in event.voters] for event in result.events]
        add_meeting(result, passages)
        add_people(result, passages, roster)
        for event, written in zip(result.events, as_written, strict=True):
            assert [(v.start, v.end, v.text, v.stance) for v in event.voters if not v.inferred] == written
            for voter in event.voters:
                assert voter.inferred == (voter.ground is not None)
                assert all(text[quote.start : quote.end] == quote.text for quote in (voter, voter.ground) if quote)
        return result

    return run
