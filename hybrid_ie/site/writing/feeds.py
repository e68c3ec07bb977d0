"""An Atom feed for each council and each member. A correction brings a vote back to the top."""

import re
from typing import NamedTuple
from uuid import NAMESPACE_URL, uuid5

from hybrid_ie.site.record.model import Ballot, Council, Person, Vote
from hybrid_ie.site.writing.site import Site, page

_LATEST = 100
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class _Entry(NamedTuple):
    identifier: str
    path: str
    updated: str
    title: str
    summary: str


def write_feeds(site: Site) -> None:
    t = site.words
    for council in site.councils:
        votes = sorted(council.votes, key=_updated, reverse=True)[:_LATEST]
        entries = [_entry(site, council, vote, t.outcome(vote) if vote.is_verified else None) for vote in votes]
        _write(site, council, council, t.council(council), entries)
        for person in council.people:
            ballots = sorted(person.ballots, key=lambda ballot: _updated(ballot.vote), reverse=True)[:_LATEST]
            entries = [_entry(site, person, ballot.vote, _stance(site, ballot)) for ballot in ballots]
            _write(site, council, person, f"{person.name} · {t.council(council)}", entries)


def _write(site: Site, council: Council, owner: Council | Person, title: str, entries: list[_Entry]) -> None:
    path = page(owner, "feed.xml")
    updated = entries[0].updated if entries else council.sittings[0].date or "1970-01-01"
    feed = site.render(
        path, "feed.xml", owner=owner, identifier=_urn(path), title=title, updated=updated, entries=entries
    )
    site.folder.write(path, _NOT_IN_XML.sub("", feed).encode())


def _entry(site: Site, owner: Council | Person, vote: Vote, label: str | None) -> _Entry:
    t = site.words
    summary = [
        f"{t.sitting(vote.sitting)}.",
        t.decision(vote),
        *([t.remarks(vote), t(f"standingMeans.{vote.standing}")] if vote.is_verified else []),
        t("changedSince") if vote.notices else "",
    ]
    title = f"{label or t('standing.unverified')}: {t.title(vote)}"
    identifier = _urn(f"{owner.address}/{vote.address}")
    return _Entry(identifier, page(vote), _updated(vote), title, " ".join(filter(None, summary)))


def _stance(site: Site, ballot: Ballot) -> str:
    t = site.words
    notes = [t("stanceOn", t.object_of_stances(ballot.vote))]
    if ballot.inferred:
        notes.append(t("inferredOn", ballot.ground) if ballot.ground else t("inferred"))
    return f"{t(ballot.stance)} ({'; '.join(notes)})"


def _updated(vote: Vote) -> str:
    return vote.notices[-1].date if vote.notices else vote.sitting.date or vote.since


def _urn(path: str) -> str:
    """The same wherever the site is served."""
    return uuid5(NAMESPACE_URL, f"hybrid-ie:{path}").urn
