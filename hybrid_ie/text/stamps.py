"""Find the stamps of digital signatures, whose names and dates are not the meeting's."""

import re
from collections.abc import Iterator, Sequence

from hybrid_ie.core.folding import fold

_OPENING = re.compile(
    r"\W*(?:(?:(?:este |esse )?documento (?:foi )?)?assinad[oa] (?:digital|ele[ck]?tronica)mente\b"
    r"|assinad[oa] (?:de forma(?: digital|\s*$)|por ?:|com assinatura digital)|(?:digitally )?signed by\b"
    r"|assinatura (?:digital|ele[ck]?tronica)(?: qualificada)? ?(?::|$))"
)
_FIELD = re.compile(
    r"\W*(?:(?:dat[ae]|dados|[dn]{2}|motivo|razao|reason|local(?:izacao)?|location|certificado por|cpf"
    r"|atributos certificados|num\. de identificacao[a-z ]*) ?:|(?:digital )?por\b|(?:cn?|ou?)="
    r"|(?:para )?(?:verifi|valid|confer)(?:que|car|ar|ir)\b|https?:|[\d.:/ z+'-]{8,}$)"
)
_SIGNED_AT = re.compile(r"\d\d:\d\d:\d\d|\d{4}\.\d\d\.\d\d")
_LONGEST_LINE = 300
_MOST_LINES = 8
_NAME_LINES = 3


def stamp_lines(lines: Sequence[str]) -> Iterator[int]:
    """The indexes of the lines that belong to a stamp."""
    for at, line in enumerate(lines):
        if opens_stamp(line):
            yield from range(at, at + stamp_length(lines[at : at + _MOST_LINES]))


def opens_stamp(line: str) -> bool:
    # In lower case, it is a sentence going on: "o contrato, / assinado digitalmente, foi aprovado".
    return len(line) < _LONGEST_LINE and not line.lstrip()[:1].islower() and bool(_OPENING.match(fold(line)))


def stamp_length(lines: Sequence[str]) -> int:
    """How many lines a stamp has, given those from its opening on. A name may stand between it and the time."""
    length = 1
    for at, line in enumerate(lines[1:_MOST_LINES], 1):
        is_field = len(line) < _LONGEST_LINE and _FIELD.match(fold(line))
        if is_field and (at == length or _SIGNED_AT.search(line)):
            length = at + 1
        elif at - length >= _NAME_LINES or len(line.split()) > 6:
            break
    return length
