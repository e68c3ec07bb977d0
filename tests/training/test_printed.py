from dataclasses import replace
from random import Random

import pytest

from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.task import Task
from hybrid_ie.corpus.lessons import example_of
from hybrid_ie.corpus.minutes.draft import Mark, write_draft
from hybrid_ie.corpus.minutes.record import true_record
from hybrid_ie.readers import ocr
from hybrid_ie.text.view import View
from hybrid_ie.training.printed import printed_minutes, read_back
from hybrid_ie.training.printed.carrying import carried
from hybrid_ie.training.printed.printer import Layout

VOTE = "A Câmara Municipal deliberou aprovar o orçamento, com o voto contra de Rui Lima."


@pytest.fixture(scope="module")
def draft():
    return write_draft(Random(5), ["plain"], ["plain"])


@pytest.fixture(scope="module")
def vote(draft):
    words = {"BODY": "Câmara Municipal", "VOTING": "deliberou", "VOTER-AGAINST": "Rui Lima"}
    marks = [Mark(VOTE.index(text), VOTE.index(text) + len(text), label) for label, text in words.items()]
    return replace(draft, text=VOTE, marks=marks)


def marked(draft):
    return [draft.text[mark.start : mark.end] for mark in draft.marks]


def test_a_seed_gives_the_same_printed_minutes():
    first, again, other = ([draft.text for draft in printed_minutes(3, 0, seed)] for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("task", ["voting", "meeting"])
def test_spans_and_frames_keep_their_words_over_page_breaks(draft, task):
    def words(draft):
        example, view = example_of(draft, "", Task.load(task)), View(draft.text)
        groups = [example.spans, *([frame.anchor, *frame.links] for frame in example.frames)]
        return [
            [(span.label, view.text[slice(*view.locate(span))].split()) for span in spans if span.label != "MENTION"]
            for spans in groups
        ]

    read = read_back(draft, Layout(leading=45, justified=True, fill="-"))
    assert read.text.count("\f") > 2
    assert words(read) == words(draft)


def test_the_record_and_the_items_are_carried_over(draft):
    def record(draft):
        votes = true_record(draft, "")["votes"]
        items = [draft.text[mark.start :].split()[0] for mark in draft.marks if mark.label == "ITEM"]
        return items, [(draft.text[slice(*vote["at"])].split(), vote["stances"], vote["counts"]) for vote in votes]

    assert all(record(draft))
    assert record(read_back(draft, Layout())) == record(draft)


def test_a_header_never_takes_a_mark(vote):
    layout = Layout(header=("A Câmara Municipal",), page_number="{page}")
    text = f"A Câmara Municipal\n{VOTE}\n1"
    body, *_, header, number = carried(vote, text, layout).marks
    assert (body.start, header.start, number.start) == (text.rindex("Câmara"), 0, len(text) - 1)
    assert header.label == number.label == "FURNITURE"


def test_a_misread_letter_is_kept_and_a_lost_name_drops_the_minute(vote):
    assert marked(carried(vote, VOTE.replace("Lima", "Lirna"), Layout()))[-1] == "Rui Lirna"
    assert carried(vote, VOTE.replace("Rui Lima", ""), Layout()) is None


def test_a_scan_is_read_by_ocr(vote):
    read = read_back(vote, Layout(numbered=0), is_scanned=True)
    assert marked(read)[:3] == marked(vote)


def test_scans_without_the_extra_give_the_install_command(monkeypatch):
    monkeypatch.setattr(ocr, "is_installed", lambda: False)
    with pytest.raises(HybridIEError, match=r"\.\[ocr\]"):
        list(printed_minutes(1, 1, 0))
