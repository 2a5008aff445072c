"""How each tap changes the question. Whatever a tap makes out of date is dropped, so that no old verdict remains."""

from typing import NamedTuple

from kbscore._core.board import hexes
from kbscore._core.board.pieces import HOUSE, Piece
from kbscore._core.effects.arrival import Arrival
from kbscore._core.game.actions import Form, Placement
from kbscore._core.game.record import Record
from kbscore._core.game.state import Position
from kbscore._core.sets import TILES
from kbscore._editor.calls.selected_action import SelectedAction
from kbscore._editor.request import BadRequest, Fields

from .state import Dispute, read_tiles


class Table(NamedTuple):
    """What the dispute is about."""

    game: Record
    position: Position
    illegal_target: hexes.Hexes = 0
    """The target of the illegal action at which a log stops. Its piece is not part of the position."""


def apply_change(dispute: Dispute, change: Fields, table: Table) -> Dispute:
    game = table.game
    match change.get("kind", str):
        case None:
            return dispute
        case "player":
            terrain = None if game.turns else dispute.terrain
            return Dispute(change.need_player(game), terrain, several=dispute.several)
        case "card":
            terrain = change.terrain(game)
            return dispute._replace(terrain=None if terrain == dispute.terrain else terrain, tried=(), logged=0)
        case "action":
            return _select(dispute, SelectedAction.read(change.part("selected"), game.board), table)
        case "tile":
            held, toggled = dispute.tiles_held(table.position), read_tiles([change.need("key", str)])
            kept = [tile for tile in held if tile not in toggled]
            added = [tile for tile in toggled if tile not in held]
            return dispute._replace(tiles=(*kept, *added))
        case "several":
            placed = () if dispute.several else dispute.placed
            return dispute._replace(several=not dispute.several, tried=(), placed=placed)
        case "moved" if dispute.selected.is_move and not game.turns:
            return _switch_direction(dispute, change.need("moved", bool), table)
        case "tap" if change.hex("hex"):
            return _tap(_without_last_question(dispute), change.hex("hex"), table)
    raise BadRequest


def _without_last_question(dispute: Dispute) -> Dispute:
    return dispute._replace(tried=(), logged=0, placed=dispute.placed if dispute.several else ())


def _select(dispute: Dispute, selected: SelectedAction, table: Table) -> Dispute:
    """Choose the action. A piece that is in question stays so, and is now taken to have come by that action."""
    if selected.needs_no_hex:  # Its button works as a switch.
        return dispute._replace(opening=() if dispute.opening else (Placement(0, selected.tile),))
    piece = dispute.piece_in_question & ~table.position.empty
    changed = _without_last_question(dispute)._replace(selected=selected, half_move=0, moved=False)
    if not isinstance(selected.effect, Arrival):
        return changed
    changed = changed._replace(moved=selected.is_move and bool(piece or dispute.several))
    return _tap(changed, piece, table) if piece else changed


def _switch_direction(dispute: Dispute, moved: bool, table: Table) -> Dispute:
    """Say whether the move has been made. The hexes that were tapped for it are read again, starting with the piece."""
    if moved == dispute.moved:
        return dispute
    tapped = [dispute.half_move] if dispute.half_move & ~table.position.empty else []
    if not dispute.several and dispute.actions and dispute.actions[-1].source:
        move = dispute.actions[-1]
        tapped = [move.target, move.source] if dispute.placed else [move.source, move.target]
    changed = _without_last_question(dispute)._replace(moved=moved, half_move=0)
    for single in tapped:
        changed = _tap(changed, single, table)
    return changed


def _tap(dispute: Dispute, tapped: hexes.Hexes, table: Table) -> Dispute:
    selected, position = dispute.selected, table.position
    if selected.is_move:
        return _tap_for_a_move(dispute, tapped, table)
    if selected.effect.form is Form.OFF:
        dispute = _for_the_owner(dispute, tapped, table)
    if not isinstance(selected.effect, Arrival) or tapped & position.empty & ~table.illegal_target:
        return dispute._replace(tried=(selected.action(tapped, position.board),))
    if table.game.turns:
        return dispute._replace(logged=tapped)

    piece = position.piece_at(tapped)
    target = hexes.surrounded_by(position.hexes_of(piece, position.owner(tapped) or 0)) if piece.wide else tapped
    if piece is not HOUSE and not selected.tile:
        selected = _action_that_places(piece)
    return _with_placed(_for_the_owner(dispute, tapped, table), selected.action(target, position.board))


def _tap_for_a_move(dispute: Dispute, tapped: hexes.Hexes, table: Table) -> Dispute:
    """A move takes two taps. One that has been made takes the piece and the hex that it left, in either order."""
    first, empty, tile = dispute.half_move, table.position.empty, dispute.selected.tile
    if not first:
        if tapped & empty and table.game.turns:  # The moves of a log are judged by tapping their pieces.
            return dispute
        moved = dispute.moved or bool(tapped & empty)
        return _for_the_owner(dispute, tapped, table)._replace(half_move=tapped, moved=moved)
    if not dispute.moved:
        return dispute._replace(half_move=0, tried=(Placement(tapped, tile, first),))

    source, target = (first | tapped) & empty, (first | tapped) & ~empty
    if not (source and target):
        return _for_the_owner(dispute, tapped, table)._replace(half_move=tapped)
    return _with_placed(_for_the_owner(dispute, target, table), Placement(target, tile, source))._replace(half_move=0)


def _for_the_owner(dispute: Dispute, tapped: hexes.Hexes, table: Table) -> Dispute:
    """The question is about the owner of the piece that was tapped, whoever was selected."""
    owner = table.position.owner(tapped)
    if owner is None or owner == dispute.player:
        return dispute
    terrain = None if table.game.turns else dispute.terrain
    return Dispute(owner, terrain, selected=dispute.selected, several=dispute.several, moved=dispute.moved)


def _with_placed(dispute: Dispute, action: Placement) -> Dispute:
    """Put a piece in question. If it already is, with the same action, take it out."""
    others = tuple(other for other in dispute.placed if other.target != action.target)
    return dispute._replace(placed=others if action in dispute.placed else (*others, action))


def _action_that_places(piece: Piece) -> SelectedAction:
    for tile in TILES.values():
        for effect in tile.effects.values():
            if isinstance(effect, Arrival) and effect.form is Form.HEX and effect.carries(piece):
                return SelectedAction(tile.id, effect)
    return SelectedAction()
