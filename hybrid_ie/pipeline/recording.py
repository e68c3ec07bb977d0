"""The steps that only the voting task has: from the members' readings to the record."""

from collections.abc import Sequence

from hybrid_ie.arbiter import Submission
from hybrid_ie.arbiter.frames import settle_frames
from hybrid_ie.arbiter.submission import LLM
from hybrid_ie.core.frame import Frame
from hybrid_ie.core.result import Meeting, Result
from hybrid_ie.core.task import Task
from hybrid_ie.members.linker import link_spans
from hybrid_ie.members.meeting import MeetingReader
from hybrid_ie.members.protocol import Member, ReadsOpenings
from hybrid_ie.portuguese.names import name_words
from hybrid_ie.record.events import assemble_events
from hybrid_ie.record.events.calibration import Calibration
from hybrid_ie.record.meeting.reading import add_meeting, read_meeting
from hybrid_ie.text.later_rolls import faint_opening, with_later_lists
from hybrid_ie.text.openings import find_moves, find_opening
from hybrid_ie.text.passages import Passage

_BOARD = 4  # members


def add_votes(
    result: Result,
    passages: Sequence[Passage],
    submissions: Sequence[Submission],
    task: Task,
    calibration: Calibration | None,
) -> None:
    for submission in submissions:
        if submission.frames is None:
            submission.frames = link_spans(submission.spans, passages, task)
    settled = settle_frames(submissions, task, result.spans if result.arbiter == "stacker" else None)
    result.events = assemble_events(passages, settled.frames, calibration)
    result.warnings += settled.warnings


def add_attendance(
    result: Result, passages: Sequence[Passage], reader: MeetingReader, members: Sequence[Member]
) -> None:
    """Add the meeting whose passages these are."""
    if not passages:
        return
    found = find_opening(passages)
    opening = found or faint_opening(passages)
    reading = reader.read(opening, find_moves(passages, opening) if opening else [])
    if not opening or not (found or _present(reading.frames or []) > _BOARD):
        add_meeting(result, passages, Meeting(), [])
        return
    roll, reading.frames = _fullest_roll(opening, reading.frames or [], passages, reader)
    submissions = [Submission.of(reader.name, reading, reader.manifest.members)]
    for member in members:
        if isinstance(member, ReadsOpenings):
            told = member.read_opening(roll)
            result.warnings += [*told.failures, *told.warnings]
            result.status = "degraded" if told.failures else result.status
            if told.attendance is not None:
                answered = [(roll.place.start, roll.place.end)]
                submissions.append(
                    Submission(member=member.name, kind=LLM, spans=[], frames=told.attendance, answered=answered)
                )
    frames = settle_frames(submissions, reader.manifest.task).frames
    add_meeting(result, passages, *read_meeting(opening, reading.spans, frames, roll))


def _fullest_roll(
    opening: Passage, frames: list[Frame], passages: Sequence[Passage], reader: MeetingReader
) -> tuple[Passage, list[Frame]]:
    """An opening that names only the board is read again with each later list, until one adds a council to it."""
    for roll in with_later_lists(opening, passages) if _present(frames) <= _BOARD else ():
        again = reader.read(roll, []).frames or []
        if _present(again) >= _present(frames) + _BOARD:
            return roll, again
    return opening, frames


def _present(frames: Sequence[Frame]) -> int:
    names = [name_words(frame.anchor.text) for frame in frames if frame.anchor.label == "PRESENT"]
    return len({(name[:1], name[-1:]) for name in names})
