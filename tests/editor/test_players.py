"""Who gets which pieces, after a change of colour and after a photo."""

import pytest

from kbscore._core.board import hexes
from kbscore._core.photo.result import NOTHING, HexDoubt, SeenTable, house
from kbscore._editor.calls.photo_table import with_photo
from kbscore._editor.draft import write_draft
from kbscore._language.colours import colours_of
from tests.editor.support import ask
from tests.support import POSITION, SET_UP, example, hex_set, read

NAMED = POSITION.replace("orange", "first").replace("blue", "second")
TOTALS = "players: [first, second]\nresult: {first: 50, second: 40}\n"


def seats(answer):
    """Each player's name and colour, in turn order."""
    return [(name, answer["draft"]["colours"][name]) for name in answer["draft"]["players"]]


def photo_of(text):
    game = read(text)
    houses = {house(colour): own for colour, own in zip(colours_of(game), game.settlements, strict=True) if own}
    return SeenTable(game.board, houses, (), tuple(colours_of(game)), ())


def test_a_player_who_takes_a_colour_takes_its_pieces_and_keeps_their_place_in_the_order():
    answer = ask("recolour", NAMED, colour="orange", new_colour="blue")
    assert seats(answer) == [("first", "blue"), ("second", "orange")] and "swapped pieces" in answer["remark"]
    assert answer["draft"]["settlements"]["first"] == ["L15", "M15", "L16"]


def test_recorded_turns_stay_with_their_colour():
    answer = ask("recolour", NAMED + "turns: [first grass A10]\n", colour="orange", new_colour="blue")
    assert seats(answer) == [("second", "orange"), ("first", "blue")]
    assert answer["draft"]["turns"][0]["player"] == "second"


@pytest.mark.parametrize("result", [{"first": 50, "second": 40}, {"first": 50}])
def test_a_total_without_a_board_stays_with_its_name(result):
    answer = ask("recolour", draft=write_draft(read(TOTALS)) | {"result": result}, colour="orange", new_colour="blue")
    assert (seats(answer), answer["draft"]["result"]) == ([("first", "blue"), ("second", "orange")], result)


@pytest.mark.parametrize("colour_name", ["blue", "azul"])
def test_swapping_colours_renames_only_a_player_who_is_named_after_theirs(colour_name):
    game = SET_UP.replace("orange, blue", f"first (red), {colour_name}")
    assert seats(ask("recolour", game, colour="red", new_colour="blue")) == [("first (red)", "blue"), ("red", "red")]


@pytest.mark.parametrize("call", ["rename", "assign"])
def test_a_name_that_is_also_a_colour_does_not_repaint_the_pieces(call):
    assert seats(ask(call, colour="orange", typed="Rosa"))[0] == ("Rosa", "orange")


def test_an_added_player_never_gets_a_name_that_is_in_use():
    game = SET_UP.replace("orange, blue", "orange, blue, BLACK (red)")
    assert seats(ask("add_player", game))[-1] == ("white", "white")


def test_saying_who_played_a_colour_moves_the_name_and_never_the_pieces():
    answer = ask("assign", NAMED, colour="orange", typed=" SECOND ", order=["first", "second"])
    assert seats(answer) == [("first", "blue"), ("second", "orange")]
    assert answer["draft"]["settlements"]["second"] == ["B6", "C6", "D7"]
    assert seats(ask("assign", NAMED, colour="blue", typed=None))[1] == ("blue", "blue")
    assert ask("assign", colour="orange", typed="blue") == (422, 'Another player is called "blue".')


def test_only_people_are_offered_for_a_colour():
    assert ask("people_among", names=["first (red)", "blue", "naranja", "First", "Rosa"]) == ["first", "Rosa"]


def test_a_name_that_was_typed_before_the_first_photo_stays_with_its_colour():
    game = read(SET_UP.replace("orange, blue", "first (white), second (red)"))
    answer = with_photo(game, photo_of(example("finished.yaml")), has_board=False)
    assert answer["draft"]["players"] == ["first (white)", "orange", "blue", "black"]
    assert (answer["warning"], answer["same_players"]) == (None, False)


@pytest.mark.parametrize(
    ("game", "warning"),
    [
        (POSITION.replace("paddock", "tower"), "a different board"),
        (POSITION.replace("B6 C6 D7", "A1 A2 A3").replace("L15", "K16"), "pieces that are not in the photo"),
        (POSITION.replace("B6", "B6 A1 B1 C1").replace("L16", "L16, K16, K17, L17"), "not in the photo"),
        (TOTALS, "totals"),
    ],
    ids=["board", "piece", "earlier", "totals"],
)
def test_a_photo_that_would_replace_something_comes_with_a_warning(game, warning):
    answer = with_photo(read(game), photo_of(POSITION), has_board=True)
    assert warning in answer["warning"]
    assert answer["new"]["settlements"] == answer["draft"]["settlements"] and "cards" not in answer["new"]


