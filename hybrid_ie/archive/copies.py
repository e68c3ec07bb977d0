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
_IDENTITY = ("municipality", "body", "number", "kind")


def describe(key: str, text: str, date: str | None) -> tuple[str, bytes]:
    """A document's shelf and sketch. One with no date is a copy only of one with the same words."""
    said = words(View(text).text)
    phrases = zip(*(said[offset:] for offset in range(_PHRASE_WORDS)), strict=False)
    sketch = sorted({zlib.crc32(" ".join(phrase).encode()) for phrase in phrases})[:_SKETCH_SIZE]
    return date or sha256(("".join(said) or key).encode()).hexdigest(), array("I", sketch).tobytes()


def settle(connection: Connection, shelf: str) -> set[str]:
    """Mark the copies on a shelf. Returns the keys whose votes or corrections may change by it."""
    documents = connection.execute(
        "SELECT documents.*, sketch FROM documents JOIN contents ON document = id WHERE shelf = ?"
        " ORDER BY status = 'failed', draft, status = 'degraded', length(warnings) > 2, NOT paged, key",
        (shelf,),
    ).fetchall()
    counted: list[Row] = []
    changed = set()
    for document in documents:
        original = next((other["key"] for other in counted if _same_meeting(document, other)), None)
        if original is None:
            counted.append(document)
        if original != document["duplicate_of"]:
            connection.execute("UPDATE documents SET duplicate_of = ? WHERE id = ?", (original, document["id"]))
            changed |= {document["key"], document["duplicate_of"], original}
    return {key for key in changed if key}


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
