"""Each council's votes as CSV and Popolo, and the index for search."""

import json
from collections.abc import Iterator
from io import BytesIO
from itertools import groupby

from hybrid_ie.core.result import Result
from hybrid_ie.output import csv, popolo
from hybrid_ie.output.cells import Record
from hybrid_ie.output.rows import COLUMNS, meeting_rows
from hybrid_ie.site.record.model import Council, Vote
from hybrid_ie.site.writing.site import Site, page


def write_downloads(site: Site) -> None:
    for council in site.councils:
        votes = [vote for sitting in reversed(council.sittings) for vote in sitting.votes]
        csv.write_records([*COLUMNS, "url"], _records(site, votes), table := BytesIO())
        site.folder.write(page(council, "votos.csv"), table.getvalue())
        popolo.write(_results(votes), motions := BytesIO())
        site.folder.write(page(council, "popolo.json"), motions.getvalue())


def write_search(site: Site) -> None:
    entries = [entry for council in site.councils for entry in _searched(site, council)]
    lines = ",\n".join(json.dumps(entry, ensure_ascii=False).replace("<", "\\u003c") for entry in entries)
    site.folder.write("indice.js", f"const SEARCH_INDEX = [\n{lines}\n];\n".encode())
    site.write_page("pesquisa.html", "search.html")


def _records(site: Site, votes: list[Vote]) -> Iterator[Record]:
    for vote in votes:
        url = {"url": site.options.page_url(page(vote))}
        yield from (vars(row) | url for row in meeting_rows(vote.source.file, vote.source.meeting, [vote.event]))


def _results(votes: list[Vote]) -> Iterator[Result]:
    for source, own in groupby(votes, lambda vote: vote.source):
        events = [vote.event for vote in own]
        yield Result(id=source.file, source=source.file, text="", events=events, meeting=source.meeting)


def _searched(site: Site, council: Council) -> Iterator[tuple[str, str, str, str]]:
    """A path, a title, a line under it, and further words that find it."""
    t = site.words

    def about(*parts: str) -> str:
        return " · ".join(filter(None, (*parts, t.council(council) if len(site.councils) > 1 else "")))

    for person in council.people:
        yield page(person), person.name, about(t("member"), *person.parties), ""
    for matter in council.matters:
        if len(matter.votes) > 1:  # or else its one vote is found
            yield page(matter), t.matter(matter), about(t("history"), t.result(matter)), matter.name
    for vote in council.votes:
        labels = [t.outcome(vote) if vote.is_verified else "", t(f"standing.{vote.standing}")]
        title = t.title(vote)
        further = [vote.subject if "…" in title else "", *(matter.name for matter in vote.matters)]
        yield page(vote), title, about(t.date(vote.sitting.date), *labels), " ".join(filter(None, further))
    for sitting in council.sittings:
        yield page(sitting), t.sitting(sitting), about(t.particulars(sitting)), sitting.date or ""
