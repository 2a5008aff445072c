"""The eight location tiles of the base game."""

from kbscore._core.board.board import Board
from kbscore._core.board.hexes import RIM, Hexes, after_three_in_line, two_steps_away
from kbscore._core.effects.arrival import CARD, Condition
from kbscore._core.effects.move import Move
from kbscore._core.effects.place import Place, build_on
from kbscore._core.sets.elements import Tile


def _two_away(board: Board, own: Hexes, source: Hexes, free: Hexes) -> Hexes:
    return two_steps_away(source)


def _after_a_line(board: Board, own: Hexes, source: Hexes, free: Hexes) -> Hexes:
    return after_three_in_line(own)


def _on_the_rim(board: Board, own: Hexes, source: Hexes, free: Hexes) -> Hexes:
    return RIM


TILES = (
    Tile("barn", Move(terrain=CARD, adjacent=True, lifts=True)),
    Tile("farm", build_on("grass")),
    Tile("harbor", Move(terrain="water", also_on="water", adjacent=True, lifts=True)),
    Tile("oasis", build_on("desert")),
    Tile("oracle", build_on(CARD)),
    Tile("paddock", Move(conditions=(Condition("paddock-not-straight", _two_away),))),
    Tile("tavern", Place(conditions=(Condition("tavern-no-line", _after_a_line),))),
    Tile("tower", Place(conditions=(Condition("tower-not-edge", _on_the_rim),), adjacent=True)),
)
