"""Where the package keeps its data."""

from pathlib import Path

BUNDLED = Path(__file__).parents[1] / "bundled"
