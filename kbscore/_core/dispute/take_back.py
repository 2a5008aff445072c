"""Taking back actions that already stand on a record's board."""

from collections.abc import Sequence
from typing import Literal

from kbscore._core.board.board import Board
from kbscore._core.board.hexes import Hexes, around, union
from kbscore._core.game.elements import HOUSE, Piece
from kbscore._core.game.record import Action, ListedTile, Owned, Placement, Record
from kbscore._core.play.legal_hexes import way_of
from kbscore._core.setup.start_position import find_tiles

Why = Literal[
    "placed-in-log",
    "other-card",
    "no-player",
    "no-player-or-card",
    "no-card",
    "not-placed",
    "source-taken",
    "gone",
    "too-many",
    "no-board",
]


class Unanswerable(Exception):
    """A question does not say enough, or contradicts the record."""

    def __init__(
        self, why: Why, *, player: int = 0, terrain: str | None = None, piece: Piece = HOUSE, hex: Hexes = 0
    ) -> None:
        super().__init__(why)
        self.why, self.player, self.terrain, self.piece, self.hex = why, player, terrain, piece, hex


def taken_back(game: Record, player: int, actions: Sequence[Action]) -> Record:
    """The record as it stood before the actions, without the location tiles that they earned."""
    before, ever = game, _own(game, player)
    for action in reversed(actions):
        before = undone(before, player, action)
        ever |= _own(before, player)
    if player not in game.tiles:
        return before
    kept = _without_earned(game.board, game.tiles[player], around(_own(before, player)), around(ever))
    return before._replace(tiles={**game.tiles, player: kept})


def flipped(game: Record, owned: Owned, hexes: Hexes) -> Record:
    """The record with such pieces on those of the hexes that had none, and none on the others."""
    owner, piece = owned
    if piece is HOUSE:
        return game._replace(settlements=tuple(own ^ hexes * (p == owner) for p, own in enumerate(game.settlements)))
    pieces = {**game.pieces, owned: game.pieces.get(owned, 0) ^ hexes}
    return game._replace(pieces={key: some for key, some in pieces.items() if some})


def _own(game: Record, player: int) -> Hexes:
    return union(hexes for owner, _piece, hexes in game.covered() if owner == player)


def undone(game: Record, player: int, action: Action) -> Record:
    """The record's pieces as they stood before one action."""
    if not isinstance(action, Placement) or (way := way_of(action)).verb == "waive":
        return game
    target, source = action.target, action.source
    if way.verb in ("remove", "strike"):
        raise Unanswerable("gone", hex=source or target)
    standing = {(player, HOUSE): game.settlements[player], **game.pieces}
    kinds: list[Owned]
    if source:  # Whichever piece it is: the referee says if that was the wrong one.
        kinds = [(owner, piece) for owner, piece in standing if owner == player and piece.movable]
    else:
        kinds = [(player if way.piece.owned else None, way.piece)] if way.piece else []
    owned = next((kind for kind in kinds if standing.get(kind, 0) & target), None)
    if owned is None:
        raise Unanswerable("not-placed", player=player, piece=way.piece or HOUSE, hex=target)
    game = flipped(game, owned, target)
    if source & union(hexes for _owner, _piece, hexes in game.covered()):
        raise Unanswerable("source-taken", hex=source)
    return flipped(game, owned, source)


def _without_earned(board: Board, listed: Sequence[ListedTile], before: Hexes, since: Hexes) -> tuple[ListedTile, ...]:
    """Drop the listed tiles that can only have come from a location first touched by the actions taken back."""
    older = find_tiles(board, listed, before & board.tile_hexes)
    rest = [tile for tile, found in zip(listed, older, strict=True) if not found]
    earned = iter(find_tiles(board, rest, since & ~before & board.tile_hexes))
    return tuple(tile for tile, found in zip(listed, older, strict=True) if found or not next(earned))
