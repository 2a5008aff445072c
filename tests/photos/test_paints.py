"""Finding and naming the paints on a table."""

from itertools import starmap
from typing import NamedTuple

import numpy as np
import pytest
from PIL import Image

import kbscore as api
from kbscore._core.board import hexes
from kbscore._core.game.record import ALL_COLOURS, COLOURS
from kbscore._language.colours import colours_of
from kbscore._language.sentences.photos import colours_in_doubt
from kbscore._photo.vision import reader
from kbscore._photo.vision.classes import CLASSES, SHAPES
from kbscore._photo.vision.paints import class_chances
from kbscore._photo.vision.patches import Observations, paint_vector
from kbscore._photo.vision.reader import Hints
from tests.photos.test_reader import misread, picture, table
from tests.photos.test_scan import scan

ORANGE, WOOD, BLACK, BLUE = (240, 135, 30), (230, 198, 155), (25, 25, 28), (20, 90, 200)
SURE, UNSURE = 0.1, 0.4


class Houses(NamedTuple):
    count: int
    paint: tuple
    stated_error: float = SURE


def chances(*groups, seats=()):
    """Each group has the fields of `Houses`. The network estimates their paint with a small error."""
    houses = [group for group in starmap(Houses, groups) for _ in range(group.count)]
    paints = paint_vector(np.array([house.paint for house in houses]))
    paints += np.random.default_rng(1).normal(0, 0.08, paints.shape)
    shapes = np.tile(np.eye(len(SHAPES))[SHAPES.index("house")], (len(houses), 1))
    covariances = np.array([house.stated_error**2 * np.eye(3) for house in houses])
    return class_chances(Observations(shapes, paints, covariances), seats)


def owners(*groups, seats=()):
    return [CLASSES[number].colour for number in chances(*groups, seats=seats).argmax(1)]


def test_a_house_between_two_paints_belongs_to_the_one_that_is_on_the_table():
    between = (1, (235, 168, 95))
    assert owners(between, (30, ORANGE), (30, BLUE))[0] == "orange"
    assert owners(between, (30, WOOD), (30, BLUE))[0] == "white"
    assert chances(between, (30, ORANGE), (30, WOOD))[0].max() < 0.98


def test_glare_on_some_black_roofs_makes_no_grey_player():
    glossy = [Houses(2, (level,) * 3, UNSURE) for level in (60, 75, 90, 110, 130)]
    assert owners((30, BLACK), *glossy, (40, BLUE))[:40] == ["black"] * 40


def test_shade_on_some_wooden_houses_makes_no_brown_player():
    shaded = [Houses(4, tuple(share * level for level in WOOD), UNSURE) for share in (0.55, 0.6, 0.8)]
    groups = (28, WOOD), *shaded, (40, BLACK), (40, ORANGE)
    assert set(owners(*groups)) == {"white", "black", "orange"}
    assert chances(*groups)[:40, ALL_COLOURS.index("white")].min() > 0.1


def test_one_paint_in_two_lights_is_one_player():
    assert set(owners((20, BLUE), (20, (15, 65, 150)), (40, ORANGE))) == {"blue", "orange"}


def test_two_distinct_paints_with_one_nearest_name_get_different_names():
    found = owners((30, (15, 50, 120)), (30, (120, 190, 240)))
    assert len(set(found[:30])) == len(set(found[30:])) == 1
    assert found[0] != found[-1] and "blue" in found


def test_three_houses_make_a_player():
    assert owners((3, ORANGE), (3, WOOD), (3, BLACK)) == ["orange"] * 3 + ["white"] * 3 + ["black"] * 3


@pytest.mark.parametrize("name", ["orange", "yellow"])
def test_a_borderline_paint_gets_the_name_that_a_player_has(name):
    assert owners((3, (248, 180, 25)), (3, BLUE), seats=[name, "blue", "black"])[0] == name


def in_colours(*colours):
    return table(2, len(colours))._replace(colours=dict(enumerate(colours)))


@pytest.mark.parametrize(
    ("colours", "conditions"),
    [
        (("green", "yellow", "purple", "pink"), {}),
        (("brown", "grey", "blue"), {}),
        (("green", "yellow", "red", "blue"), {"screen": True, "tilt": 0, "turn": 0}),
    ],
)
def test_other_paints_are_read_and_named(colours, conditions):
    game = in_colours(*colours)
    seen_table = reader.read(picture(game, **conditions), Hints(expected=game.board))
    assert (set(seen_table.colours), misread(seen_table, game)) == (set(colours), 0)


@pytest.mark.parametrize("seed", range(1, 4))
def test_lacquer_and_harsh_light_add_no_player(seed):
    game = in_colours("black", "white", "orange")
    seen_table = reader.read(picture(game, seed, lacquer=0.8, harshness=0.7), Hints(expected=game.board))
    assert set(seen_table.colours) == {"black", "white", "orange"}
    assert not misread(seen_table, game) & ~seen_table.doubted


def test_a_paint_that_may_have_another_name_is_a_doubt_unless_the_user_names_it(tmp_path):
    game, photo = table(36, 2)._replace(colours={0: "green", 1: "yellow"}), tmp_path / "photo.png"
    pixels = picture(game, 36, screen=True, tilt=0, turn=0, size=(800, 600), harshness=0.45)
    Image.fromarray(pixels).save(photo, compress_level=1)
    assert "The colour that is called orange here may be yellow." in scan(photo)["notes"]
    assert ("orange", "yellow") in api.scan(photo).colour_doubts
    assert scan(photo, "--players", "green,yellow")["notes"] == []


def test_two_similar_colours_with_one_players_houses_between_them_are_a_doubt():
    game = in_colours("blue", "white", "brown")
    blue, own, _ = game.settlements
    in_shade = hexes.union(list(hexes.each(own))[:18])
    pixels = picture(game._replace(settlements=(blue, own & ~in_shade, in_shade)))
    assert "may all be one player's" in colours_in_doubt(reader.read(pixels))[0]
    assert ("brown", "white") not in reader.read(picture(game)).colour_doubts


def test_a_borrowed_colour_in_the_command_and_the_api(tmp_path):
    game, photo = in_colours("green", "blue"), tmp_path / "photo.png"
    Image.fromarray(picture(game)).save(photo, compress_level=1)
    document = scan(photo, tmp_path / "game.yaml", "--players", "first (verde),second")
    assert list(document["settlements"]) == [*COLOURS, "green"]
    assert len(document["settlements"]["green"]) == game.settlements[0].bit_count()
    assert colours_of(api.load(tmp_path / "game.yaml")._record) == ["green", "blue"]
    assert api.scan(photo).game.players == ("blue", "green")
