"""The people for whom a unanimous vote speaks, where the text leaves no doubt."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from hybrid_ie.meeting.roles import ACTING_PRESIDENT, PRESIDENT
from hybrid_ie.people.council import Council, Person
from hybrid_ie.people.resolution import Wording
from hybrid_ie.result import Event, Review, Voter
from hybrid_ie.text.folding import fold

# These doubts are about what was voted on, and not about who voted how.
_HARMLESS = {Review.NO_SUBJECT, Review.UNCERTAIN_SUBJECT, Review.APPROVED_REFUSAL}
_DISSENT = re.compile(r"\babst|\bvot\w+ (?:\w+ )?contra|\bvencid|\bpor maioria")
_NONE_OF = re.compile(r"\b(?:sem|nem|zero|0|nenhuma?) [^,.]*")
_SOME_ONLY = re.compile(
    r"\bexce[cp]*(?:ao|to)\b|\bvotantes\b|direito a vot|\bque (?:\w+ )?(?:estiveram|particip|votaram)"
    r"|\bpresentes n\w+ (?:referida|mesma|reuniao \w|sala|votacao|momento)|\b(?:restantes|demais) (?:memb|vere)"
)
_MINUTES = re.compile(r"\bac?tas?\b")
_OWN_MINUTES = re.compile(r"\bminuta\b|\bpresente ac?ta\b")
_SUBJECT_HEAD = 60


@dataclass
class Stated:
    """A voter as written, and what is known of it."""

    voter: Voter
    wording: Wording
    before: str  # the folded words just ahead of it
    person: Person | None


@dataclass
class Ballot:
    """One vote, and who could have cast it."""

    event: Event
    stated: Sequence[Stated]
    council: Council
    in_doubt: Callable[[Person], bool]

    @property
    def is_clear(self) -> bool:
        return bool(self.council.listed) and not self.event.secret and set(self.event.review) <= _HARMLESS

    def names(self, person: Person, stance: str | None = None) -> bool:
        return any(each.person is person and stance in (None, each.voter.stance) for each in self.stated)

    def may_not_vote(self, person: Person) -> bool:
        """A Brazilian chair votes only in some matters. Where the list shows no chair, it could be anyone."""
        chairs = [each for each in self.council.present if each.seat in (PRESIDENT, ACTING_PRESIDENT)]
        return self.council.meeting.brazilian and (person in chairs or not chairs)


def unanimous_voters(ballot: Ballot, evidence: str) -> list[Person]:
    """Those in favour, apart from any who are named. `evidence` is folded."""
    event = ballot.event
    if event.counting != "unanimity" or not event.carried or _has_dissent(ballot, evidence):
        return []
    attending = [person for person in ballot.council.present if not ballot.names(person, "absent")]
    voting = [person for person in attending if not ballot.may_not_vote(person)]
    if "favor" in event.counts:
        voting = next((group for group in (attending, voting) if len(group) == event.counts["favor"]), [])
    elif _leaves_some_out(event, evidence) and not any(each.voter.stance == "absent" for each in ballot.stated):
        return []
    return [person for person in voting if not ballot.names(person) and not ballot.in_doubt(person)]


def _has_dissent(ballot: Ballot, evidence: str) -> bool:
    """Anything but votes in favour, and absences of known people."""
    return (
        any(count for side, count in ballot.event.counts.items() if side != "favor")
        or any(each.voter.stance not in ("favor", "absent") for each in ballot.stated)
        or any(each.voter.stance == "absent" and not each.person for each in ballot.stated)
        or bool(_DISSENT.search(_NONE_OF.sub("", evidence)))
    )


def _leaves_some_out(event: Event, evidence: str) -> bool:
    """Who missed a meeting may not vote on its minutes, and clerks often leave that unsaid."""
    subject = fold(event.subject.text)[:_SUBJECT_HEAD] if event.subject else evidence
    on_minutes = _MINUTES.search(subject) and not _OWN_MINUTES.search(f"{subject} {evidence}")
    return bool(on_minutes or _SOME_ONLY.search(evidence))
