"""Turn the members' scores into the chance that a whole vote is right."""

import math
from collections.abc import Iterable
from pathlib import Path

from pydantic import BaseModel

from hybrid_ie.core.locations import BUNDLED
from hybrid_ie.core.result import Review
from hybrid_ie.core.settings_files import read_stored

CALIBRATION = "calibration.json"
_SUREST = 0.999
# These ask for care in reading a vote that is right, or only repeat what its score says.
_NO_SIGN_OF_ERROR = (Review.APPROVED_REFUSAL, Review.MIXED_DECISION, Review.LOW_CONFIDENCE, Review.UNCERTAIN_SUBJECT)


class Calibration(BaseModel):
    """A logistic curve. It has one weight for each of the `signs`."""

    weights: tuple[float, float, float]

    def chance(self, score: float, review: Iterable[Review]) -> float:
        odds = sum(weight * sign for weight, sign in zip(self.weights, signs(score, review), strict=True))
        return round(1 / (1 + math.exp(-odds)), 4)


def signs(score: float, review: Iterable[Review]) -> tuple[float, float, float]:
    """A constant, the score's log odds, and whether a check has raised a doubt."""
    score = min(max(score, 1 - _SUREST), _SUREST)
    return 1.0, math.log(score / (1 - score)), any(reason not in _NO_SIGN_OF_ERROR for reason in review)


def load_calibration(folder: Path) -> Calibration:
    """A model that has none borrows the bundled one."""
    return read_stored((folder if (folder / CALIBRATION).exists() else BUNDLED) / CALIBRATION, Calibration)
