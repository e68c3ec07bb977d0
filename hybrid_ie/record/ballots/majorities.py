"""Brazilian matters that need more than a simple majority."""

import re

from hybrid_ie.core.folding import fold
from hybrid_ie.core.result import Event, Review
from hybrid_ie.portuguese.roles import FEWEST_SEATS_IN_BRAZIL
from hybrid_ie.record.people.council import Council

_SPECIAL = re.compile(
    r"\W*(?:[ao] )?(?:(?:projeto|proposta) de )?"
    r"(?:(?P<organic>(?:emenda (?:n\S* ?\S+ )?a |alteracao d?a )?lei organica|pelom?\W+n?\W*\d)|lei complementar|plc\b)"
)


def apply_special_majority(event: Event, council: Council) -> None:
    """Where only the tally says that it passed: the lei orgânica needs two thirds of the seats, and a lei
    complementar over half."""
    if not event.outcome_inferred or event.outcome != "approved" or event.kind not in ("matter", "amendment"):
        return
    names = [event.subject.text if event.subject else "", event.matter.value if event.matter else ""]
    found = next(filter(None, (_SPECIAL.match(" ".join(fold(name).split())) for name in names)), None)
    if not found or "favor" not in event.counts:
        return
    listed = sum(not person.stands_in for person in council.listed)
    seats = max(listed, len(council.present), sum(event.counts.values()), FEWEST_SEATS_IN_BRAZIL)
    favor = event.counts["favor"]
    if not (3 * favor >= 2 * seats if found["organic"] else 2 * favor > seats):
        event.outcome, event.carried = "rejected", False
    elif not council.has_quorum and Review.UNCERTAIN_OUTCOME not in event.review:
        event.review.append(Review.UNCERTAIN_OUTCOME)  # the council may have more seats than are known
