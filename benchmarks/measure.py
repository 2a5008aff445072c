"""Timing jobs side by side, and measuring the memory of a command."""

import os
import subprocess
import sys
from collections.abc import Callable
from statistics import median
from time import perf_counter
from typing import NamedTuple

KBSCORE = (sys.executable, "-m", "kbscore")

Job = Callable[[], object]

# A child's peak memory starts at that of its parent, so a small process is put between the two.
_REPORT_PEAK_MEMORY = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024))
"""


class Row(NamedTuple):
    what: str
    measured: float
    target: str
    met: bool


def at_most(what: str, measured: float, bound: float) -> Row:
    return Row(what, measured, f"at most {bound}", measured <= bound)


def at_least(what: str, measured: float, bound: float) -> Row:
    return Row(what, measured, f"at least {bound}", measured >= bound)


def running(*command: object, status: int = 0) -> Job:
    """A job that runs a command, which must end with this exit status."""
    words = [str(word) for word in command]
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}

    def run() -> None:
        done = subprocess.run(words, capture_output=True, env=environment | {"KBSCORE_LANG": "en"})
        if done.returncode != status:
            raise subprocess.CalledProcessError(done.returncode, words, done.stdout, done.stderr)

    return run


def side_by_side(rounds: int, *jobs: Job) -> list[float]:
    """The median seconds of each job. The jobs take turns, so that a busy moment slows them all alike."""
    times: list[list[float]] = [[] for _ in jobs]
    for _ in range(rounds):
        for job, taken in zip(jobs, times, strict=True):
            start = perf_counter()
            job()
            taken.append(perf_counter() - start)
    return [median(taken) for taken in times]


def peak_megabytes(*words: object) -> float:
    """The memory of the largest process that a kbscore command starts."""
    return int(subprocess.check_output([sys.executable, "-c", _REPORT_PEAK_MEMORY, *KBSCORE, *map(str, words)])) / 1e6
