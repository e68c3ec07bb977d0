"""Build each event from its frame."""

from collections.abc import Sequence

from hybrid_ie.core.document import Pages
from hybrid_ie.core.frame import Frame
from hybrid_ie.core.result import Event
from hybrid_ie.record.events.decision import read_decision
from hybrid_ie.record.events.linking import lay_out_votes
from hybrid_ie.record.events.minute import Minute, Vote
from hybrid_ie.record.events.papers import read_kind, read_matter
from hybrid_ie.record.events.review import doubts
from hybrid_ie.record.events.subjects import read_subject
from hybrid_ie.record.events.tally import CASTING, read_tally
from hybrid_ie.record.events.voters import read_voters
from hybrid_ie.text.passages import Passage

_WITHOUT_SUBJECT = 0.5  # about how often the heading that stands in for one is right


def assemble_events(passages: Sequence[Passage], frames: Sequence[Frame]) -> list[Event]:
    """The votes that the frames describe. `passages` are all of the document's, not only the selected ones."""
    if not passages:
        return []
    minute, pages = Minute(passages, frames), Pages(passages[0].document)
    return [_event(vote, minute, pages) for vote in lay_out_votes(frames, minute)]


def _event(vote: Vote, minute: Minute, pages: Pages) -> Event:
    quote = minute.view.quote
    tally = read_tally(vote, minute)
    roll = read_voters(vote, minute)
    subject = read_subject(vote, minute)
    decision = read_decision(vote, tally, roll.voters, minute)
    bodies = [mark for mark in vote.arguments if mark.is_body]
    # The body's stance is only a convention.
    telling = [vote.voting, *vote.marks("VOT"), *vote.marks("COUNT")]
    kind = read_kind(vote, minute)
    sentences = [
        (vote.start, vote.end),
        *(minute.sentence(m.start) for m in telling if not vote.start <= m.start < vote.end),
    ]
    start, end = min(start for start, _ in sentences), max(end for _, end in sentences)
    casting = CASTING.search(minute.plain, start, end)
    event = Event(
        voting=quote(vote.voting.start, vote.voting.end),
        kind=kind,
        subject=subject.quote,
        matter=read_matter(vote, kind, minute.view.locate(subject.quote) if subject.quote else None, minute),
        action=quote(*decision.action) if decision.action else None,
        outcome=decision.outcome,
        outcome_inferred=decision.inferred,
        carried=decision.carried,
        counting=tally.counting,
        counts=tally.counts,
        secret=tally.secret,
        casting_vote=quote(*casting.span()) if casting else None,
        follow_on=vote.follow_on,
        body=quote(bodies[0].start, bodies[0].end) if bodies else None,
        voters=roll.voters,
        evidence=quote(start, end),
        page=pages.at(vote.voting.span.start),
        confidence=_confidence(vote),
    )
    vote.doubtful_link |= roll.in_doubt
    vote.doubtful_subject = subject.is_guess
    event.review = list(dict.fromkeys([*decision.review, *doubts(event, vote, tally, minute)]))
    return event


def _confidence(vote: Vote) -> float:
    """The chance that there was a vote, with this outcome, on this subject, and that its least sure link holds."""
    outcome = vote.frame.classes.get("outcome")
    weakest = min((mark.score for mark in (*vote.marks("VOTER"), *vote.marks("COUNT-"))), default=1.0)
    subject = vote.subject.score if vote.subject else _WITHOUT_SUBJECT
    return round(vote.frame.score * (outcome.score if outcome else 1.0) * subject * weakest, 4)
