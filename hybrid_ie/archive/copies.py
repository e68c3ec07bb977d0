"""Which documents record the same meeting, and which of them counts. The order of arrival plays no part."""

import zlib
from array import array
from hashlib import sha256
from sqlite3 import Connection, Row

from hybrid_ie.archive.names import plain, words
from hybrid_ie.text.view import View

_PHRASE_WORDS = 5
_SKETCH_SIZE = 256
# The share of the shorter one's phrases that must be in the other. Two meetings of one day share their formulas.
_SHARED_IF_NUMBERED, _SHARED_OTHERWISE = 0.5, 0.85
_WHOLE = 0.97  # of the longest copy's words
_IDENTITY = ("municipality", "body", "number", "kind")


def describe(key: str, text: str, date: str | None) -> tuple[str, int, bytes]:
    """A document's shelf, length and sketch. One with no date is a copy only of one with the same words."""
    said = words(View(text).text)
    phrases = zip(*(said[offset:] for offset in range(_PHRASE_WORDS)), strict=False)
    sketch = sorted({zlib.crc32(" ".join(phrase).encode()) for phrase in phrases})[:_SKETCH_SIZE]
    return date or sha256(("".join(said) or key).encode()).hexdigest(), len(said), array("I", sketch).tobytes()


def settle(connection: Connection, shelf: str) -> set[str]:
    """Mark the copies on a shelf. Returns the keys whose votes or corrections may change by it."""
    meetings: list[list[Row]] = []
    for document in connection.execute(
        "SELECT documents.*, sketch FROM documents JOIN contents ON document = id WHERE shelf = ?"
        " ORDER BY draft, length DESC, key",
        (shelf,),
    ):
        if copies := next((copies for copies in meetings if _same_meeting(document, copies[0])), None):
            copies.append(document)
        else:
            meetings.append([document])
    changed = set()
    for copies in meetings:
        best = _best(copies)
        for copy in copies:
            if (counted := None if copy is best else best["key"]) != copy["duplicate_of"]:
                connection.execute("UPDATE documents SET duplicate_of = ? WHERE id = ?", (counted, copy["id"]))
                changed |= {copy["key"], copy["duplicate_of"], counted}
    return {key for key in changed if key}


def _best(copies: list[Row]) -> Row:
    """Final before draft, whole before excerpt, read cleanly before not, and one with pages to cite."""
    return min(
        copies,
        key=lambda copy: (
            copy["draft"],
            copy["length"] < _WHOLE * copies[0]["length"],
            copy["status"] != "ok",
            copy["warnings"] != "[]",
            not copy["paged"],
            -copy["length"],
            copy["key"],
        ),
    )


def _same_meeting(one: Row, other: Row) -> bool:
    known = [field for field in _IDENTITY if one[field] and other[field]]
    if any(one[field] != other[field] and plain(one[field]) != plain(other[field]) for field in known):
        return False
    if one["date"] is None:
        return True
    if "municipality" in known and one["draft"] != other["draft"]:
        return True  # a draft may be worded quite differently
    needed = _SHARED_IF_NUMBERED if {"municipality", "number"} <= set(known) else _SHARED_OTHERWISE
    return _shared(array("I", one["sketch"]), array("I", other["sketch"])) >= needed


def _shared(*sketches: array) -> float:
    # Below the lower of the two cut-offs, both sketches hold every phrase.
    cutoff = min((sketch[-1] for sketch in sketches if len(sketch) == _SKETCH_SIZE), default=2**32)
    one, other = ({phrase for phrase in sketch if phrase <= cutoff} for sketch in sketches)
    return len(one & other) / max(1, min(len(one), len(other)))
