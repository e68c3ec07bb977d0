"""Labelled data, as training and scoring hold it."""

from pydantic import Field

from hybrid_ie.core.document import Document, Span
from hybrid_ie.core.frame import Frame


class Example(Document):
    """A labelled document."""

    spans: list[Span]
    meeting: str = Field(description="Examples of one meeting stay on one side of any split.")
    annotated: frozenset[str] = Field(description="The labels that its data set annotates.")
    tokens: list[tuple[int, int]] | None = Field(default=None, description="Their offsets, if it came as tokens.")
    frames: list[Frame] | None = Field(default=None, description="None if its data set does not link spans.")
    attendance: list[Frame] | None = Field(default=None, description="Frames of the task `meeting`, if it has them.")
