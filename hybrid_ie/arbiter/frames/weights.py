"""How much each member's word counts in one document."""

from collections.abc import Sequence

from hybrid_ie.arbiter.frames.matching import Account
from hybrid_ie.arbiter.submission import LLM, Submission
from hybrid_ie.arbiter.trust import is_minor, trust
from hybrid_ie.core.frame import Frame

_SURE = 0.8
# An LLM that reads as the taggers do wherever they are sure outweighs them where they differ.
_PROVEN = 1.35
_BENEFIT_OF_DOUBT, _DOUBT = 0.5, 1.5


def member_weights(
    submissions: Sequence[Submission], events: Sequence[Sequence[Account]], ending: str
) -> dict[str, float]:
    """Any model may stand behind `llm`, from the best to one that cannot read, so it earns its weight here."""
    has_tagger = any(submission.kind != LLM and not is_minor(submission.kind) for submission in submissions)
    return {
        submission.member: _PROVEN * _agreement(submission, events, ending)
        if submission.kind == LLM and has_tagger
        else trust(submission.kind).finding
        for submission in submissions
    }


def _agreement(llm: Submission, events: Sequence[Sequence[Account]], ending: str) -> float:
    agreed = compared = 0.0
    for event in events:
        own = [account.frame for account in event if account.submission is llm]
        sure = [account.frame for account in event if account.submission.kind != LLM and account.frame.score > _SURE]
        if sure and llm.read(sure[0].anchor.start):
            agreed += bool(own) and _agree(own[0], sure[0], ending)
            compared += 1
        elif len(event) == len(own):
            compared += 0.5  # it may be right, but a model that invents has many of these
    return (agreed + _BENEFIT_OF_DOUBT) / (compared + _DOUBT)


def _agree(own: Frame, sure: Frame, ending: str) -> bool:
    """It does if the event ends the same way, and gives no place another label."""
    endings = {own.value(ending), sure.value(ending)} - {None}
    labels = all(link.label == other.label for link in own.links for other in sure.links if link.text == other.text)
    return len(endings) < 2 and labels and own.anchor.label == sure.anchor.label
