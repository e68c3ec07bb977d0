"""What the grammar's variables and groups stand for, at one place in a minute."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from hybrid_ie.corpus.minutes.council import Council, Councillor, Party
from hybrid_ie.corpus.minutes.division import SIDES, Division, Impossible

_MONTHS = "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro"


@dataclass(frozen=True, eq=False)
class Seat:
    """A member, and the group that the text names them under."""

    member: Councillor
    group: str


@dataclass(frozen=True, eq=False)
class Bench:
    party: Party
    members: list[Councillor]


@dataclass(frozen=True)
class Scene:
    council: Council
    divisions: tuple[Division, ...] = ()  # the innermost last
    bench: Bench | None = None
    seat: Seat | None = None

    @property
    def owners(self) -> tuple[object, ...]:
        return tuple(owner for owner in (*self.divisions, self.bench, self.seat) if owner)

    def room(self, away: Collection[Councillor]) -> list[Councillor]:
        return [member for member in self.council.groups["present"] if member not in away]

    def group(self, name: str, away: Collection[Councillor]) -> list[Seat] | list[Bench]:
        base, _, form = name.rpartition("_")
        if form not in ("benches", "shares"):
            return [Seat(member, name) for member in self._members(name, away)]
        if form == "benches" and base in SIDES and self._division.is_split:
            raise Impossible
        return _benches(self._members(base, away))

    def value(self, name: str, away: Collection[Councillor]) -> str:
        council, day = self.council, self.council.day
        facts = {"town": council.town, "parish": council.parish, "body": council.body, "number": council.number}
        facts |= {"day": day.day, "month": day.month, "month_name": _MONTHS.split()[day.month - 1], "year": day.year}
        if name in facts:
            return str(facts[name])
        if name in ("party", "party_o"):
            party = self.seat.member.party if self.seat else self._bench.party
            return party.name if name == "party" else party.article
        if name in ("name", "short", "o", "a", "post", "status", "side", "office"):
            return self._of_member(name)
        if name == "result":
            return self._result()
        return str(len(self.group(name, away)))

    def _of_member(self, name: str) -> str:
        if not self.seat:
            raise ValueError(f"${name} stands outside any member's scope")
        member, groups = self.seat.member, self.council.groups
        if name == "side":
            return next((side for side, members in self._division.sides.items() if member in members), "none")
        offices = (office for office in ("chair", "vice", "secretaries") if member in groups[office])
        values = {"name": member.name, "short": member.short, "post": member.parish, "office": next(offices, "none")}
        values |= {"o": "a" if member.is_woman else "o", "a": "a" if member.is_woman else ""}
        values |= {"status": "present" if member in groups["present"] else "absent"}
        if name == "post" and not member.parish:
            raise Impossible
        return values[name]

    def _result(self) -> str:
        favor, against, abstaining = (len(self._division.sides[side]) for side in SIDES)
        if not against + abstaining or not favor + abstaining:
            return "unanimous" if favor else "all_against"
        return "won" if favor > against else "lost" if against > favor else "tie"

    def _members(self, name: str, away: Collection[Councillor]) -> list[Councillor]:
        groups, replaced_by = self.council.groups, self.council.replaced_by
        own = self.seat.member if self.seat else None
        match name:
            case "favor" | "against" | "abstaining":
                return self._division.sides[name]
            case "voting":
                return [
                    member for member in groups["present"] if any(member in s for s in self._division.sides.values())
                ]
            case "recused":
                return self._division.recused
            case "bench":
                return self._bench.members
            case "someone" | "leaver":
                return [member for member in self.room(away) if member not in groups["chair"]]
            case "returner":
                return [member for member in groups["present"] if member in away]
            case "stand_in":
                return [replaced_by[own]] if own in replaced_by else []
            case "stood_for":
                return [member for member, stand_in in replaced_by.items() if stand_in is own]
        if name not in groups:
            raise ValueError(f"no group or variable {name!r}")
        return groups[name]

    @property
    def _division(self) -> Division:
        if not self.divisions:
            raise ValueError("a side of a vote is named outside any vote")
        return self.divisions[-1]

    @property
    def _bench(self) -> Bench:
        if not self.bench:
            raise ValueError("a bench is named outside any party's scope")
        return self.bench


def _benches(members: Iterable[Councillor]) -> list[Bench]:
    benches: dict[Party, Bench] = {}
    for member in members:
        benches.setdefault(member.party, Bench(member.party, [])).members.append(member)
    return list(benches.values())
