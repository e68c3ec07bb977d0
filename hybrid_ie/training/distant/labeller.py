"""Tell which record a publication is about, and label that record's values in it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

import numpy as np

from hybrid_ie.core.document import Document, Quote, Span
from hybrid_ie.text.view import View
from hybrid_ie.training.distant.records import Record
from hybrid_ie.training.distant.values import SHORT, Mention, Value, find_mentions

FEWEST_FIELDS = 3
_YEAR = re.compile(r"(19|20)\d\d")
_RECORDS_NAMED = 5


class Ambiguity(NamedTuple):
    """A match that is left unlabelled. With no quote, it is the whole publication."""

    reason: str
    records: list[str]
    labels: Sequence[str] = ()
    quote: Quote | None = None


@dataclass
class Labelling:
    """With no record, the publication is left out."""

    record: Record | None = None
    spans: list[Span] = field(default_factory=list)
    ambiguities: list[Ambiguity] = field(default_factory=list)

    @property
    def annotated(self) -> list[str]:
        """A label that an ambiguous match may bear must not be taught as absent."""
        doubtful = {label for ambiguity in self.ambiguities for label in ambiguity.labels}
        sure = {span.label for span in self.spans}
        return sorted(self.record.columns - doubtful | sure) if self.record else []


class Labeller:
    def __init__(self, records: Sequence[Record], fewest_fields: int = FEWEST_FIELDS) -> None:
        self._records, self._fewest = records, fewest_fields
        holders = defaultdict(list)
        for at, record in enumerate(records):
            for value in set(record.values.values()):
                holders[value].append(at)
        self._holders = {value: np.array(own, dtype=np.int32) for value, own in holders.items()}
        self._names = sorted(value for value in holders if isinstance(value, str))

    def label(self, document: Document) -> Labelling:
        view = View(document.text, keep_furniture=True)
        mentions = [mention for mention in find_mentions(view.text, self._names) if mention.value in self._holders]
        values = {mention.value for mention in mentions if not _is_commonplace(mention.value)}
        best = self._best(values)
        own = set(best[0].values.values()) if best else set()
        places = _outermost(mention for mention in mentions if mention.value in own)
        # Each value counts once, however many fields hold it and however often it is written.
        matched = values & {place.value for place in places}
        if len(matched) < self._fewest:
            return Labelling()
        if len(best) > 1:
            return _left_out(f"it matches {len(best)} records equally well", best)
        if not self._singles_out(matched):
            return _left_out("it matches only dates, or values that other records have too", best)
        others = self._best(rest := values - own)
        if len(others) == 1 and self._singles_out(rest.intersection(others[0].values.values())):
            return _left_out("it tells of more than one record; split it", [*best, *others])
        return _labelled(view, best[0], places)

    def _best(self, values: set[Value]) -> list[Record]:
        """The records that hold most of these values, if that is enough."""
        if len(values) < self._fewest:
            return []
        counts = np.bincount(np.concatenate([self._holders[value] for value in values]))
        return [self._records[at] for at in np.flatnonzero(counts == max(counts.max(), self._fewest)).tolist()]

    def _singles_out(self, values: set[Value]) -> bool:
        """A ministry, a state and a date would also fit a publication whose own record is not in the table."""
        telling = (v for v in values if not isinstance(v, date) and (len(v) > SHORT if isinstance(v, str) else v))
        return any(len(self._holders[value]) == 1 for value in telling)


def _is_commonplace(value: Value) -> bool:
    return isinstance(value, str) and (bool(_YEAR.fullmatch(value)) or (value.isdigit() and len(value) < SHORT))


def _outermost(mentions: Iterable[Mention]) -> list[Mention]:
    """In "Município de Vale Verde", the recipient's name, the town's own is not labelled."""
    kept: list[Mention] = []
    for mention in sorted(mentions, key=lambda mention: (mention.start, -mention.end)):
        if not kept or mention.end > kept[-1].end:
            kept.append(mention)
    return kept


def _left_out(reason: str, records: Sequence[Record]) -> Labelling:
    return Labelling(ambiguities=[Ambiguity(reason, [record.place for record in records[:_RECORDS_NAMED]])])


def _labelled(view: View, record: Record, places: Sequence[Mention]) -> Labelling:
    labelling = Labelling(record)
    for at, (start, end, value) in enumerate(places):
        labels = [label for label, own in record.values.items() if own == value]
        quote = view.quote(start, end)
        if len(labels) > 1:
            reason = "several fields have this value"
        elif _is_commonplace(value):
            reason = "a year, or so small a number, may be anything"
        elif (at and start < places[at - 1].end) or (at + 1 < len(places) and places[at + 1].start < end):
            reason = "it overlaps another field's value"
        else:
            labelling.spans.append(Span(**dict(quote), label=labels[0]))
            continue
        labelling.ambiguities.append(Ambiguity(reason, [record.place], labels, quote))
    return labelling
