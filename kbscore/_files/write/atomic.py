"""Saving a file so that it is either whole or untouched, and so that no other process's edit is lost."""

import errno
import os
import platform
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from kbscore._language.translate import _

_PATIENCE_SECONDS = 10


class ChangedError(OSError):
    """The file no longer holds what was read from it, and is left as it is."""


def write_atomically(path: Path, data: bytes, *, overwrite: bool = True, expected: bytes | None = None) -> None:
    """Write the data to a temporary file, which then replaces the file. A symbolic link is followed.

    Raises `FileExistsError` if the file exists and `overwrite` is false, `ChangedError` if it does not hold what is
    `expected`, or another `OSError`.
    """
    if overwrite:
        path = Path(os.path.realpath(path))
    try:
        with _locked(path.parent):
            if not overwrite and os.path.lexists(path):
                raise _os_error(errno.EEXIST, path)
            _replace(path, data, expected)
    except TimeoutError:
        raise TimeoutError(errno.ETIMEDOUT, _("another program has locked its folder"), str(path)) from None
    except OSError as error:  # Name the file that the user knows, and not the temporary one.
        code = error.errno or errno.EACCES
        raise type(error)(code, os.strerror(code), str(path)) from None


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """The system releases this lock when its process ends, and leaves no file behind."""
    from filelock import lock_descriptor

    if sys.platform == "win32":  # A folder cannot be opened there.
        descriptor = os.open(folder / ".kbscore.lock", os.O_CREAT | os.O_RDWR | os.O_TEMPORARY)
    else:
        descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not lock_descriptor(descriptor, blocking=False):
            if time.monotonic() > deadline:
                raise TimeoutError
            time.sleep(0.01)
        yield
    finally:
        os.close(descriptor)


def _replace(path: Path, data: bytes, expected: bytes | None) -> None:
    """Each computer has one temporary name, as it has one lock. So the next save removes the file that a crash left."""
    temporary = path.parent / f".kbscore-{platform.node()}.tmp"
    temporary.unlink(missing_ok=True)
    try:
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            _check_replaceable(path)
            _copy_owner(path, temporary)
            shutil.copymode(path, temporary)
        if expected is not None and not _holds(path, expected):
            raise ChangedError(errno.EAGAIN, os.strerror(errno.EAGAIN))
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def _copy_owner(path: Path, temporary: Path) -> None:
    """Only root can give a file away. Others can still keep its group."""
    if sys.platform != "win32":
        old = path.stat()
        with suppress(OSError):
            os.chown(temporary, -1, old.st_gid)
            os.chown(temporary, old.st_uid, -1)


def _check_replaceable(path: Path) -> None:
    """Renaming would also replace a device or a read-only file."""
    if not path.is_file():
        raise _os_error(errno.EISDIR if path.is_dir() else errno.EINVAL, path)
    if not os.access(path, os.W_OK):
        raise _os_error(errno.EACCES, path)


def _holds(path: Path, data: bytes) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(len(data) + 1) == data
    except FileNotFoundError:
        return False


def _os_error(code: int, path: Path) -> OSError:
    return OSError(code, os.strerror(code), str(path))
