"""Automatic list numbers, which Word computes as it draws the page."""

import re
from collections import defaultdict

from hybrid_ie.readers.numbering import list_number
from hybrid_ie.readers.word.elements import Element, indexed, integer, is_on, setting
from hybrid_ie.readers.word.styles import Styles

_LEVELS = 9
_STYLES = {
    "decimalZero": "01",
    "ordinal": "1.º",
    "ordinalText": "1.º",
    "lowerLetter": "a",
    "upperLetter": "A",
    "lowerRoman": "i",
    "upperRoman": "I",
}


class Lists:
    def __init__(self, numbering: Element | None, styles: Styles) -> None:
        self._lists = indexed(numbering, "num", "numId")
        self._definitions = indexed(numbering, "abstractNum", "abstractNumId")
        self._styles = styles
        # Lists with one definition count on from each other, unless one restarts a level.
        self._counts: defaultdict[Element, dict[int, int]] = defaultdict(dict)
        self._begun: set[tuple[Element, int]] = set()

    def marker(self, paragraph: Element) -> str:
        """What stands before the paragraph, with its space. Call it once for each paragraph, in order."""
        instance = self._lists.get(self._styles.of_paragraph(paragraph, "pPr/numPr/numId"))
        definition = self._definition(instance)
        if instance is None or definition is None:
            return ""
        overrides = indexed(instance, "lvlOverride", "ilvl")
        levels = indexed(definition, "lvl", "ilvl")
        for override in overrides.values():
            levels |= indexed(override, "lvl", "ilvl")
        style = setting(paragraph, "pPr/pStyle")
        linked = next((key for key, level in levels.items() if style and setting(level, "pStyle") == style), "0")
        key = self._styles.of_paragraph(paragraph, "pPr/numPr/ilvl") or linked or "0"
        if key not in levels or not key.isdecimal():
            return ""
        depth, counts = int(key), self._counts[definition]
        counts[depth] = counts[depth] + 1 if depth in counts else integer(levels[key], "start", 0)
        if (instance, depth) not in self._begun:
            self._begun.add((instance, depth))
            counts[depth] = integer(overrides.get(key), "startOverride", counts[depth])
        for deeper in range(depth + 1, _LEVELS):
            if setting(levels.get(str(deeper)), "lvlRestart") != "0":
                counts.pop(deeper, None)
        if setting(levels[key], "numFmt") == "bullet":
            return "• "

        def number(place: re.Match[str]) -> str:
            at = int(place[1]) - 1
            level = levels.get(str(at))
            form = "" if is_on(levels[key], "isLgl") else setting(level, "numFmt") or ""
            count = counts.setdefault(at, integer(level, "start", 1))
            return "" if form == "none" else list_number(count, _STYLES.get(form, "1"))

        return re.sub(r"%([1-9])", number, (setting(levels[key], "lvlText") or "")[:100]) + " "

    def _definition(self, instance: Element | None) -> Element | None:
        definition = self._definitions.get(setting(instance, "abstractNumId"))
        if link := setting(definition, "numStyleLink"):
            return next((other for other in self._definitions.values() if setting(other, "styleLink") == link), None)
        return definition
