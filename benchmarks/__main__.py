"""`python -m benchmarks`: generate games and print the speed ratios, each measured side by side in this run.

Name some measurements, such as `start-up replay`, to take only those. `--quick` uses a few files and one round, which
shows that the benchmark runs but is too little to judge by.
"""

import json
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory

from PIL import Image
from ruamel.yaml import YAML
from tabulate import tabulate

import kbscore
from kbscore._cli.workers import available_cores
from kbscore._core.game.record import Record
from kbscore._core.validation.assessment import assess
from kbscore._files.read.game import read_path
from kbscore._files.write.document import write_game
from training.camera import Conditions
from training.scene import render_game

from . import bots, questions, snapshots, video
from .measure import KBSCORE, Job, Row, at_least, at_most, peak_megabytes, running, side_by_side
from .page import PACKAGES, time_the_site
from .player import play, position_of, set_up
from .watching import time_watching

QUICK = "--quick" in sys.argv
SCALE = 100 if QUICK else 1
GAMES = 300 // SCALE
IMPORTS = (sys.executable, "-c", "import typer, ruamel.yaml, jsonschema, tabulate")


def main() -> int:
    chosen = [name for name in sys.argv[1:] if name != "--quick"] or list(MEASUREMENTS)
    if not set(chosen) <= MEASUREMENTS.keys():
        sys.exit(f"The measurements are: {', '.join(MEASUREMENTS)}.")
    rows = []
    with TemporaryDirectory() as scratch:
        root = Path(scratch)
        logs = _generate(root)
        for name in chosen:
            print(f"Measuring {name}.", file=sys.stderr)
            rows += MEASUREMENTS[name](root, logs)
    print(f"Python {sys.version.split()[0]}, {available_cores()} cores")
    table = [(row.what, f"{row.measured:.3g}", row.target, _verdict(row)) for row in rows]
    print(tabulate(table, ("what", "measured", "target", ""), disable_numparse=True))
    return 0 if QUICK or all(row.met for row in rows) else 1


def _verdict(row: Row) -> str:
    if QUICK:
        return "not judged"
    return "met" if row.met else "MISSED"


def _generate(root: Path) -> list[Path]:
    """Write the logs, and the table on which the first of them ends."""
    print(f"Generating {GAMES} four-player games.", file=sys.stderr)
    games = [play(set_up(seed), seed) for seed in range(GAMES)]
    actions = sum(len(turn.actions) for game in games for turn in game.turns) / GAMES
    print(f"They have {actions:.0f} actions on average.", file=sys.stderr)
    _write(root / "table.yaml", position_of(games[0]))
    return [_write(root / "logs" / f"{number}.yaml", game) for number, game in enumerate(games)]


def _write(path: Path, game: Record) -> Path:
    path.parent.mkdir(exist_ok=True)
    path.write_text(write_game(game, json_format=False))
    return path


