"""`check`, `moves` and `show` with a photo as their file."""

import pytest
from PIL import Image

from kbscore._core.doubts.other_readings import Dependence, dependence_on_doubts
from tests.photos.test_scan import PHOTO, with_hexes_covered
from tests.support import EXAMPLES, SET_UP, hex_set, kbscore, read
from training.camera import Conditions
from training.scene import render_game

DISPUTE = EXAMPLES / "dispute.yaml"
"""Blue has a house on A19. Before that, C19 and D19 were the only free desert hexes next to blue."""
BLUE = ("--player", "blue", "--terrain", "desert")


def problems(run):
    return {problem["rule"]: problem for problem in run.json["problems"]}


def test_a_photo_gives_the_answers_of_its_file():
    assert kbscore("show", PHOTO).out == kbscore("show", EXAMPLES / "finished.yaml").out
    run = kbscore("check", PHOTO, *BLUE, "--placed", "A19")
    assert (run.status, run.out.splitlines()[1]) == (0, "Legal.")
    assert "Row 1 is at the top of the photo, and column A is on the left. Sections: harbor, farm (turned)" in run.err
    run = kbscore("check", PHOTO, *BLUE, "O20", "--format", "json")
    assert (run.status, list(problems(run))) == (1, ["must-be-adjacent", "from-photo"])
    run = kbscore("moves", PHOTO, *BLUE, "--tiles", "none", "--format", "json")
    assert " ".join(run.json["actions"][0]["to"]) == "B18 A20 B20 C20 D20 E20 F20 G20 I20"


@pytest.mark.parametrize(("player", "card", "built"), [("orange", "grass", "G1"), ("white", "grass", "K11")])
def test_no_order_of_play_is_assumed(player, card, built):
    run = kbscore("check", PHOTO, "--player", player, "--terrain", card, "--placed", built)
    assert run.status == 0 and "ends the game" not in run.out


def test_a_player_may_have_no_piece_yet():
    run = kbscore("check", PHOTO, "red", "grass", "A1")
    assert (run.status, run.out.splitlines()[0]) == (0, "Turn of red, with the grass card.")
    assert "the photo shows no houses in red" in run.err


def test_the_note_says_which_way_up_the_names_are(tmp_path):
    Image.open(PHOTO).transpose(Image.Transpose.ROTATE_270).save(tmp_path / "side.jpg", quality=95)
    run = kbscore("show", tmp_path / "side.jpg")
    upright = run.out == kbscore("show", EXAMPLES / "finished.yaml").out
    assert f"Row 1 is on the {'right' if upright else 'left'} of the photo" in run.err


@pytest.fixture(scope="module")
def covered(tmp_path_factory):
    path = tmp_path_factory.mktemp("photo") / "covered.png"
    rendered = render_game(read(DISPUTE.read_text()), Conditions(), 1)
    with_hexes_covered(rendered, "C19 D19").save(path, compress_level=1)
    return path


def test_a_verdict_that_rests_on_doubts_accuses_nobody(covered):
    run = kbscore("check", covered, *BLUE, "--placed", "A19", "--format", "json")
    doubts = problems(run)["open-doubts"]
    assert (run.status, run.json["legal"], doubts["severity"]) == (2, None, "warning")
    assert "As the photo was read: blue must build next to" in problems(run)["undecided"]["message"]
    assert doubts["message"].startswith("This may be legal after all. It is legal if the table has ")
    assert "C19: Cannot be seen, and is taken as empty." in doubts["message"]
    assert "warning: This answer may be wrong. It changes if" in kbscore("moves", covered, *BLUE).err


def test_doubts_that_do_not_matter_are_a_note(covered):
    run = kbscore("check", covered, "--player", "orange", "--terrain", "grass", "D9")
    assert run.status == 0 and "note: The answer is the same however the photo's doubts are read." in run.err
    assert "D19: Cannot be seen" in kbscore("show", covered).err


def test_doubts_are_tried_together_and_up_to_a_limit():
    game = read(SET_UP + "doubts: {A1: [empty, blue], A2: [empty, blue], A3: [empty, blue]}")
    both = hex_set("A1 A3")
    found = dependence_on_doubts(game, lambda table: table.settlements[1] & both == both)
    assert (sum(found.readings), found.is_sure) == (both, True)
    many = read(SET_UP + "doubts:\n" + "".join(f"  {column}11: hidden\n" for column in "ABCDEFGHIJ"))
    assert dependence_on_doubts(many, lambda table: False) == Dependence({}, is_sure=False)


def test_what_a_photo_cannot_be_used_for():
    played, gold = kbscore("play", PHOTO, "A1"), kbscore("moves", PHOTO, *BLUE, "--gold")
    assert (played.status, "This is a picture." in played.err) == (2, True)
    assert (gold.status, "Make a game file with `kbscore scan`" in gold.err) == (2, True)
