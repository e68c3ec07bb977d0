"""The ticks of a DOC, which office-oxide drops or gives as letters. The names and numbers here are those of [MS-DOC].

Each is written over in place with a sign of the same width, so that no offset in the file moves.
"""

import io
import re
import struct
from collections.abc import Iterator

import olefile

from hybrid_ie.readers.ticks import TICKED, UNTICKED, as_drawn

# Text may be stored in one byte a character, so the signs are two letters that Portuguese lacks.
_ON, _OFF = 0xFE, 0xFF
_SIGN = re.compile(r"[\uf0fe\uf0ff]|(?<![^\W\d_])[þÿ]|[þÿ](?![a-z])")
_PAGE = 512
_FONT, _SYMBOL, _DATA_PLACE, _IS_FORM = 0x4A4F, 0x6A09, 0x6A03, 0x0806
_OPERAND_SIZES = (1, 1, 2, 4, 2, 2, None, 3)
_CHECK_BOX, _UNSET = 1, 25
_FIELD_REACH = 64  # bytes


def with_ticks_as_signs(data: bytes) -> bytes:
    """A damaged file is left as it is, for its reader to refuse."""
    try:
        with olefile.OleFileIO(file := io.BytesIO(data), write_mode=True) as ole:
            text = ole.openstream("WordDocument").read()
            table = ole.openstream("1Table" if text[11] & 2 else "0Table").read()
            forms = ole.openstream("Data").read() if ole.exists("Data") else b""
            if (marked := _marked(text, table, forms)) == text:
                return data
            ole.write_stream("WordDocument", marked)
            return file.getvalue()
    except (OSError, ValueError, LookupError, struct.error):
        return data


def signs_as_boxes(text: str) -> str:
    return _SIGN.sub(lambda sign: TICKED if ord(sign[0]) & 0xFF == _ON else UNTICKED, text)


def _marked(text: bytes, table: bytes, forms: bytes) -> bytes:
    marked, signs = bytearray(text), [_signs_of(font) for font in _fonts(_part(text, table, 15))]
    for start, end, properties in _runs(text, _part(text, table, 12)):
        if (at := properties.get(_SYMBOL)) is not None:
            marked[at + 2] = signs[_number(text, at, 2)][text[at + 2]]
        if _IS_FORM in properties and _DATA_PLACE in properties:
            _mark_field(marked, start, end - start, _box(forms, _number(text, properties[_DATA_PLACE], 4)))
        elif _FONT in properties and _number(text, properties[_FONT], 2) < len(signs):
            marked[start:end] = text[start:end].translate(signs[_number(text, properties[_FONT], 2)])
    return bytes(marked)


def _mark_field(text: bytearray, at: int, width: int, sign: int | None) -> None:
    """The field begins one character later, to make room for the sign."""
    begin = text.rfind(b"\x13", max(at - _FIELD_REACH, 0), at)
    if sign and begin >= 0 and width in (1, 2):
        text[begin], text[begin + width] = sign, 0x13


def _box(forms: bytes, at: int) -> int | None:
    """From an FFData, if it is a check box's."""
    at += _number(forms, at + 4, 2) + 4
    kind, state = _number(forms, at, 1) & 3, _number(forms, at, 1) >> 2 & 31
    if state == _UNSET:
        name_length = _number(forms, at + 6, 2)
        state = _number(forms, at + 10 + 2 * name_length, 2)
    return (_ON if state else _OFF) if kind == _CHECK_BOX else None


def _signs_of(font: str) -> bytes:
    """What to put for each byte of text in this font."""
    drawn = as_drawn(bytes(range(256)).decode("latin-1"), font)
    signs = bytearray(range(256))
    for byte, sign in enumerate(drawn):
        if ord(sign) != byte:
            signs[byte] = _OFF if sign == UNTICKED else _ON
    return bytes(signs)


def _fonts(names: bytes) -> Iterator[str]:
    """From the SttbfFfn."""
    at = 4
    while at < len(names):
        yield names[at + 40 : at + 1 + names[at]].decode("utf-16-le", "ignore").partition("\0")[0]
        at += 1 + names[at]


def _runs(text: bytes, index: bytes) -> Iterator[tuple[int, int, dict[int, int]]]:
    """From the PlcBteChpx: where each run's bytes start and end, and where each of its properties has its value."""
    count = len(index) // 8
    for page in sorted(set(struct.unpack_from(f"<{count}I", index, 4 * count + 4))):
        base = page * _PAGE
        runs = text[base + _PAGE - 1]
        edges = struct.unpack_from(f"<{runs + 1}I", text, base)
        for run in range(runs):
            if place := text[base + 4 * (runs + 1) + run]:
                yield edges[run], edges[run + 1], _properties(text, base + 2 * place)


def _properties(text: bytes, at: int) -> dict[int, int]:
    found, at, end = {}, at + 1, at + 1 + text[at]
    while at + 2 < end:
        code = _number(text, at, 2)
        found[code] = at + 2
        at += 2 + (_OPERAND_SIZES[code >> 13] or 1 + text[at + 2])
    return found


def _part(text: bytes, table: bytes, number: int) -> bytes:
    """One that the FibRgFcLcb97 places in the table stream."""
    start, size = struct.unpack_from("<II", text, 154 + 8 * number)
    return table[start : start + size]


def _number(data: bytes, at: int, size: int) -> int:
    return int.from_bytes(data[at : at + size], "little")
