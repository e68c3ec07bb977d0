"""Which accounts record the same votes. Each pair is judged alone, so the order of arrival plays no part."""

from collections.abc import Sized
from sqlite3 import Connection, Row
from typing import Literal

from hybrid_ie.archive.duplicates.identity import MANY_VOTES, candidates
from hybrid_ie.archive.duplicates.same_votes import Likeness, Wording, pair, wordings
from hybrid_ie.archive.holdings.reading import extracted_account
from hybrid_ie.text.view import View

#: `alike`: votes on one subject are one vote. `verbatim`: only those in the same words and place are.
#: `version`: alike, and stored under one key. `ruled`: a person said so.
Bond = Literal["alike", "verbatim", "version", "ruled"]


def link(connection: Connection, row: Row, mine: list[Wording]) -> None:
    """Find an account's copies."""
    bonds: dict[int, Bond | None] = {}
    for other in candidates(connection, row):
        if other["key"] == row["key"] and other["document"] != row["document"] and other["agrees"]:
            bonds[other["id"]] = "version"
        elif other["words"] == row["words"]:
            bonds[other["id"]] = "alike"
        elif not (row["votes"] and other["votes"]):
            bonds[other["id"]] = "alike" if _is_bound_without_votes(row, other) else None
        else:
            result = extracted_account(connection, other)
            bonds[other["id"]] = _bond(row, other, mine, wordings(View(result.text), result.events))
    ruled = connection.execute(
        "SELECT id, verdict FROM rulings JOIN accounts ON accounts.words = other WHERE rulings.words = :words"
        " UNION SELECT id, verdict FROM rulings JOIN accounts USING (words) WHERE other = :words",
        dict(row),
    )
    bonds |= {other: "ruled" if verdict == "copy" else None for other, verdict in ruled if other != row["id"]}
    connection.executemany(
        "INSERT INTO copies VALUES (?1, ?2, ?3), (?2, ?1, ?3)",
        [(row["id"], other, bond) for other, bond in bonds.items() if bond],
    )


def unlink(connection: Connection, account: int) -> bool:
    """Returns whether it had copies."""
    return connection.execute("DELETE FROM copies WHERE account = ?1 OR other = ?1", (account,)).rowcount > 0


def is_verbatim(likeness: Likeness) -> bool:
    return likeness.same_sentence and likeness.same_lead


def _bond(row: Row, other: Row, mine: list[Wording], theirs: list[Wording]) -> Bond | None:
    pairs = [likeness for *_, likeness in pair(mine, theirs)]
    fewest, most = sorted((len(mine), len(theirs)))

    def are_most(some: Sized) -> bool:
        return 2 * len(some) > fewest

    is_one_day = other["agrees"] and other["same_date"]
    is_named = other["agrees"] and other["same_number"] and other["same_date"]
    # Drafts of one item each share their opening and their formulas, so the last words before a vote prove little.
    trusts_headings = fewest >= MANY_VOTES or (other["same_number"] and not (row["draft"] and other["draft"]))
    in_place = [each for each in pairs if each.same_lead or (trusts_headings and each.same_heading)]
    if are_most([each for each in in_place if is_named or each.same_sentence]):
        return "alike"
    if not is_one_day:
        return None
    if not other["same_municipality"]:  # every council has a budget
        pairs = [each for each in pairs if each.same_sentence or is_named]
    # A final minute covers its draft, and a whole one its excerpt, in whatever words.
    if row["draft"] != other["draft"] and (are_most(pairs) or (pairs and is_named)):
        return "alike"
    if are_most(pairs) and (most > 2 * fewest or (is_named and fewest >= MANY_VOTES)):
        return "alike"
    return "verbatim" if other["same_opening"] and any(map(is_verbatim, pairs)) else None


def _is_bound_without_votes(row: Row, other: Row) -> bool:
    """No vote is left out for it, but one that a person adds to either is looked for in the other."""
    is_its_draft = row["draft"] != other["draft"] and other["same_date"] and other["same_municipality"]
    return bool(other["agrees"] and (is_its_draft or (other["same_opening"] and other["same_closing"])))
