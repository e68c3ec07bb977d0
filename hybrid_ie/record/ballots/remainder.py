"""The seats that no voter stands for: by a tally, by unanimity, or by elimination."""

import re
from collections.abc import Sequence

from hybrid_ie.core.document import Quote, Span
from hybrid_ie.core.folding import fold
from hybrid_ie.core.result import Stance
from hybrid_ie.portuguese.numbers import NUMBER, first_number
from hybrid_ie.record.ballots.gaps import Gap
from hybrid_ie.record.ballots.groups import is_the_rest
from hybrid_ie.record.ballots.sheet import Sheet

_HEADCOUNT = re.compile(
    rf"unanimidade(?: d[aeo]s? |,? com |,? por | \()({NUMBER})(?:\)| \(| vot| membro| vere| present| eleit)"
)
_SIDES: tuple[Stance, ...] = ("favor", "against", "abstention")


def place_remainder(sheet: Sheet, spans: Sequence[Span]) -> Gap | None:
    """Returns what stops it, if anything does. `spans` are those within the vote's sentences."""
    event = sheet.event
    rest = next((each.voter for each in sheet.unplaced if is_the_rest(each)), None)
    side = rest.stance if rest else _open_side(sheet)
    if side is None:
        return Gap.NO_BREAKDOWN
    if any(count > _accounted_for(sheet, stance) for stance, count in event.counts.items() if stance != side):
        return Gap.UNNAMED_VOTERS
    people, ground = sheet.sure(sheet.open_seats), rest or _ground(sheet, side, spans)
    total = sheet.total(side) if event.counts else _headcount(sheet)
    if total is not None:
        unnamed = total - sheet.seated(side)
        most = len(sheet.open_seats) + sheet.council.unlisted
        if not len(people) <= unnamed <= most:
            return Gap.TALLY_DIFFERS
        people = sheet.sure(sheet.open_seats, counted=unnamed == most)
    elif not rest and (gap := _stops_elimination(sheet, side)):
        return gap
    sheet.infer(people, side, ground or event.voting)
    if rest:
        rest.expanded = bool(people)
    return None


def _open_side(sheet: Sheet) -> Stance | None:
    """The one side that the tally leaves unnamed, or else the one that won."""
    counts = sheet.event.counts
    short = [side for side in _SIDES if (sheet.total(side) or 0) > _accounted_for(sheet, side)]
    winner: Stance | None = None if sheet.event.carried is None else "favor" if sheet.event.carried else "against"
    # "Aprovada com duas abstenções" does not say who the two are.
    return short[0] if len(short) == 1 and (winner in counts or winner is None) else winner


def _headcount(sheet: Sheet) -> int | None:
    """A number beside "unanimidade", as in "dos quatro presentes"."""
    said = _HEADCOUNT.search(" ".join(fold((sheet.event.evidence or sheet.event.voting).text).split()))
    return first_number(said[1]) if said else None


def _accounted_for(sheet: Sheet, stance: str) -> float:
    """How many of a side are known, or are among the seats that its groups have put in doubt."""
    groups = [each for each in sheet.unplaced if each.voter.stance == stance and not is_the_rest(each)]
    in_doubt = sum(sheet.doubts.get(person) == Gap.UNNAMED_VOTERS for person in sheet.open_seats)
    sizes = [each.voter.count or each.wording.number or (1 if each.doubt else in_doubt) for each in groups]
    return sheet.seated(stance) + min(sum(sizes), in_doubt)


def _stops_elimination(sheet: Sheet, side: Stance) -> Gap | None:
    """With no number for the winners, the text must show that nobody else differed from them."""
    event = sheet.event
    named = {each.voter.stance for each in sheet.stated if not each.voter.casting}
    if side in named:
        return Gap.NOT_LISTED  # whoever is missing from such a list may have been out of the room
    if event.counting == "unanimity" or _is_blanketed(sheet):
        return None
    # A proposal that fell without unanimity had backers, and they must be named.
    minority = {"against", "abstention"} if side == "favor" else {"favor"}
    if not minority & named:
        return Gap.UNNAMED_VOTERS if event.counting or event.counts else Gap.NO_BREAKDOWN
    losers = sheet.seated("against" if side == "favor" else "favor")
    return Gap.TALLY_DIFFERS if losers > len(sheet.open_seats) else None


def _is_blanketed(sheet: Sheet) -> bool:
    """A clause over the whole minute covers a vote that says nothing of its own."""
    event = sheet.event
    is_silent = not event.counting and not event.counts and all(each.voter.stance == "absent" for each in sheet.stated)
    return bool(sheet.council.meeting.blanket) and is_silent and not event.follow_on


def _ground(sheet: Sheet, side: Stance, spans: Sequence[Span]) -> Quote | None:
    event, view = sheet.event, sheet.council.view
    if _is_blanketed(sheet):
        return sheet.council.meeting.blanket
    label = "COUNTING-UNANIMITY" if event.counting == "unanimity" else f"COUNT-{side.upper()}"
    if said := next((span for span in spans if span.label == label), None):
        return said
    # Elimination rests on the result and the whole minority.
    places = [view.locate(quote) for quote in (event.voting, *(each.voter for each in sheet.stated))]
    start, end = min(start for start, _ in places), max(end for _, end in places)
    return view.quote(start, end) if sheet.stated and start < end else event.evidence
