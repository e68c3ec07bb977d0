"""HTML and XML. No entity is expanded and nothing is fetched."""

import re
from collections.abc import Iterator
from typing import TypeAlias

from lxml import etree

from hybrid_ie.core import limits
from hybrid_ie.core.document import Document
from hybrid_ie.core.errors import Unreadable
from hybrid_ie.core.messages import say
from hybrid_ie.readers.numbering import list_number
from hybrid_ie.readers.paging import with_true_pages
from hybrid_ie.readers.stances import is_taken_stance
from hybrid_ie.readers.tables import SPANNED, Row, table_paragraphs
from hybrid_ie.readers.ticks import TICKED, UNTICKED, as_drawn
from hybrid_ie.readers.visibility import keep_only_what_stands

Element: TypeAlias = etree._Element

_BLOCK = re.compile(
    r"address|article|aside|blockquote|body|caption|center|d[dlt]|details|div|fieldset|figcaption|figure|footer|form"
    r"|h[1-6r]|header|li|main|[ou]l|p|pre|section|summary|t[dhr]"
)
_INLINE = re.compile(r"[abiu]|em|strong|span|font|su[bp]|hi|emphasis")
_ROWS, _GROUPS = ("tr", "row"), ("thead", "tbody", "tfoot", "form")
_PAGE_BREAK = re.compile(r"break-(before|after)\s*:\s*(?:always|page)", re.I)
# Stand-ins for breaks while white space is collapsed. XML allows neither character.
_PARAGRAPH, _LINE, _PAGE = "\x01", "\x02", "\x03"


def read_html(text: str, name: str) -> Document:
    # What follows a stray closing tag is part of the page for a browser, but not for the parser.
    text = re.sub(r"</(?:html|body)\s*>|[\x00-\x03]", "", text, flags=re.I)
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root = _parse(text, parser)
    if any(error.level == etree.ErrorLevels.FATAL for error in parser.error_log):
        raise Unreadable("corrupt", say("corrupt_html"))
    warnings = [] if root is None else keep_only_what_stands(root)
    return Document(id=name, text=with_true_pages(_whole_text(root, html=True)), warnings=warnings)


def read_xml(text: str, name: str) -> Document:
    if re.search(r"<html[\s>]", text[:1024], re.I):
        return read_html(text, name)
    if "<!ENTITY" in text:
        raise Unreadable("unsupported", say("entities"))
    parser = etree.XMLParser(encoding="utf-8", resolve_entities=False, remove_comments=True, remove_pis=True)
    root = _parse(text.lstrip(), parser)
    if (entity := next(root.iter(etree.Entity), None)) is not None:
        raise Unreadable("unsupported", say("entity", entity=str(entity.text)))
    return Document(id=name, text=_whole_text(root, html=False))


def _parse(text: str, parser: etree.XMLParser | etree.HTMLParser) -> Element:
    limits.check(len(text), limits.MARKUP_BYTES, "mb_of_markup")
    limits.check(text.count("<"), limits.TAGS, "tags")
    try:
        return etree.fromstring(text.encode(), parser)
    except etree.XMLSyntaxError as error:
        raise Unreadable("corrupt", say("corrupt_markup", fault=error.msg)) from error


def _whole_text(root: Element, *, html: bool) -> str:
    try:
        paragraphs = [] if root is None else _paragraphs(_outer(root, html))
    except RecursionError as error:
        raise Unreadable("too_large", say("nested_too_deeply")) from error
    return "\n\n".join(paragraphs).replace(_LINE, "\n").replace(_PAGE, "\f").rstrip()


def _paragraphs(flow: str) -> list[str]:
    flow = re.sub(rf" ?{_LINE} ?", _LINE, " ".join(flow.split()))
    return [paragraph for part in flow.split(_PARAGRAPH) if (paragraph := part.strip(f" {_LINE}"))]


def _tag(element: Element) -> str:
    return str(element.tag).rpartition("}")[2].lower()


def _inner(element: Element, html: bool) -> str:
    flow = [element.text or ""]
    numbers = _item_numbers(element)
    for child in element:
        text = _outer(child, html)
        if child in numbers:
            text = f"{_PARAGRAPH}{numbers[child]}. " + re.sub(rf"^[\s{_PARAGRAPH}]+", "", text)
        flow += text, child.tail or ""
    return "".join(flow)


