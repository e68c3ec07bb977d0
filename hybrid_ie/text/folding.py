"""Lower case without accents, character for character, so that offsets hold."""

import unicodedata

_PLAIN = {
    code: plain
    for code in range(0x41, 0x250)
    if (plain := unicodedata.normalize("NFD", chr(code))[0].lower()[0]) != chr(code)
}


def fold(text: str) -> str:
    return text.translate(_PLAIN)
