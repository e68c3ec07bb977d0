"""The seats for which a party, or any other voter who is not a known person, speaks."""

import re
from dataclasses import dataclass

from hybrid_ie.core.result import Stance
from hybrid_ie.portuguese.names import name_words
from hybrid_ie.portuguese.parties import INDEPENDENT, same_party, share_party
from hybrid_ie.portuguese.roles import COUNCILLOR, MEMBER, PARISH_PRESIDENT, PRESIDENT
from hybrid_ie.record.ballots.gaps import Gap
from hybrid_ie.record.ballots.sheet import Sheet
from hybrid_ie.record.people.mentions import may_mean, misspelt
from hybrid_ie.record.people.person import Person
from hybrid_ie.record.people.resolution import Stated

_SOME_OF = re.compile(
    r"\b(?:um|uma|alguns|algumas|parte|metade|maioria d[aeo]s?|outr[oa]s?|varios|lider|porta-voz|representante"
    r"|elemento|membro)\b(?:(?! vot| abst)[\w ]){0,25}$"
)


@dataclass
class _Group:
    stated: Stated
    size: int | None
    may_be: list[Person]  # every seat that it could hold
    members: list[Person]  # of those, its party's
    sure: list[Person]  # of those, the ones who voted with it unless a number says otherwise


def place_groups(sheet: Sheet) -> None:
    """Gives each party's people its stance, and puts in doubt whoever else a group may stand for."""
    for each in sheet.unplaced:
        if not _is_party(each) and not is_the_rest(each):
            sheet.doubt(_may_be(each, sheet), Gap.UNNAMED_VOTERS)
    groups = [_group(each, sheet) for each in sheet.unplaced if not is_the_rest(each)]
    for stance in dict.fromkeys(group.stated.voter.stance for group in groups):
        _place_side([group for group in groups if group.stated.voter.stance == stance], stance, sheet)
    for group in groups:
        if group.stated in sheet.unplaced:
            overflows = (group.size or 0) > len(group.may_be)
            sheet.doubt(sheet.open_seats if overflows else group.may_be, Gap.UNNAMED_VOTERS)


def is_the_rest(stated: Stated) -> bool:
    wording = stated.wording
    return wording.is_the_rest and not (wording.parties or wording.names or wording.is_qualified)


def _place_side(groups: list[_Group], stance: Stance, sheet: Sheet) -> None:
    if (total := sheet.total(stance)) is not None:
        unnamed = total - sheet.seated(stance)
        fewest = sum(group.size or len(group.sure) or 1 for group in groups)
        most = sum(group.size or len(group.may_be) for group in groups)
        if not fewest <= unnamed <= most:
            return
        if unnamed == sum(group.size or len(group.members) or 1 for group in groups):
            for group in groups:
                group.size = group.size or len(group.members) or 1
    for group in groups:
        if group.size and not len(group.sure) <= group.size <= len(group.may_be):
            continue
        is_counted = group.size == len(group.members)
        people = sheet.sure(group.members, counted=True) if is_counted else group.sure
        sheet.infer(people, stance, group.stated.voter)
        group.stated.voter.expanded = bool(people)
        if people and len(people) == (group.size or len(group.may_be)):
            sheet.unplaced.remove(group.stated)


def _group(stated: Stated, sheet: Sheet) -> _Group:
    wording = stated.wording
    size = stated.voter.count or wording.number or (1 if wording.is_one or stated.doubt else None)
    may_be = _may_be(stated, sheet)
    if not _is_party(stated) or _is_split(stated, sheet):
        return _Group(stated, size, may_be, [], [])
    members = [person for person in may_be if same_party(person.party, wording.parties[0])]
    # In Portugal the president is no vereador, and a parish president need not sit with a party.
    unsure: list[str | None] = [PARISH_PRESIDENT]
    if wording.role and wording.role.office == COUNCILLOR and not sheet.council.meeting.brazilian:
        members = [person for person in members if person.seat != PRESIDENT]
        unsure += [] if any(person.seat == PRESIDENT for person in sheet.council.listed) else [None]
    is_whole = wording.parties[0] != INDEPENDENT and not _SOME_OF.search(stated.before)
    sure = [person for person in sheet.sure(members) if is_whole and person.seat not in unsure]
    return _Group(stated, size, may_be, members, sure)


def _may_be(stated: Stated, sheet: Sheet) -> list[Person]:
    """Words that fit nobody may be a nickname, or a list's other name."""
    meant = may_mean(stated.wording, sheet.council)
    seats, names = sheet.open_seats, stated.wording.names
    is_placed = all(misspelt(name, sheet.council) or len(name_words(name)) > 2 for name in names)
    if stated.voter.stance == "absent" and names and is_placed:  # a full name is no nickname
        return [person for person in seats if person in meant]
    if meant.intersection(seats) and all(_is_familiar(name, stated, sheet) for name in names):
        return [person for person in seats if person in meant]
    others = [party for each in sheet.unplaced if _is_party(each) for party in each.wording.parties]
    return [person for person in seats if stated.doubt or not any(same_party(person.party, party) for party in others)]


def _is_familiar(name: str, stated: Stated, sheet: Sheet) -> bool:
    """Whether it names a place, or starts as some member's name does. A shared surname says too little."""
    if stated.wording.role and stated.wording.role.body:
        return True
    return any(sheet.council.named(word) for word in (name, name.split()[0])) or bool(misspelt(name, sheet.council))


def _is_party(stated: Stated) -> bool:
    wording = stated.wording
    is_plain = not wording.names and not wording.is_qualified
    return is_plain and len(wording.parties) == 1 and all(role.office in (COUNCILLOR, MEMBER) for role in wording.roles)


def _is_split(stated: Stated, sheet: Sheet) -> bool:
    """Whether the party, or a coalition that holds it, is named again."""
    others = [party for each in sheet.unplaced if each is not stated for party in each.wording.parties]
    return any(party != INDEPENDENT and share_party(stated.wording.parties[0], party) for party in others)
