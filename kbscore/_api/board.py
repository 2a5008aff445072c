"""The board of a game, hex by hex."""

from collections.abc import Sequence
from functools import cache

from kbscore._core.board import hexes
from kbscore._core.game.state import Position
from kbscore._files.errors import ErrorList
from kbscore._files.read import notation

_HEXES = tuple(hexes.BY_NAME)


class BoardView:
    """The table at one moment, read-only. A hex is a name such as "L7", and any other raises `InputError`."""

    def __init__(self, _position: Position, _players: Sequence[str]) -> None:
        self._position, self._players = _position, _players

    @property
    def hexes(self) -> tuple[str, ...]:
        """All 400, in reading order."""
        return _HEXES

    @property
    def sections(self) -> tuple[str, ...]:
        """Top left, top right, bottom left, bottom right. Empty for a home-made map."""
        return self._position.board.sections

    @property
    def rotated(self) -> tuple[str, ...]:
        return tuple(self._position.board.turned)

    @property
    def locations(self) -> dict[str, str]:
        """The tile that each location hands out, whether or not any is left."""
        board = self._position.board
        return {hexes.name(home): board.tile_at(home) or "" for home in hexes.each(board.tile_hexes)}

    def terrain(self, hex: str) -> str:
        """Such as "grass", "water", "castle" or "location"."""
        return self._position.board.terrain_at(_single(hex))

    def neighbours(self, hex: str) -> tuple[str, ...]:
        """In reading order."""
        return _neighbours(_single(hex))

    def occupant(self, hex: str) -> str | None:
        """The player whose settlement stands there. A wall is nobody's: see `Game.pieces`."""
        owner = self._position.owner(_single(hex))
        return None if owner is None else self._players[owner]


def _single(name: str) -> hexes.Hexes:
    if single := hexes.BY_NAME.get(name):
        return single
    errors = ErrorList()
    single = notation.read_hex(str(name), None, errors)
    errors.raise_any()
    return single


@cache
def _neighbours(single: hexes.Hexes) -> tuple[str, ...]:
    return tuple(hexes.names(hexes.around(single)))
