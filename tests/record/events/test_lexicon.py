"""The spelt-out words that slips are mended to are the ones that the patterns know."""

import re

from hybrid_ie.core.folding import fold
from hybrid_ie.portuguese import stances
from hybrid_ie.portuguese.decisive_words import DECISIVE_WORDS
from hybrid_ie.portuguese.verbs import NAMES_VOTE, RESOLVES, TELLS_OUTCOME


def test_every_decisive_word_is_known_to_a_pattern():
    sides = (stances.FAVOR, stances.AGAINST, stances.OPPOSES, stances.ABSTENTION, stances.UNANIMITY, stances.MAJORITY)
    patterns = (TELLS_OUTCOME, RESOLVES, NAMES_VOTE, *sides)
    assert [word for word in DECISIVE_WORDS if not any(re.match(each, fold(word)) for each in patterns)] == []
