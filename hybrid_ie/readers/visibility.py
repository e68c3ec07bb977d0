"""Take out of an HTML page what a reader would not see, or would see struck through."""

import re

from lxml import etree

from hybrid_ie.readers.struck import Struck

_UNSEEN = ("title", "script", "style", "template", "nav", "select", "svg")
_HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.I)
_PANELS = ("div", "section", "article", "main", "table")
_STRUCK = ("s", "del", "strike")
_LINE_THROUGH = re.compile(r"text-decoration(?:-line)?\s*:[^;:]*line-through", re.I)
_FOR_SOME_SCREENS = re.compile(r"@media[^{}@]*+\{(?:[^{}]*+\{[^{}]*+\})*+")
_CLASS_SELECTOR = re.compile(r"\s*\w*\.([\w-]+)\s*")


def keep_only_what_stands(root: etree._Element) -> list[str]:
    """Returns warnings."""
    struck, classes = Struck(), _classes(root, _LINE_THROUGH)
    _drop_unseen(root)
    walk = etree.iterwalk(root, events=("start",))
    for _, element in walk:
        named = not classes.isdisjoint(element.get("class", "").split())
        if element.tag in _STRUCK or named or _LINE_THROUGH.search(element.get("style", "")):
            walk.skip_subtree()
            # The elements stay, so that a struck cell keeps its place in its row.
            for part in element.iter():
                part.text = struck.leave_out(part.text or "")
                if part is not element:
                    part.tail = struck.leave_out(part.tail or "")
    return struck.warnings


def _drop_unseen(root: etree._Element) -> None:
    classes = _classes(root, _HIDDEN)
    for element in root.iter():
        named = not classes.isdisjoint(element.get("class", "").split())
        # What a class hides as a whole block is often a tab or a panel, which a click shows.
        by_class = named and element.tag not in _PANELS
        hidden = by_class or "hidden" in element.attrib or _HIDDEN.search(element.get("style", ""))
        # A page may hide all of itself until its scripts have run.
        if hidden and element.tag not in ("html", "body"):
            element.tag = "template"
    etree.strip_elements(root, *_UNSEEN, with_tail=False)


def _classes(root: etree._Element, look: re.Pattern[str]) -> set[str]:
    """Word processors export a look, such as a line through text, as a rule for one class."""
    sheets = (_FOR_SOME_SCREENS.sub("", sheet.text or "") for sheet in root.iter("style"))
    rules = (rule.rpartition("{") for sheet in sheets for rule in sheet.split("}"))
    selectors = (one for heads, _, body in rules if look.search(body) for one in heads.split(","))
    return {found[1] for selector in selectors if (found := _CLASS_SELECTOR.fullmatch(selector))}
