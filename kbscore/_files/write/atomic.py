"""Saving a file so that it is either whole or untouched, and so that no other process's edit is lost."""

import errno
import os
import shutil
from pathlib import Path

from kbscore._language.translate import _

_TEMPORARY = ".kbscore.tmp"
_LOCK = ".kbscore.lock"
"""Both lie in the file's folder, and only while it is being saved. The next save removes any that a crash left,
unless the lock is too damaged to name its process."""
_LOCK_TIMEOUT_SECONDS = 20


class ChangedError(OSError):
    """The file no longer holds what was read from it, and is left as it is."""


def write_atomically(path: Path, data: bytes, *, overwrite: bool = True, expected: bytes | None = None) -> None:
    """Write the data to a temporary file, which then replaces the file. A symbolic link is followed.

    Raises `FileExistsError` if the file exists and `overwrite` is false, `ChangedError` if it does not hold what is
    `expected`, or another `OSError`.
    """
    from filelock import SoftFileLock, Timeout

    if overwrite:
        path = Path(os.path.realpath(path))
    if not path.parent.is_dir():  # The lock would create it.
        raise _os_error(errno.ENOENT, path)
    try:
        with SoftFileLock(path.parent / _LOCK, timeout=_LOCK_TIMEOUT_SECONDS):
            if not overwrite and os.path.lexists(path):
                raise _os_error(errno.EEXIST, path)
            _replace(path, data, expected)
    except Timeout:
        reason = _("another kbscore is saving in this folder. If none is running, delete {lock}", lock=_LOCK)
        raise TimeoutError(errno.ETIMEDOUT, reason, str(path)) from None
    except OSError as error:  # Name the file that the user knows, and not the temporary one.
        code = error.errno or errno.EACCES
        raise type(error)(code, os.strerror(code), str(path)) from None


def _replace(path: Path, data: bytes, expected: bytes | None) -> None:
    temporary = path.parent / _TEMPORARY
    temporary.unlink(missing_ok=True)
    try:
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            _check_replaceable(path)
            shutil.copymode(path, temporary)
        if expected is not None and not _holds(path, expected):
            raise ChangedError(errno.EAGAIN, os.strerror(errno.EAGAIN))
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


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
