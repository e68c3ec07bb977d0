"""The steps that only the voting task has: from the members' readings to the record."""

from collections.abc import Sequence

from hybrid_ie.arbiter import Submission
from hybrid_ie.arbiter.frames import settle_frames
from hybrid_ie.arbiter.submission import LLM
from hybrid_ie.core.result import Result
from hybrid_ie.core.task import Task
from hybrid_ie.members.linker import link_spans
from hybrid_ie.members.meeting import MeetingReader
from hybrid_ie.members.protocol import Member, ReadsOpenings
from hybrid_ie.record.events import assemble_events
from hybrid_ie.record.events.calibration import Calibration
from hybrid_ie.record.meeting.reading import add_meeting
from hybrid_ie.text.openings import find_moves, find_opening
from hybrid_ie.text.passages import Passage


def add_votes(
    result: Result, passages: Sequence[Passage], submissions: Sequence[Submission], task: Task, calibration: Calibration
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
    opening, task = find_opening(passages), reader.manifest.task
    reading = reader.read(opening, find_moves(passages, opening) if opening else [])
    submissions = [Submission.of(reader.name, reading, reader.manifest.members)]
    for member in members:
        if opening and isinstance(member, ReadsOpenings):
            told = member.read_opening(opening)
            result.warnings += [*told.failures, *told.warnings]
            result.status = "degraded" if told.failures else result.status
            if told.attendance is not None:
                answered = [(opening.place.start, opening.place.end)]
                submissions.append(
                    Submission(member=member.name, kind=LLM, spans=[], frames=told.attendance, answered=answered)
                )
    add_meeting(result, passages, opening, reading.spans, settle_frames(submissions, task).frames)
