"""Sharing work between processes, with the results in order."""

import copyreg
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from types import MappingProxyType
from typing import Any, TypeVar

from kbscore._files.discovery import Found
from kbscore._files.text.load import STANDARD_INPUT
from kbscore._language.translate import current_language, speaking
from kbscore._reports.outcome import Outcome

from .batch import Job, examine

SMALL_BATCH = 64
"""With fewer files than this, starting workers takes longer than it saves."""
_CHUNK = 16
_MOST_WORKERS = 61
"""Windows cannot wait for more processes than this."""

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")


def _read_only(mapping: dict[Any, Any]) -> MappingProxyType[Any, Any]:
    return MappingProxyType(mapping)


copyreg.pickle(MappingProxyType, lambda mapping: (_read_only, (dict(mapping),)))  # Records and boards hold these.


def examine_all(files: Sequence[Found], job: Job, jobs: int | None) -> Generator[Outcome, None, None]:
    if jobs is None:
        jobs = 1 if len(files) < SMALL_BATCH else available_cores()
    jobs = min(jobs, len(files))
    if jobs <= 1 or any(found.path == STANDARD_INPUT for found in files):
        yield from (examine(found, job) for found in files)
        return
    size = max(1, min(_CHUNK, len(files) // jobs))
    chunks = (files[start : start + size] for start in range(0, len(files), size))
    for outcomes in in_workers(partial(_examine_chunk, job=job, language=current_language()), chunks, jobs):
        yield from outcomes


def in_workers(work: Callable[[_Task], _Result], tasks: Iterable[_Task], jobs: int) -> Iterator[_Result]:
    """Like `map`. If a worker is killed or cannot start, this process does the remaining tasks."""
    if jobs <= 1:
        yield from map(work, tasks)
        return
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    left = deque(tasks)
    with suppress(BrokenExecutor, OSError, NotImplementedError):
        pool = ProcessPoolExecutor(min(jobs, _MOST_WORKERS), initializer=_follow_parent)
        try:
            pending = deque(pool.submit(work, task) for task in left)
            while pending:
                result = pending.popleft().result()
                left.popleft()
                yield result
        finally:
            pool.shutdown(cancel_futures=True)
    yield from map(work, left)


def available_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _follow_parent() -> None:
    """Make a worker ignore Ctrl-C, which its parent handles, and exit when the parent does."""
    from multiprocessing import parent_process
    from threading import Thread

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=watch, daemon=True).start()


def _examine_chunk(files: Sequence[Found], job: Job, language: str) -> list[Outcome]:
    with speaking(language):
        return [examine(found, job) for found in files]
