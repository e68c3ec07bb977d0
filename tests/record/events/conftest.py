"""Events from marked text, with no model and no outline.

A span is written "[LABEL words]", and the default linker gives the frames. After the label may come:

    :approved  its kind            @2   it is linked to the second voting word
    ~0.4       its score           =3   its share
    !          members disagree    ?    it was left out, though there was a case for it

"§" starts an agenda item, and "¤" a line that the outline takes for page furniture.
"""

import re
from itertools import pairwise

import pytest

from hybrid_ie.core.document import Document, Span
from hybrid_ie.core.frame import Link
from hybrid_ie.core.task import Task
from hybrid_ie.members.linker import link_spans
from hybrid_ie.record.events import assemble_events
from hybrid_ie.text.outline import PARTS, Sentence, sentence_places
from hybrid_ie.text.passages import Passage
from hybrid_ie.text.view import View

SHORT = {
    "V": "VOTING",
    "S": "SUBJECT",
    "+": "VOTER-FAVOR",
    "-": "VOTER-AGAINST",
    "0": "VOTER-ABSTENTION",
    "X": "VOTER-ABSENT",
    "#+": "COUNT-FAVOR",
    "#-": "COUNT-AGAINST",
    "#0": "COUNT-ABSTENTION",
}
MARKUP = re.compile(
    r"\[(?P<label>[A-Z0#+-]+)(?::(?P<kind>\w+))?(?:@(?P<vote>\d))?(?:~(?P<score>[\d.]+))?(?:=(?P<share>\d+))?"
    r"(?P<doubt>[!?]?) (?P<words>[^]]*)\]|(?P<sign>[§¤])|[^[§¤]+"
)
TASK = Task.load()


def read_markup(marked):
    text, spans, signs = "", [], {"§": [0], "¤": []}
    for found in MARKUP.finditer(marked):
        if found["sign"]:
            signs[found["sign"]].append(len(text))
        elif found["label"]:
            span = Span(
                label=SHORT.get(found["label"], found["label"]),
                start=len(text),
                end=len(text) + len(found["words"]),
                text=found["words"],
                kind=found["kind"],
                confidence=float(found["score"] or 1),
                doubts=["members_disagree"] * (found["doubt"] == "!"),
            )
            spans.append((span, found))
            text += found["words"]
        else:
            text += found[0]
    return text, spans, signs


def passages_of(text, signs):
    document, view = Document(id="", text=text), View(text)
    items, furniture = (
        [view.locate(Span(label="", start=at, end=at + 1, text=text[at]))[0] for at in signs[sign]] for sign in "§¤"
    )
    sentences = [
        Sentence(start, end, **dict.fromkeys(PARTS, 0.0) | {"furniture": float(start in furniture), "result": 1.0})
        for start, end in sentence_places(view.text)
    ]
    return [
        Passage(document, view, start, end, ((start, end),), [s for s in sentences if start <= s.start < end])
        for start, end in pairwise([*items, len(view.text)])
    ]


@pytest.fixture
def events():
    def assemble(marked):
        text, spans, signs = read_markup(marked)
        passages = passages_of(text, signs)
        frames = link_spans([span for span, found in spans if not found["vote"]], passages, TASK)
        for span, found in spans:
            if found["vote"]:
                frame = frames[int(found["vote"]) - 1]
                link = Link(**dict(span), score=span.confidence, share=found["share"])
                (frame.disputed if found["doubt"] == "?" else frame.links).append(link)
                frame.links.sort(key=lambda link: link.start)
        return assemble_events(passages, frames)

    return assemble
