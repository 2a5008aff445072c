"""`python -m benchmarks`: generate games and print the speed ratios, each measured side by side in this run."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from PIL import Image
from ruamel.yaml import YAML
from tabulate import tabulate

from kbscore._cli.workers import available_cores
from kbscore._core.score.review import review
from kbscore._files.read.game import read_path
from kbscore._files.write.document import write_game
from training.camera import Conditions
from training.scene import render_game

from .player import play, position_of, set_up

QUICK = sys.argv[1:] == ["--quick"]
"""A few files and one round: enough to show that the benchmark runs, and too little to judge by."""
SCALE = 100 if QUICK else 1
RELEASE = "5e61212"
DISTINCT = 300 // SCALE
KBSCORE = (sys.executable, "-m", "kbscore")
IMPORTS = (sys.executable, "-c", "import typer, ruamel.yaml, jsonschema, tabulate")

# A child's peak memory starts at that of its parent, so a small process stands between.
_MEASURE = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024))
"""

Row = tuple[str, str, str, bool]


def main() -> int:
    with TemporaryDirectory() as scratch:
        root = Path(scratch)
        logs = _generate(root)
        rows = []
        for measure in (_start_up, _photo, _validation, _engine, _playouts, _two_jobs, _growth):
            print(f"measuring {measure.__name__.strip('_').replace('_', ' ')}", file=sys.stderr)
            rows += measure(root, logs)
    print(f"Python {sys.version.split()[0]}, {available_cores()} cores")
    verdicts = [(*row[:3], "not judged" if QUICK else "met" if row[3] else "MISSED") for row in rows]
    print(tabulate(verdicts, ("what", "measured", "target", ""), disable_numparse=True))
    return int(not (QUICK or all(row[3] for row in rows)))


def _generate(root: Path) -> list[Path]:
    print(f"generating {DISTINCT} four-player games", file=sys.stderr)
    games = [play(set_up(seed), seed) for seed in range(DISTINCT)]
    actions = sum(len(turn.actions) for game in games for turn in game.turns) / DISTINCT
    print(f"{actions:.0f} actions a game", file=sys.stderr)
    (root / "table.yaml").write_text(write_game(position_of(games[0]), json_format=False))
    (root / "logs").mkdir()
    logs = [root / "logs" / f"{number}.yaml" for number in range(DISTINCT)]
    for log, game in zip(logs, games, strict=True):
        log.write_text(write_game(game, json_format=False))
    return logs


