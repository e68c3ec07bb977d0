"""Draw how those in the room divide on one vote."""

from dataclasses import dataclass
from random import Random

from hybrid_ie.corpus.minutes.council import Councillor

SIDES = ("favor", "against", "abstaining")
_TRIES = 40


class Impossible(Exception):
    """An alternative of the grammar does not fit what was drawn, so another is tried."""


@dataclass(eq=False)
class Division:
    kind: str
    sides: dict[str, list[Councillor]]
    recused: list[Councillor]
    is_told: bool = True  # whether the text keeps to these sides

    @property
    def is_split(self) -> bool:
        """Whether some party's members took different sides."""
        parties = [party for side in self.sides.values() for party in {member.party for member in side}]
        return len(parties) > len(set(parties))


def draw_division(shape: str, room: list[Councillor], chair: Councillor, chair_votes: bool, random: Random) -> Division:
    """`shape` is such as "won" or "lost/amendment"."""
    result, _, kind = shape.partition("/")
    result, recusal, _ = result.partition("_recusal")
    if result == "any":
        result = random.choices(["unanimous", "won", "lost"], [5, 4, 1.5])[0]
    may_leave = [member for member in room if member is not chair]
    recused = random.sample(may_leave, 1) if recusal and may_leave else []
    voting = [member for member in room if member not in recused and (chair_votes or member is not chair)]
    for _ in range(_TRIES):
        sides = _sides(result, voting, random)
        if _gives(result, *(len(sides[side]) for side in SIDES)):
            return Division(kind or "matter", sides, recused, is_told=result != "free")
    raise Impossible


def _sides(result: str, voting: list[Councillor], random: Random) -> dict[str, list[Councillor]]:
    if result in ("unanimous", "all_against"):
        taken = dict.fromkeys(voting, "favor" if result == "unanimous" else "against")
    else:
        lines = {member.party: random.choices(SIDES, [5, 3, 2])[0] for member in voting}
        rebels = random.sample(voting, min(len(voting), random.choice([0, 0, 0, 1, 2])))
        taken = {member: random.choice(SIDES) if member in rebels else lines[member.party] for member in voting}
    return {side: [member for member in voting if taken[member] == side] for side in SIDES}


def _gives(result: str, favor: int, against: int, abstaining: int) -> bool:
    fits = {
        "unanimous": True,
        "all_against": True,
        "free": True,
        "won": favor > max(against, abstaining) and against + abstaining > 0,
        "lost": against > favor > 0,
        "tie": against == favor > 0,
    }
    return fits[result]
