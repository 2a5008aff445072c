"""Where a game comes from: a file, its contents, or a set-up."""

import os
import re
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from random import Random
from typing import Any

from kbscore._core.play.replay import Replay
from kbscore._core.sets import REFEREED_EXPANSIONS
from kbscore._core.validation.assessment import assess
from kbscore._files.errors import ErrorList
from kbscore._files.read import notation
from kbscore._files.read.game import GameFile, read_data, read_values
from kbscore._files.read.new_game import Choices, set_up, with_nomad_tiles
from kbscore._files.read.rules import read_rules
from kbscore._files.text.load import read_bytes
from kbscore._language.vocabulary import EXPANSIONS

from .errors import RuleError
from .game import Game, Origin


def load(path: str | PathLike[str], *, encoding: str | None = None) -> Game:
    """Read a game file and replay it. `encoding` is for one that is not Unicode. Raises `InputError` or `RuleError`."""
    source = Path(path).absolute()
    data = read_bytes(str(source))
    game = _opened(source, read_data(data, encoding=encoding))
    game._origin.stored[os.path.realpath(source)] = data
    return game


def loads(text: str | bytes | Mapping[str, Any]) -> Game:
    """As `load`, from a file's contents or from the values that they stand for."""
    if not isinstance(text, str | bytes | bytearray):
        return _opened(None, read_values(text))
    return _opened(None, read_data(text))


def new(
    players: Sequence[str] | int = 4,
    *,
    sections: Sequence[str] | None = None,
    rotated: Sequence[str] | None = None,
    cards: Sequence[str] | None = None,
    tasks: Sequence[str] | None = None,
    sets: Sequence[str] | None = None,
    seed: int | None = None,
    rules: Mapping[str, str] | None = None,
) -> Game:
    """An empty table, as from `kbscore new`. What is not named is drawn by `seed` or, without one, the first game's."""
    errors = ErrorList()
    asked = re.findall(r"[^\s,]+", sets) if isinstance(sets, str) else list(sets or ())
    named = [
        notation.read_word(box, EXPANSIONS, errors) for box in (REFEREED_EXPANSIONS if asked == ["all"] else asked)
    ]
    errors.raise_any()
    boxes = [box for box in EXPANSIONS.ids if box in named]
    chance = None if seed is None else Random(seed)
    record = set_up(Choices(sections, rotated, cards, tasks, players, rules=read_rules(rules)), boxes, chance)
    if chance:
        record = with_nomad_tiles(record, chance)
    return Game(Origin(record), (), Replay(record))


def _opened(path: Path | None, file: GameFile) -> Game:
    assessed = assess(file.game)
    if errors := [finding for finding in assessed.findings if finding.severity == "error"]:
        raise RuleError(file.worded(errors))
    return Game(Origin(file.game, file, path), file.game.turns, assessed.replay)
