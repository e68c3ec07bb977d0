import os
import subprocess
import sys


def test_onnx_runtime_keeps_no_device_id_and_queues_no_report(tmp_path, examples):
    environment = {name: value for name, value in os.environ.items() if name in ("PATH", "OMP_NUM_THREADS")}
    command = [sys.executable, "-m", "hybrid_ie", "extract", examples / "ata.txt"]
    subprocess.run(command, env=environment | {"HOME": str(tmp_path)}, check=True, capture_output=True)
    assert list(tmp_path.iterdir()) == []


def test_telemetry_is_turned_off_through_the_api_which_windows_needs():
    program = (
        "import hybrid_ie, onnxruntime; onnxruntime.disable_telemetry_events = lambda: print('off');"
        "import hybrid_ie.members.encoder"
    )
    assert subprocess.run([sys.executable, "-c", program], check=True, capture_output=True).stdout.strip() == b"off"
