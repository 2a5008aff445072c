"""How each tap changes the question. Whatever a tap makes out of date is dropped, so that no old verdict remains."""

from typing import Literal, NamedTuple, TypedDict

from kbscore._core.board import hexes
from kbscore._core.board.pieces import HOUSE, Piece
from kbscore._core.effects.arrival import Arrival
from kbscore._core.game.actions import Form, Placement
from kbscore._core.game.record import Record
from kbscore._core.game.state import Position
from kbscore._core.sets import NOMAD_TILES, TILES
from kbscore._core.setup.contents import terrain_cards
from kbscore._editor.calls.gestures import ChooseAction, ChooseCard, ChoosePlayer, TapHex
from kbscore._editor.calls.selected_action import SelectedAction
from kbscore._editor.request import hex_named, one_of

from .state import Dispute
from .unknowns import with_builder


class ToggleTile(TypedDict):
    kind: Literal["tile"]
    key: str


class ToggleSeveral(TypedDict):
    kind: Literal["several"]


class SayIfMoved(TypedDict):
    kind: Literal["moved"]
    moved: bool


Gesture = TapHex | ChoosePlayer | ChooseCard | ChooseAction | ToggleTile | ToggleSeveral | SayIfMoved


class Table(NamedTuple):
    """What the dispute is about."""

    game: Record
    position: Position
    illegal_target: hexes.Hexes = 0
    """The target of the illegal action at which a log stops. Its piece is not part of the position."""


def after_gesture(dispute: Dispute, gesture: Gesture, table: Table) -> Dispute:
    game = table.game
    match gesture["kind"]:
        case "player":
            player = one_of(gesture["player"], range(len(game.players)))
            return Dispute(player, several=dispute.several, is_about_player=True)
        case "card":
            terrain = one_of(gesture["terrain"], terrain_cards(game.board))
            return dispute._replace(terrain=None if terrain == dispute.terrain else terrain, tried=(), logged=0)
        case "action":
            return _select(dispute, SelectedAction.read(gesture["selected"], game.board), table)
        case "tile":
            tile = gesture["key"] if gesture["key"] in NOMAD_TILES else hex_named(gesture["key"])
            held = dispute.tiles_held(table.position)
            return dispute._replace(
                tiles=tuple(other for other in held if other != tile) if tile in held else (*held, tile)
            )
        case "several":
            if dispute.actions:  # The card and the action belonged to the last question.
                return Dispute(dispute.player, tiles=dispute.tiles, several=not dispute.several)
            return dispute._replace(several=not dispute.several)
        case "moved":
            is_asked = dispute.selected.is_move and not game.turns
            return _switch_direction(dispute, gesture["moved"], table) if is_asked else dispute
        case "tap":
            tapped = hex_named(gesture["hex"])
            return _tap(_before_tap(dispute, tapped, table), tapped, table)


def _before_tap(dispute: Dispute, tapped: hexes.Hexes, table: Table) -> Dispute:
    """The tile that brought one piece says nothing about the next piece that is tapped."""
    is_another_piece = tapped & ~table.position.empty & ~dispute.piece_in_question
    if dispute.placed and not dispute.several and is_another_piece:
        dispute = dispute._replace(selected=SelectedAction(), opening=(), moved=False)
    return _without_last_question(dispute)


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
    asked = _with_placed(_for_the_owner(dispute, tapped, table), selected.action(target, position.board))
    return asked if piece.owned else with_builder(asked, table.game)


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
    """The question is about the owner of the piece that was tapped, whoever was selected. A card was not theirs."""
    owner = table.position.owner(tapped)
    if owner is None or owner == dispute.player:
        return dispute
    return Dispute(owner, selected=dispute.selected, several=dispute.several, moved=dispute.moved)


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
