"""The reader on renders of kbscore's own drawings, from seeds that its training did not use."""

import subprocess
import sys

import cv2
import numpy as np
import pytest

from benchmarks.player import play, position_of, set_up
from kbscore._core.board import hexes
from kbscore._core.game.record import ALL_COLOURS
from kbscore._core.photo.result import Reason, UnreadablePhoto
from kbscore._core.sets import SECTIONS
from kbscore._language.colours import colours_of
from kbscore._photo.vision import reader
from kbscore._photo.vision.geometry import CORNERS
from kbscore._photo.vision.quality import MOST_UNSEEN
from kbscore._photo.vision.reader import Hints
from tests.support import ROOT
from training.camera import Conditions
from training.scene import render_game


def table(seed=1, players=4):
    return position_of(play(set_up(seed, players), seed, care=1))


def picture(game=None, seed=1, **conditions):
    return render_game(game or table(), Conditions(**conditions), seed).picture


def misread(seen_table, game):
    assert seen_table.board == game.board
    truth = dict(zip(colours_of(game), game.settlements, strict=True))
    return hexes.union(seen_table.houses.get(colour, 0) ^ truth.get(colour, 0) for colour in ALL_COLOURS)


def reason(pixels, **hints):
    with pytest.raises(UnreadablePhoto) as error:
        reader.read(pixels, Hints(**hints))
    return error.value.reason


@pytest.mark.parametrize(
    ("seed", "players", "conditions"),
    [
        (1, 2, {"tilt": 0}),
        (2, 3, {"turn": 93, "tilt": 35}),
        (3, 4, {"turn": 185, "tilt": 25, "gap": 0.25}),
        (4, 5, {"turn": 265, "size": (960, 1280)}),
        (5, 4, {"turn": 40, "size": (1600, 1200)}),
        (6, 4, {"size": (1600, 1200), "fill": 0.45}),
        (7, 4, {"cloth": True}),
    ],
)
def test_a_table_is_read_from_any_side(seed, players, conditions):
    game = table(seed, players)
    rendered = render_game(game, Conditions(**conditions), seed)
    seen_table = reader.read(rendered.picture, Hints(expected=game.board))
    assert (hexes.names(misread(seen_table, game)), len(seen_table.colours)) == ([], players)
    assert len(seen_table.doubts) <= 6
    assert np.abs(seen_table.corners - rendered.lattice.pixels[CORNERS]).max() < 0.3 * rendered.lattice.pitches.max()


@pytest.mark.parametrize(("seed", "players", "tilt"), [(8, 4, 55), (3, 5, 58), (20, 5, 53)])
def test_a_table_is_read_from_a_seat_although_houses_hide_the_far_sections(seed, players, tilt):
    game = table(seed, players)
    assert misread(reader.read(picture(game, seed, tilt=tilt), Hints(expected=game.board)), game) == 0


def test_a_cloth_that_looks_like_grass_a_warped_board_and_a_warm_lamp():
    game = table()
    pixels, _, kinds, *_ = render_game(game, Conditions(), 1)
    pixels[kinds == kinds[0, 0]] = np.median(pixels[kinds == 0], 0)
    y, x = np.indices(kinds.shape, np.float32)
    bent = cv2.remap(pixels, x + 8 * np.sin(y / 190), y + 8 * np.sin(x / 230), cv2.INTER_LINEAR)
    assert misread(reader.read((bent * (0.8, 0.6, 0.35)).astype(np.uint8)), game) == 0


@pytest.mark.parametrize(
    "conditions", [{"hands": 1, "seed": 9}, {"fill": 1.12}], ids=["a hand", "the rim out of frame"]
)
def test_what_cannot_be_seen_is_a_doubt(conditions):
    game = table()
    seen_table = reader.read(picture(game, **conditions))
    assert misread(seen_table, game) and not misread(seen_table, game) & ~seen_table.doubted
    assert any(doubt.hidden for doubt in seen_table.doubts)


def test_an_empty_board_with_its_tiles_has_no_houses():
    game = set_up(3)
    assert misread(reader.read(picture(game)), game) == 0


