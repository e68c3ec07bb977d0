"""Complete one vote's ballots, and say why any are missing."""

from collections.abc import Sequence

from hybrid_ie.core.document import Span
from hybrid_ie.core.result import Event, Review
from hybrid_ie.record.ballots.gaps import Gap
from hybrid_ie.record.ballots.groups import place_groups
from hybrid_ie.record.ballots.remainder import place_remainder
from hybrid_ie.record.ballots.remarks import doubt_afterword, doubt_remarks
from hybrid_ie.record.ballots.seat_doubts import doubt_seats
from hybrid_ie.record.ballots.sheet import Sheet
from hybrid_ie.record.people.room import Room

# The other doubts are about what was voted on, or about one seat: the ballots stand, with the vote's flag.
_ABOUT_THE_STANCES = {Review.TALLY_MISMATCH, Review.AMBIGUOUS_STANCE, Review.POSSIBLY_NO_VOTE}


def complete_ballots(sheet: Sheet, room: Room, spans: Sequence[Span], around: tuple[int, int]) -> None:
    """`spans` are those of the vote's sentences, and `around` bounds these and their neighbours in the view."""
    event, council = sheet.event, sheet.council
    gaps = [] if council.has_quorum else [Gap.NO_ATTENDANCE]
    if event.secret:
        gaps = [Gap.SECRET]
    elif council.listed and _is_doubtful(sheet):
        gaps += [Gap.DOUBTFUL_VOTE] if sheet.open_seats else []
    elif council.listed:
        doubt_seats(sheet, room, council.view.locate(event.voting)[0])
        doubt_remarks(sheet, *around)
        doubt_afterword(sheet, around[1])
        place_groups(sheet)
        stop = place_remainder(sheet, spans)
        gaps += [stop or sheet.doubts[person] for person in sheet.open_seats]
    event.incomplete = [gap.value for gap in Gap if gap in gaps]


def _is_doubtful(sheet: Sheet) -> bool:
    """An uncertain voter puts the sides in doubt, unless nobody is said to have taken one."""
    has_sides = any(each.voter.stance != "absent" for each in sheet.stated)
    review = sheet.event.review
    return bool(_ABOUT_THE_STANCES.intersection(review)) or (has_sides and Review.UNCERTAIN_VOTER in review)


def outnumbers_the_seats(event: Event, seats: int) -> bool:
    """Whether the tally, or its shares where a side has no total, holds more votes than this."""
    uncounted = [voter for voter in event.voters if voter.stance not in (*event.counts, "absent")]
    shares = sum(voter.count or bool(voter.person and not voter.casting) for voter in uncounted)
    has_numbers = bool(event.counts) or any(voter.count for voter in uncounted)
    return has_numbers and sum(event.counts.values()) + shares > seats
