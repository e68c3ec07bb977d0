"""Expand grammar rules into runs of labelled and unlabelled text."""

import re
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from hybrid_ie.corpus.grammar import Choice, Guard, Marked, Reference, Rules, Template
from hybrid_ie.corpus.numerals import cardinal, ordinal


class Run(NamedTuple):
    text: str
    label: str | None = None
    owners: tuple[object, ...] = ()  # in a whole minute: the votes, party and person that it is written of


def text_of(runs: list[Run]) -> str:
    return "".join(run.text for run in runs)


def rewrite(runs: list[Run], change: Callable[[str], str]) -> list[Run]:
    return [run._replace(text=change(run.text)) for run in runs]


def merged(runs: list[Run]) -> list[Run]:
    joined: list[Run] = []
    for run in runs:
        if joined and not joined[-1].label and not run.label:
            joined[-1] = Run(joined[-1].text + run.text)
        elif run.text:
            joined.append(run)
    return joined


def _title(text: str) -> str:
    return re.sub(r"\b(?!para\b|pel[oa]s?\b|entre\b)[^\W\d](?=\w{3})", lambda letter: letter[0].upper(), text)


FILTERS: dict[str, Callable[[list[Run]], list[Run]]] = {
    "upper": lambda runs: rewrite(runs, str.upper),
    "lower": lambda runs: rewrite(runs, str.lower),
    "title": lambda runs: rewrite(runs, _title),
    "cap": lambda runs: rewrite(runs[:1], lambda text: text[:1].upper() + text[1:]) + runs[1:],
    "art": lambda runs: [Run(text_of(runs).partition(" ")[0])],
    "bare": lambda runs: rewrite(runs[:1], lambda text: text.partition(" ")[2]) + runs[1:],
    "plain": lambda runs: [Run(text_of(runs))],
    "words": lambda runs: [Run(cardinal(int(text_of(runs))))],
    "words_f": lambda runs: [Run(cardinal(int(text_of(runs)), feminine=True))],
    "ordinal": lambda runs: [Run(ordinal(int(text_of(runs))))],
    "ordinal_f": lambda runs: [Run(ordinal(int(text_of(runs)), feminine=True))],
    "two": lambda runs: [Run(text_of(runs).zfill(2))],
    "last_two": lambda runs: [Run(text_of(runs)[-2:])],
    "dotted": lambda runs: [Run(f"{int(text_of(runs)):,}".replace(",", "."))],
    "s": lambda runs: [Run("" if text_of(runs) == "1" else "s")],
}


class Expansion:
    """The expansion of one item: it remembers what `{rule#1}` stood for."""

    def __init__(self, rules: Rules, random: Random) -> None:
        self._rules = rules
        self._random = random
        self._bound: dict[str, list[Run]] = {}

    def expand(self, rule: str, label: str | None = None) -> list[Run]:
        if rule not in self._rules:
            raise ValueError(f"no rule @{rule}")
        return self._template([self._rules[rule]], label)

    def _template(self, template: Template, label: str | None) -> list[Run]:
        runs: list[Run] = []
        for node in template:
            match node:
                case str():
                    runs.append(Run(node))
                case range():
                    runs.append(Run(str(self._random.choice(node))))
                case Choice():
                    runs += self._choice(node, label)
                case Reference():
                    runs += self._reference(node, node.label or label)
                case Guard():
                    self._check(node)
                case Marked():
                    inner = self._template(node.content, label)
                    if any(run.label for run in inner):
                        raise ValueError(f"spans nest in {text_of(inner)!r}")
                    runs.append(Run(text_of(inner), label if node.label == "*" else node.label))
        return merged(runs)

    def _choice(self, choice: Choice, label: str | None) -> list[Run]:
        return self._template(self._random.choices(choice.options, choice.weights)[0], label)

    def _check(self, guard: Guard) -> None:
        raise ValueError(f"only a whole minute can test {guard.name}")

    def _reference(self, reference: Reference, label: str | None) -> list[Run]:
        key = f"{reference.rule}{reference.binding}"
        runs = self._bound.get(key)
        if runs is None:
            repeats = range(self._random.randint(*reference.repeats))
            runs = merged([run for _ in repeats for run in (Run(" "), *self.expand(reference.rule, label))][1:])
            if reference.binding:
                self._bound[key] = runs
        for name in reference.filters:
            runs = FILTERS[name](runs)
        return runs
