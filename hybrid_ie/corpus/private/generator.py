"""Draw short passages, with a mark on each person, home, firm and place."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

from hybrid_ie.corpus.expansion import Expansion, Run, merged, text_of
from hybrid_ie.corpus.generator import Styles
from hybrid_ie.corpus.grammar import Marked, Reference, Rules, Template, read_rules
from hybrid_ie.corpus.minutes.council import draw_council
from hybrid_ie.corpus.minutes.draft import Draft, Mark, lay_out
from hybrid_ie.corpus.minutes.generator import draw_openings, with_wear
from hybrid_ie.corpus.minutes.wear import edited
from hybrid_ie.corpus.written.library import written_minutes

_FOLDER = Path(__file__).parent
#: The words around a NAME say nothing of its bearer. Around a PERSON or a STREET they may: the lexicon does not tell.
_OWN_LABELS = ("CITIZEN", "OFFICIAL", "NAME", "ADDRESS", "THING")
_OF_THE_LEXICON = {
    "PERSON": "person person_short person_br man woman man_short woman_short man_br woman_br man_br_listed"
    " woman_br_listed given_man given_woman given_man_br given_woman_br surname surname_br nickname_br bill_honoree",
    "THING": "town town_br parish place org public_body parish_body municipal_company company"
    " bill_district bill_entity",
    "STREET": "street street_name",
}
_LABEL_OF = {rule: label for label, rules in _OF_THE_LEXICON.items() for rule in rules.split()}
_TALK = ("debate", "debate_br", "debate_assembly", "recital", "heading", "bill_summary")
_LONGEST = 900
_OPENINGS = 0.03
_CAPITALISED = re.compile(r"([A-ZÀ-Ú]\w*(?:\W+(?:d[aeo]s? |e )?[A-ZÀ-Ú]\w*)*)")


class _Marking(Expansion):
    """The outermost mark wins: a name in a street's is no person."""

    def _reference(self, reference: Reference, label: str | None) -> list[Run]:
        runs = super()._reference(reference, label)
        return [Run(text_of(runs), _LABEL_OF[reference.rule])] if reference.rule in _LABEL_OF else runs

    def _template(self, template: Template, label: str | None) -> list[Run]:
        runs = []
        for node in template:
            if not isinstance(node, Marked):
                runs += super()._template([node], label)
            elif node.label in _OWN_LABELS:
                runs.append(Run(text_of(self._template(node.content, label)), node.label))
            else:
                votes = (label or "" if node.label == "*" else node.label).startswith("VOTER")
                inner = self._template(node.content, label)
                runs += [Run(run.text, "OFFICIAL") if votes and run.label == "PERSON" else run for run in inner]
        return merged(runs)


@cache
def rules() -> Rules:
    return read_rules(*sorted((_FOLDER.parent / "lexicon").glob("*.txt")), *sorted((_FOLDER / "grammar").glob("*.txt")))


def draw_passages(count: int, seed: int) -> Iterator[Draft]:
    """The same arguments always give the same passages."""
    random, styles = Random(seed), Styles()
    council = draw_council("camara", Expansion(rules(), random), random)
    yield from map(_with_members_marked, draw_openings(openings := round(count * _OPENINGS), seed))
    for _ in range(count - openings):
        runs: list[Run] = []
        for _ in range(random.choice([1, 2, 3, 4, 5])):
            runs += [*_in_some_case(_piece(styles, random), random), Run(random.choice(" \n"))]
        text, marks = lay_out(runs)
        yield _broken(with_wear(Draft("private", council, text, marks), random), random)


def _with_members_marked(opening: Draft) -> Draft:
    """Of two marks on one word, the later holds."""
    unknown = [Mark(*found.span(), "UNKNOWN") for found in _CAPITALISED.finditer(opening.text)]
    members = [Mark(mark.start, mark.end, "OFFICIAL") for mark in opening.marks if mark.label in ("PRESENT", "ABSENT")]
    return replace(opening, marks=[*unknown, *members])


def _piece(styles: Styles, random: Random) -> list[Run]:
    kind = random.random()
    if kind < 0.06:
        runs = _Marking(styles.grammars[styles.draw(random)], random).expand("item")
        while len(runs) > 1 and len(text_of(runs)) > _LONGEST:
            runs.pop(random.choice([0, -1]))
        return runs
    if kind < 0.14:
        return _prose(random)
    return _Marking(rules(), random).expand(random.choice(_TALK) if kind < 0.25 else "sentence")


def _prose(random: Random) -> list[Run]:
    """A few lines of a written minute. Its marks do not tell people from places, so only its small words teach."""
    words = random.choice(written_minutes("tagging")).text.split(" ")
    first = random.randrange(len(words))
    pieces = _CAPITALISED.split(" ".join(words[first : first + 40]))
    return [Run(piece, "UNKNOWN" if at % 2 else None) for at, piece in enumerate(pieces)]


def _in_some_case(runs: list[Run], random: Random) -> list[Run]:
    kind = random.random()
    if kind < 0.2:
        return [Run(run.text.upper(), run.label) for run in runs]
    if kind < 0.3:
        return [Run(run.text.upper(), run.label) if run.label and random.random() < 0.7 else run for run in runs]
    if kind < 0.38:
        return [Run(re.sub(r"\b\w(?=\w{3})", lambda letter: letter[0].upper(), run.text), run.label) for run in runs]
    return [Run(run.text.lower(), run.label) for run in runs] if kind < 0.39 else runs


def _broken(draft: Draft, random: Random) -> Draft:
    """Words in capitals are hyphenated and split too."""
    if random.random() > 0.12:
        return draft
    gap = random.choice(["-\n", " "])
    places = [found.start() for found in re.finditer(r"(?<=[^\W\d]{2})[^\W\d]", draft.text)]
    return edited(draft, [(at, at, gap) for at in places if random.random() < 0.012])
