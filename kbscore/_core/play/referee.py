"""Judging one action, and listing the legal ones."""

from typing import NamedTuple

from kbscore._core.board.hexes import Hexes, each, neighbours, surrounded_by
from kbscore._core.game import causes as cause
from kbscore._core.game.causes import Cause, Finding, Occupant
from kbscore._core.game.elements import BUILD, DRAWN, HOUSE, Piece, Way
from kbscore._core.game.record import BUILDS, Action, Placement, Redraw
from kbscore._core.game.state import Position, Turn, builds_owed, card_is_dead
from kbscore._core.sets import BUILDABLE, TILES
from kbscore._core.setup.assemble import is_base_game

from .legal_hexes import Sieves, must_go_on, reach, sources, terrain_for, victims, way_of

_new = tuple.__new__
"""Makes a named tuple in half the time, where a bot lists hundreds."""
_WAYS = {id: tile.ways for id, tile in TILES.items()}
_WAIVING_LOCATIONS = any(way.verb == "waive" for id in _WAYS for way in _WAYS[id] if TILES[id].origin != "nomad")


class Move(NamedTuple):
    """All the legal targets of one way of acting, from one hex or with one drawn card."""

    tile: str | None
    source: Hexes
    targets: Hexes
    drawn: str | None = None
    off: bool = False
    """The targets are pieces to take back."""

    def actions(self) -> list[Placement]:
        if self.off:
            return [Placement(0, self.tile, piece) for piece in each(self.targets)]
        return [Placement(target, self.tile, self.source, self.drawn) for target in [*each(self.targets)] or [0]]


def judge(position: Position, turn: Turn, action: Action) -> Finding | None:
    """The first rule that the action breaks, in the order of citing."""
    if isinstance(action, Redraw):
        return _judge_redraw(position, turn)
    way = way_of(action) if action.tile else BUILD
    if broken := _forbidden(position, turn, action.tile, way):
        return Finding(broken)
    if action.source and not action.source & sources(position, turn, way):
        return Finding(_wrong_source(position, turn, action, way))
    if way.verb == "strike":
        return None if action.target & victims(position, turn) else Finding(_no_target(position, turn, action.target))
    if not action.target or action.target & (legal := reach(position, turn, way, action.source, action.drawn)):
        return None
    return Finding(_missed(position, turn, action, way), legal=legal)


def plain_builds(position: Position, turn: Turn) -> Hexes:
    """Hexes that `judge` would pass for a build, in a turn with nothing else going on. A short cut, and no verdict."""
    if turn.open or turn.builds >= BUILDS or not position.supply[turn.player]:
        return 0
    return reach(position, turn, BUILD)


def legal_moves(position: Position, turn: Turn) -> list[Move]:
    """Builds first, then tiles by name. Within a tile: the placing, moves by their source, taking off."""
    moves = []
    if targets := plain_builds(position, turn):
        moves.append(_new(Move, (None, 0, targets, None, False)))
        if turn.builds and not (turn.gifts or _WAIVING_LOCATIONS):
            return moves  # Spares asking each tile, only to hear that it would interrupt the builds.
    elif turn.open and not _forbidden(position, turn, None, BUILD) and (targets := reach(position, turn, BUILD)):
        moves.append(Move(None, 0, targets))
    for tile in tiles_at_hand(position, turn):
        for way in _WAYS[tile]:
            if not _forbidden(position, turn, tile, way):
                moves += _moves(position, turn, tile, way)
    return moves


def tiles_at_hand(position: Position, turn: Turn) -> list[str]:
    """By name: those whose action the player has now, whether or not it can be used."""
    board, held = position.board, position.held[turn.player]
    if not (held or turn.gifts or turn.open or board.markers):
        return []
    names = [tile for tile, homes in board.locations.items() if homes & held]
    if turn.gifts or turn.open or board.markers:
        return sorted({*names, *turn.gifts, *(turn.open[:1] if turn.open else ()), *board.markers.keys() & _WAYS})
    return sorted(names)


def _moves(position: Position, turn: Turn, tile: str, way: Way) -> list[Move]:
    match way.verb:
        case "place" if way.terrain == DRAWN:
            reached = ((card, reach(position, turn, way, 0, card)) for card in sorted(BUILDABLE))
            return [Move(tile, 0, targets, card) for card, targets in reached if targets]
        case "move":
            moves = []
            for start in each(sources(position, turn, way)):
                if targets := reach(position, turn, way, start):
                    moves.append(_new(Move, (tile, start, targets, None, False)))
            return moves
        case "waive":
            return [Move(tile, 0, 0)]
        case "place":
            targets = reach(position, turn, way)
        case "remove":
            targets = sources(position, turn, way)
        case "strike":
            targets = victims(position, turn)
    return [Move(tile, 0, targets, None, way.verb == "remove")] if targets else []


