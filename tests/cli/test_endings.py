"""Real processes whose disk fills, whose reader goes away, or who are told to stop."""

import errno
import os
import resource
import shutil
import signal
import subprocess
import sys

import pytest

from hybrid_ie import HybridIEError
from hybrid_ie.archive import Archive
from hybrid_ie.cli import main
from hybrid_ie.cli.endings import status_of
from hybrid_ie.corpus import generate

FULL = os.strerror(errno.EFBIG)


@pytest.fixture
def start(tmp_path, examples):
    """A limit on the size of files stands in for a full disk. Temporary files are kept in sight."""
    shutil.copy(examples / "ata.txt", tmp_path)

    def start(command, room=resource.RLIM_INFINITY, **streams):
        def prepare():
            resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
            signal.signal(signal.SIGINT, signal.SIG_DFL)

        return subprocess.Popen(
            [sys.executable, "-B", "-m", "hybrid_ie", *command.split()],
            cwd=tmp_path,
            env=os.environ | {"TMPDIR": str(tmp_path), "PYTHONUNBUFFERED": "1"},
            preexec_fn=prepare,
            text=True,
            **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams,
        )

    return start


def ending(process):
    message = process.communicate(timeout=300)[1]
    return process.returncode, message


@pytest.mark.parametrize(
    "command", ["extract ata.txt --output a.csv", "extract ata.txt --output a.xlsx", "extract ata.txt --output a.jsonl"]
)
def test_a_full_disk_keeps_the_old_output(start, tmp_path, command):
    (output := tmp_path / command.split()[-1]).write_text("old")
    assert ending(start(command, room=1000)) == (2, f"hybrid-ie: {output.name}: {FULL}\n")
    assert (output.read_text(), len(os.listdir(tmp_path))) == ("old", 2)  # noqa: PTH208


@pytest.mark.parametrize("format_name", ["table", "xlsx"])
def test_a_closed_pipe_ends_quietly(start, format_name):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        assert ending(start(f"extract ata.txt --format {format_name}", stdout=pipe)) == (141, "")


def test_a_full_disk_behind_standard_output_is_named(start, tmp_path):
    with (tmp_path / "out").open("wb") as file:
        assert ending(start("extract ata.txt", room=1000, stdout=file)) == (2, f"hybrid-ie: {FULL}\n")


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_a_stopped_run_leaves_nothing(start, tmp_path, stop, status):
    os.mkfifo(pipe := tmp_path / "pipe.txt")
    process = start("extract ata.txt pipe.txt --output a.xlsx")
    with pipe.open("wb"):  # this returns once the run has got to it
        process.send_signal(stop)
        assert ending(process) == (status, "")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["ata.txt", "pipe.txt"]


def test_ctrl_c_is_known_inside_a_librarys_own_error(capsys):
    def command():
        try:
            raise KeyboardInterrupt
        except KeyboardInterrupt as error:
            raise ImportError("initialization failed") from error

    assert (status_of(command), capsys.readouterr().err) == (130, "")
    with pytest.raises(ZeroDivisionError):
        status_of(lambda: 1 // 0)


def test_a_full_disk_leaves_an_archive_that_the_next_run_completes(start, tmp_path, monkeypatch):
    items = [item.model_dump_json(include={"id", "text"}) for item in generate(8, seed=1)]
    (tmp_path / "items.jsonl").write_text("\n".join(items), encoding="utf-8")
    status, message = ending(start("extract items.jsonl --db a.db", room=50_000))
    assert (status, message.count("\n")) == (2, 1) and "make room" in message
    with pytest.raises(HybridIEError, match="there is no archive"):
        Archive(tmp_path / "a.db", create=False)
    monkeypatch.chdir(tmp_path)
    assert main(["extract", "ata.txt", "--db", "a.db"]) == 0
    kept = Archive("a.db").documents()
    (tmp_path / "long.txt").write_text(os.urandom(400_000).hex(" ", 2000))
    status, message = ending(start("extract long.txt --db a.db", room=200_000))
    assert status == 2 and "make room" in message
    assert Archive("a.db").documents() == kept
    assert main(["extract", "items.jsonl", "--db", "a.db"]) == 0
    assert len(Archive("a.db").documents()) == 9


def test_a_full_disk_leaves_no_half_of_a_copied_model(start, tmp_path):
    (tmp_path / "a.jsonl").write_text('{"text": "Aprovada.", "spans": [{"start": 0, "end": 8, "label": "VOTING"}]}')
    status, message = ending(start("fit-arbiter a.jsonl --from-bundled --model mine", room=100_000))
    assert status == 2 and FULL in message and "Traceback" not in message
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.jsonl", "ata.txt"]


def test_a_full_disk_leaves_no_model_and_training_goes_on_once_there_is_room(start, tmp_path):
    items = [item.model_dump_json(include={"id", "text", "spans"}) for item in generate(8, seed=1)]
    (tmp_path / "items.jsonl").write_text("\n".join(items), encoding="utf-8")
    (tmp_path / "crf.yaml").write_text("members: [{kind: crf, invented: 0, iterations: 5}]")
    command, manifest = "train items.jsonl --config crf.yaml --out mine", tmp_path / "mine/manifest.json"
    status, message = ending(start(command, room=30_000))
    assert (status, manifest.exists()) == (2, False) and "make room" in message
    assert (ending(start(command))[0], manifest.exists()) == (0, True)
