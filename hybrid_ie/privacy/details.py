"""Private details as places in a text, and the text without them."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hybrid_ie.core.folding import fold
from hybrid_ie.portuguese.identifiers import BY_NAME, BY_SHAPE, EMAIL, PLATE_OR_BIRTH

STAND_INS = {"NAME": "[nome]", "ADDRESS": "[endereço]", "NUMBER": "[número]", "EMAIL": "[e-mail]", "OTHER": "[oculto]"}
_LOOSE_ACCENT = re.compile(r"[\u0300-\u036f]")


class Detail(NamedTuple):
    start: int
    end: int
    label: str


def numbers_in(text: str) -> Iterator[Detail]:
    """With e-mail addresses."""
    plain = fold(_LOOSE_ACCENT.sub("", text)).replace("_", " ")
    dropped = [found.start() - before for before, found in enumerate(_LOOSE_ACCENT.finditer(text))]  # places in `plain`
    spans = [found.span() for found in BY_SHAPE.finditer(plain)]
    spans += [found.span("number") for found in BY_NAME.finditer(plain)]
    spans += [found.span(found.lastgroup or 0) for found in PLATE_OR_BIRTH.finditer(plain)]
    for start, end in spans:
        yield Detail(start + bisect_right(dropped, start), end + bisect_right(dropped, end), "NUMBER")
    if "@" in text:
        yield from (Detail(*found.span(), "EMAIL") for found in EMAIL.finditer(text))


def joined(details: Iterable[Detail]) -> list[Detail]:
    """In order, with those that overlap made one."""
    apart: list[Detail] = []
    for detail in sorted(details, key=lambda each: (each.start, -each.end)):
        if apart and detail.start < apart[-1].end:
            apart[-1] = apart[-1]._replace(end=max(detail.end, apart[-1].end))
        else:
            apart.append(detail)
    return apart


def replaced(text: str, details: Iterable[Detail], start: int = 0, end: int | None = None) -> str:
    pieces = []
    for detail in details:
        pieces += [text[start : detail.start], STAND_INS[detail.label]]
        start = detail.end
    return "".join([*pieces, text[start:end]])
