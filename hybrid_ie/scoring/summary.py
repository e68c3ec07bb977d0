"""Precision, recall and F1 from counts."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from pydantic import BaseModel, Field

from hybrid_ie.core.document import Span
from hybrid_ie.core.example import Example
from hybrid_ie.scoring.matching import Counts, count_matches


class LabelScores(BaseModel):
    precision: float
    recall: float
    f1: float
    gold: int
    predicted: int
    correct: int


class Scores(BaseModel):
    """From 0 to 1. Macro averages are over the labels present in the gold."""

    macro_f1: float
    macro_precision: float
    macro_recall: float
    micro_f1: float
    micro_precision: float
    micro_recall: float
    labels: dict[str, LabelScores]


class Report(BaseModel):
    documents: int
    exact: Scores = Field(description="The same label and the same edges.")
    relaxed: Scores = Field(description="The same label and any overlap, each span used once.")
    warnings: list[str] = []


def score(gold: Sequence[Example], predicted: Mapping[str, Iterable[Span]]) -> Report:
    return summarise(count_matches(gold, predicted).values())


def summarise(documents: Iterable[Mapping[str, Counts]]) -> Report:
    documents = list(documents)
    by_label = defaultdict(list)
    for document in documents:
        for label, counts in document.items():
            by_label[label].append(counts)
    totals = {label: Counts(*map(sum, zip(*by_label[label], strict=True))) for label in sorted(by_label)}
    return Report(
        documents=len(documents),
        exact=_averaged({label: _rates(n.gold, n.predicted, n.exact) for label, n in totals.items()}),
        relaxed=_averaged({label: _rates(n.gold, n.predicted, n.relaxed) for label, n in totals.items()}),
    )


def _rates(gold: int, predicted: int, correct: int) -> LabelScores:
    return LabelScores(
        precision=correct / (predicted or 1),
        recall=correct / (gold or 1),
        f1=2 * correct / (gold + predicted or 1),
        gold=gold,
        predicted=predicted,
        correct=correct,
    )


def _averaged(labels: dict[str, LabelScores]) -> Scores:
    rows = labels.values()
    micro = _rates(sum(row.gold for row in rows), sum(row.predicted for row in rows), sum(row.correct for row in rows))
    present = [row for row in rows if row.gold]
    return Scores(
        macro_f1=sum(row.f1 for row in present) / (len(present) or 1),
        macro_precision=sum(row.precision for row in present) / (len(present) or 1),
        macro_recall=sum(row.recall for row in present) / (len(present) or 1),
        micro_f1=micro.f1,
        micro_precision=micro.precision,
        micro_recall=micro.recall,
        labels=labels,
    )
