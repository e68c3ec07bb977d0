"""What became of a matter. Only a vote on the matter itself, or on a veto of it, can say."""

from collections.abc import Iterator

from hybrid_ie.archive.matters.naming import reference_of
from hybrid_ie.archive.matters.records import Fate, MatterDoubt, Role, Step, subject_of
from hybrid_ie.core.folding import fold
from hybrid_ie.core.result import Event, Review
from hybrid_ie.portuguese.papers import LAW_BILLS, OPINION, PARTIAL_VETO, is_first_round
from hybrid_ie.text.view import tidy

_OF_THE_MATTER: dict[str, Fate] = {"approved": "approved", "rejected": "rejected", "other": "set_aside"}
_OF_A_VETO: dict[str, Fate] = {"approved": "vetoed", "rejected": "veto_fell"}
# These put in doubt who voted how, and not what was decided.
_OF_THE_VOTERS = {
    Review.UNCERTAIN_VOTER,
    Review.AMBIGUOUS_STANCE,
    Review.AMBIGUOUS_PERSON,
    Review.UNKNOWN_PERSON,
    Review.ATTENDANCE_MISMATCH,
}


def role_of(event: Event) -> Role:
    """Each vote on the matter itself is a `reading` until `settle` finds the last."""
    if event.kind == "amendment" or event.kind == "veto":
        return event.kind
    if event.kind != "matter":
        return "procedure"
    if event.follow_on:
        return "follow_on"
    # A proposal may itself be an opinion. A law is never one.
    is_law = event.matter is not None and reference_of(event.matter.value).kind in LAW_BILLS
    return "opinion" if is_law and OPINION.match(fold(subject_of(event))) else "reading"


def settle(steps: list[Step]) -> tuple[Fate, list[MatterDoubt]]:
    """Marks the final vote, and the one that decides. The steps are in order."""
    own = [step for step in steps if step.role == "reading"]
    vetoes = [step for step in steps if step.role == "veto"]
    if not own and not vetoes:
        return "open", []
    # To postpone a matter undoes no decision on it.
    decisions = [step for step in own if step.event.outcome != "other"]
    if decisions and not _passes_a_first_round(decisions[-1].event):
        decisions[-1].role = "final"
    rivals = vetoes or decisions or own
    rivals[-1].decides = True
    doubts = list(_doubts(rivals))
    if vetoes and decisions and decisions[-1].event.outcome == "rejected":  # only what passed can be vetoed
        doubts.append("votes_differ")
    return _fate(rivals[-1]), list(dict.fromkeys(doubts))


def _fate(step: Step) -> Fate:
    event = step.event
    if step.role != "veto":
        return "first_reading" if _passes_a_first_round(event) else _OF_THE_MATTER.get(event.outcome, "unknown")
    fate = _OF_A_VETO.get(event.outcome, "unknown")
    return "partly_vetoed" if fate == "vetoed" and PARTIAL_VETO.search(_words(event)) else fate


def _doubts(rivals: list[Step]) -> Iterator[MatterDoubt]:
    """`rivals` are the votes that might each be taken to decide. The last one does."""
    last = rivals[-1].event
    if set(last.review) - _OF_THE_VOTERS:
        yield "unchecked_vote"
    # A second reading may overturn a first. Anything else may be a misreading, or a part of the matter.
    others = [step for step in rivals if step.event.outcome != last.outcome and not _passes_a_first_round(step.event)]
    if others and not all(step.event.checked for step in (*others, rivals[-1])):
        yield "votes_differ"
    if others and any(step.date is None for step in rivals):
        yield "undated_vote"


def _passes_a_first_round(event: Event) -> bool:
    return event.outcome == "approved" and is_first_round(_words(event))


def _words(event: Event) -> str:
    return fold(f"{subject_of(event)} {tidy((event.evidence or event.voting).text)}")
