"""What an experiment measured. It quotes no text, so it can be published where the data cannot."""

from typing import Literal

from pydantic import BaseModel, Field

from hybrid_ie.scoring import Report
from hybrid_ie.scoring.bootstrap import Interval
from hybrid_ie.scoring.record import RecordReport
from hybrid_ie_eval.config import Experiment


class FoldRecord(BaseModel):
    name: str
    train: int
    dev: int
    test: int
    minutes: int


class Bin(BaseModel):
    confidence: float
    accuracy: float
    spans: int


class Calibration(BaseModel):
    error: float = Field(description="Expected calibration error, over ten bins.")
    bins: list[Bin]


class Cost(BaseModel):
    """Wall-clock seconds, from when the cached work was done."""

    training_seconds: float
    reading_seconds: float
    tokens: int
    failed: int


class SystemFigures(BaseModel):
    headline: Interval = Field(description="Exact macro F1: the mean over left-out municipalities, or else pooled.")
    gain: Interval | None = Field(description="An arbiter's headline less that of its best member.")
    groups: dict[str, float]
    pooled: Report
    municipalities: dict[str, Report]
    mistakes: dict[str, int]
    calibration: Calibration
    cost: Cost | None


class RecordSystem(BaseModel):
    report: RecordReport
    vote_f1: Interval
    gain: Interval | None = Field(description="An arbiter's vote F1 less that of its best member.")
    cost: Cost | None


class CascadePoint(BaseModel):
    threshold: float
    sent: float = Field(description="The share of the selected passages that go to the LLM.")
    headline: float


class Figures(BaseModel):
    format_version: Literal[2] = 2
    name: str
    version: str
    config: Experiment
    fingerprint: str
    folds: list[FoldRecord]
    records: dict[str, RecordSystem] = Field(description="On whole minutes, if the data has any.")
    systems: dict[str, SystemFigures] = Field(description="On labelled spans, if the data has any.")
    stacked: dict[str, float] = Field(description="The share of documents that each default gave to the stacker.")
    cascades: dict[str, list[CascadePoint]]
