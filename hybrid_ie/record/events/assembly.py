"""Build each event from its frame."""

from collections.abc import Sequence
from dataclasses import replace

from hybrid_ie.core.document import Pages
from hybrid_ie.core.frame import Frame
from hybrid_ie.core.result import Event, Review
from hybrid_ie.portuguese.stances import CASTING
from hybrid_ie.portuguese.verbs import TAKES_NOTE
from hybrid_ie.record.events.calibration import Calibration
from hybrid_ie.record.events.decision import read_decision
from hybrid_ie.record.events.elections import backers
from hybrid_ie.record.events.linking import lay_out_votes
from hybrid_ie.record.events.matter import settle_meaning
from hybrid_ie.record.events.minute import NEAR, Minute, Vote
from hybrid_ie.record.events.papers import bill_in_hand, read_kind, read_matter
from hybrid_ie.record.events.review import doubts
from hybrid_ie.record.events.subject_doubts import disagrees_in_number, names_more_than_was_voted, titles_may_follow
from hybrid_ie.record.events.subjects import read_subject
from hybrid_ie.record.events.tally import Tally, read_tally
from hybrid_ie.record.events.voter_doubts import is_bystander
from hybrid_ie.record.events.voters import read_voters
from hybrid_ie.text.passages import Passage

_SURE = 0.8
_SURE_OF_SUBJECT = 0.7


def assemble_events(
    passages: Sequence[Passage], frames: Sequence[Frame], calibration: Calibration | None = None
) -> list[Event]:
    """The votes that the frames describe. `passages` are all of the document's, not only the selected ones.

    Without a calibration, an event's confidence is its score as the members gave it.
    """
    if not passages:
        return []
    minute, pages = Minute(passages, frames), Pages(passages[0].document)
    events: list[Event] = []
    votes = lay_out_votes(frames, minute)
    is_shifted = bool(votes) and titles_may_follow(votes, minute)
    for vote in votes:
        vote.in_hand = bill_in_hand(vote, events, minute)
        events.append(_event(vote, minute, pages, is_shifted))
    for event in events:
        if calibration:
            event.confidence = calibration.chance(event.confidence, event.review)
        if event.confidence < _SURE and Review.LOW_CONFIDENCE not in event.review:
            event.review.insert(0, Review.LOW_CONFIDENCE)
    return events


def _event(vote: Vote, minute: Minute, pages: Pages, is_shifted: bool) -> Event:
    quote = minute.view.quote
    subject = read_subject(vote, minute)
    if vote.subject and subject.place:
        vote.subject = replace(vote.subject, start=subject.place[0], end=subject.place[1])
    if is_shifted or disagrees_in_number(vote, minute) or names_more_than_was_voted(vote, minute):
        subject = subject.as_guess()
    kind = read_kind(vote, subject.place, minute)
    vote.arguments = [mark for mark in vote.arguments if not is_bystander(mark, vote, minute)]
    voters, in_doubt = read_voters(vote, minute)
    if kind == "election" and (elected_by := backers(vote, minute)) is not None:
        vote.arguments = [mark for mark in vote.arguments if mark.label != "VOTER-FAVOR"]
        voters = elected_by + [voter for voter in voters if voter.stance != "favor"]
    tally = read_tally(vote, kind, voters, minute)
    decision = read_decision(vote, tally, voters, minute)
    settle_meaning(decision, vote, tally, minute)
    if kind == "matter" and decision.outcome == "other" and not _only_takes_note(vote, minute):
        kind = "procedure"
    bodies = [mark for mark in vote.arguments if mark.is_body]
    start, end = _evidence(vote, tally, minute)
    casting = CASTING.search(minute.plain, start, end)
    event = Event(
        voting=quote(vote.voting.start, vote.voting.end),
        kind=kind,
        subject=quote(*subject.place) if subject.place else None,
        matter=read_matter(vote, kind, subject.place, minute),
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
        voters=voters,
        evidence=quote(start, end),
        page=pages.at(vote.voting.span.start),
        confidence=_score(vote, subject.score),
        review=decision.review,
    )
    guesses = [Review.UNCERTAIN_SUBJECT] if subject.place and subject.score < _SURE_OF_SUBJECT else []
    guesses += [Review.UNCERTAIN_VOTER] if in_doubt else []
    event.review = list(dict.fromkeys([*event.review, *doubts(event, vote, tally, minute), *guesses]))
    return event


def _only_takes_note(vote: Vote, minute: Minute) -> bool:
    return bool(TAKES_NOTE.search(minute.plain, vote.lead_in, minute.afterword_end(vote, NEAR)))


def _evidence(vote: Vote, tally: Tally, minute: Minute) -> tuple[int, int]:
    """The sentences of the voting word, voters and counts, and the one that tells how a tie was broken."""
    places = [mark.start for mark in (*vote.marks("VOT"), *vote.marks("COUNT"))]
    near = (max(vote.lead_in, vote.start - NEAR), minute.afterword_end(vote, NEAR))
    if (tally.lead == 0 or "empat" in minute.plain[slice(*near)]) and (casting := CASTING.search(minute.plain, *near)):
        places.append(casting.start())
    sentences = [
        (vote.start, max(vote.end, vote.voting.end)),
        *(minute.sentence(at) for at in places if not vote.start <= at < vote.end),
    ]
    return min(start for start, _ in sentences), max(end for _, end in sentences)


def _score(vote: Vote, subject: float) -> float:
    """How sure the members are of the vote, its outcome, its subject and its weakest link, all at once."""
    outcome = vote.frame.classes.get("outcome")
    weakest = min((mark.score for mark in (*vote.marks("VOTER"), *vote.marks("COUNT-"))), default=1.0)
    return round(vote.frame.score * (outcome.score if outcome else 1.0) * subject * weakest, 4)
