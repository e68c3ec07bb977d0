import errno
import json
import os
import subprocess
import sys
import time
from itertools import count
from pathlib import Path

import pytest

from hybrid_ie.site.folder import open_folder

OLD, NEW = {"a.html": b"1", "b/c.html": b"2", "d.html": b"3"}, {"a.html": b"4", "d.html": b"3", "e/f.html": b"5"}
KILLED = """
import os, sys
from pathlib import Path
from hybrid_ie.site.folder import open_folder

replace = Path.replace
Path.replace = lambda self, target: os._exit(9) if "e" in Path(target).parts[-2:] else replace(self, target)
with open_folder(Path(sys.argv[1])) as folder:
    folder.write("a.html", b"4")
    folder.write("e/f.html", b"5")
    folder.commit(["a.html", "b/c.html"])
"""


def write(path, files, earlier=()):
    with open_folder(path) as folder:
        for name, content in files.items():
            folder.write(name, content)
        folder.commit(earlier)


def held(path):
    return {file.relative_to(path).as_posix(): file.read_bytes() for file in path.rglob("*") if file.is_file()}


def test_the_users_own_files_stay(site):
    own = {".git/HEAD": b"ref", "CNAME": b"votos.example", "votacoes/notas.html": b"notas"}
    for name, content in own.items():
        (site.out / name).parent.mkdir(exist_ok=True)
        (site.out / name).write_bytes(content)
    site.archive.delete("atas/2023-11-09.pdf")
    assert own.items() <= site.publish().files().items()


def test_a_file_that_it_did_not_write_is_not_replaced(site, capsys):
    site.out = site.out.with_name("blog")
    site.out.mkdir()
    (site.out / "index.html").write_bytes(b"mine")
    site.publish(status=2)
    assert "index.html is in the way" in capsys.readouterr().err
    assert os.listdir(site.out) == ["index.html"] and site.files() == {"index.html": b"mine"}  # noqa: PTH208


def test_the_archive_is_not_published_with_the_site(site, capsys):
    site.out = site.db.parent
    site.publish(status=2)
    assert "holds an input" in capsys.readouterr().err


@pytest.mark.parametrize("change", [{"files": ["../votes.db"]}, {"files": [".git/config"]}, {"format": 2}])
def test_a_ledger_that_is_not_ours_changes_nothing(site, change, capsys):
    ledger = site.out / "hybrid-ie-site.json"
    ledger.write_text(json.dumps(json.loads(ledger.read_bytes()) | change))
    before = site.files()
    assert site.publish("--language", "en", status=2).files() == before
    assert "damaged or from a later version" in capsys.readouterr().err


def test_a_failure_at_any_move_leaves_the_old_site(tmp_path, monkeypatch):
    write(tmp_path, OLD)
    replace = Path.replace
    for failing in count():
        moves = count()

        def fail_once(self, target, moves=moves, failing=failing):
            if next(moves) == failing:
                raise OSError(errno.ENOSPC, "No space left on device")
            return replace(self, target)

        monkeypatch.setattr(Path, "replace", fail_once)
        try:
            write(tmp_path, NEW, OLD)
            break
        except OSError:
            assert held(tmp_path) == OLD and not (tmp_path / "e").exists()
    assert failing == 5 and held(tmp_path) == NEW


def test_a_run_that_is_killed_is_taken_back_with_no_further_build(tmp_path):
    write(tmp_path, OLD)
    assert subprocess.run([sys.executable, "-c", KILLED, tmp_path]).returncode == 9
    deadline = time.monotonic() + 120
    while (tmp_path / ".hybrid-ie-draft").exists() and time.monotonic() < deadline:
        time.sleep(0.05)
    assert held(tmp_path) == OLD


def test_the_next_run_takes_back_one_that_a_power_cut_stopped(tmp_path):
    write(tmp_path, OLD)
    unwatched = f"import hybrid_ie.site.folder\nhybrid_ie.site.folder._WATCHER = ''\n{KILLED}"
    assert subprocess.run([sys.executable, "-c", unwatched, tmp_path]).returncode == 9
    assert (tmp_path / "a.html").read_bytes() == b"4"
    with open_folder(tmp_path):
        pass
    assert held(tmp_path) == OLD


def test_one_run_at_a_time(site, capsys):
    before = site.files()
    with open_folder(site.out):
        site.publish(status=2)
    assert "another publish" in capsys.readouterr().err and site.files() == before
