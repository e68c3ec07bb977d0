"""The fail-safe for officials. The network's word is not enough: an office must be attached to the name."""

from hybrid_ie.portuguese.name_words import OPENS_A_PHRASE, PRIVATE_PARTS, TITLES
from hybrid_ie.portuguese.roles import IN_OFFICE
from hybrid_ie.privacy.tagged import JOINTS, Tagged
from hybrid_ie.privacy.words import LINE_END

_BEFORE, _AFTER, _LIST_GAP, _OWNER_REACH = 14, 4, 8, 5  # in words and marks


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
    return len(between) <= _LIST_GAP and is_bare and not _ends_the_list([words.plain[at] for at in between])


def _ends_the_list(gap: list[str]) -> bool:
    """As in "Rui: Abel", "Rui. Abel" and "de Rui, a Abel". A list's lines may each end in a full stop."""
    is_new_sentence = gap[:1] == ["."] and LINE_END not in gap
    return ":" in gap or is_new_sentence or [word for word in gap if word != LINE_END] in (["a"], [",", "a"])


def _stands_before(tagged: Tagged, name: range, first: int) -> bool:
    plain = tagged.words.plain
    for at in reversed(range(first, name.start + 1)):
        if PRIVATE_PARTS.fullmatch(plain[at]) or tagged.ends_a_sentence(at):
            return False
        if plain[at] == "e" and "," in plain[max(at - 2, 0) : at]:  # the list goes on to someone else
            return False
        if IN_OFFICE.match(plain[at]) and not _is_someone_elses(tagged, at, name):
            return True
        # "Secretariada por" and "o Prefeito, o Sr." go on to the name. "O Prefeito falou com" does not.
        if plain[at] in OPENS_A_PHRASE and plain[at - 1].isalpha() and not IN_OFFICE.match(plain[at - 1]):
            return False
    return False


def _is_someone_elses(tagged: Tagged, office: int, name: range) -> bool:
    """As in "o pai do Vereador, Abel" and "Despachos do Presidente: Abel"."""
    before = tagged.words.phrase(range(max(office - _OWNER_REACH, 0), office))
    owned = [word for word in before if not TITLES.fullmatch(word)][-2:]
    if len(owned) < 2 or owned[1] not in ("do", "da"):
        return False
    after = tagged.words.plain[office + 1 : name.start]
    return after[:1] == [":"] or ("," in after and bool(PRIVATE_PARTS.fullmatch(owned[0])))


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
