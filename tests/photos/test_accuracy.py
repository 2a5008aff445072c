"""How the accuracy benchmark counts a reading's errors."""

from benchmarks.photo_accuracy import Accuracy, Failure, compare, summary
from kbscore._core.board import hexes
from kbscore._core.photo.result import NOTHING, ColourDoubt, HexDoubt, SeenTable, house
from tests.photos.test_reader import table

GAME = table(players=2)._replace(colours={0: "blue", 1: "green"})
BLUE, GREEN = GAME.settlements


def seen(doubts=(), **houses):
    return SeenTable(GAME.board, {house(colour): own for colour, own in houses.items()}, doubts, tuple(houses), ())


def test_a_wrong_hex_is_silent_unless_it_is_a_doubt():
    missed, swapped = list(hexes.each(BLUE))[:2]
    houses = {"blue": BLUE & ~missed & ~swapped, "green": GREEN | swapped}
    doubt = HexDoubt(missed, NOTHING, (house("blue"),))
    assert compare(GAME, seen(blue=BLUE, green=GREEN)) == Accuracy(wrong=0, silent=0, doubts=0)
    assert compare(GAME, seen((doubt,), **houses)) == Accuracy(wrong=2, silent=1, doubts=1)


def test_a_paint_with_the_wrong_name_is_a_failure():
    assert compare(GAME, seen(blue=BLUE, yellow=GREEN)) == Failure.WRONG_COLOURS


def test_a_wrong_name_is_silent_unless_the_right_one_is_offered():
    table = seen(blue=BLUE, yellow=GREEN)
    assert compare(GAME, table._replace(colour_doubts=(ColourDoubt("yellow", "green"),))) == Failure.DOUBTED_COLOURS
    assert compare(GAME, table._replace(colour_doubts=(ColourDoubt("yellow", "orange"),))) == Failure.WRONG_COLOURS


def test_failures_are_counted_and_are_left_out_of_the_mean():
    outcomes = [Accuracy(0, 0, 1), Accuracy(3, 2, 4), Failure.REFUSED, Failure.WRONG_COLOURS, Failure.REFUSED]
    assert summary([*outcomes, Failure.DOUBTED_COLOURS]) == [6, 1, 2, 2, 1, 3, 2, 2.5]
