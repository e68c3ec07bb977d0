"""What a person should be told of an archive, in sentences."""

from collections.abc import Iterable, Iterator

from hybrid_ie.archive.councils.records import CONTRADICTIONS
from hybrid_ie.archive.queries.query import VoteQuery
from hybrid_ie.archive.records import DocumentSummary
from hybrid_ie.archive.store import Archive
from hybrid_ie.core.messages import reworded, say


def remarks(summaries: Iterable[DocumentSummary]) -> Iterator[str]:
    """A line for each document that is left out, incomplete or in need of a second look."""
    for summary in summaries:
        if summary.duplicate_of:
            yield f"left out: {summary.key} says the same as {summary.duplicate_of}"
        elif elsewhere := summary.events - summary.counted:
            yield f"left out: {elsewhere} of the {summary.events} votes of {summary.key}, counted from other documents"
        if summary.status != "ok":
            yield f"{summary.status}, and tried again on the next run: {summary.key}"
        if doubts := [doubt.replace("_", " ") for doubt in summary.doubts if doubt in CONTRADICTIONS]:
            yield f"to review ({', '.join(doubts)}): {summary.key}"
        if summary.unfit_corrections:
            yield f"corrections that no longer fit: {summary.unfit_corrections} in {summary.key}; see hybrid-ie serve"


def removal(key: str, corrections: int) -> str:
    lost = f", with {corrections} correction{'s' * (corrections > 1)} that no other document shows" * bool(corrections)
    return f"removed{lost} (hybrid-ie archive restore brings it back): {key}"


def caveats(archive: Archive, query: VoteQuery) -> Iterator[str]:
    """Why the answer to a query may not be the whole story."""
    if not any(archive.results(query, limit=1)):
        yield say("nothing_matches")
    elif query.voter:
        people = [total for total in archive.totals(query) if total.resolved]
        if len(people) > 1:
            names = "; ".join(f"{person.name} ({person.municipality or '?'})" for person in people[:5])
            yield say("name_fits_several", count=len(people), names=names + "; …" * (len(people) > 5))
    yield from _gaps(archive, query)


def attendance_caveats(archive: Archive, query: VoteQuery) -> Iterator[str]:
    if not archive.attendance(query, sources=False):
        yield say("nobody_attended")
    if unlisted := sum(not meeting.present for meeting in archive.meetings(query)):
        yield say("meetings_without_list", count=unlisted)
    yield from _gaps(archive, query)


def row_caveats(archive: Archive) -> Iterator[str]:
    """Why a table with a row for each person may have one too many, or too few."""
    if doubtful := sum(bool(person.doubts) for person in archive.people()):
        yield _with_hint(say("doubtful_people", count=doubtful), "hybrid-ie people shows which")
    if misread := archive.gaps().misread_voters:
        yield say("voters_who_are_nobody", count=misread)


def _gaps(archive: Archive, query: VoteQuery) -> Iterator[str]:
    gaps = archive.gaps()
    if gaps.incomplete:
        yield _with_hint(say("incomplete_documents", count=gaps.incomplete), "--documents lists them")
    if gaps.unfit_corrections:
        yield _with_hint(say("unfit_corrections", count=gaps.unfit_corrections), "--documents shows where")
    if gaps.doubtful_meetings:
        yield _with_hint(say("doubtful_meetings", count=gaps.doubtful_meetings), "--documents shows which")
    if gaps.undated and (query.since or query.until):
        yield say("undated_documents", count=gaps.undated)


def _with_hint(caveat: str, hint: str) -> str:
    """A hint is for the command line, so it is no part of the code's wording."""
    return reworded(caveat, f"{caveat}; {hint}")
