"""Write the JSON Schemas here from the pydantic models: `python -m hybrid_ie_schemas`."""

import json
from pathlib import Path

from hybrid_ie.core.result import Result
from hybrid_ie.core.task import Task


def schemas() -> dict[Path, str]:
    models = {"result": Result.model_json_schema(mode="serialization"), "task": Task.model_json_schema()}
    return {
        Path(__file__).with_name(f"{name}.schema.json"): json.dumps(schema, indent=1, ensure_ascii=False) + "\n"
        for name, schema in models.items()
    }


if __name__ == "__main__":
    for path, text in schemas().items():
        path.write_text(text, encoding="utf-8")
