"""Read YAML files that people write: tasks and configs."""

from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from hybrid_ie.errors import HybridIEError, describe

Settings = TypeVar("Settings", bound=BaseModel)


def read_settings(path: Path, model: type[Settings]) -> Settings:
    try:
        return model.model_validate(yaml.safe_load(path.read_bytes()) or {})
    except OSError as error:
        raise HybridIEError(f"{path}: {error.strerror}") from error
    except yaml.YAMLError as error:
        raise HybridIEError(f"{path}: not valid YAML in UTF-8: {error}") from error
    except ValidationError as error:
        raise HybridIEError(f"{path}: {describe(error)}") from error
