import shutil
from itertools import permutations
from pathlib import Path

import pytest

from hybrid_ie import HybridIEError
from hybrid_ie.archive import Archive

ITEMS = [f"obra número {number} da rua {number * 7}: aprovar o lote {number}" for number in range(12)]
OTHERS = [f"apoio {number} ao clube {number * 3}: indeferir o pedido {number}" for number in range(12)]
REWORDED = [f"execução das obras número {number}, rua {number * 7}: autorizar" for number in range(12)]


def store(archive, *results):
    for key, result in zip("abcdef", results, strict=False):
        archive.store(key, result)
    return archive.count()


def misread(result, **values):
    for name, value in values.items():
        setattr(result.meeting, name, value and getattr(result.meeting, name).model_copy(update={"value": value}))
    return result


def test_each_vote_counts_once_in_whatever_order_the_documents_come(minute, tmp_path):
    copies = {
        "a draft": minute(*REWORDED[:5], OTHERS[0], draft=True, number=None),
        "an excerpt": minute(*ITEMS[2:4], edit=lambda text: text + "\f"),
        "docx": minute(*ITEMS[:6], municipality="VILA SERENA"),
        "pdf": minute(*ITEMS[:6], edit=lambda text: text.replace(" o lote", "\no lote") + "\f"),
    }
    for event in copies["docx"].events:
        event.page = None
    for number, order in enumerate(permutations(copies)):
        archive = Archive(tmp_path / f"{number}.db")
        for key in order:
            archive.store(key, copies[key])
        assert [row.file for row in archive.votes()] == ["a draft"] + ["pdf"] * 6
        assert [summary.duplicate_of for summary in archive.documents()] == [None, "pdf", "pdf", None]
        assert archive.count_meetings() == 1
    assert {row.meeting for row in archive.votes()} == {"7"}
    archive.delete("pdf")
    assert [row.file for row in archive.votes()] == ["a draft"] + ["docx"] * 6


@pytest.mark.parametrize(("folder", "votes"), [("draft-and-agenda", 2), ("one-draft-an-item", 3)])
def test_a_document_of_the_same_meeting_that_says_something_else_is_no_copy(run, tmp_path, folder, votes):
    shutil.copytree(Path(__file__).parent / "copies" / folder, tmp_path / "atas")
    assert f"votes {votes}," in run("extract atas")
    assert not any(each["duplicate_of"] for each in run("votes --documents --format jsonl"))


@pytest.mark.parametrize("number", ["7", None])
def test_a_certificate_of_one_item_takes_only_that_vote_from_a_draft(archive, minute, number):
    assert store(archive, minute(*ITEMS[:8], draft=True), minute(REWORDED[3], number=number)) == 8
    assert [summary.counted for summary in archive.documents()] == [7, 1]


@pytest.mark.parametrize("draft", [True, False])
@pytest.mark.parametrize("subjects", [("apoio ao clube de xadrez", "apoio ao clube de remo"), ("pedido", "pedido")])
def test_documents_of_one_item_each_all_count_though_their_formulas_are_the_same(archive, minute, draft, subjects):
    def item(subject, heading):
        return minute(
            f"{subject}: aprovar",
            "minuta: aprovar",
            draft=draft,
            edit=lambda text: text.replace("Assunto", f"{heading}\nAssunto", 1),
        )

    assert store(archive, *map(item, subjects, ["Ponto 1, de Abel Prata", "Ponto 2, de Olga Tavira"])) == 4
    assert archive.count_meetings() == 1


@pytest.mark.parametrize(
    ("first", "second", "items"),
    [
        ({}, {"date": "2024-03-19", "number": "8"}, ITEMS),
        ({}, {"date": "2025-03-05"}, ITEMS),
        ({"number": None}, {"date": "2024-03-19", "number": None}, ITEMS),
        ({}, {"municipality": "Vila Brava"}, ITEMS),
        ({}, {"number": "8"}, ITEMS),
        ({"number": None}, {"number": None}, OTHERS),
        ({"draft": True}, {"draft": True}, OTHERS),
        ({"draft": True}, {}, OTHERS),
    ],
)
def test_different_votes_all_count(archive, minute, first, second, items):
    assert store(archive, minute(*ITEMS, **first), minute(*items, **second)) == len(ITEMS) + len(items)


def test_a_second_reading_counts_though_its_minute_gives_the_date_of_the_first(archive, minute):
    second = minute(
        *ITEMS, number=None, date="2024-03-19", edit=lambda text: text.replace("\n", " Lida a ata de 2024-03-05.\n", 1)
    )
    assert store(archive, minute(*ITEMS, number=None), second) == 24


def test_two_meetings_of_one_day_both_count_though_their_numbers_were_misread_alike(archive, minute):
    assert store(archive, *(misread(minute(*ITEMS, number=each), number="3") for each in ("3.600", "3.601"))) == 24
    assert archive.count_meetings() == 2


@pytest.mark.parametrize("items", [ITEMS, ITEMS[:1]], ids=["long", "short"])
@pytest.mark.parametrize("stamp", ["", "Assinado em 2024-04-01\n"], ids=["plain", "stamped"])
@pytest.mark.parametrize("fault", [{"date": "2000-03-05"}, {"date": None}, {"municipality": "Lisboa"}, {"number": "9"}])
def test_a_copy_is_known_though_a_fact_was_misread(archive, minute, items, stamp, fault):
    number = "7" if "number" in fault else None
    copy = misread(minute(*items, number=number, edit=lambda text: stamp + text), **fault)
    assert store(archive, minute(*items, number=number), copy) == len(items)
    assert archive.count_meetings() == 1


def test_a_minute_issued_again_with_one_vote_put_right_counts_once(archive, minute):
    assert store(archive, *(minute(f"obra: aprovar, com o voto contra {name}") for name in ("Ana Sá", "Rui Lobo"))) == 1


def test_a_removed_vote_does_not_come_back_from_a_draft_in_other_words(archive, minute):
    store(archive, final := minute(*ITEMS[:2]), minute(*REWORDED[:2], draft=True))
    archive.remove("a", final.events[0].voting.start)
    assert archive.count() == 1
    assert [summary.unfit_corrections for summary in archive.documents()] == [0, 0]


def test_a_person_overrules_either_way_and_it_outlives_a_change_of_path(archive, minute):
    draft, final, unlike = minute(*REWORDED[:2], draft=True), minute(*ITEMS[:2]), minute(*OTHERS[:3], number="8")
    assert store(archive, draft, final, unlike) == 5
    assert archive.overrule("a", "apart").summary.counted == 2
    assert archive.overrule("c", "copy", "b").summary.duplicate_of == "b"
    archive.store("renamed", draft)
    archive.delete("a")
    assert archive.count() == 4
    archive.delete("b")
    assert archive.count() == 5
    archive.restore("b")
    assert archive.overrule("b", "copy", "c").summary.counted == 0
    assert archive.get("c").summary.counted == 3
    for key in ("b", "renamed"):
        archive.overrule(key, "auto")
    assert (archive.count(), archive.count_meetings()) == (5, 2)
    assert not any(summary.overruled for summary in archive.documents())
    with pytest.raises(HybridIEError, match="two different"):
        archive.overrule("b", "copy", "b")


def test_overruling_from_the_command_line(run):
    run("extract 2001 2002")
    assert "Votes in the archive: 2" in run("archive copy 2002/ata.txt 2001/ata.txt")
    assert "Votes in the archive: 4" in run("archive auto 2002/ata.txt")
    assert "no such document" in run("archive apart 2003/ata.txt", status=2)
