"""Part a file that holds several meetings, such as a gazette or a bound year."""

from collections.abc import Sequence

from hybrid_ie.core.bag_network import BagNetwork
from hybrid_ie.core.folding import fold
from hybrid_ie.core.result import Meeting
from hybrid_ie.members.meeting import MeetingReader
from hybrid_ie.portuguese.dates import find_dates
from hybrid_ie.record.meeting.reading import read_meeting
from hybrid_ie.record.meeting.succession import start_of, starts_anew
from hybrid_ie.text.later_openings import find_candidates
from hybrid_ie.text.passages import Passage, cut_at


def part_meetings(passages: Sequence[Passage], outline: BagNetwork, reader: MeetingReader) -> list[list[Passage]]:
    """The passages of each meeting, so that no item runs from one into the next."""
    candidates = find_candidates(passages, outline)
    if not (first := next(candidates, None)):
        return [list(passages)]
    starts: list[int] = []
    current = None
    for candidate in candidates:
        if not (candidate.follows_closing or any(find_dates(fold(candidate.opening.text)))):
            continue  # most are lists of names, and the tagger is slow
        current = current or _glance(first.opening, reader)
        if starts_anew(later := _glance(candidate.opening, reader), current, candidate):
            starts.append(start_of(later, candidate.opening))
            current = later
    return cut_at(passages, starts)


def _glance(opening: Passage, reader: MeetingReader) -> Meeting:
    reading = reader.read(opening, [])
    return read_meeting(opening, reading.spans, reading.frames or [])[0]
