"""Read a system's predictions on known documents."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from hybrid_ie.core.document import Span
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.example import Example
from hybrid_ie.labelled.lines import located
from hybrid_ie.labelled.predicted import PredictedLine, predicted_lines


@dataclass
class Predictions:
    spans: dict[str, list[Span]]
    warnings: list[str]


def read_predictions(path: Path, gold: Sequence[Example]) -> Predictions:
    """Read JSONL of results, spans or bare tags. The warnings tell of all that a score will leave out."""
    examples = {example.id: example for example in gold}
    lines: dict[str, PredictedLine] = {}
    spans = {}
    for number, line in predicted_lines(path):
        lines[line.id] = line
        if line.id in examples:
            with located(path, number):
                spans[line.id] = _spans(line, examples[line.id])
    warnings = []
    if unknown := [name for name in lines if name not in examples]:
        warnings.append(f"not scored, as the gold lacks their ids: {len(unknown)} documents, such as {unknown[0]!r}")
    if faulty := [name for name in spans if lines[name].status != "ok"]:
        warnings.append(f"scored, though failed or degraded: {len(faulty)} documents, such as {faulty[0]!r}")
    if unscored := Counter(
        span.label for name in spans for span in spans[name] if span.label not in examples[name].annotated
    ):
        listed = ", ".join(f"{count} {label}" for label, count in sorted(unscored.items()))
        warnings.append(f"not scored, as the gold does not annotate their labels: {listed}")
    return Predictions(spans, warnings)


def _spans(line: PredictedLine, example: Example) -> list[Span]:
    if line.status == "failed":
        return []
    if (line.text is not None or line.tokens is not None) and line.document(line.id).text != example.text:
        raise HybridIEError(f"the text of {line.id!r} is not the gold's, so their offsets cannot be compared")
    return line.spans_in(example.text, line.token_edges(example.text) or example.tokens)
