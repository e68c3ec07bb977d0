"""Real processes, really killed."""

import os
import subprocess
import sys
import time
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import psutil
import pytest

from hybrid_ie.archive import Archive
from hybrid_ie.cli import main
from hybrid_ie.output import write_results
from hybrid_ie.pipeline.cluster import without_cloud_probe

MINUTES = 40


@pytest.fixture(scope="module")
def folder(tmp_path_factory, write_minutes):
    folder = write_minutes(tmp_path_factory.mktemp("minutes"), MINUTES)
    (folder / "2001 copy.txt").write_bytes((folder / "2001/ata.txt").read_bytes())
    return folder


@pytest.fixture(scope="module")
def undisturbed(folder, tmp_path_factory):
    db = tmp_path_factory.mktemp("plain") / "votes.db"
    assert main(["extract", str(folder), "--db", str(db)]) == 0
    assert Archive(db).count() >= MINUTES
    return exports(Archive(db))


def exports(archive):
    for format_name, file in (files := {name: BytesIO() for name in ("csv", "xlsx", "popolo")}).items():
        write_results(archive.results(), format_name, file)
    return [file.getvalue() for file in files.values()], [archive.get(key) for key in archive.keys("")]


def start(folder, db, *options, **settings):
    return subprocess.Popen([sys.executable, "-m", "hybrid_ie", "extract", folder, "--db", db, *options], **settings)


def wait_for(count, archive, process):
    while len(archive.keys()) < count:
        assert process.poll() is None
        time.sleep(0.005)


def test_a_run_killed_at_random_moments_ends_as_one_left_alone(folder, undisturbed, archive, tmp_path):
    random, stored = Random(1), []
    for _ in range(3):
        with start(folder, tmp_path / "votes.db") as process:
            wait_for(len(archive.keys()) + 1, archive, process)
            time.sleep(random.uniform(0, 0.03))
            process.kill()
        stored.append(len(archive.keys()))
        if stored[-1] > MINUTES // 2:
            break
    assert stored[0] < MINUTES
    assert start(folder, tmp_path / "votes.db").wait() == 0
    assert exports(archive) == undisturbed


def test_ray_gives_the_same_archive_though_a_worker_is_killed(folder, undisturbed, archive, tmp_path):
    pytest.importorskip("ray.data")
    # Ray asks the cloud providers' metadata servers where it runs, unless this file exists.
    (tmp_path / "ray_bootstrap_config.yaml").write_text("{}")
    with TemporaryDirectory() as short_path:  # its sockets' names have a length limit
        environment = os.environ | {"HOME": str(tmp_path), "RAY_TMPDIR": short_path}
        with start(folder, tmp_path / "votes.db", "--ray", "local", env=environment, stdout=subprocess.PIPE) as process:
            wait_for(1, archive, process)
            killed = 0
            for child in psutil.Process(process.pid).children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    if "MapWorker" in "".join(child.cmdline()):
                        child.kill()
                        killed += 1
            assert killed and len(archive.keys()) < MINUTES
            assert process.communicate(timeout=600)[0] == b""
    assert process.returncode == 0
    assert exports(archive) == undisturbed


def test_a_local_cluster_starts_where_ray_finds_a_config_and_so_probes_no_cloud(tmp_path):
    home = Path.home()
    with without_cloud_probe(tmp_path):
        assert Path("~/ray_bootstrap_config.yaml").expanduser().read_text() == "{}"
    assert Path.home() == home
