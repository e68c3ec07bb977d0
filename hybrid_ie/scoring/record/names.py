"""Which labelled member or group a name stands for.

The word lists here define the measure. They are not the product's lexicon, so that a change to it cannot move the mark.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from hybrid_ie.labelled.minutes import LabelledMember

_JOINERS = frozenset({"da", "das", "de", "do", "dos", "e"})
_TITLE = re.compile(r"(senhor|vereador|eng|prof)\w*|deputad\w+|(sr|dr)[as]*|ver[as]?|(membro|o|a)s?")


def member_for(name: str, members: Sequence[LabelledMember]) -> str | None:
    return _only_fit(_words(name), members)


def voter_for(name: str, members: Sequence[LabelledMember]) -> str | None:
    """A voter may also bear titles."""
    untitled = [word for word in _words(name) if not _TITLE.fullmatch(word)]
    return member_for(name, members) or _only_fit(untitled, members)


def group_for(text: str, groups: Iterable[str]) -> str | None:
    """The longest group whose words stand together in the text."""
    return max((group for group in groups if _spaced(group) in _spaced(text)), key=len, default=None)


def _only_fit(words: list[str], members: Sequence[LabelledMember]) -> str | None:
    forms = [(member.name, _words(form)) for member in members for form in (member.name, *member.aliases)]
    exact = {name for name, form in forms if form == words}
    fitting = exact or {name for name, form in forms if _shortens(words, form)}
    return min(fitting) if len(fitting) == 1 else None


def _shortens(short: list[str], full: list[str]) -> bool:
    remaining = iter(full)
    return bool(short) and all(word in remaining for word in short)


def _spaced(text: str) -> str:
    return f" {' '.join(_words(text))} "


def _words(text: str) -> list[str]:
    letters = (letter for letter in unicodedata.normalize("NFD", text.lower()) if not unicodedata.combining(letter))
    return [word for word in re.findall(r"\w+", "".join(letters)) if word not in _JOINERS]
