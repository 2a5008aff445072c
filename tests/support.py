"""What the tests share: a few files, small diagrams, and ways to run kbscore."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

from kbscore._cli.main import main
from kbscore._core.board import hexes
from kbscore._core.dispute.ruling import rule_on
from kbscore._core.game.payments import gold_of
from kbscore._core.score.scoring import payments_for
from kbscore._core.validation.assessment import assess
from kbscore._files.errors import InputError
from kbscore._files.read.game import read_data
from kbscore._files.read.question import read_question

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "examples"
KBSCORE = (sys.executable, "-m", "kbscore")

SET_UP = """\
board:
  sections: [tavern, paddock, oasis, farm]
cards: [fishermen, knights, merchants]
players: [orange, blue]
"""
POSITION = SET_UP + "settlements:\n  orange: B6 C6 D7\n  blue: [L15, M15, L16]\n"
SMALL_GAME = (
    POSITION
    + """\
tiles: {orange: [C7], blue: [farm]}
supply: {orange: 37, blue: 37}
turns:
  - player: orange
    terrain: flowers
    actions: [B5, A5, B7]
result: {orange: 9, blue: 5}
"""
)


def example(name):
    return (EXAMPLES / name).read_text(encoding="utf-8")


def copy_of_the_sources(copy):
    """Installing builds the page anew, which must not happen in the checkout while other tests serve it."""
    for folder in ("kbscore", "schemas", "page"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("node_modules"))
    shutil.rmtree(copy / "kbscore/_editor/page", ignore_errors=True)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore", ".pre-commit-hooks.yaml"):
        shutil.copy(ROOT / name, copy)
    return copy


def read(text):
    return read_data(text.encode() if isinstance(text, str) else text).game


def totals(text):
    return [score.total for score in assess(read(text)).scores]


def faults(text):
    """The line, rule and message of each input error."""
    try:
        read(text)
    except InputError as unusable:
        return [(finding.line, finding.rule, finding.message) for finding in unusable.problems]
    raise AssertionError("the file was accepted")


def hex_set(names):
    return sum(hexes.BY_NAME[name] for name in names.split())


def diagram(picture, *, ground="F", locations=None, markers=(), players=2, **keys):
    """A game on a home-made map: `picture` is its top left corner, and the rest is `ground`.

    A cell is a terrain letter or a dot for the ground. A digit is that player's settlement, on the ground or on the
    terrain written after it: `1W` is orange on water.
    """
    rows = [[ground] * 20 for _ in range(20)]
    names = ["orange", "blue", "black", "white", "red"][:players]
    settlements = {name: [] for name in names}
    for row, line in enumerate(dedent(picture).strip("\n").split("\n")):
        for column, cell in enumerate(line.split()):
            if cell[0].isdigit():
                settlements[names[int(cell[0]) - 1]].append(hexes.name(hexes.at(row, column)))
            rows[row][column] = cell[-1] if cell[-1].isalpha() else ground
    board = {"map": ["".join(row) for row in rows], "locations": locations, **dict(markers)}
    return read(json.dumps({"board": board, "players": names, "settlements": settlements, **keys}))


def gold(game, card):
    position = assess(game).replay.position
    return [gold_of(payments_for(position, player, card)) for player in range(len(game.players))]


def ask(game, actions="", *, terrain="flowers", player="orange", tiles=None, placed=""):
    return rule_on(game, read_question(game, placed, actions, player, terrain, tiles), list_moves=True)


def broken(game, actions, **question):
    """The rule that the actions break, or None."""
    return next((p.rule for p in ask(game, actions, **question).findings if p.severity == "error"), None)


def targets(game, tile=None, source="", after="", **question):
    moves = ask(game, after, **question).moves
    return " ".join(
        name
        for m in moves
        if (m.tile, m.source) == (tile, hex_set(source)) and not m.off
        for name in hexes.names(m.targets)
    )


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def kbscore(*words):
    """Run a command in this process."""
    out, err = StringIO(), StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        status = main([str(word) for word in words])
    return Run(status, out.getvalue(), err.getvalue())


def process(*words, stdin=b"", **environment):
    """Run a command as a process of its own."""
    command = [*KBSCORE, *map(str, words)]
    return subprocess.run(command, input=stdin, capture_output=True, env=os.environ | environment, timeout=120)


class Editor:
    """A running `kbscore edit`."""

    def __init__(self, path, *options, within=()):
        self.path = path
        command = [*within, *KBSCORE, "edit", str(path), "--no-browser", *options]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, preexec_fn=hear_interrupts
        )
        self.url = self.process.stdout.readline().strip()

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        return self.process.communicate(timeout=30)[1]


def eventually(condition):
    for _ in range(3000):
        if found := condition():
            return found
        time.sleep(0.01)
    return None


def is_running(pid):
    try:
        return ") Z" not in Path(f"/proc/{pid}/stat").read_text()
    except OSError:
        return False


def hear_interrupts():
    """A test run that was started in the background passes on an ignored Ctrl-C."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
