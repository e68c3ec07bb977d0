"""What the cascade gives at each threshold."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from hybrid_ie.arbiter import Arbiter
from hybrid_ie.arbiter.cascade import THRESHOLD, Cascade
from hybrid_ie.core.example import Example
from hybrid_ie.core.result import Result
from hybrid_ie_eval.pipeline import Pipeline, Read, System

# From sending nothing to sending all.
THRESHOLDS = sorted({0.0, 0.01, 0.6, 0.75, 0.8, 0.85, 0.9, 0.95, 0.99, 0.999, 2.0, THRESHOLD})


def trace_cascade(
    system: System, arbiter: Arbiter, pipeline: Pipeline, examples: Sequence[Example], read: Read
) -> Iterator[tuple[float, Result, int]]:
    """For each document and threshold: the threshold, the result, and how many passages went to the LLM."""
    systems = [replace(system, cascade=Cascade(pipeline.task, arbiter.learnt, at)) for at in THRESHOLDS]
    for example in examples:
        for threshold, (result, sent) in zip(THRESHOLDS, _sweep(systems, pipeline, example, read), strict=True):
            yield threshold, result, sent


def _sweep(systems: Sequence[System], pipeline: Pipeline, example: Example, read: Read) -> list[tuple[Result, int]]:
    """Between two thresholds that send as many passages, all send the same ones, so they need no run."""
    runs = {at: systems[at].run(pipeline, example, read) for at in (0, len(systems) - 1)}
    gaps = [(0, len(systems) - 1)]
    while gaps:
        low, high = gaps.pop()
        if runs[low][1] == runs[high][1]:
            runs |= dict.fromkeys(range(low + 1, high), runs[low])
        elif (middle := (low + high) // 2) > low:
            runs[middle] = systems[middle].run(pipeline, example, read)
            gaps += [(low, middle), (middle, high)]
    return [runs[at] for at in range(len(systems))]
