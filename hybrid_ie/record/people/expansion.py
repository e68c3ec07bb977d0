"""The people for whom a unanimous vote speaks, where the text leaves no doubt."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from hybrid_ie.core.folding import fold
from hybrid_ie.core.result import Event, Review, Voter
from hybrid_ie.portuguese.numbers import NUMBER, first_number
from hybrid_ie.portuguese.roles import ACTING_PRESIDENT, PRESIDENT
from hybrid_ie.record.people.council import Council, Person
from hybrid_ie.record.people.resolution import VoterWording

# These doubts are about what was voted on, and not about who voted how.
_HARMLESS = {Review.NO_SUBJECT, Review.UNCERTAIN_SUBJECT, Review.APPROVED_REFUSAL}
_DISSENT = re.compile(r"\babst(?:en[cdh]|e[vm]|iver)|\bvot\w+ (?:\w+ )?contra|\bvencid|\bpor maioria")
_NONE_OF = re.compile(r"\b(?:sem|nem|zero|0|nenhuma?) [^,.]*")
EXCEPT = re.compile(
    r"\bexce[cp]*(?:ao|to|tuando)\b|\b(?:salvo|menos) (?:[ao]s? )?(?:sr|senhor|vere|presid|deput|d[ao])"
)
_HEADCOUNT = re.compile(
    rf"({NUMBER})\)? (?:votos?|votantes|membros|eleitos|elementos|vereadores|presentes|presencas)\b"
)
_EVERYONE = re.compile(r"\b(?:tod[oa]s|presentes|restantes|demais)\b")
_SOME_ONLY = re.compile(
    rf"{EXCEPT.pattern}|unanimidade d[ao]s? (?:\w+ ){{0,2}}?(?:eleit[oa]s? (?:d|pel)|bancadas? d|maioria)"
    r"|\bvotantes\b|direito a vot|\bque (?:\w+ )?(?:estiveram|particip|votaram)"
    r"|\bpresentes n\w+ (?:referida|mesma|reuniao \w|sala|votacao|momento)|\b(?:restantes|demais) (?:memb|vere)"
)
_MINUTES = re.compile(r"\bac?tas?\b")
_OWN_MINUTES = re.compile(r"\bminuta\b|\bpresente ac?ta\b")
_SUBJECT_HEAD = 60


@dataclass
class Stated:
    """A voter as written, and what is known of it."""

    voter: Voter
    wording: VoterWording
    before: str  # the folded words just ahead of it
    person: Person | None


@dataclass
class CouncilVote:
    """One vote, and who could have cast it."""

    event: Event
    stated: Sequence[Stated]
    council: Council
    in_doubt: Callable[[Person], bool]
    evidence: str  # folded
    beside: str  # the folded sentences next to the evidence that record no other vote

    @property
    def is_clear(self) -> bool:
        return self._has_only(_HARMLESS)

    @property
    def is_clear_if_tallied(self) -> bool:
        """A member's low confidence is made good where the people add up to a stated tally."""
        return self._has_only(_HARMLESS | {Review.LOW_CONFIDENCE})

    def _has_only(self, doubts: set[Review]) -> bool:
        return bool(self.council.listed) and not self.event.secret and set(self.event.review) <= doubts

    def names(self, person: Person, stance: str | None = None) -> bool:
        return any(each.person is person and stance in (None, each.voter.stance) for each in self.stated)

    def may_not_vote(self, person: Person) -> bool:
        """A Brazilian chair votes only in some matters. Where the list shows no chair, it could be anyone."""
        chairs = [each for each in self.council.present if each.seat in (PRESIDENT, ACTING_PRESIDENT)]
        return self.council.meeting.brazilian and (person in chairs or not chairs)


def unanimous_voters(vote: CouncilVote) -> list[Person]:
    """Those in favour, apart from any who are named."""
    event = vote.event
    if not vote.is_clear or event.counting != "unanimity" or not event.carried or _has_dissent(vote):
        return []
    attending = [person for person in vote.council.present if not vote.names(person, "absent")]
    voting = [person for person in attending if not vote.may_not_vote(person)]
    if (count := _headcount(vote)) is not None:
        voting = next((group for group in (attending, voting) if len(group) == count), [])
    elif _lists_those_in_favour(vote) or (
        _leaves_some_out(event, vote.evidence) and not any(each.voter.stance == "absent" for each in vote.stated)
    ):
        return []
    return [person for person in voting if not vote.names(person) and not vote.in_doubt(person)]


def _headcount(vote: CouncilVote) -> int | None:
    """How many are said to have voted, in a tally or as in "dos quatro membros presentes"."""
    subject = fold(vote.event.subject.text) if vote.event.subject else ""
    said = (found for found in _HEADCOUNT.finditer(f"{vote.evidence} {vote.beside}") if found[0] not in subject)
    counts = (first_number(found[1]) or 0 for found in said)
    return vote.event.counts.get("favor", next((count for count in counts if count > 1), None))


def _lists_those_in_favour(vote: CouncilVote) -> bool:
    """Whoever is missing from such a list may have been out of the room."""
    in_favour = [each.wording.plain for each in vote.stated if each.voter.stance == "favor"]
    return bool(in_favour) and not any(map(_EVERYONE.search, in_favour))


def _has_dissent(vote: CouncilVote) -> bool:
    """Anything but votes in favour, and absences of known people."""
    return (
        any(count for side, count in vote.event.counts.items() if side != "favor")
        or any(each.voter.stance not in ("favor", "absent") for each in vote.stated)
        or any(each.voter.stance == "absent" and not each.person for each in vote.stated)
        or bool(_DISSENT.search(_NONE_OF.sub("", f"{vote.evidence} {vote.beside}")))
    )


def _leaves_some_out(event: Event, evidence: str) -> bool:
    """Who missed a meeting may not vote on its minutes, and clerks often leave that unsaid."""
    subject = fold(event.subject.text)[:_SUBJECT_HEAD] if event.subject else evidence
    on_minutes = _MINUTES.search(subject) and (
        "anterior" in subject or not _OWN_MINUTES.search(f"{subject} {evidence}")
    )
    return bool(on_minutes or _SOME_ONLY.search(evidence))
