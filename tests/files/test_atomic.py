"""A save never leaves half a file, and never loses another process's edit."""

import os
import subprocess
import sys

import pytest

from kbscore._files.write import atomic
from kbscore._files.write.atomic import ChangedError, write_atomically

APPEND_LINES = """
import sys
from pathlib import Path
from kbscore._files.write.atomic import ChangedError, write_atomically

path, added = Path(sys.argv[1]), 0
print(flush=True)
sys.stdin.read()
while added < 40:
    old = path.read_bytes()
    try:
        write_atomically(path, old + b"line\\n", expected=old)
        added += 1
    except ChangedError:
        pass
"""
CRASH_WHILE_SAVING = """
import os, sys
from pathlib import Path
from kbscore._files.write.atomic import write_atomically

os.fsync = lambda descriptor: os._exit(9)
write_atomically(Path(sys.argv[1]), b"lost")
"""


@pytest.fixture
def path(tmp_path):
    (tmp_path / "game.yaml").write_bytes(b"old\n")
    return tmp_path / "game.yaml"


def folder_of(path):
    return {file.name: file.read_bytes() for file in path.parent.iterdir()}


def test_a_failed_write_leaves_the_file_whole(path, monkeypatch):
    def full(_descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        write_atomically(path, b"new")
    assert folder_of(path) == {"game.yaml": b"old\n"}


def test_a_write_keeps_the_mode_and_follows_a_link(path):
    path.chmod(0o640)
    (link := path.with_name("link.yaml")).symlink_to(path)
    write_atomically(link, b"new")
    assert (link.is_symlink(), path.read_text(), path.stat().st_mode & 0o777) == (True, "new", 0o640)


def test_a_change_made_while_the_temporary_file_is_written_is_kept(path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _descriptor: path.write_bytes(b"theirs"))
    with pytest.raises(ChangedError):
        write_atomically(path, b"ours", expected=b"old\n")
    assert folder_of(path) == {"game.yaml": b"theirs"}


def test_a_new_file_replaces_nothing_and_creates_no_folder(path):
    with pytest.raises(FileExistsError):
        write_atomically(path, b"new", overwrite=False)
    with pytest.raises(FileNotFoundError):
        write_atomically(path.parent / "missing" / "game.yaml", b"new")
    assert folder_of(path) == {"game.yaml": b"old\n"}


def test_processes_that_save_at_once_lose_no_edit(path):
    command = [sys.executable, "-c", APPEND_LINES, path]
    writers = [subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) for _ in range(3)]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.close()
    assert [writer.wait(timeout=120) for writer in writers] == [0, 0, 0]
    assert folder_of(path) == {"game.yaml": b"old\n" + b"line\n" * 120}


def test_the_next_save_cleans_up_after_a_crash(path):
    assert subprocess.run([sys.executable, "-c", CRASH_WHILE_SAVING, path]).returncode == 9
    assert len(folder_of(path)) == 2
    write_atomically(path, b"new", expected=b"old\n")
    assert folder_of(path) == {"game.yaml": b"new"}


def test_a_lock_that_is_never_released_is_reported(path, monkeypatch):
    monkeypatch.setattr(atomic, "_PATIENCE_SECONDS", 0)
    with atomic._locked(path.parent), pytest.raises(OSError, match="has locked its folder"):
        write_atomically(path, b"new")


def test_a_lock_file_that_a_release_left_blocks_nothing(path):
    path.with_name(".kbscore.lock").touch()
    write_atomically(path, b"new")
    assert path.read_bytes() == b"new"


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can write for another user")
def test_a_write_keeps_the_owner(path):
    os.chown(path, 1234, 5678)
    write_atomically(path, b"new")
    assert (path.stat().st_uid, path.stat().st_gid) == (1234, 5678)