def _copies(root: Path, logs: Sequence[Path], count: int) -> Path:
    folder = root / str(count)
    folder.mkdir()
    for number in range(count // SCALE):
        shutil.copyfile(logs[number % len(logs)], folder / f"{number}.yaml")
    return folder


def _ratio(rounds: int, job: Job, other: Job) -> float:
    """How many times as long `job` takes as `other`."""
    seconds, other_seconds = side_by_side(1 if QUICK else rounds, job, other)
    return seconds / other_seconds


def _loading(logs: Sequence[Path]) -> Job:
    return lambda: [YAML().load(log) for log in logs]


def _start_up(root: Path, logs: Sequence[Path]) -> list[Row]:
    ratio = _ratio(31, running(*KBSCORE, "score", root / "table.yaml"), running(*IMPORTS))
    return [at_most("score a table / import the libraries", ratio, 1.8)]


def _render(root: Path) -> Path:
    photo = root / "photo.jpg"
    table = read_path(str(root / "table.yaml")).game
    conditions = Conditions(size=(1280, 960) if QUICK else (4000, 3000), tilt=20, blur=0.012)
    Image.fromarray(render_game(table, conditions, seed=1).picture).save(photo, quality=92)
    return photo


def _has_a_browser() -> bool:
    if PACKAGES.exists() and shutil.which("chromium"):
        return True
    print("The page is left out, because it needs Chromium and the packages that run.py installs.", file=sys.stderr)
    return False


def _page(root: Path, logs: Sequence[Path]) -> list[Row]:
    if not _has_a_browser():
        return []
    photo = _render(root)
    rounds = 1 if QUICK else 5
    times = time_the_site(root / "site", photo, rounds)
    score, scan = side_by_side(
        rounds, running(*KBSCORE, "score", root / "table.yaml"), running(*KBSCORE, "scan", photo)
    )
    print(", ".join(f"{name}: {seconds:.2f} s" for name, seconds in times._asdict().items()), file=sys.stderr)
    return [
        at_most("the site's first screen / the start of its engine", times.first_screen / times.engine, 0.25),
        at_most("a tap on the site, until it is scored and saved / score", times.tap / score, 1),
        at_most("the first photo on the site / scan", times.photo / scan, 8),
    ]


def _video(root: Path, logs: Sequence[Path]) -> list[Row]:
    game = read_path(str(logs[0])).game.until(2 if QUICK else 8)
    short, long = (video.render_video(root / f"{seconds}.mp4", game, seconds) for seconds in (8, 8 if QUICK else 400))
    megabytes = [peak_megabytes("reconstruct", path) for path in (short, long)]
    rows = [at_most("a video that is 50 times as long: times the memory", megabytes[1] / megabytes[0], 1.1)]
    if videos := [] if QUICK else video.shared_videos():
        jobs = [running(*KBSCORE, "reconstruct", path, status=int(path.stem == "misplaced")) for path in videos]
        ratio = _ratio(1, lambda: [job() for job in jobs], lambda: video.decode(videos))
        rows.append(at_most("reconstruct the shared videos / decode them", ratio, 4))
        rows.append(at_most("the most for one: MB", max(peak_megabytes("reconstruct", path) for path in videos), 400))
    return rows


def _watching(root: Path, logs: Sequence[Path]) -> list[Row]:
    if not _has_a_browser():
        return []
    times = time_watching(root / "watched site", read_path(str(logs[0])).game, 2 if QUICK else 20)
    print(", ".join(f"{name}: {seconds:.3f} s" for name, seconds in times._asdict().items()), file=sys.stderr)
    return [
        at_most("an unchanged frame on the site / a photo", times.unchanged / times.photo, 0.05),
        at_most("a frame with a new house / a photo", times.new_house / times.photo, 0.25),
    ]


def _photo(root: Path, logs: Sequence[Path]) -> list[Row]:
    photo = _render(root)
    ratio = _ratio(11, running(*KBSCORE, "scan", photo), lambda: Image.open(photo).load())
    return [
        at_most("scan 12 megapixels / decode them", ratio, 15),
        at_most("scan 12 megapixels: MB", peak_megabytes("scan", photo), 300),
    ]


def _validation(root: Path, logs: Sequence[Path]) -> list[Row]:
    # Loading is so much slower that each of its turns loads only a tenth of the logs.
    tenths = cycle(_loading(logs[start::10]) for start in range(10))
    ratio = 10 * _ratio(30, lambda: next(tenths)(), running(*KBSCORE, "validate", "--jobs", 1, root / "logs"))
    return [at_least("load 300 logs / validate them", ratio, 5)]


def _replay(root: Path, logs: Sequence[Path]) -> list[Row]:
    games = [read_path(str(log)).game for log in logs[:10]]
    ratio = _ratio(31, _loading(logs[:10]), lambda: [assess(game) for game in games])
    return [at_least("load a log / replay and score it", ratio, 20)]


def _review(root: Path, logs: Sequence[Path]) -> list[Row]:
    logs = logs[: 1 if QUICK else 20]
    ratios = [_ratio(1, running(*KBSCORE, "review", log), running(*KBSCORE, "score", log)) for log in logs]
    reports = (subprocess.check_output([*KBSCORE, "review", log, "--format", "json"]) for log in logs)
    proven = [turn["best"]["proven"] for report in reports for turn in json.loads(report)["turns"]]
    print(f"The slowest review took {max(ratios):.0f} times as long as score.", file=sys.stderr)
    return [
        at_most("review a game / score it, mean of 20", mean(ratios), 60),
        at_least("their turns: % proven", 100 * mean(proven), 75),
    ]


def _rules(root: Path, logs: Sequence[Path]) -> list[Row]:
    def ratio(question: str, language: str) -> float:
        asking = running(*KBSCORE, "rules", question, "--lang", language)
        return _ratio(15, asking, running(*KBSCORE, "score", root / "table.yaml", "--lang", language))

    slowest = max(ratio("do my three houses have to touch", "en"), ratio("puedo poner una casa en el río", "es"))
    return [
        at_most("search the rules / score, in the slower language", slowest, 1.5),
        at_least("questions that were kept back: % answered first", questions.percent_answered(), 90),
    ]


def _bots(root: Path, logs: Sequence[Path]) -> list[Row]:
    def ratio(choose: bots.Chooser, count: int) -> float:
        seeds = range(1 if QUICK else count)
        texts = [bots.whole_game(seed, choose).dumps() for seed in seeds]
        return _ratio(5, lambda: [bots.whole_game(s, choose) for s in seeds], lambda: list(map(kbscore.loads, texts)))

    return [
        at_most("a random game through the API / load its log", ratio(bots.at_random, 100), 2.15),
        at_most("a greedy game / load its log", ratio(bots.greedily, 6), 110),
    ]


def _reconstruct(root: Path, logs: Sequence[Path]) -> list[Row]:
    megabytes = []

    def ratios(kind: str, count: int, tables_of: Callable[[Record], Sequence[Record]]) -> Iterator[float]:
        for log in logs[: 1 if QUICK else count]:
            folder = root / f"{kind}-{log.stem}"
            for number, table in enumerate(tables_of(read_path(str(log)).game)):
                _write(folder / f"{number}.yaml", table)
            words = ("reconstruct", folder, "--from-start")
            megabytes.append(peak_megabytes(*words))
            yield _ratio(5, running(*KBSCORE, *words), running(*KBSCORE, "score", log))

    chance = Random(0)
    tidy = max(ratios("tidy", 5, snapshots.after_each_round))
    late = max(ratios("late", 5, lambda game: snapshots.taken_late(game, chance)))
    forgotten = median(ratios("forgotten", 12, lambda game: snapshots.with_rounds_forgotten(game, chance)))
    rows = [
        at_most("reconstruct from a file a round / score the log, worst of 5", tidy, 2),
        at_most("the same from late snapshots, worst of 5", late, 4),
        at_most("the same with a round forgotten, median of 12", forgotten, 10),
        at_most("all of those: MB", max(megabytes), 300),
    ]
    if snapshots.CONFORMANCE_CASES.exists() and not QUICK:
        before, after = snapshots.costliest_case()
        words = ("reconstruct", _write(root / "before.yaml", before), _write(root / "after.yaml", after))
        ratio = _ratio(5, running(*KBSCORE, *words, status=1), running(*KBSCORE, "score", root / "before.yaml"))
        rows.append(at_most("costliest conformance case / score its log", ratio, 30))
        rows.append(at_most("costliest conformance case: MB", peak_megabytes(*words), 300))
    return rows


def _decided(root: Path, logs: Sequence[Path]) -> list[Row]:
    legal = snapshots.share_decided(1000 // SCALE, misplaced=False)
    misplaced = snapshots.share_decided(100 // SCALE, misplaced=True)
    games = 1 if QUICK else 24
    return [
        at_least("legal turns with expansions: % decided", legal, 95),
        at_least("the same with a house misplaced: % decided", misplaced, 95),
        at_least("base games with a round forgotten: % bridged", snapshots.share_bridged(games, rounds=1), 83),
        at_least("the same with two rounds in a row: % bridged", snapshots.share_bridged(games, rounds=2), 50),
        at_least("base games with a house misplaced: % blamed", snapshots.share_blamed(games), 75),
    ]


def _two_jobs(root: Path, logs: Sequence[Path]) -> list[Row]:
    folder = _copies(root, logs, 3000)
    one, two = (running(*KBSCORE, "validate", "--jobs", jobs, folder) for jobs in (1, 2))
    return [at_least("3,000 logs: --jobs 1 / --jobs 2", _ratio(7, one, two), 1.6)]


def _growth(root: Path, logs: Sequence[Path]) -> list[Row]:
    few, many = _copies(root, logs, 1000), _copies(root, logs, 10_000)
    ratio = _ratio(3, running(*KBSCORE, "validate", many), running(*KBSCORE, "validate", few))
    return [
        at_most("10,000 logs / 1,000 logs", ratio, 11),
        at_most("10,000 logs: largest process, MB", peak_megabytes("validate", many), 100),
    ]


MEASUREMENTS: dict[str, Callable[[Path, Sequence[Path]], list[Row]]] = {
    "start-up": _start_up,
    "photo": _photo,
    "video": _video,
    "page": _page,
    "watching": _watching,
    "validate": _validation,
    "replay": _replay,
    "review": _review,
    "bots": _bots,
    "rules": _rules,
    "reconstruct": _reconstruct,
    "decided": _decided,
    "jobs": _two_jobs,
    "growth": _growth,
}

if __name__ == "__main__":
    sys.exit(main())
