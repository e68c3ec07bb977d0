"""Both are a model of the task `meeting`, in a voting model's folder."""

from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path

from hybrid_ie.core.bag_network import BagNetwork
from hybrid_ie.core.locations import BUNDLED
from hybrid_ie.core.task import MEETING_TASK
from hybrid_ie.members.meeting.edges import mended, passed_over, rejoined
from hybrid_ie.members.meeting.roll import ROLL, read_roll
from hybrid_ie.members.model import MANIFEST, Manifest, load_member
from hybrid_ie.members.protocol import Member, Reading
from hybrid_ie.text.passages import Passage


class MeetingReader:
    """Its network is loaded at the first opening, since lone passages have no use for it."""

    def __init__(self, folder: Path) -> None:
        self.manifest = Manifest.read(folder)
        self.name = self.manifest.members[0].name
        self._folder = folder

    @cached_property
    def _member(self) -> Member:
        return load_member(self._folder, self.manifest.members[0], self.manifest.task)

    @cached_property
    def _roll(self) -> BagNetwork:
        return load_roll(self._folder)

    def read(self, opening: Passage | None, moves: Sequence[Passage]) -> Reading:
        """The spans of both, and a frame for each member whom the opening names."""
        if not opening:
            return Reading(frames=[])
        reading = self._member.read([opening, *moves])
        reading.spans = [each for span in rejoined(reading.spans, opening) for each in mended(span, opening)]
        reading.spans += list(passed_over(reading.spans, opening))
        reading.frames = read_roll(opening, reading.spans, self._roll)
        return reading


def load_roll(folder: Path) -> BagNetwork:
    return BagNetwork.read((folder if (folder / ROLL).exists() else BUNDLED / MEETING_TASK) / ROLL)


def load_meeting_reader(folder: Path = BUNDLED) -> MeetingReader:
    """A model that has none borrows the bundled one."""
    is_own = folder != BUNDLED and (folder / MEETING_TASK / MANIFEST).exists()
    return MeetingReader(folder / MEETING_TASK) if is_own else _bundled()


@cache
def _bundled() -> MeetingReader:
    return MeetingReader(BUNDLED / MEETING_TASK)
