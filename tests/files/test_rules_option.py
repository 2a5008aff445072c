"""Settings of the rules that come from outside the file."""

import pytest

from kbscore._files.errors import InputError
from kbscore._files.read.game import read_data
from kbscore._files.read.new_game import Choices, set_up
from kbscore._files.read.rules import read_rules
from kbscore._files.write.edit_in_place import file_for
from tests.support import SET_UP

pytestmark = pytest.mark.usefixtures("each_yaml_parser")

BOTH = {"duplicate_tiles": "each", "lords_empty_sector": "unpaid"}


@pytest.mark.parametrize(
    "given",
    [
        BOTH,
        ["duplicate_tiles=each", "lords_empty_sector=unpaid"],
        "Duplicate-Tiles=EACH, lords_empty_sector = unpaid",
    ],
)
def test_words_and_mappings_give_the_same_rules(given):
    assert read_rules(given) == BOTH
    assert set_up(Choices(rules=given)).options._asdict() == BOTH


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("each", "needs an option and a setting"),
        ("duplicate_tile=each", "Did you mean duplicate_tiles?"),
        ("duplicate_tiles=pays", "Write one of: once, each."),
        ("duplicate_tiles=each duplicate_tiles=once", "two different settings"),
    ],
)
def test_a_wrong_rule_is_an_error(words, message):
    with pytest.raises(InputError) as error:
        read_rules(words.split())
    assert message in str(error.value)


def test_a_setting_in_the_file_wins():
    file = read_data((SET_UP + "rules: {duplicate_tiles: once}\n").encode(), rules=BOTH)
    assert file.game.options == ("once", "unpaid")


@pytest.mark.parametrize("stated", ["", "rules:\n", "rules:\n  duplicate_tiles: each\n"])
def test_saving_writes_the_settings_down(stated):
    file = read_data((SET_UP + stated + "# The end\n").encode(), rules=BOTH)
    saved = file_for(file, file.game, json_format=False, brief=True)
    assert saved.game.options._asdict() == BOTH
    assert saved.text.startswith(SET_UP) and saved.text.endswith("# The end\n")
