"""Part a file that holds several meetings, such as a gazette or a bound year."""

from collections.abc import Sequence

from hybrid_ie.core.folding import fold
from hybrid_ie.core.result import Meeting
from hybrid_ie.members.meeting import MeetingReader
from hybrid_ie.portuguese.dates import find_dates
from hybrid_ie.record.meeting.reading import read_meeting
from hybrid_ie.record.meeting.succession import Place, may_start_anew, quotes_another, starts_anew
from hybrid_ie.text.openings import find_opening, later_openings
from hybrid_ie.text.passages import Passage, cut_at


def part_meetings(passages: Sequence[Passage], reader: MeetingReader) -> list[list[Passage]]:
    """The passages of each meeting, so that no item runs from one into the next."""
    if not (first := find_opening(passages)):
        return [list(passages)]
    sentences = [sentence for passage in passages for sentence in passage.sentences]
    starts: list[int] = []
    current, since, has_quoted = None, first.start, False
    for opening in later_openings(passages, first):
        place = Place.of(sentences, since, opening.start, trusts_closings=not has_quoted)
        if not (place.follows_closing or any(find_dates(fold(opening.text)))):
            continue  # most are lists of names, and the tagger is slow
        if not may_start_anew(later := _glance(opening, reader), place):
            continue
        current = current or _glance(first, reader)
        if starts_anew(later, current, place):
            starts.append(opening.start)
            current, since, has_quoted = later, opening.start, False
        else:
            has_quoted = has_quoted or quotes_another(later, current)
    return cut_at(passages, starts)


def _glance(opening: Passage, reader: MeetingReader) -> Meeting:
    reading = reader.read(opening, [])
    return read_meeting(opening, reading.spans, reading.frames or [])[0]
