"""Writing a file so that it is either whole or untouched, and never over a change that the writer has not seen."""

import errno
import os
import shutil
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

_DRAFTS = ".kbscore-{}.tmp"
_ABANDONED = 60
"""After this many seconds, a draft is that of a process that was killed."""


class ChangedError(OSError):
    """The file no longer holds what was read from it, and is left as it is."""


def write_atomically(path: Path, data: bytes, *, overwrite: bool = True, expected: bytes | None = None) -> None:
    """Raises `FileExistsError` if not to `overwrite`, and `ChangedError` unless the file holds what is `expected`.

    A link is written through.
    """
    if overwrite:
        path = Path(os.path.realpath(path))
        if path.exists() and not path.is_file():
            raise OSError(errno.EINVAL, os.strerror(errno.EISDIR if path.is_dir() else errno.EINVAL), str(path))
        if path.exists() and not os.access(path, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    _sweep(path.parent)
    draft = _spare_name(path)
    try:
        _write_draft(draft, data)
        if not overwrite:
            _claim(draft, path)
            return
        if path.exists():
            shutil.copymode(path, draft)
        if expected is None:
            draft.replace(path)
        elif not _holds(path, expected) or not _replace_if_unchanged(draft, path, data, expected):
            raise ChangedError(errno.EAGAIN, os.strerror(errno.EAGAIN))
    except OSError as error:
        raise type(error)(error.errno, error.strerror, str(path)) from None  # Not the draft's name.
    finally:
        with suppress(OSError):
            draft.unlink()


def _spare_name(path: Path) -> Path:
    return path.parent / _DRAFTS.format(os.urandom(6).hex())


def _sweep(folder: Path) -> None:
    with suppress(OSError):
        for draft in folder.glob(_DRAFTS.format("[0-9a-f]" * 12)):
            if time.time() - draft.lstat().st_ctime > _ABANDONED:
                draft.unlink()


def _write_draft(draft: Path, data: bytes) -> None:
    """Where the system allows, it gets its name only once it is whole, so that a kill leaves nothing behind."""
    if sys.platform == "linux":
        with suppress(OSError), os.fdopen(os.open(draft.parent, os.O_TMPFILE | os.O_WRONLY, 0o666), "wb") as file:
            _fill(file, data)
            # Any src_dir_fd makes Python call linkat, which alone can follow this link.
            os.link(f"/proc/self/fd/{file.fileno()}", draft, src_dir_fd=file.fileno())
            return
    with draft.open("xb") as file:
        _fill(file, data)


def _fill(file: BinaryIO, data: bytes) -> None:
    file.write(data)
    file.flush()
    os.fsync(file.fileno())


def _claim(draft: Path, path: Path) -> None:
    try:
        os.link(draft, path)
    except FileExistsError:
        raise
    except OSError:  # Memory cards and some phones have no hard links.
        path.touch(exist_ok=False)
        draft.replace(path)


def _holds(path: Path, data: bytes) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(len(data) + 1) == data
    except FileNotFoundError:
        return False


def _replace_if_unchanged(draft: Path, path: Path, data: bytes, expected: bytes) -> bool:
    """The old file is looked at after it has been displaced, when nobody else can open it, and put back if need be."""
    _swap(draft, path)
    if _holds(draft, expected):
        return True
    _swap(draft, path)
    if not _holds(draft, data):  # A second write came between the swaps.
        draft.replace(path.with_name(f"{path.name}.{os.urandom(3).hex()}.conflict"))
    return False


def _swap(draft: Path, path: Path) -> None:
    """Exchange two files, with `path` never missing. Only some systems can do that in one step."""
    if _exchanged(draft, path):
        return
    aside = _spare_name(path)
    try:
        try:
            os.link(path, aside)
        except OSError:
            shutil.copy(path, aside)
        draft.replace(path)
        aside.replace(draft)
    finally:
        aside.unlink(missing_ok=True)


def _exchanged(one: Path, other: Path) -> bool:
    if sys.platform not in ("linux", "darwin"):
        return False
    import ctypes

    system, here, exchange = ctypes.CDLL(None), -100, 2  # AT_FDCWD; RENAME_EXCHANGE, or RENAME_SWAP on macOS.
    if hasattr(system, "renameat2"):
        return not system.renameat2(here, bytes(one), here, bytes(other), exchange)
    return hasattr(system, "renamex_np") and not system.renamex_np(bytes(one), bytes(other), exchange)
