"""Settle what each name in an opening is. Where the tagger and the roll differ, the list that it stands in decides."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from hybrid_ie.core.document import Span
from hybrid_ie.portuguese.name_words import FILLERS, TITLES, VENUES
from hybrid_ie.portuguese.roles import COUNCILLOR, MEMBER, Role, role_at
from hybrid_ie.portuguese.stances import ATTENDS, NOTED_ABSENT, STAYS_AWAY

PRESENT, ABSENT, OTHER = range(3)
_STATUS = re.compile(rf"\b(?:(?P<absent>{STAYS_AWAY})|{ATTENDS})")
_NOTE = re.compile(r"^\W*[(|–—-][^\n;).]*")  # on the name before
_OPENS = re.compile(r"\W*(?:que )?(?:abriu|declar\w+ abert|deu (?:por abert|inicio)|iniciou)")
_NOTED = re.compile(rf"[ ()]*?(?:{NOTED_ABSENT})")
_WORD = re.compile(r"\([^()]*\)|[a-z]+")
# In log odds. The two readers weigh about the same, and most signs less than either.
_SUREST_ROLL = 0.01
# What the tagger's label adds to present, absent and other, when it is sure. A false "present" is the worst error.
_TAGGER, _TAGGER_OF_OTHERS = {"PRESENT": (4.8, 1.6, 0), "ABSENT": (0, 4.6, 0)}, (0, 0, 5.2)
_LEAST_SHARE = 0.25  # much of the tagger's doubt is about a name's edges
_NEIGHBOURS, _SIGN, _PLAIN_SIGN = 3.5, 2.5, 9
_EVEN, _FAINT = 0.5, 0.4  # a chance, and the log odds of one of 0.6
_LONG_LIST, _WHOLE_LIST = 4, 5  # names
_PROSE_WORDS = 20
_NEAR = 80  # characters


class Named(NamedTuple):
    span: Span
    lead: str  # the folded text since the name before it, without parties
    standing: str | None
    has_party: bool


def settle(names: Sequence[Named], roll: np.ndarray) -> np.ndarray:
    """From the roll's chances of present and absent, (names, 2), to those of present, absent and other, (names, 3)."""
    odds = np.log(np.column_stack([roll, 1 - roll.sum(axis=1)]).clip(_SUREST_ROLL))
    has_chair = any(name.standing == "chair" and name.span.label == "PRESENT" for name in names)
    leads = [*(name.lead for name in names), "", ""]
    for row, name, after, after_next in zip(odds, names, leads[1:], leads[2:], strict=False):
        share = _LEAST_SHARE + (1 - _LEAST_SHARE) * name.span.confidence if name.span.confidence else 0
        if name.span.label == "ABSENT" and _NOTED.match(after_next) and not _NOTED.match(after):
            share = _LEAST_SHARE  # the note on the next name misleads it
        row += share * np.array(_TAGGER.get(name.span.label, _TAGGER_OF_OTHERS))
        if has_chair and name.standing == "chair" and name.span.label == "NAME":
            row[OTHER] += 2 * _SIGN  # another body's president, or this one's again
        elif name.standing == "chair" and not has_chair and _OPENS.match(after):
            row[PRESENT] += _PLAIN_SIGN
    members, is_prose = 0, False
    for first, stop in _lists(names):
        own, lead = odds[first:stop], names[first].lead
        is_prose = is_prose or (members >= _WHOLE_LIST and len(lead.split()) >= _PROSE_WORDS)
        own += _signs(names[first], len(own), members, is_prose)
        if len(own) > 1:
            alone = _chances(own)
            own += _NEIGHBOURS * (alone.sum(axis=0) - alone) / (len(own) - 1)
        if len(own) > 1 and roll[first:stop, PRESENT].max() < _EVEN and not _STATUS.search(lead):
            # The tagger alone seats a list that nothing announces, so its seats stay in doubt.
            own[:, PRESENT] = np.minimum(own[:, PRESENT], np.logaddexp(own[:, ABSENT], own[:, OTHER]) + _FAINT)
        members += int((own.argmax(axis=1) == PRESENT).sum())
    return _chances(odds)


def _lists(names: Sequence[Named]) -> Iterator[tuple[int, int]]:
    """Runs of names with nothing between them but titles, parties, nicknames and numbers."""
    starts = [at for at, name in enumerate(names) if not at or _starts_anew(name, names[at - 1])]
    return pairwise([*starts, len(names)])


def _starts_anew(name: Named, before: Named) -> bool:
    if before.standing == "replaced" or _names_no_member(before.lead):
        return True
    for word in _WORD.findall(name.lead):
        role = _member_title(word)
        is_idle = word in FILLERS or TITLES.match(word) or (role and not role.plural)
        if _STATUS.search(word) or not (is_idle or word.startswith("(")):
            return True
    return False


def _signs(first: Named, length: int, members: int, is_prose: bool) -> np.ndarray:
    """What the words before a list say of it. `members` came before, and `is_prose` if other matters did since."""
    odds = np.zeros(3)
    said = [found.lastgroup for found in _STATUS.finditer(_NOTE.sub("", first.lead)[-_NEAR:])]
    titles = [role for word in _WORD.findall(first.lead)[-3:] if (role := _member_title(word))]
    is_members = length >= _LONG_LIST or any(title.plural for title in titles)
    if said[-1:] == ["absent"]:
        odds[PRESENT] -= _SIGN
    if _names_no_member(first.lead) or (is_prose and not (said or is_members)):
        odds[OTHER] += _PLAIN_SIGN
    elif is_members or titles or first.standing == "chair" or first.has_party:
        odds[OTHER] -= _SIGN
    elif length == 1 and members >= _LONG_LIST and first.standing is None:
        odds[OTHER] += 1.5 * _SIGN
    return odds


def _names_no_member(lead: str) -> bool:
    """As "Plenário Vereador", "o servidor" and the clerk's "eu," do."""
    words = [word for word in _WORD.findall(lead) if not (TITLES.match(word) or _member_title(word))]
    if not words or "\n" in (rest := lead.rpartition(words[-1])[2]):
        return False
    return words[-1] in (*VENUES, "eu") or (_is_staff(words[-1]) and not rest.strip(" :"))


def _is_staff(word: str) -> bool:
    _, role = role_at(word, 0, None) or (0, None)
    return bool(role and not role.office)


def _member_title(word: str) -> Role | None:
    _, role = role_at(f"{word}.", 0, None) or (0, None)
    return role if role and role.office in (COUNCILLOR, MEMBER) else None


def _chances(odds: np.ndarray) -> np.ndarray:
    weights = np.exp(odds)
    return weights / weights.sum(axis=1, keepdims=True)
