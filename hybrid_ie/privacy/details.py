"""Private details as places in a text, and the text without them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hybrid_ie.core.folding import fold
from hybrid_ie.portuguese.identifiers import BY_NAME, BY_SHAPE, EMAIL

STAND_INS = {"NAME": "[nome]", "ADDRESS": "[endereço]", "NUMBER": "[número]", "EMAIL": "[e-mail]", "OTHER": "[oculto]"}


class Detail(NamedTuple):
    start: int
    end: int
    label: str


def numbers_in(text: str) -> Iterator[Detail]:
    """With e-mail addresses."""
    plain = fold(text).replace("_", " ")
    yield from (Detail(*found.span(), "NUMBER") for found in BY_SHAPE.finditer(plain))
    yield from (Detail(*found.span("number"), "NUMBER") for found in BY_NAME.finditer(plain))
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