def _outer(element: Element, html: bool) -> str:
    tag, style = _tag(element), element.get("style", "")
    if tag == "table":
        text = _table(element, html)
    else:
        text = {"br": _LINE, "lb": _LINE, "pb": _PAGE}.get(tag, "") + _inner(element, html)
    if tag == "input" and element.get("type", "").lower() in ("checkbox", "radio"):
        text = TICKED if "checked" in element.attrib else UNTICKED
    if len(text.strip()) == 1:
        text = as_drawn(text, element.get("face", style))
    if tag == "pre":
        text = text.replace("\n", _LINE)
    if side := _PAGE_BREAK.search(style):
        text = _PAGE + text if side[1].lower() == "before" else text + _PAGE
    if not html:
        return _xml_element(element, text)
    return f"{_PARAGRAPH}{text}{_PARAGRAPH}" if tag == "table" or _BLOCK.fullmatch(tag) else text


def _xml_element(element: Element, text: str) -> str:
    """An element amid text is part of a paragraph. Any other is one, with the stance that its markup gives it."""
    tag, parent = _tag(element), element.getparent()
    values = [value.replace("_", " ") for value in (tag, *element.attrib.values())]
    if stance := next((value for value in values if is_taken_stance(value)), None):
        names = _paragraphs(text) or [value for value in values[1:] if value != stance]
        text = table_paragraphs([[[stance], names]])[0] if names else text
    before = element.getprevious()
    beside = (element.tail, before.tail if before is not None else parent.text if parent is not None else "")
    if _INLINE.fullmatch(tag) or (not _BLOCK.fullmatch(tag) and any((side or "").strip() for side in beside)):
        return text
    return f"{_PARAGRAPH}{text.replace(chr(10), _LINE)}{_PAGE * (tag in ('page', 'pagina'))}{_PARAGRAPH}"


def _item_numbers(element: Element) -> dict[Element, str]:
    numbers, number = {}, _integer(element, "start", 1)
    for item in element.iterfind("{*}li") if _tag(element) == "ol" else ():
        number = _integer(item, "value", number)
        numbers[item] = list_number(number, element.get("type", "1"))
        number += 1
    return numbers


def _table(table: Element, html: bool) -> str:
    """Text that stands in no cell comes first, where a browser shows it."""
    frame = [table, *_parts(table)]
    loose = [text or "" for part in frame for text in (part.text, *(child.tail for child in part))]
    captions = [_inner(child, html) for part in frame for child in part if _tag(child) == "caption"]
    return _PARAGRAPH.join([*loose, *captions, *table_paragraphs(_rows(table, html))])


def _parts(table: Element) -> Iterator[Element]:
    """Its rows, and what groups them."""
    for child in table:
        if _tag(child) in (*_ROWS, *_GROUPS):
            yield child
        if _tag(child) in _GROUPS:
            yield from _parts(child)


def _rows(table: Element, html: bool) -> list[Row]:
    rows = []
    spanned: dict[int, int] = {}  # by column, the first row that a cell from above leaves free
    for at, cells in enumerate(_cells(table)):
        row: Row = []
        for cell in cells:
            while spanned.get(len(row), 0) > at:
                row.append([])
            columns = range(len(row), len(row) + min(max(1, _integer(cell, "colspan", 1)), limits.WIDEST_SPAN))
            limits.check_table(at + 1, columns.stop)
            spanned |= dict.fromkeys(columns, at + _integer(cell, "rowspan", 1))
            row += [_paragraphs(_inner(cell, html).replace(_LINE, _PARAGRAPH)), *(SPANNED for _ in columns[1:])]
        rows.append(row)
    return rows


def _cells(table: Element) -> Iterator[list[Element]]:
    for child in table:
        if _tag(child) in _ROWS:
            yield [cell for cell in child if _tag(cell) != "caption"]
        elif _tag(child) in _GROUPS:
            yield from _cells(child)
        elif _tag(child) != "caption":
            yield [child]


def _integer(element: Element, attribute: str, default: int) -> int:
    digits = re.match(r"\s*\d{1,6}", element.get(attribute, ""))
    return int(digits[0]) if digits else default
