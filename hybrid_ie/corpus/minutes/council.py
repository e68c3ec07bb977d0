"""Draw a council and one meeting of it: members, parties, offices and absences."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from random import Random

from hybrid_ie.corpus.expansion import Expansion, text_of

SEATS = {
    "camara": (5, 5, 7, 7, 7, 9, 11, 13),
    "junta": (3, 3, 5, 7),
    "parish_assembly": (7, 9, 9, 13),
    "assembly": (15, 15, 18, 21, 27),
    "brazil": (9, 9, 9, 9, 11, 13, 15),
}
_PARTICLES = ("de", "da", "do", "dos", "das", "e")


@dataclass(frozen=True)
class Party:
    name: str
    article: str


@dataclass(eq=False)
class Councillor:
    name: str
    short: str
    is_woman: bool
    party: Party
    parish: str = ""  # of a parish president, who sits in the municipal assembly


@dataclass
class Council:
    body: str
    town: str = ""
    parish: str = ""
    day: date = date.min
    number: int = 0
    #: By the names that the grammar knows them by, such as `present` and `chair`.
    groups: dict[str, list[Councillor]] = field(default_factory=dict)
    replaced_by: dict[Councillor, Councillor] = field(default_factory=dict)


def draw_council(body: str, words: Expansion, random: Random) -> Council:
    is_brazilian = body == "brazil"
    council = Council(
        body,
        town=text_of(words.expand("town_br" if is_brazilian else "town")),
        parish=text_of(words.expand("parish")),
        day=date(1996, 1, 1) + timedelta(random.choice([random.randrange(11_000), random.randrange(7000, 11_300)])),
        number=random.choice([random.randint(1, 30)] * 4 + [random.randint(31, 250), random.randint(251, 4200)]),
    )
    parties = _parties(body, words, random)
    count = random.choice(SEATS[body])
    weights = [1 / (rank + 1) for rank in range(len(parties))]
    benches = [parties[0], *sorted(random.choices(parties, weights, k=count - 1), key=parties.index)]
    members = [_councillor(party, is_brazilian, words, random) for party in benches]
    for _ in range(random.randint(2, 7) if body == "assembly" else 0):
        members.append(_councillor(random.choice(parties), False, words, random))
        members[-1].parish = text_of(words.expand("parish"))
    _seat(council, members, words, random)
    return council


def _parties(body: str, words: Expansion, random: Random) -> list[Party]:
    parties: dict[str, Party] = {}
    for _ in range(random.randint(2, 3 if body in ("camara", "junta", "parish_assembly") else 6)):
        rule = "party_br" if body == "brazil" else random.choices(["party", "party_f"], [4, 1])[0]
        name = text_of(words.expand(rule))
        parties[name.lower()] = Party(name, "a" if rule == "party_f" else "o")
    return list(parties.values())


def _councillor(party: Party, is_brazilian: bool, words: Expansion, random: Random) -> Councillor:
    is_woman = random.random() < 0.35
    rule = "woman" if is_woman else "man"
    name = text_of(words.expand(f"{rule}_br_listed" if is_brazilian else rule))
    parts = name.split()
    is_plain = len(parts) > 2 and parts[-2] not in _PARTICLES and parts[-1] not in ("Júnior", "Neto", "Filho")
    return Councillor(name, f"{parts[0]} {parts[-1]}" if is_plain else name, is_woman, party)


def _seat(council: Council, members: list[Councillor], words: Expansion, random: Random) -> None:
    """The president may be away, and then the vice-president takes the chair."""
    president, *rest = members
    officers = random.sample([member for member in rest if not member.parish], min(3, len(rest)))
    if council.body != "brazil":
        officers = rest[:3]
    has_vice, has_secretaries = council.body in ("camara", "brazil"), council.body != "camara"
    vice = [officers.pop(0)] if has_vice else []
    secretaries = officers[:2] if has_secretaries else []
    away = [president] if vice and random.random() < 0.08 else []
    chair, vice = (vice, []) if away else ([president], vice)
    ordinary = [member for member in rest if member not in (*chair, *vice, *secretaries)]
    missing = random.sample(ordinary, min(random.choice([0, 0, 1, 1, 2, len(members) // 5]), len(ordinary) // 3))
    has_stand_ins = council.body != "junta" and random.random() < (0.1 if council.body == "brazil" else 0.4)
    replaced = missing[: random.randint(1, 3)] if has_stand_ins else []
    for member in replaced:
        council.replaced_by[member] = _councillor(member.party, council.body == "brazil", words, random)
        council.replaced_by[member].parish = member.parish
    stand_ins = list(council.replaced_by.values())
    others = [member for member in ordinary if member not in missing]
    board = [*chair, *vice, *secretaries]
    council.groups = {
        "chair": chair,
        "vice": vice,
        "secretaries": secretaries,
        "first_secretary": secretaries[:1],
        "second_secretary": secretaries[1:],
        "others": others,
        "elected": [member for member in others if not member.parish],
        "parish_presidents": [member for member in others if member.parish],
        "floor": [*vice, *secretaries, *others],
        "stand_ins": stand_ins,
        "present": [*board, *others, *stand_ins],
        "absent": [member for member in missing if member not in replaced],
        "replaced": replaced,
        "absent_president": away,
        "late": others[-1:] if random.random() < 0.12 else [],
        "everyone": [*away, *board, *[member for member in ordinary if member not in replaced], *stand_ins],
    }
