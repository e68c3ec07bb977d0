import io
import json

import pytest

from hybrid_ie.archive import StaleReading, VoteQuery
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.result import Result
from hybrid_ie.output import write_results

BUDGET, FEES = "Orçamento: aprovar por unanimidade", "Taxas: aprovar. Votou contra Rui Lobo"


@pytest.fixture
def march(minute):
    return minute(BUDGET, FEES)


@pytest.fixture
def april(minute):
    return minute("Piscina: aprovar por unanimidade", FEES, date="2024-04-02", number="8")


@pytest.fixture
def book(archive, bound, march, april):
    archive.store("livro", book := bound(march, april))
    return book


def record(archive):
    return sorted({(row.date, row.subject, row.checked or "") for row in archive.votes()})


def test_each_meeting_of_a_file_counts_with_its_own_facts(archive, book):
    (summary,) = archive.documents()
    assert (archive.count_meetings(), summary.meetings, summary.counted, summary.date) == (2, 2, 4, "2024-03-05")
    assert archive.get("livro").result.model_dump(exclude={"id", "source"}) == book.model_dump(exclude={"id", "source"})
    rows = list(archive.votes(VoteQuery(since="2024-04")))
    assert {(row.meeting, row.start) for row in rows} == {("8", event.voting.start) for event in book.events[2:]}


def test_exports_name_the_same_meetings_from_the_file_and_from_the_archive(archive, book):
    def events(results):
        write_results(results, "popolo", written := io.BytesIO())
        return json.loads(written.getvalue())["events"]

    direct = events([book.model_copy(update={"source": "livro"})])
    assert sorted(event["start_date"] for event in direct) == ["2024-03-05", "2024-04-02"]
    assert events(archive.results()) == direct


def test_a_meeting_that_also_has_a_file_of_its_own_counts_once_and_shares_corrections(archive, book, april):
    archive.store("abril", april)
    archive.confirm("livro", book.events[2].voting.start)
    assert (archive.count_meetings(), archive.count()) == (2, 4)
    assert [event.checked for event in archive.get("abril").result.events] == ["confirmed", None]
    stored = archive.get("livro")
    assert stored.summary.duplicate_of is None
    assert [(vote.at, vote.at_there) for vote in stored.left_out] == [
        (mine.voting.start, theirs.voting.start) for mine, theirs in zip(book.events[2:], april.events, strict=True)
    ]
    archive.overrule("livro", "apart", "abril")
    assert archive.count() == 6
    archive.overrule("livro", "auto")
    assert archive.count() == 4


def test_corrections_are_made_and_undone_in_the_right_meeting(archive, book):
    before, revision = record(archive), archive.get("livro").revision
    archive.confirm("livro", book.events[0].voting.start)
    vote = book.events[3].model_copy(update={"outcome": "rejected"})
    with pytest.raises(StaleReading):
        archive.replace("livro", vote.voting.start, vote, revision=revision)
    stored = archive.replace("livro", vote.voting.start, vote)
    assert (stored.corrections[1].after.voting, stored.result.events[3].meeting) == (vote.voting, 1)
    assert ("2024-04-02", "Taxas", "corrected") in record(archive)
    assert [each.kind for each in archive.undo("livro").corrections] == ["confirm"]
    archive.undo("livro")
    assert record(archive) == before
    archive.remove("livro", vote.voting.start)
    archive.add("livro", vote)
    assert ("2024-04-02", "Taxas", "added") in record(archive)


def test_a_voter_cannot_be_quoted_from_another_meeting(archive, book):
    vote = book.events[3].model_copy(update={"voters": book.events[1].voters})
    with pytest.raises(HybridIEError, match="this vote's meeting"):
        archive.replace("livro", vote.voting.start, vote)


def test_a_correction_outlives_another_parting_of_the_same_text(archive, bound, march, april):
    book = bound(march, april)
    as_one = Result.model_validate(book.model_dump(exclude={"meetings"}))
    archive.store("livro", as_one)
    archive.confirm("livro", book.events[3].voting.start)
    for result, day in ((book, "2024-04-02"), (as_one, "2024-03-05")):
        archive.store("livro", result)
        assert [vote for vote in record(archive) if vote[2]] == [(day, "Taxas", "confirmed")]
        assert archive.count_meetings() == len(result.meetings)


def test_a_correction_follows_its_meeting_into_a_longer_book(archive, book, bound, minute, march, april):
    archive.confirm("livro", book.events[3].voting.start)
    archive.store("livro", bound(minute(FEES, date="2024-02-06", number="6"), march, april))
    assert [vote for vote in record(archive) if vote[2]] == [("2024-04-02", "Taxas", "confirmed")]
    assert (archive.count_meetings(), archive.count(), archive.gaps().unfit_corrections) == (3, 5, 0)


def test_a_file_is_deleted_restored_and_purged_whole(archive, book):
    archive.delete("livro")
    assert (archive.count_meetings(), archive.count(), len(archive.deleted())) == (0, 0, 1)
    archive.restore("livro")
    assert (archive.count_meetings(), archive.count()) == (2, 4)
    archive.delete("livro")
    assert (archive.purge(), archive.deleted()) == (1, [])


def test_what_is_no_minute_is_listed_but_is_no_meeting_until_a_person_adds_a_vote(archive, march):
    archive.store("lista", Result(id="lista", text=march.text, is_minute=False))
    assert (archive.count_meetings(), [each.is_minute for each in archive.documents()]) == (0, [False])
    archive.add("lista", march.events[0])
    assert (archive.count_meetings(), archive.count()) == (1, 1)
