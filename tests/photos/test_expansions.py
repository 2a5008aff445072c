"""The reader on the expansions' sections and pieces, in renders of kbscore's own drawings."""

from functools import cache

import numpy as np
import pytest
from PIL import Image

import kbscore as api
from benchmarks.photos.camera import Conditions
from benchmarks.photos.scene import render_game
from benchmarks.player import play, position_of
from kbscore._core import hexes
from kbscore._core.game import COLOURS, Record
from kbscore._core.laying import from_sections
from kbscore._core.sighting import Flaw
from kbscore._vision import reader
from kbscore._vision.geometry import QUARTERS
from kbscore._vision.reader import Hints
from tests.photos.test_reader import doubted, flaw, picture
from tests.photos.test_scan import CARDS, scan

NOMADS = ("caravan", "garden", "quarry", "village")
CROSSROADS = ("lighthouse", "barracks", "city-hall", "monastery")


@cache
def table(sections, seed=1):
    board = from_sections(sections, frozenset(sections[seed % 2 :: 2]))
    return position_of(play(Record(board, COLOURS[:4], (0,) * 4, ("knights", "miners", "merchants")), seed, care=1))


@pytest.mark.parametrize(
    ("sections", "seed", "conditions", "kinds"),
    [
        (NOMADS, 2, {"turn": 93}, {"wall"}),
        (CROSSROADS, 8, {"turn": 185, "tilt": 25}, {"warrior", "wagon", "ship", "city-hall"}),
        (("quarry", "harbor", "barracks", "tower"), 2, {"cloth": True}, {"wall", "warrior"}),
    ],
)
def test_the_sections_are_named_and_every_other_piece_is_a_doubt(sections, seed, conditions, kinds):
    game = table(sections, seed)
    assert {piece.id for _owner, piece in game.pieces} == kinds
    sighting = reader.read(picture(game, seed, **conditions), Hints(expected=game.board))
    assert sighting.board == game.board
    assert hexes.names(hexes.union(game.pieces.values()) & ~doubted(sighting)) == []


@pytest.mark.parametrize("sections", [NOMADS, CROSSROADS])
def test_a_section_that_kbscore_lacks_is_refused(sections):
    """Here it is a known one in a mirror."""
    pixels, lattice, *_ = render_game(table(sections), Conditions(tilt=0, turn=0), 1)
    (left, top), (right, bottom) = (end(lattice.pixels[QUARTERS[3]], 0).astype(int) for end in (np.min, np.max))
    pixels[top:bottom, left:right] = pixels[top:bottom, left:right][:, ::-1]
    assert flaw(pixels) == Flaw.UNKNOWN_SECTION


@pytest.fixture(scope="module")
def crossroads(tmp_path_factory):
    path = tmp_path_factory.mktemp("crossroads") / "photo.png"
    Image.fromarray(picture(table(CROSSROADS, 8))).save(path, compress_level=1)
    return path


def test_tasks_are_scored_and_written(crossroads, tmp_path):
    tasks = ["home-country", "road", "advance", "fortress"]
    document = scan(crossroads, tmp_path / "game.yaml", *CARDS, "--tasks", "Home country,road,advance,fortress")
    assert (document["problems"], list(document["players"][0]["tasks"])) == ([], tasks)
    assert api.load(tmp_path / "game.yaml").tasks == api.scan(crossroads, tasks=tasks).game.tasks == tuple(tasks)
