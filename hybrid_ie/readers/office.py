"""OpenDocument text (ODT) and Rich Text (RTF), through anydoc."""

import io
import re
import zipfile
from collections.abc import Iterator
from itertools import groupby

import anydoc

from hybrid_ie.core import limits
from hybrid_ie.core.document import Document
from hybrid_ie.core.errors import Unreadable
from hybrid_ie.core.messages import say
from hybrid_ie.readers.numbering import list_number
from hybrid_ie.readers.office_ticks import odt_with_ticks, rtf_with_ticks
from hybrid_ie.readers.packages import markup_parts
from hybrid_ie.readers.struck import Struck
from hybrid_ie.readers.tables import SPANNED, Cell, table_paragraphs
from hybrid_ie.readers.ticks import TICKED, UNTICKED

_LIST_STYLES = {"lower_alpha": "a", "upper_alpha": "A", "lower_roman": "i", "upper_roman": "I"}
# anydoc shows hidden text, and in RTF deleted text, like any other. It does report a strike, so they are given one.
_UNSEEN_RTF = re.compile(rb"(\\\\)|\\(?:deleted|v)(?![a-z])")
_UNSEEN_ODT = re.compile(rb'(<style:text-properties\b[^<>]*?)text:display="none"')
_ODT_STRIKE = b'style:text-line-through-style="solid"'


def read_rtf(data: bytes, name: str) -> Document:
    limits.check(len(data), limits.MARKUP_BYTES, "mb_of_markup")
    if not data.rstrip(b"\0\x1a \t\r\n").endswith(b"}") or _open_groups(data) > 0:
        raise Unreadable("corrupt", say("cut_short"))
    return _read(_UNSEEN_RTF.sub(lambda found: found[1] or rb"\strike", rtf_with_ticks(data)), "rtf", name)


def read_odt(data: bytes, name: str) -> Document:
    parts = markup_parts(data)
    with zipfile.ZipFile(marked := io.BytesIO(), "w") as package:
        for path, part in parts.items():
            if b'text:display="none"' in part:
                part = _UNSEEN_ODT.sub(rb"\1" + _ODT_STRIKE, part.replace(b'style:text-line-through-style="none"', b""))
            package.writestr(path, odt_with_ticks(part) if path == "content.xml" else part)
    return _read(marked.getvalue(), "odt", name)


def _open_groups(data: bytes) -> int:
    """Raw pictures may hold any brace, so with them it cannot be told."""
    plain = data.replace(rb"\\", b"").replace(rb"\{", b"").replace(rb"\}", b"")
    return 0 if rb"\bin" in plain else plain.count(b"{") - plain.count(b"}")


def _read(data: bytes, kind: anydoc.Format, name: str) -> Document:
    try:
        document = anydoc.to_document(data, kind)
    except anydoc.EncryptedError as error:
        raise Unreadable("encrypted", say("encrypted")) from error
    except anydoc.ResourceLimitError as error:
        raise Unreadable("too_large", say("over_readers_limit", limit=str(error.limit))) from error
    except anydoc.ConvertError as error:
        raise Unreadable("corrupt", say("corrupt_office", kind=kind.upper())) from error
    struck = Struck()
    blocks = [*document.blocks, *(block for note in document.notes for block in note.blocks)]
    return Document(id=name, text="\n\n".join(_paragraphs(blocks, struck)), warnings=struck.warnings)


def _paragraphs(blocks: list[anydoc.Block], struck: Struck) -> Iterator[str]:
    for block in blocks:
        if table := block.table:
            grid = table.grid
            limits.check_table(len(grid), max(map(len, grid), default=0))
            yield from table_paragraphs([[_cell(slot, at, struck) for slot in row] for at, row in enumerate(grid)])
        elif block.list:
            yield from _items(block.list, struck)
        elif block.blocks:
            yield from _paragraphs(block.blocks, struck)
        elif text := (block.text or _text(block.content or [], struck)).strip():
            yield text


def _items(listed: anydoc.List, struck: Struck) -> Iterator[str]:
    for number, item in enumerate(listed.items, listed.start):
        marker = "•" if listed.marker == "bullet" else f"{list_number(number, _LIST_STYLES.get(listed.marker, '1'))}."
        for at, paragraph in enumerate(_paragraphs(item.blocks, struck)):
            yield paragraph if at else f"{item.marker_label or marker} {paragraph}"


def _cell(slot: anydoc.CellSlot, row: int, struck: Struck) -> Cell:
    if slot.cell:
        return [line for paragraph in _paragraphs(slot.cell.blocks, struck) for line in paragraph.split("\n")]
    return SPANNED if slot.origin_row == row else []


def _text(inlines: list[anydoc.Inline], struck: Struck) -> str:
    pieces = []
    for is_struck, run in groupby(inlines, lambda inline: bool(inline.style and inline.style.strike)):
        text = "".join(_characters(inline, struck) for inline in run)
        pieces.append(struck.leave_out(text) if is_struck else text)
    return "".join(pieces)


def _characters(inline: anydoc.Inline, struck: Struck) -> str:
    match inline.kind:
        case "link":
            return _text(inline.content or [], struck)
        case "line_break":
            return "\n"
        case "checkbox":
            return TICKED if inline.checked else UNTICKED
        case _:
            return inline.text or ""
