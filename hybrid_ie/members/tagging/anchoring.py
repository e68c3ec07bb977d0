"""Hold a passage's spans to what the task says of an event: a required label comes with the anchor.

A tagger sees too little to know whether a heading's item ends in a vote, so this is settled here.
"""

from bisect import bisect_left
from collections.abc import Collection, Iterator

from hybrid_ie.core.task import Task
from hybrid_ie.members.tagging.crf import Lattice, Tagged

_FAINTEST_ALONE = 0.01
_FAINTEST_AMONG_SEVERAL = 0.1


def anchored_spans(lattice: Lattice, spans: list[Tagged], task: Task, sharing: Collection[Tagged] = ()) -> list[Tagged]:
    """`spans` are those of the best path. An anchor in `sharing` has the required spans of the anchor before it."""
    anchors = [span for span in spans if span.label == task.anchor]
    anchors[1:] = [anchor for anchor in anchors[1:] if anchor not in sharing]
    for label in task.required:
        found = [span for span in spans if span.label == label]
        others = [span for span in spans if span.label != label]
        if len(anchors) == 1 or (anchors and not found):
            best = lattice.likeliest(label)
            found = [best] if best.probability >= _FAINTEST_ALONE and _is_free(best, others) else found
        elif len(found) < len(anchors):
            found += _fill_gaps(lattice, label, anchors, spans)
        spans = sorted([*others, *found] if anchors else others)
    return spans


def _fill_gaps(lattice: Lattice, label: str, anchors: list[Tagged], spans: list[Tagged]) -> Iterator[Tagged]:
    """The likeliest span before each anchor that has none since the anchor before it."""
    firsts = [span.first for span in spans]
    for first, end in zip([0, *(anchor.end for anchor in anchors)], (anchor.first for anchor in anchors), strict=False):
        inside = spans[bisect_left(firsts, first) : bisect_left(firsts, end)]
        if first < end and all(span.label != label for span in inside):
            best = lattice.likeliest(label, first, end)
            if best.probability >= _FAINTEST_AMONG_SEVERAL and _is_free(best, inside):
                yield best


def _is_free(span: Tagged, others: list[Tagged]) -> bool:
    return all(span.end <= other.first or other.end <= span.first for other in others)
