"""The text of a Word document as it is shown with all tracked changes accepted, less what is struck through."""

import re
from collections.abc import Iterator
from itertools import pairwise

from hybrid_ie.core import limits
from hybrid_ie.core.messages import say
from hybrid_ie.readers.struck import Struck
from hybrid_ie.readers.tables import SPANNED, Row, table_paragraphs
from hybrid_ie.readers.ticks import TICKED, UNTICKED, as_drawn, is_mark
from hybrid_ie.readers.word.elements import ON, Element, W, indexed, integer, is_on, setting
from hybrid_ie.readers.word.lists import Lists
from hybrid_ie.readers.word.styles import Styles

_UNSEEN = ("del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr")
_PIECES = ("t", "sym", "checkBox", "lastRenderedPageBreak", "txbxContent")
_CHARACTERS = {"tab": "\t", "ptab": "\t", "cr": "\n", "br": "\n", "noBreakHyphen": "-"}
# Word marks where each page began when it last drew the document, also just after a page break that was typed.
_DRAWN_BREAK = "\x03"


class Body:
    def __init__(self, document: Element, parts: dict[str, Element]) -> None:
        self._styles, self._struck = Styles(parts.get("styles")), Struck()
        self._lists = Lists(parts.get("numbering"), self._styles)
        self._notes = {
            f"{kind}Reference": indexed(parts.get(f"{kind}s"), kind, "id") for kind in ("footnote", "endnote")
        }
        sections = list(document.iter(f"{W}sectPr"))
        self._ends_page = {
            section
            for section, following in pairwise(sections)
            if setting(following, "type") not in ("continuous", "nextColumn")
        }
        text = "\n\n".join(self._paragraphs(document))
        text = re.sub(rf"\f([^\S\f]*){_DRAWN_BREAK}", "\f\\1", text)
        self.text = text.replace(_DRAWN_BREAK, "\f").rstrip()
        self.has_pictures = next(document.iter(f"{W}drawing", f"{W}pict"), None) is not None
        self.warnings = self._struck.warnings
        if next(document.iter(f"{W}altChunk", f"{W}object"), None) is not None:
            self.warnings.append(say("embedded_file"))

    def _paragraphs(self, container: Element) -> Iterator[str]:
        for block in _within(container, "p", "tbl"):
            if block.tag == f"{W}tbl":
                rows = [row for row in _within(block, "tr") if setting(row, "trPr/del") is None]
                yield from table_paragraphs([self._row(row, len(rows)) for row in rows])
            else:
                yield from self._paragraph(block)

    def _paragraph(self, paragraph: Element) -> Iterator[str]:
        text, asides = "", []
        for run in _within(paragraph, "r"):
            if self._styles.is_hidden(run, paragraph):
                continue
            is_struck = self._styles.is_struck(run, paragraph)
            font = self._styles.of_run(run, paragraph, "rPr/rFonts@ascii") or ""
            for piece in _within(run, *_PIECES, *_CHARACTERS, *self._notes):
                if (tag := _tag(piece)) == "txbxContent":
                    asides.append(piece)
                elif is_struck and tag in ("t", "sym", "noBreakHyphen"):
                    text += self._struck.leave_out(_characters(piece, font))
                elif tag not in self._notes:
                    text += _characters(piece, font)
                elif (note := self._notes[tag].pop(piece.get(f"{W}id"), None)) is not None and not is_struck:
                    asides.append(note)
        marker = "" if setting(paragraph, "pPr/rPr/del") else self._lists.marker(paragraph)
        content = text.lstrip(f" \t\n\f{_DRAWN_BREAK}")
        breaks = "\f" * is_on(paragraph, "pPr/pageBreakBefore") + re.sub("[ \t\n]", "", text.removesuffix(content))
        if breaks or content:
            yield breaks + (marker + content).strip(" \t\n") * bool(content)
        for aside in asides:
            yield from self._paragraphs(aside)
        if paragraph.find(f"{W}pPr/{W}sectPr") in self._ends_page:
            yield "\f"

    def _row(self, element: Element, rows: int) -> Row:
        row: Row = [[] for _ in range(min(integer(element, "trPr/gridBefore", 0), limits.WIDEST_SPAN))]
        breaks = 0
        for cell in _within(element, "tc"):
            text = "\n".join(self._paragraphs(cell)).replace(_DRAWN_BREAK, "\f")
            # Every cell of a row marks the same page breaks.
            text, breaks = text.replace("\f", "", breaks), max(breaks, text.count("\f"))
            row.append([line for line in text.split("\n") if line.strip(" \t\xa0")])
            row += [SPANNED for _ in range(1, min(integer(cell, "tcPr/gridSpan", 1), limits.WIDEST_SPAN))]
            limits.check_table(rows, len(row))
        return row


def _tag(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def _within(parent: Element, *tags: str) -> Iterator[Element]:
    """The outermost elements with these tags, through wrappers such as links, insertions and content controls."""
    for child in parent:
        if _tag(child) in tags:
            yield child
        elif _tag(child) not in _UNSEEN:
            yield from _within(child, *tags)


def _characters(piece: Element, font: str) -> str:
    match _tag(piece):
        case "t":
            return as_drawn(piece.text or "", font)
        case "lastRenderedPageBreak":
            return _DRAWN_BREAK
        case "br" if piece.get(f"{W}type") == "page":
            return "\f"
        case "sym":
            code = piece.get(f"{W}char", "")
            sign = chr(int(code, 16)) if re.fullmatch("[0-9A-Fa-f]{4}", code) else ""
            drawn = as_drawn(sign, piece.get(f"{W}font", "Wingdings"))
            return drawn if drawn != sign or is_mark(sign) else ""
        case "checkBox":
            return TICKED if (setting(piece, "checked") or setting(piece, "default")) in ON else UNTICKED
        case tag:
            return _CHARACTERS[tag]
