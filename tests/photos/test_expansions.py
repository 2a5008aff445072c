"""The reader on the expansions' sections and pieces, in renders of kbscore's own drawings."""

from functools import cache

import numpy as np
import pytest
from PIL import Image

import kbscore as api
from benchmarks.photo_accuracy import TRIALS, compare, generate
from benchmarks.player import play, position_of
from kbscore._core.board import hexes
from kbscore._core.game.record import COLOURS, Record
from kbscore._core.photo.result import Reason, SeenTable, house
from kbscore._core.sets import PIECES
from kbscore._core.setup.assemble import from_sections
from kbscore._language.sentences.photos import other_pieces
from kbscore._photo.vision import reader
from kbscore._photo.vision.geometry import QUARTERS
from kbscore._photo.vision.reader import Hints
from tests.photos.test_reader import misread, picture, reason
from tests.photos.test_scan import CARDS, scan
from tests.support import read
from training.camera import Conditions
from training.scene import render_game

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
def test_the_sections_are_named_and_no_piece_is_misread_without_a_doubt(sections, seed, conditions, kinds):
    game = table(sections, seed)
    assert {piece.id for _owner, piece in game.pieces} == kinds
    seen_table = reader.read(picture(game, seed, **conditions), Hints(expected=game.board))
    assert hexes.names(misread(seen_table, game) & ~seen_table.doubted) == []
    assert len(seen_table.doubts) <= hexes.union(game.pieces.values()).bit_count() + 15
    found = seen_table.pieces(COLOURS)
    wrong = hexes.union(found.get(owned, 0) ^ game.pieces.get(owned, 0) for owned in {*found, *game.pieces})
    assert hexes.names(wrong & ~seen_table.doubted) == []


@pytest.mark.parametrize(
    "seed",
    [20033, 20063, 20088],
    ids=["a warrior like a house, and wood on canyon", "a house too many is no hall", "a wagon on a mountain"],
)
def test_a_piece_that_looks_like_another_is_right_or_a_doubt(seed):
    (trial,) = (trial for trial in TRIALS if trial.expansions)
    game, pixels = generate(trial, [], seed)
    assert compare(game, reader.read(pixels, Hints(expected=game.board))).silent == 0


def test_the_caution_names_a_piece_that_a_player_should_have_but_was_not_seen():
    game = table(("quarry", "harbor", "barracks", "tower"), 2)
    assert game.pieces[3, PIECES["warrior"]]
    only_houses = SeenTable(game.board, {house("white"): game.settlements[3]}, (), ("white",), ())
    assert "white's warrior" in other_pieces(only_houses)[0]


def test_houses_are_seen_on_the_water_and_mountains_that_a_nomad_tile_reaches():
    game = table(("caravan", "garden", "village", "farm"))
    water, mountains = (list(hexes.each(game.board.terrain[name]))[:10] for name in ("water", "mountain"))
    game = game._replace(settlements=tuple(hexes.union(water[n::4] + mountains[n::4]) for n in range(4)))
    seen_table = reader.read(picture(game), Hints(expected=game.board))
    assert hexes.names(misread(seen_table, game)) == []


@pytest.mark.parametrize("sections", [NOMADS, CROSSROADS])
def test_a_section_that_kbscore_lacks_is_refused(sections):
    """Here it is a known one in a mirror."""
    pixels, lattice, *_ = render_game(table(sections), Conditions(tilt=0, turn=0), 1)
    (left, top), (right, bottom) = (end(lattice.pixels[QUARTERS[3]], 0).astype(int) for end in (np.min, np.max))
    pixels[top:bottom, left:right] = pixels[top:bottom, left:right][:, ::-1]
    assert reason(pixels) == Reason.UNKNOWN_SECTION


@pytest.fixture(scope="module")
def crossroads(tmp_path_factory):
    path = tmp_path_factory.mktemp("crossroads") / "photo.png"
    Image.fromarray(picture(table(CROSSROADS, 8))).save(path, compress_level=1)
    return path


def test_tasks_are_scored_and_written(crossroads, tmp_path):
    tasks = ["home-country", "road", "advance", "fortress"]
    document = scan(crossroads, tmp_path / "game.yaml", *CARDS, "--tasks", "Home country,road,advance,fortress")
    # The houses in this render look like wagons, which leaves doubts about shapes but none about owners.
    assert [(problem["rule"], problem["severity"]) for problem in document["problems"]] == [("open-doubts", "note")]
    assert all(doubt["read"] == doubt["or"] for doubt in document["doubts"])
    assert list(document["players"][0]["tasks"]) == tasks
    assert api.load(tmp_path / "game.yaml").tasks == api.scan(crossroads, tasks=tasks).game.tasks == tuple(tasks)


@pytest.mark.parametrize(("language", "words"), [("en", "can pass for a house"), ("es", "ayuntamiento")])
def test_a_written_file_has_the_pieces_and_the_doubts(crossroads, tmp_path, language, words):
    path, game = tmp_path / "game.yaml", table(CROSSROADS, 8)
    document = scan(crossroads, path, "--lang", language, "--overlay", tmp_path / "seen.png")
    (hall,) = (entry for entry in document["pieces"] if entry["piece"] == "city-hall")
    assert words in document["notes"][0]
    ((owner, piece),) = (owned for owned in game.pieces if owned[1].wide)
    assert read(path.read_text()).pieces[owner, piece] == game.pieces[owner, piece] == hexes.BY_NAME[hall["hex"]]
    assert {hexes.name(at) for at in read(path.read_text()).doubts} == {doubt["hex"] for doubt in document["doubts"]}
