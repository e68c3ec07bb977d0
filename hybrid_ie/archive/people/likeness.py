"""Whether one name may be a form of another, and whether the minutes bear it out."""

from enum import IntEnum
from itertools import product
from typing import NamedTuple

from hybrid_ie.archive.people.evidence import Name
from hybrid_ie.archive.people.records import Resemblance
from hybrid_ie.portuguese.name_forms import (
    GENERATIONS,
    are_two_names,
    is_given_name,
    is_one_slip_apart,
    is_pet_name,
    is_very_common,
)
from hybrid_ie.portuguese.names import fits
from hybrid_ie.portuguese.parties import share_party

_MANDATE = 4  # years
_OFTEN = 3  # meetings


class Grade(IntEnum):
    #: Their times or their parties speak against it.
    REMOTE = 0
    OPEN = 1
    SURE = 2


class Likeness(NamedTuple):
    reason: Resemblance
    grade: Grade


def likeness(name: Name, other: Name) -> Likeness | None:
    """Whether `name` is `other` shortened, misspelt or made familiar. It is not asked whether they sit together."""
    short, full = name.words, other.words
    if short == full:
        return None if name.key.person_id else Likeness("spelling", Grade.SURE)
    if _is_given_aside(name, other):
        return Likeness("short_name", Grade.SURE)
    if is_pet_name(short[0], full[0]):
        short = (full[0], *short[1:])
    if short[0][0] != full[0][0] and short[0] not in full:
        return None
    if fits(short, full):
        return Likeness("short_name", _grade(name, other, short))
    strange = [at for at, word in enumerate(short) if len(word) > 1 and word not in full]
    for at, word in product(strange, full) if len(strange) == 1 else ():
        if is_one_slip_apart(short[at], word) and fits(mended := (*short[:at], word, *short[at + 1 :]), full):
            grade = min(_grade(name, other, mended), Grade.OPEN if are_two_names(short[at], word) else Grade.SURE)
            # One letter from a part of a long name is too little to ask anyone about.
            return Likeness("spelling", grade) if len(short) > 1 and short[0][0] == full[0][0] else None
    return _by_first_name(name, other)


def _grade(name: Name, other: Name, short: tuple[str, ...]) -> Grade:
    full = other.words
    years = min((abs(mine - theirs) for mine, theirs in product(name.mandates, other.mandates)), default=0)
    has_both_ends = short[0] == full[0] and short[-1] == full[-1] and len(short) > 1
    has_parties = bool(name.parties and other.parties)
    if has_parties and not _share_party(name, other):
        is_a_change_of_party = has_both_ends and years == 0 and _follow_each_other(name, other)
        return Grade.SURE if is_a_change_of_party else Grade.REMOTE
    if years > _MANDATE:
        return Grade.REMOTE
    if len(short) == 1 or (full[-1] in GENERATIONS and short[-1] != full[-1] and not (has_parties and years == 0)):
        return Grade.OPEN
    if has_both_ends:
        return Grade.SURE
    # Someone may go by their first two names, or by the second. A guest, who has no party, may bear them too.
    starts_alike = short[0] in (full[0], full[0][0]) or (short[0] == full[1] and short[-1] == full[-1])
    is_borne_out = has_parties or _is_called(name, other) or (years == 0 and not (name.parties and not other.parties))
    return Grade.SURE if starts_alike and is_borne_out else Grade.OPEN


def _by_first_name(name: Name, other: Name) -> Likeness | None:
    """As "Rui Pedro" and "Rui Lobo", where no minute has "Rui Pedro Lobo". A stand-in may share a first name too."""
    if name.words[0] != other.words[0] or not len(name.words) == len(other.words) == 2:
        return None
    if not (name.seats and other.seats and name.mandates & other.mandates):
        return None
    if name.parties and other.parties and not _share_party(name, other):
        return None
    is_forenames = is_given_name(name.words[1])
    spoken = sum(len(roll.dates) for roll in other.seats if name.words in roll.spoken)
    is_spoken_of = spoken >= _OFTEN and bool(name.parties and other.parties) and not is_very_common(name.words[0])
    if is_spoken_of or (is_forenames and (_is_called(name, other) or _is_called(other, name))):
        return Likeness("first_name", Grade.SURE)
    return Likeness("first_name", Grade.REMOTE) if is_forenames or spoken else None


def _is_given_aside(name: Name, other: Name) -> bool:
    """As in 'Rui Pedro Lobo (Lobinho)'. A plain name there may be that of a member who is replaced."""
    return name.words in other.asides and (not is_given_name(name.words[0]) or name.words[0] in other.words)


def _is_called(name: Name, other: Name) -> bool:
    """A vote names the one where the list has only the other."""
    return not name.calls.isdisjoint(other.seats)


def _share_party(name: Name, other: Name) -> bool:
    return any(share_party(mine, theirs) for mine, theirs in product(name.parties, other.parties))


def _follow_each_other(name: Name, other: Name) -> bool:
    mine, theirs = name.dates.values(), other.dates.values()
    return max(mine) < min(theirs) or max(theirs) < min(mine)