LATER = POSITION.replace("B6 C6 D7", "B5 A5 B7 C6 D7 B4")
"""Orange has had a turn, in which the house on B6 moved."""


def test_a_later_photo_keeps_the_names_and_the_gold_although_a_house_has_moved():
    players = "[second, first]\ncolours: {first: orange, second: blue}"
    game = read(NAMED.replace("[first, second]", players) + "earned: {second: 7}\n")
    answer = with_photo(game, photo_of(LATER), has_board=True)
    assert seats(answer) == [("second", "blue"), ("first", "orange")]
    assert (answer["warning"], answer["same_players"], answer["remark"]) == (
        None,
        True,
        "New since the last table: B4, A5, B5 and B7. Gone since the last table: B6.",
    )
    assert answer["draft"]["earned"] == {"second": {"track": 7}}
    assert set(answer["draft"]["settlements"]["first"]) == {"B5", "A5", "B7", "C6", "D7", "B4"}


def test_a_later_photo_never_gives_two_players_one_name():
    game = read(SET_UP.replace("orange, blue", "first (orange), Blue (black)") + "settlements: {first (orange): B6}")
    answer = with_photo(game, photo_of(POSITION), has_board=True)
    assert (answer["draft"]["players"], answer["same_players"]) == (["first (orange)", "blue 2"], False)


@pytest.mark.parametrize(
    "entry", ["earned: {black: 9}", "supply: {blue: 37}", "result: {blue: 9}", "tiles: {blue: [farm]}"]
)
def test_a_photo_that_would_remove_a_typed_entry_comes_with_a_warning(entry):
    game = read(POSITION.replace("[orange, blue]", "[orange, blue, black]") + entry)
    assert "the photo would remove" in with_photo(game, photo_of(LATER), has_board=True)["warning"]


def test_a_game_that_has_gone_on_is_no_longer_stopped():
    assert with_photo(read(POSITION + "stopped: true"), photo_of(LATER), has_board=True)["draft"]["stopped"] is None


def test_a_second_photo_of_a_finished_table_is_the_same_game():
    game = read(example("finished.yaml") + "supply: {white: 0}\n")
    answer = with_photo(game, photo_of(example("finished.yaml")), has_board=True)
    assert (answer["warning"], answer["draft"]) == (None, write_draft(game))


def test_houses_that_a_finished_game_lacks_are_put_in_doubt_however_many_they_are():
    game, photo = read(example("finished.yaml")), photo_of(example("finished.yaml"))
    free = hexes.names(game.board.buildable & ~hexes.union(game.settlements))[:3]
    photo = photo._replace(seen_pieces={**photo.seen_pieces, house("red"): hex_set(" ".join(free))})
    draft = with_photo(game, photo, has_board=True)["draft"]
    assert (draft["players"], [doubt["hex"] for doubt in draft["meta"]["doubts"]]) == (list(game.players), free)


def test_a_retake_keeps_a_colour_that_was_corrected():
    game = read(POSITION.replace("orange", "red"))
    assert with_photo(game, photo_of(POSITION), has_board=True)["draft"] == write_draft(game)


def test_a_retake_keeps_what_was_corrected_and_asks_only_where_it_disagrees():
    photo = photo_of(POSITION.replace("B6 ", "A1 ").replace("L16", "L16, K16"))
    answered = HexDoubt(hex_set("K16"), house("blue"), (NOTHING,), hidden=False)
    game = read(POSITION + "doubts: {A1: [empty, orange]}")
    draft = with_photo(game, photo._replace(doubts=(answered,)), has_board=True)["draft"]
    assert draft["settlements"] == {"orange": ["A1", "B6", "C6", "D7"], "blue": ["L15", "M15", "L16"]}
    assert draft["meta"]["doubts"] == [{"hex": "B6", "may_be": ["orange", None], "hidden": False}]


@pytest.mark.parametrize("typed", ["rosa", "first (pink)"])
def test_a_name_that_repaints_the_pieces_comes_with_a_remark(typed):
    assert "pieces are now pink" in ask("rename", colour="orange", typed=typed)["remark"]


def test_naming_a_colour_without_an_order_keeps_the_order_of_the_colours():
    assert ask("assign", NAMED, colour="orange", typed="second")["draft"]["players"] == ["second", "first"]


@pytest.mark.parametrize("call", ["rename", "recolour", "assign", "put"])
def test_a_call_that_names_no_player_is_not_taken_to_mean_the_first(call):
    assert ask(call, typed="third", colour="white", new_colour="red", hex="A10", placeable="house") == (400,)
