import shutil

import pytest

from hybrid_ie import Extractor
from hybrid_ie.core.locations import BUNDLED
from hybrid_ie.core.result import Review
from hybrid_ie.record.events.calibration import CALIBRATION, Calibration, load_calibration


def test_a_doubt_lowers_the_chance_and_a_request_for_care_does_not():
    calibration = Calibration(weights=(0, 1, -2))
    assert calibration.chance(0.9, []) == calibration.chance(0.9, [Review.APPROVED_REFUSAL]) == pytest.approx(0.9)
    assert calibration.chance(0.9, [Review.TALLY_MISMATCH]) == pytest.approx(0.549, abs=0.001)


def test_a_model_has_its_own_calibration_or_borrows_the_bundled_one(tmp_path):
    assert load_calibration(tmp_path) == load_calibration(BUNDLED)
    shutil.copytree(BUNDLED, tmp_path / "model", ignore=shutil.ignore_patterns("meeting"))
    (tmp_path / "model" / CALIBRATION).write_text('{"weights": [0, 0, 0]}')
    (event,) = Extractor.load(tmp_path / "model").extract("A Câmara deliberou aprovar o orçamento para 2025.").events
    assert (event.confidence, event.review) == (0.5, ["low_confidence"])
