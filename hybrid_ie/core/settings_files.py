"""Read settings: the YAML that people write, and the JSON in a model folder."""

import unicodedata
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from hybrid_ie.core import limits
from hybrid_ie.core.decoding import decode
from hybrid_ie.core.errors import HybridIEError, describe
from hybrid_ie.core.files import load_file

Settings = TypeVar("Settings", bound=BaseModel)


class _Loader(yaml.SafeLoader):
    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        """Of a key given twice, PyYAML would keep the last and say nothing."""
        node, seen = super().compose_mapping_node(anchor), set()
        for key in (key for key, _ in node.value if isinstance(key, yaml.ScalarNode)):
            if (name := unicodedata.normalize("NFC", key.value)) in seen:
                raise yaml.MarkedYAMLError(problem=f"{name!r} is given twice", problem_mark=key.start_mark)
            seen.add(name)
        return node


# A label NO, a kind "yes" and a folder 2024-03-01 are text. Pydantic reads a switch from the same words.
for _tag in ("bool", "timestamp", "value"):
    _Loader.add_constructor(f"tag:yaml.org,2002:{_tag}", lambda _, node: node.value)


def read_settings(path: Path, model: type[Settings]) -> Settings:

    try:
        content = _parse(decode(load_file(path, limits.SETTINGS_BYTES)))
    except HybridIEError as error:
        raise HybridIEError(f"{path}: {error}") from error
    try:
        return model.model_validate(content or {})
    except ValidationError as error:
        raise HybridIEError(f"{path}: {describe(error)}") from error


def _parse(text: str) -> object:
    try:
        # Text copied from a web page has no-break spaces where YAML needs plain ones.
        return yaml.load(text.replace("\xa0", " "), _Loader)
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        advice = "; indent with spaces, not tabs" if "'\\t'" in str(error.problem) else ""
        raise HybridIEError(f"{line}not valid YAML: {error.problem}{advice}") from error
    except (yaml.YAMLError, ValueError, LookupError, RecursionError) as error:
        raise HybridIEError(f"not valid YAML: {str(error).splitlines()[0]}") from error


def read_stored(path: Path, model: type[Settings]) -> Settings:
    try:
        return model.model_validate_json(path.read_bytes())
    except ValidationError as error:
        raise HybridIEError(f"{path} is damaged or from a later version: {describe(error)}") from error
