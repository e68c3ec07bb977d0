"""Warnings and file names with no private detail."""

import re

from hybrid_ie.core.citing import unused
from hybrid_ie.core.messages import coded, say, wordings
from hybrid_ie.privacy.screen import Screen

_QUOTED = re.compile(r"(?<!\w)(['\"]).+\1(?!\w)", re.S)
_LEFT_OUT = "…"


class FileNames:
    """Files that only a hidden name told apart get a number."""

    def __init__(self) -> None:
        self._hidden: dict[str, str] = {}
        self._taken: set[str] = set()

    def hidden(self, source: str, screen: Screen) -> str:
        if source not in self._hidden:
            self._hidden[source] = unused(screen.hide_file_name(source), self._taken)
            self._taken.add(self._hidden[source])
        return self._hidden[source]


def hidden_warning(warning: str, source: str, screen: Screen) -> str:
    """What it quotes is left out, since a scrap of text may be cut anywhere or be struck from the document."""

    def hide(text: str) -> str:
        pieces = (screen.hide_text(_QUOTED.sub(f"'{_LEFT_OUT}'", piece)) for piece in text.split(source))
        return screen.hide_file_name(source).join(pieces)

    known = coded(warning)
    if known.code not in wordings():
        return hide(warning)
    values = {name: hide(value) if isinstance(value, str) else value for name, value in known.values.items()}
    values |= {name: screen.hide_file_name(str(values[name])) for name in values.keys() & {"name", "id"}}
    return say(known.code, **values | dict.fromkeys(values.keys() & {"words"}, _LEFT_OUT))
