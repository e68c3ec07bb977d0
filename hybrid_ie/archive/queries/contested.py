"""Whether anyone took another side than the majority. The page's filters.js repeats this, for the exported file."""

from hybrid_ie.core.result import Event


def has_fallen(event: Event) -> bool:
    """Whether those in favour lost."""
    return event.carried is False or (event.carried is None and event.outcome == "rejected")


def is_contested(event: Event) -> bool:
    sides: set[str] = {voter.stance for voter in event.voters if voter.stance != "absent"}
    sides |= {side for side, count in event.counts.items() if count}
    if event.counting == "majority" or event.casting_vote or len(sides) > 1:
        return True
    if not sides:
        return False
    # Only one side is named, and it is most often the one that lost.
    (side,) = sides
    is_unanimous = event.counting == "unanimity"
    if side == "favor":
        return event.carried is False if is_unanimous else has_fallen(event)
    if side == "against" and has_fallen(event):
        return not is_unanimous and event.counts.get("favor") != 0
    return True
