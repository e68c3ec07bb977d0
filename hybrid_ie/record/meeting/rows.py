"""Rows of an attendance table, where a letter or a cross stands for "present"."""

import re
from dataclasses import replace

from hybrid_ie.record.meeting.cues import Kind
from hybrid_ie.record.meeting.opening import Opening
from hybrid_ie.record.meeting.tokens import Token

_LETTERS = {"p": Kind.PRESENT, "sim": Kind.PRESENT} | dict.fromkeys(("f", "fj", "fi", "a", "nao"), Kind.ABSENT)
_CROSSES = ("x", "✓", "✔", "☒")
_CELL_EDGES = ("\t", "|", "/", "-", "–", ";")
_LONGEST_ROW = 500


class Table:
    def __init__(self, opening: Opening) -> None:
        self._opening = opening
        self._columns: list[str] = []

    def read_header(self, tokens: list[Token]) -> bool:
        """Whether a line heads both the present and the absent, so that a name alone under it says nothing."""
        kinds = {token.kind for token in tokens}
        if not {Kind.PRESENT, Kind.ABSENT} <= kinds or any(t.is_full_name for t in tokens) or tokens[-1].value in ":.":
            return False
        self._columns = self._cells(tokens[0])[0]
        return True

    def read_row(self, tokens: list[Token]) -> list[Token]:
        """The tokens, with a row's marks made cues, and initials in a cell of their own made a party."""
        row, named = [], False
        for at, token in enumerate(tokens):
            word, kind = self._opening.plain[token.start : token.end], token.kind
            ends_cell = named and (at + 1 == len(tokens) or tokens[at + 1].value in _CELL_EDGES)
            if word in _CROSSES and self._columns:
                kind = self._column_of(token)
            elif ends_cell and word in _LETTERS and self._opening.text[token.start - 1].isspace():
                kind = _LETTERS[word]
            elif (
                ends_cell
                and tokens[at - 1].value in _CELL_EDGES
                and kind is Kind.NAME
                and re.fullmatch(r"[A-Z]+", token.value)
            ):
                kind = Kind.PARTY
            named |= token.is_full_name
            row.append(replace(token, kind=kind))
        return row

    def _column_of(self, cross: Token) -> Kind:
        heading = "".join(self._columns[self._cells(cross)[1] :][:1])
        return Kind.PRESENT if "presen" in heading else Kind.ABSENT if re.search("falt|ausen", heading) else Kind.WORD

    def _cells(self, token: Token) -> tuple[list[str], int]:
        """The cells of a token's line, and which one holds it. Only the source shows a cell that is empty."""
        view = self._opening.view
        start = view.quote(token.start, token.end).start
        line_start = view.source.rfind("\n", 0, start) + 1
        line = view.source[line_start : line_start + _LONGEST_ROW].split("\n")[0]
        return re.split(r"[\t|]", line.lower()), len(re.findall(r"[\t|]", view.source[line_start:start]))
