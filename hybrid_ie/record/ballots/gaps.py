"""Why a vote's ballots are incomplete: the values of `Event.incomplete`."""

from enum import StrEnum


class Gap(StrEnum):
    # Of the whole vote.
    NO_ATTENDANCE = "no_attendance"
    SECRET = "secret"
    DOUBTFUL_VOTE = "doubtful_vote"
    NO_BREAKDOWN = "no_breakdown"
    TALLY_DIFFERS = "tally_differs"
    # Of some seats.
    UNNAMED_VOTERS = "unnamed_voters"
    NOT_LISTED = "not_listed"
    MAY_BE_AWAY = "may_be_away"
    CHAIR = "chair"
    MISSED_MEETING = "missed_meeting"
    UNCERTAIN_MEMBER = "uncertain_member"
