"""The words that the grammar files hold."""

from collections.abc import Iterator
from pathlib import Path

from hybrid_ie.corpus.grammar import Choice, Marked, Template, read_rules

GIVEN_NAME_RULES = ("given_man", "given_woman", "given_man_br", "given_woman_br", "nickname_br")
SURNAME_RULES = ("common_surname", "rare_surname", "foreign_surname", "surname_br", "particle_surname")
#: They make words of syllables, which are no words themselves.
SYLLABLE_RULES = ("odd_given", "odd_surname", "acronym", "town", "town_br", "company")
_GRAMMARS = ("lexicon", "styles", "minutes", "private")


def literal_texts() -> Iterator[tuple[str, str]]:
    """Each piece of text in all the grammars, after the name of its rule."""
    paths = [path for folder in _GRAMMARS for path in sorted((Path(__file__).parents[1] / folder).rglob("*.txt"))]
    for name, rule in read_rules(*paths).items():
        yield from ((name, text) for text in _literals([rule]))


def _literals(template: Template) -> Iterator[str]:
    for node in template:
        if isinstance(node, str):
            yield node
        elif isinstance(node, Marked):
            yield from _literals(node.content)
        elif isinstance(node, Choice):
            yield from (text for option in node.options for text in _literals(option))
