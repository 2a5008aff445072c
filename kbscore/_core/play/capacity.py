"""The most that a player's tiles can still do, by the bounds that their effects state."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kbscore._core.board.board import Board
from kbscore._core.board.hexes import Hexes
from kbscore._core.effects.effect import Effect
from kbscore._core.game.state import Position, Turn
from kbscore._core.sets import TILES

from .tiles import tiles_at_hand, uses_left


class Use(NamedTuple):
    """One use of a tile: the effects that it may have, and the number of parts of each."""

    tile: str
    parts: dict[Effect, int]

    @classmethod
    def of(cls, tile: str) -> "Use":
        return cls(tile, {effect: effect.parts for effect in TILES[tile].effects.values()})


class Capacity(NamedTuple):
    """What some uses of tiles can do together."""

    lifts: int
    """How many of the player's pieces can leave their hexes."""
    additions: int
    """How many more hexes the player's pieces can come to cover."""
    losses: int
    """How many of the player's pieces can leave the board."""
    arrivals: Counter[Hexes]
    """How many hexes can get a piece, by the set of hexes that is within reach."""

    def plus(self, other: "Capacity") -> "Capacity":
        return Capacity(
            self.lifts + other.lifts,
            self.additions + other.additions,
            self.losses + other.losses,
            self.arrivals + other.arrivals,
        )


def capacity(board: Board, uses: Iterable[Use], card: str | None) -> Capacity | None:
    """It is None if an effect states no bounds. `card` is None if it may be any."""
    total = Capacity(0, 0, 0, Counter())
    for use in uses:
        # A use is of one of the tile's effects, so the tile counts with the most that any of them does.
        lifts = additions = losses = fills = reach = 0
        for effect, parts in use.parts.items():
            bounds = effect.bounds(board, card)
            if bounds is None:
                return None
            lifts = max(lifts, parts * bounds.lifts)
            fills = max(fills, parts * bounds.fills)
            additions = max(additions, parts * (bounds.fills - bounds.lifts))
            losses = max(losses, parts * (bounds.lifts - bounds.fills))
            reach |= bounds.reach
        total = total.plus(Capacity(lifts, additions, losses, Counter({reach: fills})))
    return total


def uses_in_turn(position: Position, turn: Turn) -> Iterator[Use]:
    """The uses that the rest of the turn can have."""
    if use := turn.open_use:
        yield Use(use.tile, {TILES[use.tile].effects[use.form]: use.parts_left})
    for tile in tiles_at_hand(position, turn):
        yield from [Use.of(tile)] * uses_left(position, turn, tile)


def uses_of_locations(position: Position, homes: Hexes) -> list[Use]:
    """The uses in a whole turn of a player who holds the tiles of these locations."""
    board = position.board
    tiles = list(board.tiles_at(homes))
    if position.options.duplicate_tiles == "once":
        tiles = list(dict.fromkeys(tiles))
    return [Use.of(tile) for tile in (*tiles, *board.markers) if tile in TILES]


def nomad_uses(position: Position, player: int) -> list[Use]:
    """The nomad tiles that the player has taken for their next turn, and those that they could still take."""
    return [Use.of(tile) for tile in (*position.nomad_tiles[player], *position.nomads.values())]


def obtainable(position: Position, player: int) -> Hexes:
    """The locations whose tile the player holds, or could still take."""
    return position.held[player] | (position.one_left & ~position.taken_from[player])


def effects_in(uses: Iterable[Use]) -> list[Effect]:
    return [effect for use in uses for effect in use.parts]
