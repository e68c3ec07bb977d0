"""Hold a passage's spans to what the task says of an event: a required label comes with the anchor.

A tagger sees too little to know whether a heading's item ends in a vote, so this is settled here.
"""

from hybrid_ie.tagging.crf import Lattice, Tagged
from hybrid_ie.task import Task

_FAINTEST = 0.01


def anchored_spans(lattice: Lattice, task: Task) -> list[Tagged]:
    spans = lattice.best_spans()
    anchors = sum(span.label == task.anchor for span in spans)
    for label in task.required:
        others = [span for span in spans if span.label != label]
        if not anchors:
            spans = others
        elif anchors == 1 or len(others) == len(spans):
            best = lattice.likeliest(label)
            if best.probability >= _FAINTEST and all(best.end <= s.first or s.end <= best.first for s in others):
                spans = sorted([*others, best])
    return spans
