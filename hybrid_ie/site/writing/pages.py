"""The pages that people read."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from hybrid_ie.output import THEME
from hybrid_ie.site.record.conduct import Conduct, Coverage
from hybrid_ie.site.record.model import Council, Sitting
from hybrid_ie.site.writing.site import LISTS, Site, page, year_page

Item = TypeVar("Item")
_STATIC = ("site.css", "votes.css", "search.js", "icon.svg")


def write_pages(site: Site) -> None:
    for file in (THEME, *(Path(__file__).with_name("static") / name for name in _STATIC)):
        site.folder.write(f"estilo/{file.name}", file.read_bytes())
    for council in site.councils:
        _write_council(site, council)
        for sitting in council.sittings:
            site.write_page(page(sitting), "meeting.html", council, sitting=sitting)
        for vote in council.votes:
            site.write_page(page(vote), "vote.html", council, vote=vote)
        for matter in council.matters:
            site.write_page(page(matter), "matter.html", council, matter=matter)
    if len(site.councils) > 1:
        site.write_page("index.html", "councils.html")
    site.write_page("metodo.html", "method.html")
    site.write_page("dados.html", "data.html")


def _write_council(site: Site, council: Council) -> None:
    coverage, conducts = Coverage(council), [Conduct(person) for person in council.people]
    latest = next((sitting for sitting in council.sittings if sitting.seats), None)
    members = [conduct for conduct in conducts if latest in conduct.sittings]
    for path in [page(council), "index.html"] if len(site.councils) == 1 else [page(council)]:
        site.write_page(path, "council.html", council, coverage=coverage, sitting_members=members)
    lists = {
        "divided": _by_year(coverage.divided, lambda vote: vote.sitting),
        "members": {"": conducts} if conducts else {},
        "meetings": _by_year(council.sittings, lambda sitting: sitting),
        "matters": _by_year(council.matters, lambda matter: matter.votes[-1].sitting),
    }
    for kind, groups in lists.items():
        site.write_page(page(council, LISTS[kind]), "list.html", council, kind=kind, groups=groups)
    for conduct in conducts:
        _write_person(site, conduct)


def _write_person(site: Site, conduct: Conduct) -> None:
    person, parts = conduct.person, defaultdict(list)
    for part in conduct.parts:
        parts[part.vote.sitting].append(part)
    seats = {seat.sitting: seat for seat in person.seats}
    meetings = [(sitting, seats.get(sitting), parts[sitting]) for sitting in conduct.sittings]
    years = _by_year(meetings, lambda meeting: meeting[0])
    site.write_page(page(person), "person.html", person.council, person=person, conduct=conduct, years=years)
    for year in years:
        site.write_page(
            page(person, year_page(year)), "year.html", person.council, person=person, years=years, year=year
        )


def _by_year(items: Iterable[Item], sitting_of: Callable[[Item], Sitting]) -> dict[str, list[Item]]:
    years = defaultdict(list)
    for item in items:
        years[(sitting_of(item).date or "")[:4]].append(item)
    return dict(sorted(years.items(), reverse=True))
