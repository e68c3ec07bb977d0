"""Lower case without accents, character for character, so that offsets hold."""

import unicodedata

# Characters that stay as they are have entries too, since each miss costs `translate` an exception.
_PLAIN = "".join(unicodedata.normalize("NFD", chr(code))[0].lower()[0] for code in range(0x250))


def fold(text: str) -> str:
    return text.translate(_PLAIN)
