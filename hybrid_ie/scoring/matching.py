"""Count, for each document and label, the predicted spans that match a gold one."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from hybrid_ie.core.document import Span, Tokens
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.example import Example

Range = tuple[int, int]


class Counts(NamedTuple):
    gold: int
    predicted: int
    exact: int
    relaxed: int


def count_matches(gold: Sequence[Example], predicted: Mapping[str, Iterable[Span]]) -> dict[str, dict[str, Counts]]:
    """Counts by document id and label, for the labels that each document annotates."""
    if missing := [example.id for example in gold if example.id not in predicted]:
        raise HybridIEError(
            f"{len(missing)} of {len(gold)} gold documents have no prediction, such as {missing[0]!r}. "
            'Give each one a line with its id, and "spans": [] if nothing was found'
        )
    counts = {example.id: _count(example, predicted[example.id]) for example in gold}
    if len(counts) < len(gold):
        raise HybridIEError("the gold holds an id twice")
    return counts


def _count(example: Example, spans: Iterable[Span]) -> dict[str, Counts]:
    gold, predicted = _ranges(example, example.spans), _ranges(example, spans)
    return {
        label: Counts(
            gold=len(gold[label]),
            predicted=len(predicted[label]),
            exact=len(gold[label] & predicted[label]),
            relaxed=_overlapping_pairs(gold[label], predicted[label]),
        )
        for label in sorted(example.annotated & {*gold, *predicted})
    }


def _ranges(example: Example, spans: Iterable[Span]) -> defaultdict[str, set[Range]]:
    """Each label's spans, as the tokens that they touch if the example has tokens."""
    tokens = Tokens(example.tokens or ())
    ranges = defaultdict(set)
    for span in spans:
        ranges[span.label].add(tokens.touched(span.start, span.end) if example.tokens else (span.start, span.end))
    return ranges


def _overlapping_pairs(gold: set[Range], predicted: set[Range]) -> int:
    """The most pairs of overlapping ranges, using each range once: what ends first pairs with what ends next."""
    left, right = (
        sorted((edges for edges in side if edges[0] < edges[1]), key=lambda edges: edges[1])
        for side in (gold, predicted)
    )
    pairs = 0
    while left and right:
        if right[0][1] < left[0][1]:
            left, right = right, left
        _, end = left.pop(0)
        if partner := next((edges for edges in right if edges[0] < end), None):
            right.remove(partner)
            pairs += 1
    return pairs
