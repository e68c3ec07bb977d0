"""Look things up in WordprocessingML."""

from typing import TypeAlias

from lxml import etree

Element: TypeAlias = etree._Element
W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
ON = ("1", "true", "on")


def setting(element: Element | None, path: str) -> str | None:
    """The value at a path such as "pPr/pStyle" or "rPr/rFonts@ascii". An element with none is a switch that is on."""
    path, _, attribute = path.partition("@")
    found = None if element is None else element.find(W + path.replace("/", f"/{W}"))
    return None if found is None else found.get(W + (attribute or "val"), None if attribute else "1")


def is_on(element: Element, path: str) -> bool:
    return setting(element, path) in ON


def integer(element: Element | None, path: str, default: int) -> int:
    value = setting(element, path) or ""
    return int(value) if value.isdecimal() and len(value) < 10 else default


def indexed(parent: Element | None, tag: str, key: str) -> dict[str | None, Element]:
    return {} if parent is None else {child.get(W + key): child for child in parent.iterfind(W + tag)}