def _copies(root: Path, logs: Sequence[Path], count: int) -> Path:
    folder = root / str(count)
    folder.mkdir()
    for number in range(count // SCALE):
        shutil.copyfile(logs[number % len(logs)], folder / f"{number}.yaml")
    return folder


def _running(*command: object) -> Callable[[], object]:
    words = [str(word) for word in command]
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    return lambda: subprocess.run(words, check=True, capture_output=True, env=environment | {"KBSCORE_LANG": "en"})


def _side_by_side(rounds: int, *jobs: Callable[[], object]) -> list[float]:
    """The median seconds of each job. They take turns, so that a busy moment falls on all alike."""
    times: list[list[float]] = [[] for _ in jobs]
    for _ in range(1 if QUICK else rounds):
        for job, taken in zip(jobs, times, strict=True):
            start = perf_counter()
            job()
            taken.append(perf_counter() - start)
    return [median(taken) for taken in times]


def _loading(logs: Sequence[Path]) -> Callable[[], object]:
    return lambda: sum(len(YAML().load(log)) for log in logs)


def _start_up(root: Path, logs: Sequence[Path]) -> list[Row]:
    ours, imports = _side_by_side(31, _running(*KBSCORE, "score", root / "table.yaml"), _running(*IMPORTS))
    return [("score a table / import the libraries", f"{ours / imports:.2f}", "at most 1.25", ours <= 1.25 * imports)]


def _photo(root: Path, logs: Sequence[Path]) -> list[Row]:
    photo, peaks = root / "photo.jpg", []
    table = read_path(str(root / "table.yaml")).game
    conditions = Conditions(size=(1280, 960) if QUICK else (4000, 3000), tilt=20, blur=0.012)
    Image.fromarray(render_game(table, conditions, seed=1).picture).save(photo, quality=92)
    ours, decoding = _side_by_side(
        11, lambda: peaks.append(_peak_megabytes("scan", photo)), lambda: Image.open(photo).load()
    )
    return [
        ("scan 12 megapixels / decode them", f"{ours / decoding:.0f}", "at most 35", ours <= 35 * decoding),
        ("scan 12 megapixels: MB", f"{max(peaks):.0f}", "under 500", max(peaks) < 500),
    ]


def _peak_megabytes(*words: object) -> float:
    return int(subprocess.check_output([sys.executable, "-c", _MEASURE, *KBSCORE, *map(str, words)])) / 1e6


def _validation(root: Path, logs: Sequence[Path]) -> list[Row]:
    # Loading is so much slower that it takes its turns a tenth at a time.
    tenths = cycle(_loading(logs[start::10]) for start in range(10))
    validating = _running(*KBSCORE, "validate", "--jobs", 1, root / "logs")
    ours, tenth = _side_by_side(30, validating, lambda: next(tenths)())
    loading = 10 * tenth
    return [("load 300 logs / validate them", f"{loading / ours:.1f}", "at least 10", loading >= 10 * ours)]


def _engine(root: Path, logs: Sequence[Path]) -> list[Row]:
    games = [read_path(str(log)).game for log in logs[:10]]
    ours, loading = _side_by_side(31, lambda: [review(game) for game in games], _loading(logs[:10]))
    return [("load a log / replay and score it", f"{loading / ours:.0f}", "at least 30", loading >= 30 * ours)]


def _playouts(root: Path, logs: Sequence[Path]) -> list[Row]:
    what, checkout = f"playouts a second / those at {RELEASE}", Path(__file__).parents[1]
    archive = subprocess.run(["git", "archive", RELEASE, "kbscore", "schemas"], cwd=checkout, capture_output=True)
    if archive.returncode:
        return [(what, "no git history", "at least 3", False)]
    (root / RELEASE).mkdir()
    subprocess.run(["tar", "-x"], cwd=root / RELEASE, input=archive.stdout, check=True)
    script = [sys.executable, str(checkout / "benchmarks" / "playouts.py"), str(100 // SCALE)]
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    runs = [
        subprocess.check_output(script, env=environment | {"PYTHONPATH": str(source)}).split()
        for _ in range(1 if QUICK else 15)
        for source in (checkout, root / RELEASE)
    ]
    assert len({gold for _rate, gold in runs}) == 1, "both play the same games"
    ours, released = (median(float(rate) for rate, _gold in runs[side::2]) for side in (0, 1))
    return [(what, f"{ours / released:.1f}", "at least 3", ours >= 3 * released)]


def _two_jobs(root: Path, logs: Sequence[Path]) -> list[Row]:
    folder = _copies(root, logs, 3000)
    one, two = _side_by_side(7, *(_running(*KBSCORE, "validate", "--jobs", jobs, folder) for jobs in (1, 2)))
    return [("3,000 logs: --jobs 1 / --jobs 2", f"{one / two:.2f}", "at least 1.6", one >= 1.6 * two)]


def _growth(root: Path, logs: Sequence[Path]) -> list[Row]:
    peaks = []

    def validating(folder: Path) -> Callable[[], object]:
        return lambda: peaks.append(_peak_megabytes("validate", folder))

    few, many = _side_by_side(3, *(validating(_copies(root, logs, count)) for count in (1000, 10_000)))
    return [
        ("10,000 logs / 1,000 logs", f"{many / few:.1f}", "at most 11", many <= 11 * few),
        ("10,000 logs: largest process, MB", f"{max(peaks):.0f}", "under 100", max(peaks) < 100),
    ]


if __name__ == "__main__":
    sys.exit(main())
