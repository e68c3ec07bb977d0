from itertools import permutations

import pytest

from hybrid_ie.archive import Archive

ITEMS = [f"obra número {number} da rua {number * 7}: aprovar o lote {number}" for number in range(12)]
OTHERS = [f"apoio {number} ao clube {number * 3}: indeferir o pedido {number}" for number in range(12)]


def test_a_meeting_counts_once_in_whatever_order_its_copies_come(minute, tmp_path):
    copies = {
        "a draft": minute(*OTHERS, *OTHERS, draft=True, number=None),
        "an excerpt": minute(*ITEMS[:4], edit=lambda text: text + "\f"),
        "docx": minute(*ITEMS, municipality="VILA SERENA"),
        "pdf": minute(*ITEMS, edit=lambda text: text.replace(" o lote", "\no lote") + "\f"),
    }
    for event in copies["docx"].events:
        event.page = None
    for number, order in enumerate(permutations(copies)):
        archive = Archive(tmp_path / f"{number}.db")
        for key in order:
            archive.store(key, copies[key])
        assert [row.file for row in archive.votes()] == ["pdf"] * 12
        assert [summary.duplicate_of for summary in archive.documents()] == ["pdf", "pdf", "pdf", None]
    archive.delete("pdf")
    assert {row.file for row in archive.votes()} == {"docx"}


@pytest.mark.parametrize(
    ("first", "second", "items"),
    [
        ({}, {"date": "2024-03-19"}, ITEMS),
        ({}, {"municipality": "Vila Brava"}, ITEMS),
        ({}, {"number": "8"}, ITEMS),
        ({"number": None}, {"number": None}, OTHERS),
        ({"draft": True}, {"draft": True}, OTHERS),
        ({"date": None}, {"date": None}, ITEMS[1:]),
    ],
)
def test_different_meetings_both_count(archive, minute, first, second, items):
    archive.store("a", minute(*ITEMS, **first))
    archive.store("b", minute(*items, **second))
    assert archive.count() == len(ITEMS) + len(items)


def test_a_copy_with_no_date_is_known_by_its_words(archive, minute):
    archive.store("a", minute(*ITEMS, date=None))
    archive.store("b", minute(*ITEMS, date=None, edit=lambda text: text.replace("\n", "\r\n")))
    assert archive.count() == len(ITEMS)


def test_corrections_outlive_the_file_that_they_were_made_on(archive, minute):
    for key in ("old name", "renamed"):
        archive.store(key, result := minute(*ITEMS))
    archive.remove("old name", result.events[0].voting.start)
    archive.withdraw("old name")
    assert (archive.keys(), archive.count()) == (["renamed"], 11)
    archive.withdraw("renamed")
    assert (archive.count(), archive.documents()[0].unfit_corrections) == (0, 1)
