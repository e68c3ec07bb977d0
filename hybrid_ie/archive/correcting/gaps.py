"""Keep a corrected vote's `incomplete` true to the ballots that it now has."""

from hybrid_ie.core.result import Result
from hybrid_ie.record.ballots.gaps import Gap


def follow_gaps(result: Result) -> None:
    attendance = result.meeting.attendance if result.meeting else []
    present = {attendee.name for attendee in attendance if attendee.status == "present"}
    for at, event in enumerate(result.events):
        if not present or event.checked in (None, "confirmed") or Gap.NO_ATTENDANCE in event.incomplete:
            continue
        if present <= {voter.person for voter in event.voters}:
            gaps = []
        elif event.secret:
            gaps = [Gap.SECRET.value]
        else:
            standing = [gap for gap in event.incomplete if gap not in (Gap.SECRET, Gap.DOUBTFUL_VOTE)]
            gaps = standing or [Gap.NOT_LISTED.value]
        result.events[at] = event.model_copy(update={"incomplete": gaps})
