"""The fail-safes for names: what looks like a name is one, unless the text itself shows otherwise."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from hybrid_ie.portuguese.addresses import WAYS
from hybrid_ie.portuguese.identifiers import PARTICULARS
from hybrid_ie.portuguese.name_words import LEGAL_FORMS, NAMED_AFTER_PEOPLE, PRIVATE_PARTS, TITLES
from hybrid_ie.privacy.finder import PERSON
from hybrid_ie.privacy.tagged import JOINTS, LIKELY, Tagged, trimmed
from hybrid_ie.privacy.vocabulary import GIVEN
from hybrid_ie.privacy.words import LINE_END

_BEFORE_NICKNAME, _LONGEST_NICKNAME = {",", "(", "o", "a", "vulgo", LINE_END}, 4
_IN_A_TITLE = {".", "°", '"', LINE_END}
_HEAD_REACH, _FORM_REACH = 30, 3  # in words and marks


def person_chances(tagged: Tagged, *, things_stay: bool) -> np.ndarray:
    person = tagged.chances[:, PERSON].copy()
    for first in tagged.places_of(tagged.is_listed_name):
        if person[first] < LIKELY and (run := _name_like(tagged, first, things_stay)):
            person[run.start : run.stop] = np.maximum(person[run.start : run.stop], LIKELY)
    for run in (*_after_titles(tagged), *_before_particulars(tagged), *_nicknames(tagged, person)):
        person[run.start : run.stop] = np.maximum(person[run.start : run.stop], LIKELY)
    return person


def _name_like(tagged: Tagged, first: int, things_stay: bool) -> range | None:
    """A given name with a word like a surname; or, where case tells, any name that is no ordinary word."""
    words = tagged.words
    if not words.is_capitalised(first):
        return None
    after = next((at for at in range(first + 1, len(words)) if words.plain[at] not in JOINTS), first)
    case_tells = words.written[first].istitle()
    may_follow = tagged.may_be_surname(after) or (case_tells and words.written[after].istitle())
    is_whole = GIVEN in tagged.kinds(first) and after > first and may_follow
    if not things_stay:
        return range(first, after + 1) if is_whole and tagged.may_be_surname(after) else None
    if is_whole and (case_tells or not tagged.is_ordinary(first)):
        run = range(first, after + 1)
    elif case_tells and not tagged.is_ordinary(first) and not tagged.is_of_a_thing(first):
        run = range(first, first + 1)
    else:
        return None
    return None if _names_a_thing(tagged, run) else run


def _names_a_thing(tagged: Tagged, run: range) -> bool:
    """The network's word is not enough: a word such as "Rua" heads it or its list, or one such as "Lda" follows."""
    plain = tagged.words.plain
    end = tagged.carried_on(run).stop
    if not LEGAL_FORMS.isdisjoint(plain[end : end + _FORM_REACH]):
        return True
    is_read_so = tagged.is_of_a_thing(run.start)
    for at in reversed(range(max(run.start - _HEAD_REACH, 0), run.start)):
        word = plain[at]
        if NAMED_AFTER_PEOPLE.fullmatch(word) or WAYS.fullmatch(word.removesuffix("s")):
            return True
        if word == "a" and at == run.start - 1:  # "uma bolsa na Escola Secundária a Rita"
            return False
        if word in JOINTS or not word.isalpha() or TITLES.fullmatch(word):
            if word == "-" or not (is_read_so or word in JOINTS):
                return False
        elif not tagged.is_of_a_thing(at):
            return is_read_so and word == "em"
        elif not tagged.may_be_surname(at):
            return True
    return False


def _after_titles(tagged: Tagged) -> Iterator[range]:
    words = tagged.words
    for title in tagged.places_of(lambda word: TITLES.fullmatch(word) or PRIVATE_PARTS.fullmatch(word)):
        # With a capital, it may start the name of an honour: "Cidadão Portuense".
        if PRIVATE_PARTS.fullmatch(words.plain[title]) and words.is_capitalised(title):
            continue
        after = range(title + 1, len(words))
        first = next((at for at in after if words.plain[at] not in _IN_A_TITLE or tagged.ends_a_sentence(at)), title)
        is_name = tagged.is_unknown(first) or (tagged.may_be_surname(first) and not tagged.is_ordinary(first))
        if is_name and not _names_a_thing(tagged, range(first, first + 1)):
            yield range(first, first + 1)


def _before_particulars(tagged: Tagged) -> Iterator[range]:
    """Whoever has a tax number, a birth or a home is a person, however rare the name."""
    words = tagged.words
    for comma in words.where.get(",", ()):
        if PARTICULARS.match(" ".join([*words.phrase(range(comma, comma + 10)), ""])):
            first = comma
            while first and (words.plain[first - 1] in JOINTS or _may_be_in_a_name(tagged, first - 1)):
                first -= 1
            if len(run := trimmed(words, range(first, comma))) > 1:
                yield run


def _nicknames(tagged: Tagged, person: np.ndarray) -> Iterator[range]:
    """A few words in quotation marks right after a name."""
    plain = tagged.words.plain
    for opening, closing in pairwise(tagged.words.where.get('"', ())):
        before = next((at for at in reversed(range(opening)) if plain[at] not in _BEFORE_NICKNAME), None)
        is_short = 1 < closing - opening <= _LONGEST_NICKNAME + 1
        if is_short and before is not None and person[before] >= LIKELY and plain[opening + 1].isalpha():
            yield range(opening + 1, closing)


def _may_be_in_a_name(tagged: Tagged, at: int) -> bool:
    return tagged.may_be_surname(at) or (tagged.words.is_capitalised(at) and not tagged.is_ordinary(at))
