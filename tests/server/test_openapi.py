import os
import subprocess
import sys
from pathlib import Path

# The stored document's key, so that requests get past the look-up. It must not be deleted on the way.
CONFIG = """
[parameters]
key = "ata.txt"

[[operations]]
include-name = "DELETE /v1/document"
parameters = { key = "other.txt" }
"""
CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"


def test_schemathesis_finds_no_server_error(client, tmp_path):
    (tmp_path / "schemathesis.toml").write_text(CONFIG)
    examples = os.environ.get("HYBRID_IE_TEST_EXAMPLES", "3")
    options = f"--checks {CHECKS} --phases examples,fuzzing --max-examples {examples} --seed 1"
    options += " --suppress-health-check all --request-timeout 90"
    program, schema = Path(sys.executable).with_name("schemathesis"), str(client.base_url.join("/openapi.json"))
    run = subprocess.run([program, "run", schema, *options.split()], cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout
