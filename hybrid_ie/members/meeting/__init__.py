"""Read who was in the room: a tagger finds the names, and the roll network says what each one is."""

from hybrid_ie.members.meeting.reader import MeetingReader, load_meeting_reader

__all__ = ["MeetingReader", "load_meeting_reader"]
