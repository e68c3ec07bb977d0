import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from hybrid_ie.core.destination import open_destination, when_whole, write_whole


def test_two_writers_of_one_file_do_not_race(tmp_path):
    path, both = tmp_path / "votes.csv", threading.Barrier(2, timeout=60)

    def write(letter):
        with open_destination(path) as file:
            for _ in range(3):
                file.write(letter)
                file.flush()
                assert not path.exists()
                both.wait()

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(write, [b"a", b"bb"]))
    assert path.read_bytes() in (b"aaa", b"bbbbbb")
    assert list(tmp_path.iterdir()) == [path]


def test_a_folder_cut_short_is_not_left_behind(tmp_path):
    with pytest.raises(KeyboardInterrupt), when_whole(tmp_path / "model") as draft:
        draft.mkdir()
        (draft / "weights").touch()
        raise KeyboardInterrupt
    assert list(tmp_path.iterdir()) == []


def test_a_replaced_file_keeps_its_permissions_and_links_and_may_have_the_longest_name(tmp_path):
    (path := tmp_path / ("v" * 255)).touch(0o600)
    (link := tmp_path / "link").symlink_to(path)
    write_whole(link, "não")
    assert (path.read_text(encoding="utf-8"), path.stat().st_mode & 0o777, link.is_symlink()) == ("não", 0o600, True)


@pytest.mark.parametrize("make", [Path.touch, Path.mkdir])
def test_a_draft_is_made_in_its_targets_folder_and_takes_its_permissions(tmp_path, make):
    make(plain := tmp_path / "plain")
    with when_whole(target := tmp_path / "target") as draft:
        assert draft.parent == tmp_path
        make(draft)
    assert target.stat().st_mode == plain.stat().st_mode
