"""Compare each vote with what was last published of it, and keep a note of every change."""

from hybrid_ie.site.continuity.ledger import Aspect, Change, Claims, Finding, Ledger
from hybrid_ie.site.record.model import Council, Notice, Vote
from hybrid_ie.site.record.origin import digest, is_same


def note_changes(councils: list[Council], ledger: Ledger, today: str) -> None:
    people = {person.address: person for council in councils for person in council.people}
    for vote in (vote for council in councils for vote in council.votes):
        entry, claims = ledger.entries[vote.address], _claims(vote)
        if entry.claims and (change := _change(entry.claims, claims, ledger, today)).aspects:
            entry.changes.append(change)
        if not vote.is_verified:
            entry.changes = [Change(date=change.date, aspects=change.aspects) for change in entry.changes]
        entry.claims, entry.meeting = claims, vote.sitting.address
        vote.since = entry.since = entry.since or today
        for change in entry.changes:
            moved = [(people.get(ledger.present(address)), stances) for address, stances in change.ballots.items()]
            ballots = [(person, *stances) for person, stances in moved if person]
            vote.notices.append(Notice(change.date, change.aspects, change.outcome, ballots))


def _claims(vote: Vote) -> Claims:
    event = vote.event
    groups = sorted((each.stance, each.party or "", each.count or 0) for each in vote.ballots if not each.person)
    finding = Finding(
        outcome=event.outcome,
        carried=event.carried,
        action=vote.origin.action,
        counting=event.counting,
        counts=event.counts,
        ballots={ballot.person.address: ballot.stance for ballot in vote.ballots if ballot.person},
        groups=digest(groups),
    )
    return Claims(
        date=vote.sitting.date,
        kind=event.kind,
        matter=digest(event.matter and event.matter.value),
        subject=vote.origin.subject,
        finding=finding if vote.is_verified else None,
        is_corrected=event.checked == "corrected",
    )


def _change(was: Claims, now: Claims, ledger: Ledger, today: str) -> Change:
    change = Change(date=today, aspects=[])
    differs: dict[Aspect, bool] = {
        "date": was.date != now.date,
        "subject": not is_same(was.subject, now.subject) or (was.kind, was.matter) != (now.kind, now.matter),
        "doubted": bool(was.finding and not now.finding),
    }
    old, new = was.finding, now.finding
    if old and new:
        # To join two names is no change to a vote.
        before = {ledger.present(address): stance for address, stance in old.ballots.items()}
        stances = {address: (before.get(address), new.ballots.get(address)) for address in before | new.ballots}
        change.ballots = {address: both for address, both in stances.items() if both[0] != both[1]}
        change.outcome = old.outcome if old.outcome != new.outcome else None
        differs["decision"] = bool(change.outcome) or old.carried != new.carried or not is_same(old.action, new.action)
        differs["tally"] = (old.counting, old.counts) != (new.counting, new.counts)
        differs["ballots"] = bool(change.ballots) or old.groups != new.groups
    differs["reading"] = now.is_corrected and not was.is_corrected and not any(differs.values())
    change.aspects = [aspect for aspect, is_changed in differs.items() if is_changed]
    return change
