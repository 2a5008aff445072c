"""What the user has asked so far, and how each tap changes it."""

from collections.abc import Iterable
from typing import NamedTuple

from kbscore._core.board import hexes
from kbscore._core.board.pieces import HOUSE, Piece
from kbscore._core.effects.arrival import Arrival
from kbscore._core.game.actions import Form, Placement
from kbscore._core.game.record import ListedTile, Record
from kbscore._core.game.state import Position
from kbscore._core.sets import NOMAD_TILES, TILES
from kbscore._editor.calls.log_point import LogPoint
from kbscore._editor.calls.request import BadRequest, Fields
from kbscore._editor.calls.selected_action import SelectedAction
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

    @classmethod
    def start(cls, point: LogPoint) -> "Dispute":
        """A dispute starts with the turn that is under way, or else with the next player."""
        turn = point.replay.turn
        if turn and point.replay.shortfalls:
            return cls(turn.player, turn.terrain)
        return cls(point.replay.next_player or 0)

    @classmethod
    def read(cls, fields: Fields, game: Record) -> "Dispute":
        has_tiles = fields.get("tiles", list) is not None
        return cls(
            player=fields.player(game) or 0,
            terrain=fields.terrain(game),
            tiles=_read_tiles(fields.each("tiles", str)) if has_tiles else None,
            selected=SelectedAction.read(fields.part("selected"), game.board),
            several=bool(fields.get("several", bool)),
            placed=_read_actions(fields, "placed"),
            tried=_read_actions(fields, "tried"),
            logged=fields.hex("logged"),
            opening=_read_actions(fields, "opening"),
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
        }

    @property
    def actions(self) -> tuple[Placement, ...]:
        """The actions in question."""
        return self.placed + self.tried

    def tiles_held(self, position: Position) -> tuple[ListedTile, ...]:
        if self.tiles is not None:
            return self.tiles
        return (*hexes.each(position.held[self.player]), *position.nomad_tiles[self.player])


def tile_key(tile: ListedTile) -> str:
    """A nomad tile goes by its name, and a location's tile by the hex of that location."""
    return tile if isinstance(tile, str) else hexes.name(tile)


def _read_tiles(keys: Iterable[str]) -> tuple[ListedTile, ...]:
    return tuple(hexes.BY_NAME.get(key, key) for key in keys if key in hexes.BY_NAME or key in NOMAD_TILES)


def _read_actions(fields: Fields, key: str) -> tuple[Placement, ...]:
    actions = read_actions(fields.get(key, str) or "", None, ErrorList())
    return tuple(action for action, _line in actions if isinstance(action, Placement))


def apply_change(dispute: Dispute, change: Fields, game: Record, position: Position) -> Dispute:
    """The dispute after one tap. Whatever the tap makes out of date is dropped, so that no old verdict remains."""
    match change.get("kind", str):
        case None:
            return dispute
        case "player":
            terrain = None if game.turns else dispute.terrain
            return Dispute(change.player(game) or 0, terrain, several=dispute.several)
        case "card":
            terrain = change.terrain(game)
            return dispute._replace(terrain=None if terrain == dispute.terrain else terrain, tried=(), logged=0)
        case "action":
            return _select(dispute, SelectedAction.read(change.part("selected"), game.board))
        case "tile":
            held, toggled = dispute.tiles_held(position), _read_tiles([change.need("key", str)])
            kept = [tile for tile in held if tile not in toggled]
            added = [tile for tile in toggled if tile not in held]
            return dispute._replace(tiles=(*kept, *added))
        case "several":
            placed = () if dispute.several else dispute.placed
            return dispute._replace(several=not dispute.several, tried=(), placed=placed)
        case "tap" if change.hex("hex"):
            return _tap(_without_last_question(dispute), change.hex("hex"), game, position)
    raise BadRequest


def _without_last_question(dispute: Dispute) -> Dispute:
    return dispute._replace(tried=(), logged=0, placed=dispute.placed if dispute.several else ())


def _select(dispute: Dispute, selected: SelectedAction) -> Dispute:
    if selected.needs_no_hex:  # Its button works as a switch.
        return dispute._replace(opening=() if dispute.opening else (Placement(0, selected.tile),))
    return _without_last_question(dispute)._replace(selected=selected)


def _tap(dispute: Dispute, tapped: hexes.Hexes, game: Record, position: Position) -> Dispute:
    selected = dispute.selected
    if selected.needs_source:
        return dispute._replace(selected=selected._replace(source=tapped))
    dispute = dispute._replace(selected=selected._replace(source=0))
    if not _has_been_played(selected, tapped, position):
        return dispute._replace(tried=(selected.action(tapped, game.board),))

    owner, piece = position.owner(tapped), position.piece_at(tapped)
    target = hexes.surrounded_by(position.hexes_of(piece, owner or 0)) if piece.wide else tapped
    if game.turns:
        return dispute._replace(logged=target)
    if piece is not HOUSE and not selected.tile:
        selected = _action_that_places(piece)
    if owner is not None and owner != dispute.player:
        dispute = Dispute(owner, dispute.terrain, selected=dispute.selected, several=dispute.several)
    others = tuple(action for action in dispute.placed if action.target != target)
    if others != dispute.placed:  # A second tap on a piece takes it out of the question.
        return dispute._replace(placed=others)
    return dispute._replace(placed=(*others, selected.action(target, game.board)))


def _has_been_played(selected: SelectedAction, target: hexes.Hexes, position: Position) -> bool:
    """Whether the table already shows the action: a piece stands on its target, and none on its source."""
    if selected.effect.form is Form.OFF or selected.effect.removes_rival:
        return False  # Such an action is aimed at a piece that was there before.
    return not target & position.empty and not selected.source & ~position.empty


def _action_that_places(piece: Piece) -> SelectedAction:
    for tile in TILES.values():
        for effect in tile.effects.values():
            if isinstance(effect, Arrival) and effect.form is Form.HEX and effect.carries(piece):
                return SelectedAction(tile.id, effect)
    return SelectedAction()
