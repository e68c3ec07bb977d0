"""The fail-safe for officials. The network's word is not enough: an office must be attached to the name."""

from hybrid_ie.portuguese.name_words import OPENS_A_PHRASE, PRIVATE_PARTS, TITLES
from hybrid_ie.portuguese.roles import IN_OFFICE
from hybrid_ie.privacy.tagged import JOINTS, Tagged

_BEFORE, _AFTER, _LIST_GAP = 14, 4, 8  # in words and marks


def has_office(tagged: Tagged, name: range, earlier: range) -> bool:
    """An office before the `earlier` name is that person's."""
    return _stands_before(tagged, name, max(name.start - _BEFORE, earlier.stop)) or _stands_after(tagged, name)


def has_private_part(tagged: Tagged, name: range) -> bool:
    """As in "o munícipe Rui" or "Rui, morador"."""
    plain = tagged.words.plain
    after = plain[name.stop + 1 : name.stop + 2] if plain[name.stop : name.stop + 1] == [","] else []
    return any(map(PRIVATE_PARTS.fullmatch, [*plain[max(name.start - 1, 0) : name.start], *after]))


def follows_in_a_list(tagged: Tagged, name: range, earlier: range) -> bool:
    """Only marks, titles, articles and a party's initials stand between the two."""
    words, between = tagged.words, range(earlier.stop, name.start)
    solid = (at for at in between if words.plain[at].isalpha() and words.plain[at] not in {*JOINTS, "o", "a"})
    is_bare = all(TITLES.fullmatch(words.plain[at]) or _may_be_initials(tagged, at) for at in solid)
    return len(between) <= _LIST_GAP and is_bare


def _stands_before(tagged: Tagged, name: range, first: int) -> bool:
    plain = tagged.words.plain
    for at in reversed(range(first, name.start + 1)):
        if PRIVATE_PARTS.fullmatch(plain[at]) or tagged.ends_a_sentence(at):
            return False
        if plain[at] == "e" and "," in plain[max(at - 2, 0) : at]:  # the list goes on to someone else
            return False
        if IN_OFFICE.match(plain[at]):
            return True
        # "Secretariada por" and "o Prefeito, o Sr." go on to the name. "O Prefeito falou com" does not.
        if plain[at] in OPENS_A_PHRASE and plain[at - 1].isalpha() and not IN_OFFICE.match(plain[at - 1]):
            return False
    return False


def _stands_after(tagged: Tagged, name: range) -> bool:
    plain = tagged.words.plain
    for word in plain[name.stop : name.stop + _AFTER]:
        if IN_OFFICE.match(word):
            return True
        if word in (".", ";", "e"):
            return False
    return False


def _may_be_initials(tagged: Tagged, at: int) -> bool:
    """In a text that is all capitals, case does not tell."""
    return tagged.words.written[at].isupper() and (len(tagged.words.plain[at]) <= 4 or not tagged.is_ordinary(at))
