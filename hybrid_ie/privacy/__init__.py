"""Find private people's names, addresses and numbers in a minute, and hide them in what is passed on."""

from hybrid_ie.privacy.details import STAND_INS
from hybrid_ie.privacy.results import without_private
from hybrid_ie.privacy.rulings import PrivacyRuling, PrivacyVerdict
from hybrid_ie.privacy.screen import Screen

__all__ = ["STAND_INS", "PrivacyRuling", "PrivacyVerdict", "Screen", "without_private"]
