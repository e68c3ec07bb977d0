"""What the review page and the published site both say. Each YAML file here maps a key to [Portuguese, English]."""

import json
from functools import cache
from pathlib import Path

import yaml

from hybrid_ie.core.messages import wordings

Wording = dict[str, list[str]]

LANGUAGES = ("pt", "en")
SCRIPT = "shared-words.js"


@cache
def read(folder: Path) -> Wording:
    files = [yaml.safe_load(path.read_text("utf-8")) for path in sorted(folder.glob("*.yaml"))]
    return {key: forms for file in files for key, forms in file.items()}


def shared() -> Wording:
    return read(Path(__file__).parent)


def in_english(key: str) -> str:
    """For the command line."""
    return shared()[key][LANGUAGES.index("en")]


def as_script() -> str:
    """The module that the review page imports by the name in `SCRIPT`."""
    return f"export const SHARED_WORDS = {json.dumps(shared())}, MESSAGES = {json.dumps(wordings())};"
