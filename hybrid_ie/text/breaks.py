"""Tell what a gap in the text is: a paragraph's end, a wrapped line or a hyphenated word."""

import re

from hybrid_ie.portuguese.sentences import ends_sentence
from hybrid_ie.text.blanks import BLANK

_SPACE = r"[\s\x00-\x08\x0e-\x1f]"
_DASH = r"[-_=~–—―─·•…]"
_REST_OF_FILL = r"(?<=[^\W\d]\.)-{1,2}(?=\n)"  # all that OCR may read of it
# A full stop that closes a sentence is not part of the fill after it.
_FILL = rf"(?:(?:{_DASH}|(?<![\w)”\"»])\.)(?: ?(?:{_DASH}|\.)){{3,}}+|[-_=—]{{3}}|{_REST_OF_FILL})"
_LINE_END_HYPHEN = r"(?<=[^\W\d])[-\u00ad\u2010][ \t\x00]*+[\r\n\f][\s\x00]*+-?(?=[^\W\d])"
_DECOMPOSED_HYPHEN = _LINE_END_HYPHEN.replace(r"(?<=[^\W\d])", r"(?<=[\u0300-\u036f])")
GAP = rf"{_LINE_END_HYPHEN}|{_DECOMPOSED_HYPHEN}|(?! [^\s\x00-\x1f_=~–—―─·•….-])(?:{_SPACE}|{_FILL})++"

_HYPHENATION = re.compile(rf"{_LINE_END_HYPHEN}|{_DECOMPOSED_HYPHEN}")
_CLITIC = re.compile(r"(se|lhes?)\b", re.I)
# Neither "não", "vice" nor an acronym with no vowel is the first syllable of a word.
_WHOLE_WORD = re.compile(r"\b((?i:não|na\u0303o|vice)|[B-DF-HJ-NP-TV-Z]{2,})$")
_NEWLINE = re.compile(r"\r\n?|[\n\f\v\u2028\u2029]")
_BLANK_LINE = re.compile(r"(?<=\S)[ \t\r]*+\n[ \t\r]*+\n\s*+(?=\S)")
_LIST_MARKER = re.compile(r"([a-z]\)|[-–•*] |\d+(\.\d+)*(\.|\)| ?[-–]) +[^\W\d]|ponto \w+)", re.I)
_UNFINISHED = re.compile(r"(,|\b(?i:d[aeo]s?|ao|pel[ao]s?|com|por|em|n[ao]s?|que|para|senhora?)|\b[aeoà])$")
_UNFINISHED_IF_FULL = (" –", " —", " -", " O", " E", " À")
_WIDER_CAPITALS = 0.15
_WRAP_WIDTHS = range(45, 160)
_FULL_LINE = 0.72
_CONTEXT = 200


class LineBreaks:
    def __init__(self, text: str) -> None:
        self._text = text
        lines = [line for raw in text.splitlines() if (line := raw.strip(f" \t{BLANK}-_="))]
        lengths = sorted(length for line in lines if (length := len(line.strip(" -_.="))))
        self._width = lengths[int(0.9 * len(lengths))] if lengths else 0
        # Text that was wrapped, and then again more narrowly, has a short line after every full one.
        full = _FULL_LINE * self._width
        trios = zip(lines, lines[1:], lines[2:], strict=False)
        tails = [below for above, line, below in trios if len(line) < full <= len(above)]
        carried_on = sum(below[0].islower() and not _LIST_MARKER.match(below) for below in tails)
        self._wrapped_twice = self._width in _WRAP_WIDTHS and carried_on >= max(5, 0.4 * len(tails))
        # Some converters put a blank line after every line, so there it ends no paragraph.
        spaced = [found.span() for found in _BLANK_LINE.finditer(text)]
        mid_sentence = sum(
            text[end].islower() or bool(_UNFINISHED.search(text[max(0, start - 12) : start])) for start, end in spaced
        )
        self._double_spaced = len(spaced) >= 0.7 * (len(lengths) - 1) and mid_sentence >= max(1, 0.15 * len(spaced))

    def replacement(self, start: int, end: int) -> str:
        """What stands in the view for the gap at `text[start:end]`."""
        gap, after = self._text[start:end], self._text[end : end + _CONTEXT]
        if start == 0 or not after:
            return ""
        if _HYPHENATION.match(self._text, start):
            compound = gap.endswith("-") or _CLITIC.match(after) or (self._text[start - 1].islower() and after[0] < "a")
            return "-" if compound or _WHOLE_WORD.search(self._text, max(0, start - 8), start) else ""
        newlines = len(_NEWLINE.findall(gap))
        filled = bool(re.sub(_SPACE, "", gap))
        if not newlines and not filled:
            return " "
        *earlier, line = (part.strip(BLANK) for part in _NEWLINE.split(self._text[max(0, start - _CONTEXT) : start]))
        spaced = filled or (newlines > 1 + self._double_spaced and BLANK not in gap and "\f" not in gap)
        if self._wrapped_twice and earlier and not spaced and line[-1:].isalnum() and self._is_full(earlier[-1]):
            return "\n" if _LIST_MARKER.match(after) else " "
        return "\n" if self._ends_paragraph(line, _NEWLINE.split(after)[0].rstrip(BLANK), spaced) else " "

    def _is_full(self, line: str) -> bool:
        width = len(line) + _WIDER_CAPITALS * sum(map(str.isupper, line))
        return self._width in _WRAP_WIDTHS and width >= _FULL_LINE * self._width

    def _ends_paragraph(self, line: str, following: str, spaced: bool) -> bool:
        if _UNFINISHED.search(line[-12:]):
            return False
        listed = bool(_LIST_MARKER.match(following))
        if following[0].islower() and not listed:
            return False
        if spaced or line.endswith((":", ";")) or ends_sentence(line):
            return True
        wrapped = self._is_full(line)
        if wrapped and line.endswith(_UNFINISHED_IF_FULL):
            return False
        wrapped |= line.isupper() and following.isupper() and len(line) in _WRAP_WIDTHS  # a heading in larger type
        leaves_capitals = line.isupper() and not following[:12].isupper() and following[0].isalpha()
        return (listed or leaves_capitals or not wrapped) and not line.endswith(".")
