"""What the user has asked so far."""

from collections.abc import Iterable
from typing import NamedTuple

from kbscore._core.board import hexes
from kbscore._core.game.actions import Placement
from kbscore._core.game.record import ListedTile, Record
from kbscore._core.game.state import Position
from kbscore._core.sets import NOMAD_TILES
from kbscore._editor.calls.log_point import LogPoint
from kbscore._editor.calls.selected_action import SelectedAction
from kbscore._editor.request import Fields
from kbscore._files.errors import ErrorList
from kbscore._files.read.actions import read_actions
from kbscore._language.names import notation_of
from kbscore._reports.documents import Json


class Dispute(NamedTuple):
    player: int
    terrain: str | None = None
    tiles: tuple[ListedTile, ...] | None = None
    """The tiles that the player holds, if the user has changed them."""
    selected: SelectedAction = SelectedAction()
    several: bool = False
    """Whether the pieces that are tapped add up to one turn."""
    placed: tuple[Placement, ...] = ()
    """The actions in question whose pieces already stand on the board."""
    tried: tuple[Placement, ...] = ()
    """An action in question that has not been played. There is at most one."""
    logged: hexes.Hexes = 0
    """A piece in question that stands on the board of a recorded game."""
    opening: tuple[Placement, ...] = ()
    """An action that names no hex, such as the outpost's, and is played before the others. There is at most one."""
    half_move: hexes.Hexes = 0
    """The first of the two hexes that are tapped for a move."""
    moved: bool = False
    """Whether the next move that is tapped has been made already, so that its piece stands on its target."""

    @classmethod
    def start(cls, game: Record, point: LogPoint) -> "Dispute":
        """A dispute starts with the turn that is under way, or else with the next player."""
        if game.turns and (point.action is not None or (point.replay.shortfalls and not game.turns[-1].stands)):
            return cls(game.turns[-1].player, game.turns[-1].known_card)
        return cls(point.replay.next_player or 0)

    @classmethod
    def read(cls, fields: Fields, game: Record) -> "Dispute":
        has_tiles = fields.get("tiles", list) is not None
        return cls(
            player=fields.player(game) or 0,
            terrain=fields.terrain(game),
            tiles=read_tiles(fields.each("tiles", str)) if has_tiles else None,
            selected=SelectedAction.read(fields.part("selected"), game.board),
            several=bool(fields.get("several", bool)),
            placed=_read_actions(fields, "placed"),
            tried=_read_actions(fields, "tried"),
            logged=fields.hex("logged"),
            opening=_read_actions(fields, "opening"),
            half_move=fields.hex("halfMove"),
            moved=bool(fields.get("moved", bool)),
        )

    @property
    def fields(self) -> Json:
        """The JSON that `read` accepts."""
        return {
            "player": self.player,
            "terrain": self.terrain,
            "tiles": None if self.tiles is None else [tile_key(tile) for tile in self.tiles],
            "selected": self.selected.fields,
            "several": self.several,
            "placed": " ".join(map(notation_of, self.placed)),
            "tried": " ".join(map(notation_of, self.tried)),
            "logged": hexes.name(self.logged) if self.logged else None,
            "opening": " ".join(map(notation_of, self.opening)),
            "halfMove": hexes.name(self.half_move) if self.half_move else None,
            "moved": self.moved,
        }

    @property
    def actions(self) -> tuple[Placement, ...]:
        """The actions in question."""
        return self.placed + self.tried

    @property
    def next_action(self) -> SelectedAction:
        """The action that the next tap may complete."""
        return self.selected._replace(source=self.half_move)

    @property
    def piece_in_question(self) -> hexes.Hexes:
        """The hex of the one piece that is being asked about, in a game without turns."""
        if self.several or self.tried:
            return 0
        if self.placed:
            return self.placed[0].target
        return self.half_move if self.moved else 0

    def continues(self, game: Record) -> bool:
        """Whether the question is about the log's last turn, and not about a new one."""
        return bool(game.turns) and game.turns[-1].player == self.player

    def tiles_held(self, position: Position) -> tuple[ListedTile, ...]:
        if self.tiles is not None:
            return self.tiles
        return (*hexes.each(position.held[self.player]), *position.nomad_tiles[self.player])


def tile_key(tile: ListedTile) -> str:
    """A nomad tile goes by its name, and a location's tile by the hex of that location."""
    return tile if isinstance(tile, str) else hexes.name(tile)


def read_tiles(keys: Iterable[str]) -> tuple[ListedTile, ...]:
    return tuple(hexes.BY_NAME.get(key, key) for key in keys if key in hexes.BY_NAME or key in NOMAD_TILES)


def _read_actions(fields: Fields, key: str) -> tuple[Placement, ...]:
    actions = read_actions(fields.get(key, str) or "", None, ErrorList())
    return tuple(action for action, _line in actions if isinstance(action, Placement))
