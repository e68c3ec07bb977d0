"""What the text states of a vote's arithmetic and manner."""

import re
from dataclasses import dataclass

from hybrid_ie.core.result import Counting, CountKey, VoteKind, Voter
from hybrid_ie.portuguese import stances as words
from hybrid_ie.portuguese.numbers import NUMBER, first_number
from hybrid_ie.portuguese.verbs import DEFEATS
from hybrid_ie.record.events.minute import NEAR, Minute, Vote

_KEYS: tuple[CountKey, ...] = ("favor", "against", "abstention", "blank")
# For members that do not mark counts, and counts that a member missed.
_STATED = re.compile(
    rf"(?<!favor: )(?<!contra: ){NUMBER}(?: ?\([\w ]+\))? (?P<votes>votos? (?:de )?)?(?:(?P<favor>{words.FAVOR})"
    rf"|(?P<against>{words.AGAINST})|(?P<abstention>{words.ABSTENTION})|(?P<blank>{words.BLANK_VOTE}))"
    rf"(?!\w* ?[-–:]? ?{NUMBER}(?! vot))"
)
# "Por 8 a 4", "placar de 8 x 4": the winners come first.
_SCORE = re.compile(rf"\b(?:por|placar de) ({NUMBER})(?: votos)?(?: a | ?x ?)({NUMBER})(?: votos)?(?=[,.;)]|$)")
_COUNTING = re.compile(rf"(?P<unanimity>{words.UNANIMITY}|\btodos\b|totalidade)|(?P<majority>{words.MAJORITY})")
_UNMARKED_COUNTING = re.compile(rf"\bpor (?:{words.UNANIMITY}|{words.MAJORITY}a(?! d[aeo]s? (?!vot|presen|membr)))")


@dataclass
class Tally:
    counting: Counting | None
    counts: dict[CountKey, int]
    secret: bool
    conflicting: bool
    lead: int | None  # votes in favour less votes against, where the tally is whole enough to tell
    is_special: bool  # the text speaks of a special majority
    falls_short: bool  # and says that it was missed


def read_tally(vote: Vote, kind: VoteKind, voters: list[Voter], minute: Minute) -> Tally:
    stated, counts, conflicting = _stated(vote, minute), dict[CountKey, int](), False
    for key in _KEYS:
        numbers = [number for text in stated[key] if (number := first_number(text)) is not None]
        shares = [voter.count or 0 for voter in voters if voter.stance == key and not voter.casting]
        if shares and all(shares) and set(numbers) <= set(shares):
            counts[key] = sum(shares)  # no total is stated
        elif numbers:
            # The greatest is the total of the others, or else the winner's among rival candidates.
            is_greatest = 2 * max(numbers) == sum(numbers) or (kind == "election" and key == "favor")
            counts[key] = max(numbers) if is_greatest else numbers[0]
            conflicting |= len(set(numbers)) > 1 and not is_greatest
    if score := _score(vote, minute):
        conflicting = any(score[key] != counts[key] for key in score.keys() & counts.keys())
        counts = score | counts
    said = [minute.words(mark) for mark in vote.marks("COUNTING")]
    said = said or _UNMARKED_COUNTING.findall(minute.plain, vote.start, vote.end)[:1]
    ways = [found.lastgroup for text in said for found in _COUNTING.finditer(text)]
    # A bare "obteve 9 votos" may be a loser's count.
    is_unopposed = not vote.marks("VOTER-AGAINST") and words.FOR.search(" ".join(stated["favor"]))
    is_whole = "favor" in counts and ("against" in counts or is_unopposed)
    around = (vote.start, min(minute.sentence(vote.end + 1)[1], minute.afterword_end(vote, NEAR)))
    falls_short = bool(words.FALLS_SHORT.search(minute.plain, *around))
    return Tally(
        counting=("unanimity" if ways[0] == "unanimity" else "majority") if ways else None,
        counts=counts,
        secret=_is_secret(vote, minute, counts),
        conflicting=conflicting or len(set(ways)) > 1,
        lead=counts["favor"] - counts.get("against", 0) if is_whole else None,
        is_special=falls_short or bool(words.SPECIAL_MAJORITY.search(minute.plain, *around)),
        falls_short=falls_short,
    )


def _stated(vote: Vote, minute: Minute) -> dict[CountKey, list[str]]:
    """Without "votos", a number counts only beside another count: "o lote 7 a favor da associação" is none."""
    found = minute.unmarked(_STATED, vote.start, vote.end, but="COUNTING")
    is_tally = vote.marks("COUNT-") or any(count["votes"] or count["abstention"] for count in found)
    return {
        key: [minute.words(mark) for mark in sorted(vote.marks(f"COUNT-{key.upper()}"), key=lambda m: m.score < 0.5)]
        or [count[0] for count in found if is_tally and count[key]]
        for key in _KEYS
    }


def _score(vote: Vote, minute: Minute) -> dict[CountKey, int]:
    for found in minute.unmarked(_SCORE, vote.voting.end, vote.end, but="COUNT"):
        first, second = (first_number(number) or 0 for number in found.groups())
        fell = re.match(DEFEATS, minute.words(vote.voting))
        return {"favor": second, "against": first} if fell else {"favor": first, "against": second}
    return {}


def _is_secret(vote: Vote, minute: Minute, counts: dict[CountKey, int]) -> bool:
    if methods := vote.marks("VOTING-METHOD"):
        return any("secret" in (text := minute.words(mark)) and "nao secret" not in text for mark in methods)
    start = max(vote.lead_in, vote.start - (NEAR if counts else NEAR // 4))
    if "blank" in counts:  # several ballots in one item are announced as secret only once
        start = max(minute.item_start(vote.start), vote.start - 10 * NEAR)
    return bool(words.SECRET.search(minute.plain, start, vote.end))
