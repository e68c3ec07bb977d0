"""Know what an earlier run wrote. In a folder of inputs, only that may be replaced."""

import re
from pathlib import Path
from typing import Literal

from hybrid_ie.core import limits

Kind = Literal["export", "archive", "journal", "answers", "report", "page", "folder"]

# Nothing is read from a folder in these formats, and a spreadsheet that its user has saved again bears no mark of ours.
_ONLY_EXPORTS = (".csv", ".xlsx", ".xmi", ".popolo", ".typesystem.xml")
_OPENINGS: dict[Kind, list[bytes]] = {
    "export": [
        rb'<!doctype html>\n<html lang="pt">\n.{,1000}<title>hybrid-ie</title>',
        rb'\{"motions": \[',  # Popolo
        rb"<\?xml[^>]*>\s*<xmi:XMI[^>]*hybrid_ie",
        rb"\xef\xbb\xbf(date|file|publication);\w+;",  # CSV
        rb"[^\n]+: (\d+ (vote|span)s?\b|no (vote|span)s found|not a minute|could not be read)",  # `extract`'s table
        rb" ?(Meeting +Subject|Voter +Votes) ",  # the tables of `votes`
        rb'\{"date": [^\n]*"stance_on": ',  # the rows of `votes`
    ],
    "archive": [rb"SQLite format 3\0"],
    "answers": [rb'\{"id": ?"[^"\n]*", ?"events": ?\['],
    "report": [rb'\{\s*"format_version":'],
}
# The lines of `extract`, `combine` and `label` are exports among minutes, but among labelled data they are data.
_LINES_WITH_TEXT = [
    rb'\{"id":"[^\n]*,"status":"\w+","warnings":\[',
    rb'\{"id":"[^\n]*,"sources":\["',
    rb'\{"id": "[^\n]*, "annotated": \[[^\]]*\], "meeting": "',
]


def is_earlier_output(path: Path, kind: Kind, *, among_minutes: bool) -> bool:
    if kind == "journal":  # SQLite's own, beside its archive; it may vanish as we look
        return path.with_name(path.name.rpartition("-")[0]).exists()
    if kind == "page" or (kind == "export" and path.name.lower().endswith(_ONLY_EXPORTS)):
        return True
    with path.open("rb") as file:
        data = file.read(limits.FILE_BYTES)
    openings = _OPENINGS.get(kind, []) + (_LINES_WITH_TEXT if kind == "export" and among_minutes else [])
    return not data or any(re.match(opening, data, re.DOTALL) for opening in openings)
