"""Lay the settled frames out in the minute, as votes."""

import re
from collections.abc import Sequence
from itertools import pairwise

from hybrid_ie.core.frame import Frame
from hybrid_ie.portuguese.follow_ons import follows_on
from hybrid_ie.portuguese.verbs import INFINITIVE, RESOLVES, outcome_told
from hybrid_ie.record.events.hearsay import is_no_vote
from hybrid_ie.record.events.minute import Minute, Vote
from hybrid_ie.record.events.subjects import name_one_matter

_LIKELY = 0.5
_BESIDE = 150  # characters


def lay_out_votes(frames: Sequence[Frame], minute: Minute) -> list[Vote]:
    votes: list[Vote] = []
    for vote in filter(None, (_vote(frame, minute) for frame in frames)):
        if is_no_vote(vote, minute):
            continue
        if votes and _is_declared(votes[-1], vote):
            vote = _joined(votes.pop(), vote, minute)
        elif votes and _is_one_vote(votes[-1], vote, minute):
            if _may_share_a_matter(votes[-1], vote, minute):
                vote = _joined(votes.pop(), vote, minute)
            else:  # each has its own subject, so both are kept
                votes[-1].may_be_twin = vote.may_be_twin = _strength(votes[-1], minute) < _strength(vote, minute)
        votes.append(vote)
    for earlier, later in pairwise(votes):
        if later.start < earlier.end:
            earlier.end = later.start = _clause_edge(earlier, later, minute)
        if later.follow_on and earlier.voting.start >= later.lead_in and not _names_its_own_matter(later):
            later.subject = earlier.subject or later.subject
        later.since, later.lead_in = earlier.end, max(later.lead_in, earlier.end)
    return votes


def _vote(frame: Frame, minute: Minute) -> Vote | None:
    if not (voting := minute.mark(frame.anchor)):
        return None
    marks = [mark for link in frame.links if (mark := minute.mark(link))]
    subject = next((mark for mark in marks if mark.label == "SUBJECT"), None)
    arguments = [mark for mark in marks if mark.label != "SUBJECT"]
    place = (*minute.sentence(voting.start), minute.item_start(voting.start))
    return Vote(frame, voting, subject, arguments, *place, follows_on(minute.plain, voting.start, voting.end))


def _names_its_own_matter(vote: Vote) -> bool:
    return bool(vote.subject and vote.subject.start >= vote.start and vote.subject.score >= _LIKELY)


def _is_declared(count: Vote, result: Vote) -> bool:
    """An election is counted, and then its winner is declared."""
    is_election = count.frame.value("kind") == result.frame.value("kind") == "election"
    is_open = count.frame.value("outcome") == "unknown" and result.frame.value("outcome") == "approved"
    return is_election and is_open and result.start - count.end < _BESIDE


def _is_one_vote(earlier: Vote, later: Vote, minute: Minute) -> bool:
    """Whether two words read as one vote, as in "Votação: 2 a favor. Foi rejeitada"."""
    told = {outcome_told(minute.words(vote.voting)) for vote in (earlier, later)}
    if later.follow_on or {"approved", "rejected"} <= told:
        return False
    is_beside = later.start - earlier.end < _BESIDE
    if earlier.lead_in != later.lead_in and not (is_beside and _may_share_a_matter(earlier, later, minute)):
        return False
    labels = [{mark.label for mark in (*vote.marks("VOTER"), *vote.marks("COUNT"))} for vote in (earlier, later)]
    repeats = labels[0] & labels[1] or (earlier.marks("COUNTING") and later.marks("COUNTING"))
    if _strength(earlier, minute) != _strength(later, minute):
        return earlier.start == later.start or not repeats
    if earlier.start == later.start:
        return not later.arguments
    if is_beside and not later.arguments and later.frame.score < _LIKELY:
        return True  # "O Presidente declarou-o aprovado."
    # "Deliberou: indeferir. Deliberação aprovada por unanimidade."
    refers_back = minute.plain.endswith(("deliberacao ", "deliberacao foi ", "votacao: "), 0, later.voting.start)
    is_open = RESOLVES.match(minute.words(earlier.voting)) and not earlier.marks("COUNT")
    return bool(refers_back and is_open) and "minuta" not in minute.plain[later.start : later.end]


def _may_share_a_matter(earlier: Vote, later: Vote, minute: Minute) -> bool:
    return not (earlier.subject and later.subject) or name_one_matter(earlier.subject, later.subject, minute)


def _strength(vote: Vote, minute: Minute) -> int:
    """A deciding verb says more than a noun, and a noun more than an infinitive."""
    if re.match(rf"(?:{INFINITIVE})\b", minute.plain[vote.voting.start : vote.voting.end + 4].partition(" ")[0]):
        return 0
    word = minute.words(vote.voting)
    return 2 if RESOLVES.match(word) or outcome_told(word) else 1


def _joined(first: Vote, second: Vote, minute: Minute) -> Vote:
    """The word that says more is kept, with the links and doubts of both."""
    kept, other = sorted([first, second], key=lambda vote: -_strength(vote, minute))
    kept.subject = max(filter(None, (kept.subject, other.subject)), key=lambda mark: mark.score, default=None)
    kept.lead_in = first.lead_in
    marks = {(mark.start, mark.label): mark for mark in (*other.arguments, *kept.arguments)}
    kept.arguments = sorted(marks.values(), key=lambda mark: mark.start)
    both = {name: getattr(kept.frame, name) + getattr(other.frame, name) for name in ("doubts", "disputed")}
    kept.frame = kept.frame.model_copy(update=both)
    return kept


def _clause_edge(earlier: Vote, later: Vote, minute: Minute) -> int:
    """Where one vote's part of a shared sentence ends, and the next one's begins."""
    first, second = earlier.voting.end, later.voting.start
    own = [mark.start for mark in (later.subject, *later.arguments) if mark and first <= mark.start < second]
    return minute.text.rfind(";", first, second) + 1 or min([second, *own])
