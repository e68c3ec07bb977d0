"""What the text states of a vote's arithmetic and manner."""

import re
from dataclasses import dataclass

from hybrid_ie.events.minute import NEAR, Minute, Vote
from hybrid_ie.result import Counting, CountKey
from hybrid_ie.text.numbers import NUMBER, first_number

_SPELT = r"(?: ?\([\w ]+\))?"
# For members that do not mark counts, and counts that a member missed.
_STATED: dict[CountKey, re.Pattern[str]] = {
    "favor": re.compile(rf"{NUMBER}{_SPELT} (?:votos? )?(?:a favor|favorave)"),
    "against": re.compile(rf"{NUMBER}{_SPELT} (?:votos? )?contra(?:rios?)?\b"),
    "abstention": re.compile(rf"{NUMBER}{_SPELT} (?:votos? de )?abstenc"),
    "blank": re.compile(rf"{NUMBER}{_SPELT} (?:votos? )?(?:em )?brancos?\b"),
}
_COUNTING: dict[Counting, re.Pattern[str]] = {
    "unanimity": re.compile(r"unanim|\btodos\b|totalidade"),
    "majority": re.compile(r"maiori"),
}
_UNMARKED_COUNTING = re.compile(r"\bpor (?:unanimidade|maioria)")
_SECRET = re.compile(r"(?:escrutinio|voto|votacao|sufragio|tipo:) secret")
_ELECTION = re.compile(r"\b(?:eleic|eleit[oa]s?\b(?! (?:d|pel)[aeo])|candidat[oa]s?\b|lista [a-z]\b)")
CASTING = re.compile(r"voto de \W?(?:qualidade|minerva|desempate)")


@dataclass
class Tally:
    counting: Counting | None
    counts: dict[CountKey, int]
    secret: bool
    conflicting: bool

    @property
    def lead(self) -> int | None:
        """Votes in favour less votes against, where the tally is whole enough to tell."""
        if "favor" not in self.counts:
            return None
        return self.counts["favor"] - self.counts.get("against", 0)


def read_tally(vote: Vote, minute: Minute) -> Tally:
    counts: dict[CountKey, int] = {}
    conflicting = False
    for key, stated in _STATED.items():
        places = [(mark.start, mark.end) for mark in vote.marks(f"COUNT-{key.upper()}")] or [
            found.span()
            for found in stated.finditer(minute.plain, vote.start, vote.end)
            if not (mark := minute.mark_at(found.start())) or mark.label.startswith("COUNTING")
        ]
        numbers = [number for start, end in places if (number := first_number(minute.plain[start:end])) is not None]
        if len(numbers) > 1 and _are_shares(places, vote, minute):
            counts[key] = sum(numbers)
        elif numbers:
            counts[key] = numbers[0]
            conflicting |= len(set(numbers)) > 1
    said = [minute.words(mark) for mark in vote.marks("COUNTING")]
    said = said or _UNMARKED_COUNTING.findall(minute.plain, vote.start, vote.end)[:1]
    ways = [way for words in said for way, pattern in _COUNTING.items() if pattern.search(words)]
    return Tally(ways[0] if ways else None, counts, _is_secret(vote, minute, counts), conflicting or len(set(ways)) > 1)


def _are_shares(places: list[tuple[int, int]], vote: Vote, minute: Minute) -> bool:
    """As in "3 votos contra do PS e 1 voto contra da CDU". Rival candidates' votes are not."""
    attributed = all(
        any(mark.label.startswith("VOTER") for mark in minute.marks_between(end, end + 40)) for _, end in places
    )
    return attributed and not _ELECTION.search(minute.plain, vote.start, vote.end)


def _is_secret(vote: Vote, minute: Minute, counts: dict[CountKey, int]) -> bool:
    if methods := vote.marks("VOTING-METHOD"):
        return any("secret" in minute.words(mark) for mark in methods)
    # Several ballots in one item are announced as secret only once.
    previous = minute.sentence(max(0, vote.start - 1))[0]
    if counts:
        start = minute.item_start(vote.start) if "blank" in counts else max(vote.lead_in, vote.start - NEAR)
    else:
        start = max(vote.lead_in, previous) if vote.start - previous < 100 else vote.start
    return bool(_SECRET.search(minute.plain, start, vote.end))
