"""Expand a grammar as a clerk would write: of one council, true to each vote, and with habits."""

import operator
from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from hybrid_ie.corpus.expansion import FILTERS, Expansion, Run, merged, text_of
from hybrid_ie.corpus.grammar import Choice, Guard, Reference, Rules
from hybrid_ie.corpus.minutes.council import Council, Councillor
from hybrid_ie.corpus.minutes.division import Impossible, draw_division
from hybrid_ie.corpus.minutes.scene import Bench, Scene, Seat

ITEM = "ITEM"  # the label of the run that marks where an item starts
_LAPSES = 0.06
_JOINTS = {"commas": (", ", ", "), "semi": ("; ", "; "), "semi_e": ("; ", " e "), "lines": ("\n", "\n")}
_JOINTS |= {"spaced": (" ", " "), "and": (", ", " e ")}
_RELATIONS = {"=": operator.eq, ">": operator.gt, "<": operator.lt}
_NAME_RULES = ("man", "woman", "man_short", "woman_short", "man_br", "woman_br", "man_br_listed", "woman_br_listed")


@dataclass(frozen=True)
class _Progress:
    """What writing changes, and a failed alternative must give back."""

    away: frozenset[Councillor] = frozenset()
    items: int = 0


class Clerk(Expansion):
    def __init__(self, rules: Rules, council: Council, random: Random) -> None:
        super().__init__(rules, random)
        #: The names and streets that were drawn from the lexicon, under the label that each would get.
        self.drawn: dict[str, str] = {}
        self._scene = Scene(council)
        self._progress = _Progress(away=frozenset(council.groups["late"]))
        self._habits: dict[Choice, list[int]] = {}

    def write(self, rule: str, rules: Rules) -> list[Run]:
        self._rules = rules
        return self.expand(rule)

    def _choice(self, choice: Choice, label: str | None) -> list[Run]:
        for at in self._preferences(choice):
            before = self._scene, self._progress, dict(self._bound)
            try:
                return self._template(choice.options[at], label)
            except Impossible:
                self._scene, self._progress, self._bound = before
        raise Impossible

    def _preferences(self, choice: Choice) -> Iterator[int]:
        places = range(len(choice.options))
        if not choice.is_habit or self._random.random() < _LAPSES:
            yield (first := self._random.choices(places, choice.weights)[0])
            yield from (at for at in self._shuffled(choice) if at != first)
        else:
            if choice not in self._habits:
                self._habits[choice] = self._shuffled(choice)
            yield from self._habits[choice]

    def _shuffled(self, choice: Choice) -> list[int]:
        return sorted(range(len(choice.options)), key=lambda at: self._random.expovariate(choice.weights[at]))

    def _check(self, guard: Guard) -> None:
        value = self._value(guard.name)
        holds = _RELATIONS[guard.relation](int(value), int(guard.value)) if value.isdigit() else value == guard.value
        if not holds:
            raise Impossible

    def _value(self, name: str) -> str:
        return str(self._progress.items) if name == "item" else self._scene.value(name, self._progress.away)

    def _reference(self, reference: Reference, label: str | None) -> list[Run]:
        if reference.rule == "new_item":
            return self._new_item()
        if not (reference.group or reference.vote or reference.rule.startswith("$")):
            runs = super()._reference(reference, label)
            if reference.rule in (*_NAME_RULES, "street"):
                self.drawn[text_of(runs)] = "ADDRESS" if reference.rule == "street" else "NAME"
            return runs
        joint = next((name for name in reference.filters if name in _JOINTS), "and" if reference.group else "spaced")
        parts = [self._within(scene, reference.rule, label) for scene in self._scenes(reference)]
        runs = _joined(parts, *_JOINTS[joint])
        for name in reference.filters:
            runs = runs if name in _JOINTS else FILTERS[name](runs)
        return runs

    def _new_item(self) -> list[Run]:
        """Bindings end with their item, but for those named in capitals."""
        between = self.expand("between_items") if self._progress.items else []
        self._bound = {key: runs for key, runs in self._bound.items() if key.partition("#")[2].isupper()}
        self._progress = replace(self._progress, items=self._progress.items + 1)
        return [*between, Run(" ", ITEM)]

    def _scenes(self, reference: Reference) -> Iterator[Scene]:
        scene, council = self._scene, self._scene.council
        if reference.vote:
            for _ in range(self._random.randint(*reference.repeats)):
                room, (chair,) = scene.room(self._progress.away), council.groups["chair"]
                division = draw_division(reference.vote, room, chair, council.body != "brazil", self._random)
                yield replace(scene, divisions=(*scene.divisions, division))
        elif reference.group:
            for each in self._members(reference.group):
                yield replace(scene, bench=each) if isinstance(each, Bench) else replace(scene, seat=each)
        else:
            yield scene

    def _members(self, group: str) -> list[Seat] | list[Bench]:
        away = self._progress.away
        found = self._scene.group(group, away)
        if not found:
            raise Impossible
        if group not in ("someone", "leaver", "returner"):
            return found
        seat = self._random.choice([each for each in found if isinstance(each, Seat)])
        if group in ("leaver", "returner"):
            self._progress = replace(self._progress, away=away ^ {seat.member})
        return [seat]

    def _within(self, scene: Scene, rule: str, label: str | None) -> list[Run]:
        outer, self._scene = self._scene, scene
        runs = [Run(self._value(rule[1:]))] if rule.startswith("$") else self.expand(rule, label)
        self._scene = outer
        return [run._replace(owners=scene.owners) if run.label and not run.owners else run for run in runs]


def _joined(parts: list[list[Run]], joint: str, last_joint: str) -> list[Run]:
    runs: list[Run] = []
    for at, part in enumerate(parts):
        runs += [Run(last_joint if at == len(parts) - 1 else joint)] if at else []
        runs += part
    return merged(runs)
