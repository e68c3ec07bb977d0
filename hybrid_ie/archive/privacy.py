"""A person's rulings on what is private, and the screens that follow from them."""

from sqlite3 import Connection

from hybrid_ie.archive.holdings import documents, summaries
from hybrid_ie.archive.holdings.reading import extracted
from hybrid_ie.archive.records import NotInArchive, public_key
from hybrid_ie.archive.storage.schema import insert
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.messages import say
from hybrid_ie.core.result import Result
from hybrid_ie.privacy import PrivacyRuling, PrivacyVerdict, Screen
from hybrid_ie.privacy.names import Names
from hybrid_ie.privacy.words import Words, phrase_of

_CORRECTED = """
    SELECT 1 FROM accounts WHERE document = ? AND (
        EXISTS (SELECT 1 FROM corrections WHERE account = accounts.id)
        OR EXISTS (SELECT 1 FROM shown_corrections WHERE account = accounts.id)
    )
"""
_LONGEST = 500
_FEWEST_MEETINGS = 3  # who was listed at fewer may have been a guest


def rule(connection: Connection, words: str, verdict: PrivacyVerdict, key: str | None) -> PrivacyRuling:
    """To hide holds in every document, so that it is not lost when a file moves."""
    words, phrase = words.strip(), phrase_of(words[:_LONGEST])
    if verdict not in ("hide", "show"):
        raise HybridIEError(say("privacy_bad_verdict"))
    if not phrase or len(words) > _LONGEST:
        raise HybridIEError(say("privacy_bad_words", most=_LONGEST))
    row = None if key is None else documents.find(connection, key)
    if row and not any(Words(extracted(connection, row["document"]).text).occurrences(phrase)):
        raise HybridIEError(say("privacy_words_absent"))
    key = row["key"] if row and verdict == "show" else None
    made = insert(connection, "privacy_rulings", {"words": words, "verdict": verdict, "key": key})
    return PrivacyRuling(id=made, words=words, verdict=verdict, document=key and public_key(key))


def rulings(connection: Connection, key: str | None) -> list[PrivacyRuling]:
    """Oldest first: all, or those that hold in one document."""
    sql = "SELECT * FROM privacy_rulings WHERE ?1 IS NULL OR key IS NULL OR key = ?1 ORDER BY id"
    return [
        PrivacyRuling(id=id, words=words, verdict=verdict, document=own and public_key(own))
        for id, words, verdict, own in connection.execute(sql, (key,))
    ]


def undo(connection: Connection, ruling: int) -> None:
    # As text, since SQLite refuses an integer that is too large.
    if not connection.execute("DELETE FROM privacy_rulings WHERE id = ?", (str(ruling),)).rowcount:
        raise NotInArchive(say("no_such_privacy_ruling", id=ruling))


class Screens:
    """It asks once who has sat often in each municipality. A member of another one may be a citizen's namesake."""

    def __init__(self) -> None:
        self._members: dict[str | None, Names] = {}

    def of(self, connection: Connection, key: str | None) -> Screen:
        """With no key, for words that are of no one document."""
        if key is None:
            everywhere = [ruling for ruling in rulings(connection, None) if not ruling.document]
            return Screen(Result(id="", text=""), self._members_of(connection, None), everywhere)
        row = documents.find(connection, key)
        document = row["document"]
        is_corrected = connection.execute(_CORRECTED, (document,)).fetchone()  # the rest are read in half the time
        result = summaries.stored(connection, document).result if is_corrected else extracted(connection, document)
        sql = "SELECT municipality FROM meetings WHERE id = ?"
        municipality = next((name for (name,) in connection.execute(sql, (row["meeting"],))), None)
        members = self._members_of(connection, municipality) if municipality else None
        return Screen(result, members, rulings(connection, row["key"]))

    def _members_of(self, connection: Connection, municipality: str | None) -> Names:
        if municipality not in self._members:
            rows = connection.execute(
                "SELECT spellings.name FROM councils JOIN people ON council = councils.id"
                " JOIN spellings ON person = people.id WHERE municipality = coalesce(?1, municipality) AND ?2 <="
                " (SELECT sum(json_extract(value, '$.meetings')) FROM json_each(people.json, '$.terms'))"
                " UNION SELECT municipality FROM meetings WHERE municipality = coalesce(?1, municipality)",
                (municipality, _FEWEST_MEETINGS),
            )
            self._members[municipality] = Names.written(name for (name,) in rows)
        return self._members[municipality]
