from hybrid_ie_schemas.__main__ import schemas


def test_the_schema_files_are_current():
    for path, text in schemas().items():
        assert path.read_text(encoding="utf-8") == text, "run: python -m hybrid_ie_schemas"