@pytest.mark.parametrize(
    ("conditions", "expected"),
    [
        ({"aim": (9, 0)}, Reason.CUT_OFF),
        ({"aim": (40, 0)}, Reason.NO_BOARD),
        ({"tilt": 65}, Reason.TOO_LOW),
        ({"blur": 0.11}, Reason.BLURRED),
        ({"shake": 0.55}, Reason.BLURRED),
        ({"gap": 1.2, "fill": 0.8}, Reason.APART),
        ({"gap": 5, "fill": 0.65}, Reason.APART),
        ({"size": (384, 288), "fill": 0.7}, Reason.TOO_SMALL),
    ],
)
def test_a_picture_that_cannot_be_read_is_refused_with_the_reason(conditions, expected):
    assert reason(picture(**conditions)) == expected


def test_a_board_with_too_many_hexes_under_hands_is_refused():
    game = table()
    rendered = render_game(game, Conditions(hands=4), 1)
    assert (rendered.covered[hexes.indices(game.board.buildable)] > 0.5).sum() > MOST_UNSEEN
    assert reason(rendered.picture) == Reason.COVERED


@pytest.mark.parametrize("shape", [(1, 1), (1600, 3), (64, 1600), (900, 1200)])
@pytest.mark.parametrize("value", [0, 255, None])
def test_blank_and_noisy_pictures_of_any_shape(shape, value):
    noise = np.random.default_rng(1).integers(0, 256, (*shape, 3), np.uint8)
    assert reason(noise if value is None else np.full_like(noise, value)) in (Reason.NO_BOARD, Reason.TOO_SMALL)


def test_a_mirrored_or_grey_picture_is_refused():
    pixels = picture()
    assert reason(pixels[:, ::-1]) == Reason.MIRRORED
    assert reason(pixels[..., 1:2].repeat(3, 2)) in (Reason.NO_BOARD, Reason.COLOURLESS)


def test_more_than_40_of_a_colour_is_refused():
    game = table()
    orange, blue, *others = game.settlements
    assert reason(picture(game._replace(settlements=(orange | blue, 0, *others)))) == Reason.TOO_MANY_HOUSES


def test_marked_corners_may_come_in_any_order_and_the_first_is_a1():
    game = table()
    rendered = render_game(game, Conditions(turn=170), 1)
    corners = rendered.lattice.pixels[CORNERS] + (7, -6)
    assert misread(reader.read(rendered.picture, Hints(corners)), game) == 0
    assert misread(reader.read(rendered.picture, Hints(corners[[1, 3, 0, 2]], expected=game.board)), game) == 0
    assert reason(rendered.picture, corners=corners / 4) == Reason.NO_BOARD_AT_CORNERS
    assert reason(rendered.picture, corners=[(5, 5)] * 4) == Reason.NO_BOARD_AT_CORNERS


def test_the_expected_board_stays_its_way_up_whatever_else_the_game_defines():
    game = table()
    expected = game.board._replace(custom={"unused": SECTIONS["tower"]}, markers={"cave": 1})
    assert reader.read(picture(game, turn=180), Hints(expected=expected)).board == game.board


NEW_SECTION = """
from kbscore._core.sets import SECTIONS
SECTIONS["tower"] = SECTIONS["tower"]._replace(rows=" ".join(reversed(SECTIONS["tower"].rows.splitlines())))
from tests.photos.test_reader import Hints, misread, picture, reader, table
game = next(game for game in map(table, range(20)) if "tower" in game.board.sections)
assert misread(reader.read(picture(game), Hints(expected=game.board)), game) == 0
"""


def test_a_new_section_needs_only_its_map():
    """Here the tower's rows are in reverse order, which makes a map that no training has seen."""
    done = subprocess.run([sys.executable, "-c", NEW_SECTION], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_the_weights_are_under_a_megabyte():
    assert 0 < sum(path.stat().st_size for path in (ROOT / "kbscore/_photo/vision").glob("*.npz")) < 1_000_000
