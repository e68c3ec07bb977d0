"""What the text states of a vote's arithmetic and manner."""

import re
from dataclasses import dataclass

from hybrid_ie.core.result import Counting, CountKey
from hybrid_ie.portuguese.numbers import NUMBER, first_number
from hybrid_ie.portuguese.verbs import DEFEATS
from hybrid_ie.record.events.minute import NEAR, Minute, Vote

_VOTES = rf"(?<!favor: )(?<!contra: ){NUMBER}(?: ?\([\w ]+\))?"
_NO_NUMBER = rf"(?!\w* ?[-–:]? ?{NUMBER}(?! vot))"
# For members that do not mark counts, and counts that a member missed. Without "votos", a number counts
# only beside another count: "o lote 7 a favor da associação" is none.
_STATED: dict[CountKey, re.Pattern[str]] = {
    "favor": re.compile(rf"{_VOTES} (?P<votes>votos? )?(?:a favor|favorave){_NO_NUMBER}"),
    "against": re.compile(rf"{_VOTES} (?P<votes>votos? )?contra(?:rios?)?\b{_NO_NUMBER}"),
    "abstention": re.compile(rf"{_VOTES} (?:votos? de )?(?P<votes>abstenc){_NO_NUMBER}"),
    "blank": re.compile(rf"{_VOTES} (?P<votes>votos? )?(?:em )?brancos?\b"),
}
# "Por 8 a 4", "placar de 8 x 4": the winners come first.
_SCORE = re.compile(rf"(?:\bpor |placar de |\()({NUMBER})(?: votos)?(?: a | ?x ?)({NUMBER})(?: votos)?(?=[,.;)]|$)")
_TALLY_WORD = re.compile(r"\b(?:voto|favor|contra|abst|branco|sim\b|nao\b)|\dx\d")
_COUNTING: dict[Counting, re.Pattern[str]] = {
    "unanimity": re.compile(r"unanim|\btodos\b|totalidade"),
    "majority": re.compile(r"maiori"),
}
_UNMARKED_COUNTING = re.compile(r"\bpor (?:unanimidade|maioria(?! d[aeo]s? (?!vot|presen|membr)))")
_SECRET = re.compile(r"(?<!nao por )(?<!nao e por )(?:escrutinio|voto|votacao|sufragio|tipo:) secret")
_ELECTION = re.compile(r"\b(?:eleic|eleit[oa]s?\b(?! (?:d|pel)[aeo])|candidat[oa]s?\b|lista [a-z]\b)")
CASTING = re.compile(r"(?<!necessidade de )(?<!sem )(?<!recurso ao )voto de \W?(?:qualidade|minerva|desempate)")


@dataclass
class Tally:
    counting: Counting | None
    counts: dict[CountKey, int]
    secret: bool
    conflicting: bool
    # Votes in favour less votes against, where the tally is whole enough to tell.
    lead: int | None


def read_tally(vote: Vote, minute: Minute) -> Tally:
    counts: dict[CountKey, int] = {}
    conflicting = False
    for key, places in _count_places(vote, minute).items():
        numbers = [number for start, end in places if (number := first_number(minute.plain[start:end])) is not None]
        if len(numbers) > 1 and _are_shares(places, vote, minute):
            counts[key] = sum(numbers)
        elif numbers:
            counts[key] = numbers[0]
            conflicting |= len(set(numbers)) > 1
    if score := _stated_score(vote, minute):
        winners, losers = (first_number(number) or 0 for number in score.groups())
        fell = re.match(DEFEATS, minute.words(vote.voting))
        counts["favor"], counts["against"] = (losers, winners) if fell else (winners, losers)
        conflicting = winners < losers
    said = [minute.words(mark) for mark in vote.marks("COUNTING")]
    said = said or _UNMARKED_COUNTING.findall(minute.plain, vote.start, vote.end)[:1]
    ways = [way for words in said for way, pattern in _COUNTING.items() if pattern.search(words)]
    is_whole = "favor" in counts and ("against" in counts or not vote.marks("VOTER-AGAINST"))
    return Tally(
        counting=ways[0] if ways else None,
        counts=counts,
        secret=_is_secret(vote, minute, counts),
        conflicting=conflicting or len(set(ways)) > 1,
        lead=counts["favor"] - counts.get("against", 0) if is_whole else None,
    )


def _stated_score(vote: Vote, minute: Minute) -> re.Match[str] | None:
    """In "os lotes (1 a 3)" or "um painel (3 x 2)", the numbers are the subject's."""
    for found in _SCORE.finditer(minute.plain, vote.voting.end, vote.end):
        mark, bracketed = minute.mark_at(found.start()), found[0].startswith("(")
        in_subject = mark and mark.label == "SUBJECT"
        beside_unanimity = bracketed and vote.marks("COUNTING-UNANIMITY") and first_number(found[2])
        if not in_subject and not beside_unanimity:
            return found
    return None


def _count_places(vote: Vote, minute: Minute) -> dict[CountKey, list[tuple[int, int]]]:
    unmarked = {
        key: [
            found
            for found in stated.finditer(minute.plain, vote.start, vote.end)
            if not (mark := minute.mark_at(found.start())) or mark.label.startswith("COUNTING")
        ]
        for key, stated in _STATED.items()
    }
    is_tally = vote.marks("COUNT-") or any(found["votes"] for matches in unmarked.values() for found in matches)
    return {
        key: [
            (mark.start, mark.end)
            for mark in sorted(vote.marks(f"COUNT-{key.upper()}"), key=lambda mark: mark.span.confidence < 0.5)
            if mark.span.confidence > 0.9 or _TALLY_WORD.search(minute.plain, *minute.sentence(mark.start))
        ]
        or [found.span() for found in matches if is_tally]
        for key, matches in unmarked.items()
    }


def _are_shares(places: list[tuple[int, int]], vote: Vote, minute: Minute) -> bool:
    """As in "3 votos contra do PS e 1 voto contra da CDU". Rival candidates' votes are not."""
    attributed = all(
        any(mark.label.startswith("VOTER") for mark in minute.marks_between(end, end + 40)) for _, end in places
    )
    return attributed and not _ELECTION.search(minute.plain, vote.start, vote.end)


def _is_secret(vote: Vote, minute: Minute, counts: dict[CountKey, int]) -> bool:
    if methods := vote.marks("VOTING-METHOD"):
        return any(re.search("(?<!nao )secret", minute.words(mark)) for mark in methods)
    # Several ballots in one item are announced as secret only once.
    previous = minute.sentence(max(0, vote.start - 1))[0]
    if counts:
        item = max(minute.item_start(vote.start), vote.start - 10 * NEAR)
        start = item if "blank" in counts else max(vote.lead_in, vote.start - NEAR)
    else:
        start = max(vote.lead_in, previous) if vote.start - previous < 100 else vote.start
    return bool(_SECRET.search(minute.plain, start, vote.end))