def can_stand(position: Position, turn: Turn, action: Placement) -> bool:
    """Whether there is a piece for this action and room for it, whatever else is wrong."""
    way, target, source = way_of(action), action.target, action.source
    if way.verb == "strike":
        return position.owner(target) not in (None, turn.player) and position.piece_at(target).movable
    if source and (not source & position.settlements[turn.player] or _is_wrong_piece(position.piece_at(source), way)):
        return False
    if not target:
        return True
    sieves: Sieves = []
    reach(position, turn, way, source, action.drawn, sieves)
    room = sieves[0][1] & sieves[1][1]
    if way.piece and not source:
        return bool(
            _in_hand(position, turn, way.piece) and target & (room & surrounded_by(room) if way.piece.wide else room)
        )
    return bool(target & room)


def occupant(position: Position, single: Hexes) -> Occupant:
    return Occupant(single, None if single & position.empty else position.piece_at(single), position.owner(single))


def unfinished(position: Position, turn: Turn) -> Cause | None:
    if turn.open and (targets := must_go_on(position, turn)):
        return cause.TileUnfinished(turn.open.tile, targets)
    return None


def _judge_redraw(position: Position, turn: Turn) -> Finding | None:
    if card_is_dead(position, turn):
        return None
    free = position.board.terrain[turn.terrain] & position.free
    return Finding(cause.RedrawNotAllowed(turn.terrain, free, builds_owed(position, turn)))


def _forbidden(position: Position, turn: Turn, tile: str | None, way: Way) -> Cause | None:
    """What rules this way of acting out now, wherever it would go."""
    use = turn.open
    if use and use.way is not way and way.verb != "waive" and (broken := unfinished(position, turn)):
        return broken
    if card_is_dead(position, turn):
        return cause.RedrawRequired(turn.terrain)
    if tile and not (use and use.way is way):
        if broken := _unavailable(position, turn, tile):
            return broken
        if turn.builds and way.verb != "waive" and (owed := builds_owed(position, turn)):
            return cause.TileInterruptsBuilds(owed)
    if way.piece is HOUSE:
        if not position.supply[turn.player]:
            return cause.SupplyEmpty()
    elif way.verb == "place" and way.piece and not _in_hand(position, turn, way.piece):
        return cause.NoPieceLeft(way.piece)
    return cause.FourthBuild() if not tile and turn.builds >= BUILDS else None


def _in_hand(position: Position, turn: Turn, piece: Piece) -> bool:
    return position.hexes_of(piece, turn.player).bit_count() < piece.stock


def _unavailable(position: Position, turn: Turn, tile: str) -> Cause | None:
    if held := position.held[turn.player] & position.board.locations.get(tile, 0):
        if tile not in turn.used:
            return None if held & turn.ready else cause.TileNotReady(tile, held)
        spent = position.options.duplicate_tiles == "once" or not held & turn.unspent
        return cause.TileAlreadyUsed(tile) if spent else None
    if tile in turn.gifts:
        return None
    if tile in turn.used and TILES[tile].origin != "location":
        return cause.TileAlreadyUsed(tile)
    if tile in position.pockets[turn.player]:
        return cause.TileNotReady(tile, 0)
    return None if position.board.markers.get(tile) else cause.TileNotHeld(tile)


def _is_wrong_piece(piece: Piece, way: Way) -> bool:
    return not piece.movable or way.piece not in (None, piece)


def _wrong_source(position: Position, turn: Turn, action: Placement, way: Way) -> Cause:
    found, tile = occupant(position, action.source), action.tile or ""
    if found.owner != turn.player or not found.piece:
        return cause.NotOwnSettlement(found)
    if way.start and not _is_wrong_piece(found.piece, way):
        return cause.Unmet(way.start.rule, tile, action.source, action.source, at_start=True)
    return cause.WrongPiece(tile, way.piece, found)


def _no_target(position: Position, turn: Turn, target: Hexes) -> Cause:
    found = occupant(position, target)
    return cause.NoTarget(found, bool(turn.open and found.owner in turn.open.struck))


def _missed(position: Position, turn: Turn, action: Placement, way: Way) -> Cause:
    sieves: Sieves = []
    reach(position, turn, way, action.source, action.drawn, sieves)
    target, found, terrain = (
        action.target,
        position.board.terrain_at(action.target),
        terrain_for(way, turn, action.drawn),
    )
    match next((rule for rule, hexes in sieves if not target & hexes), None):
        case None:
            return cause.NotAdjacent(terrain, bool(action.source), on_the_rim=bool(way.conditions))
        case "hex-occupied":
            return cause.Occupied(occupant(position, target))
        case "hex-unbuildable":
            return cause.Unbuildable(target, found, is_base_game(position.board))
        case "hex-blocked":
            return cause.Blocked(target, position.blockers & neighbours(target) & ~action.source)
        case "wrong-terrain":
            return cause.WrongTerrain(action.tile, terrain or "", target, found)
        case condition:
            return cause.Unmet(condition, action.tile or "", action.source, target)
