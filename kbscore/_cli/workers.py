"""Sharing a batch between processes, with the results in the order of the files."""

import os
import signal
import sys
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress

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


def examine_all(files: Sequence[Found], job: Job, jobs: int | None) -> Generator[Outcome, None, None]:
    if jobs is None:
        jobs = 1 if len(files) < SMALL_BATCH else available_cores()
    jobs = min(jobs, len(files), _MOST_WORKERS)
    if jobs <= 1 or any(found.path == STANDARD_INPUT for found in files):
        yield from (examine(found, job) for found in files)
        return
    size = max(1, min(_CHUNK, len(files) // jobs))
    chunks = deque(files[start : start + size] for start in range(0, len(files), size))
    yield from _examine_in_workers(chunks, job, jobs)
    yield from (examine(found, job) for chunk in chunks for found in chunk)


def _examine_in_workers(chunks: deque[Sequence[Found]], job: Job, jobs: int) -> Iterator[Outcome]:
    """Remove each chunk once it is done. If a worker is killed or cannot start, the caller does the remaining ones."""
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    with suppress(BrokenExecutor, OSError, NotImplementedError):
        pool = ProcessPoolExecutor(jobs, initializer=_follow_parent)
        try:
            pending = deque(pool.submit(_examine_chunk, chunk, job, current_language()) for chunk in chunks)
            while pending:
                outcomes = pending.popleft().result()
                chunks.popleft()
                yield from outcomes
        finally:
            pool.shutdown(cancel_futures=True)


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
