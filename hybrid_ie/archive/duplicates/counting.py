"""A vote is left out of the record only because a better account, which is present, holds the same vote."""

from sqlite3 import Connection

from hybrid_ie.archive.duplicates.copies import is_verbatim
from hybrid_ie.archive.duplicates.same_votes import pair, sentences, wordings
from hybrid_ie.archive.holdings.reading import Reading, read
from hybrid_ie.archive.records import LeftOut
from hybrid_ie.core.result import Event

#: The key of the document that a person ruled `held` to be a copy of, while there is one.
RULED_ORIGINAL = """(
    SELECT original.key FROM rulings JOIN held AS original ON original.words = rulings.other
    WHERE rulings.words = held.words AND verdict = 'copy' AND original.gone IS NULL ORDER BY original.rank
)"""
_BETTER = f"""
    SELECT held.*, bond FROM copies JOIN held ON held.id = copies.other
    WHERE account = ?1 AND gone IS NULL AND rank < (SELECT rank FROM accounts WHERE id = ?1)
        AND {RULED_ORIGINAL} IS NULL
    ORDER BY rank
"""


def left_out(connection: Connection, reading: Reading) -> list[LeftOut]:
    """Its offsets count in the documents, not in their accounts."""
    account, start, shown = reading.row["id"], reading.row["start"], reading.result.events
    if original := _ruled_original(connection, account):
        return [LeftOut(at=start + event.voting.start, key=original, at_there=None) for event in shown]
    found: dict[int, LeftOut] = {}
    for better in connection.execute(_BETTER, (account,)).fetchall():
        if len(found) == len(shown):
            break
        theirs = read(connection, better["id"])
        (my_votes, my_places), (their_votes, their_places) = _votes(reading), _votes(theirs)
        for i, j, likeness in pair(wordings(reading.view, my_votes), wordings(theirs.view, their_votes)):
            if (at := my_places[i]) is not None and (better["bond"] != "verbatim" or is_verbatim(likeness)):
                found.setdefault(at, LeftOut(at=at, key=better["key"], at_there=their_places[j]))
    return [found[at] for at in sorted(found)]


def has_better_twin(connection: Connection, account: int) -> bool:
    """What makes a copy of an account that has no votes."""
    twin = f"SELECT 1 FROM ({_BETTER}) WHERE words = (SELECT words FROM accounts WHERE id = ?1)"
    return bool(_ruled_original(connection, account) or connection.execute(twin, (account,)).fetchone())


def _ruled_original(connection: Connection, account: int) -> str | None:
    return connection.execute(f"SELECT {RULED_ORIGINAL} FROM held WHERE id = ?", (account,)).fetchone()[0]


def _votes(reading: Reading) -> tuple[list[Event], list[int | None]]:
    """Each vote as it was extracted or added, and where it now is in its document. A removed one has no place."""
    votes: list[tuple[Event, int | None]] = []
    unseen, moved = list(reading.extracted), []
    for event in reading.result.events:
        if origin := next((each for each in unseen if each.voting.overlaps(event.voting)), None):
            unseen.remove(origin)
            votes.append((origin, event.voting.start))
        else:
            moved.append(event)
    for event in moved:
        if origin := next((each for each in unseen if each.voting.overlaps(sentences(event))), None):
            unseen.remove(origin)
        votes.append((origin or event, event.voting.start))
    votes += [(event, None) for event in unseen]
    votes.sort(key=lambda vote: vote[0].voting.start)
    return [event for event, _ in votes], [None if at is None else reading.row["start"] + at for _, at in votes]
