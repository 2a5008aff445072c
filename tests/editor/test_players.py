"""Who gets which pieces, after a change of colour and after a photo."""

import pytest

from kbscore._core.photo.result import SeenTable, house
from kbscore._editor.calls.photo_table import with_photo
from kbscore._editor.draft import write_draft
from kbscore._language.colours import colours_of
from tests.editor.support import ask
from tests.support import POSITION, SET_UP, example, read

NAMED = POSITION.replace("orange", "first").replace("blue", "second")
TOTALS = "players: [first, second]\nresult: {first: 50, second: 40}\n"


def changes(answer):
    return {change["key"]: (change["name"], change["colour"]) for change in answer["players"]}


def photo_of(text):
    game = read(text)
    houses = {house(colour): own for colour, own in zip(colours_of(game), game.settlements, strict=True) if own}
    return SeenTable(game.board, houses, (), tuple(colours_of(game)), ())


def test_a_player_who_takes_a_colour_takes_its_pieces_and_keeps_their_place_in_the_order():
    answer = ask("recolour", NAMED, player=0, colour="blue")
    assert changes(answer) == {"second": ("first", "blue"), "first": ("second", "orange")}
    assert answer["order"] == ["first", "second"] and "swapped pieces" in answer["remark"]


def test_recorded_turns_stay_with_their_colour():
    answer = ask("recolour", NAMED + "turns: [first grass A10]\n", player=0, colour="blue")
    assert changes(answer)["first"] == ("second", "orange") and answer["order"] is None


@pytest.mark.parametrize("result", [{"first": 50, "second": 40}, {"first": 50}])
def test_a_total_without_a_board_stays_with_its_name(result):
    answer = ask("recolour", draft=write_draft(read(TOTALS)) | {"result": result}, player=0, colour="blue")
    assert changes(answer) == {"first": ("first", "blue"), "second": ("second", "orange")}


@pytest.mark.parametrize("colour_name", ["blue", "azul"])
def test_swapping_colours_renames_only_a_player_who_is_named_after_theirs(colour_name):
    game = SET_UP.replace("orange, blue", f"first (red), {colour_name}")
    answer = ask("recolour", game, player=0, colour="blue")
    assert changes(answer) == {"first (red)": ("first (red)", "blue"), colour_name: ("red", "red")}


@pytest.mark.parametrize("call", ["rename", "assign"])
def test_a_name_that_is_also_a_colour_does_not_repaint_the_pieces(call):
    assert changes(ask(call, player=0, typed="Rosa")) == {"orange": ("Rosa", "orange")}


def test_an_added_player_never_gets_a_name_that_is_in_use():
    game = SET_UP.replace("orange, blue", "orange, blue, BLACK (red)")
    assert ask("next-player", game)["player"] == {"name": "white", "colour": "white"}


def test_saying_who_played_a_colour_moves_the_name_and_never_the_pieces():
    answer = ask("assign", NAMED, player=0, typed=" SECOND ", order=["first", "second"])
    assert changes(answer) == {"first": ("second", "orange"), "second": ("first", "blue")}
    assert answer["order"] == ["first", "second"]
    assert changes(ask("assign", NAMED, player=1)) == {"second": ("blue", "blue")}
    assert ask("assign", player=0, typed="blue") == (422, 'Another player is called "blue".')


def test_only_people_are_offered_for_a_colour():
    names = ["first (red)", "blue", "naranja", "First", "Rosa"]
    assert ask("people", names=names)["people"] == ["first", "Rosa"]


def test_after_a_photo_every_player_is_named_after_their_colour():
    game = read(SET_UP.replace("orange, blue", "first (white), second (red)"))
    answer = with_photo(game, photo_of(example("finished.yaml")), has_board=False)
    assert answer["draft"]["players"] == ["white", "orange", "blue", "black"] and answer["warning"] is None


@pytest.mark.parametrize(
    ("game", "warning"),
    [
        (POSITION.replace("paddock", "tower"), "a different board"),
        (POSITION.replace("B6", "A1"), "pieces that are not in the photo"),
        (POSITION.replace("[orange, blue]", "[orange, blue]\ncolours: {orange: red}"), "not in the photo"),
        (TOTALS, "totals"),
    ],
    ids=["board", "piece", "colour", "totals"],
)
def test_a_photo_that_would_replace_something_comes_with_a_warning(game, warning):
    answer = with_photo(read(game), photo_of(POSITION), has_board=True)
    assert warning in answer["warning"]
    assert answer["new"]["settlements"] == answer["draft"]["settlements"] and "cards" not in answer["new"]


def test_a_later_photo_of_the_same_game_keeps_the_gold_that_was_typed():
    game = read(NAMED.replace("B6 ", "") + "earned: {second: 7}\n")
    answer = with_photo(game, photo_of(POSITION), has_board=True)
    assert (answer["warning"], answer["draft"]["earned"]) == (None, {"second": {"track": 7}})


def test_a_later_photo_of_the_same_game_keeps_the_names_by_colour():
    game = read(
        NAMED.replace("B6 ", "").replace("[first, second]", "[second, first]\ncolours: {first: orange, second: blue}")
    )
    answer = with_photo(game, photo_of(POSITION), has_board=True)
    assert (answer["draft"]["colours"], answer["keepsNames"]) == ({"second": "blue", "first": "orange"}, True)
    assert answer["new"]["players"] == ["blue", "orange"]


def test_a_later_photo_never_gives_two_players_one_name():
    game = read(SET_UP.replace("orange, blue", "first (orange), Blue (black)") + "settlements: {first (orange): B6}")
    answer = with_photo(game, photo_of(POSITION), has_board=True)
    assert (answer["draft"]["players"], answer["keepsNames"]) == (["orange", "blue"], False)


@pytest.mark.parametrize(
    "entry", ["earned: {black: 9}", "supply: {blue: 37}", "result: {blue: 9}", "tiles: {blue: [farm]}"]
)
def test_a_photo_that_would_remove_a_typed_entry_comes_with_a_warning(entry):
    game = read(POSITION.replace("[orange, blue]", "[orange, blue, black]") + entry)
    assert "the photo would remove" in with_photo(game, photo_of(POSITION), has_board=True)["warning"]


def test_a_game_that_a_photo_replaces_is_no_longer_stopped():
    answer = with_photo(read(POSITION + "stopped: true"), photo_of(POSITION), has_board=True)
    assert (answer["warning"], answer["draft"]["stopped"]) == ("This game is finished.", None)


@pytest.mark.parametrize("typed", ["rosa", "first (pink)"])
def test_a_name_that_repaints_the_pieces_comes_with_a_remark(typed):
    assert "pieces are now pink" in ask("rename", player=0, typed=typed)["remark"]


def test_naming_a_colour_without_an_order_keeps_the_order_of_the_colours():
    assert ask("assign", NAMED, player=0, typed="second", order=[])["order"] == ["second", "first"]


@pytest.mark.parametrize("call", ["rename", "recolour", "assign", "put"])
def test_a_call_that_names_no_player_is_not_taken_to_mean_the_first(call):
    assert ask(call, typed="third", colour="red", hex="A10", placeable="house") == (400,)
