"""Judging one action, listing the legal ones, and carrying one out."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from .actions import TILES, Reach, kind_of, reach, terrain_asked
from .game import BUILDS, Action, Placement, Redraw
from .hexes import Hexes, around, each, first, neighbours, union
from .problems import Problem
from .state import Position, Turn, assemble, builds_owed, card_is_dead


class Move(NamedTuple):
    """All the legal targets of the three builds, of a building tile, or of a moving tile from one hex."""

    tile: str | None
    source: Hexes
    targets: Hexes


def judge(position: Position, turn: Turn, action: Action) -> Problem | None:
    """The first rule that the action breaks, in the order of citing."""
    if isinstance(action, Redraw):
        return _judge_redraw(position, turn)
    target, tile, source = action
    if rule := _forbidden(position, turn, tile):
        held = position.held[turn.player] & position.board.locations.get(tile or "", 0)
        facts = {"tile": tile, "terrain": turn.terrain, "held": held, "owed": builds_owed(position, turn)}
        return Problem(rule, facts)
    if source and not source & position.settlements[turn.player]:
        return Problem("not-own-settlement", {"tile": tile, "source": source, "owner": _owner(position, source)})
    within = reach(position, turn, tile, source)
    if target & within.legal:
        return None
    facts = {
        "tile": tile,
        "source": source,
        "target": target,
        "terrain": terrain_asked(tile, turn),
        "found": position.board.terrain_at(target),
        "owner": _owner(position, target),
    }
    return Problem(_missed(within, action), facts, legal=within.legal)


def legal_moves(position: Position, turn: Turn) -> Iterator[Move]:
    """Builds first, then tiles by name, then sources in reading order."""
    for tile in (None, *TILES):
        if not _forbidden(position, turn, tile):
            for source in each(position.settlements[turn.player]) if kind_of(tile).moves else (0,):
                if targets := reach(position, turn, tile, source).legal:
                    yield Move(tile, source, targets)


def can_stand(position: Position, turn: Turn, action: Placement) -> bool:
    """Whether there is a piece for this action and room for it, whatever else is wrong."""
    target, tile, source = action
    has_piece = source & position.settlements[turn.player] if source else position.supply(turn.player)
    return bool(has_piece and target & reach(position, turn, tile, source).ground)


def spend(position: Position, turn: Turn, action: Action) -> Turn:
    """Count the action against the turn: a new card, one of the three builds, or a use of a tile."""
    player, terrain, builds, ready, unspent, used = turn
    if isinstance(action, Redraw):
        terrain = action.terrain
    elif action.tile:
        unspent ^= first(unspent & position.board.locations.get(action.tile, 0))
        used += (action.tile,)
    else:
        builds += 1
    return assemble(Turn, (player, terrain, builds, ready, unspent, used))


def place(position: Position, turn: Turn, action: Placement) -> tuple[Position, Turn]:
    """Put the piece down, then take the tiles that it earns and drop those that it abandons."""
    target, _, source = action
    board, options, settlements, occupied, held, drawn_on, one_left, two_left = position
    player = turn.player
    own, occupied = settlements[player] | target, occupied | target
    if source and source != target:
        own, occupied = own ^ source, occupied ^ source
        if lost := held[player] & ~around(own):
            held, turn = _with(held, player, held[player] ^ lost), _after_losing(position, turn, lost)
    if (beside := neighbours(target) & one_left) and (taken := beside & ~drawn_on[player]):
        held, drawn_on = _with(held, player, held[player] | taken), _with(drawn_on, player, drawn_on[player] | taken)
        one_left, two_left = one_left & ~taken | two_left, two_left & ~taken
    fields = (board, options, _with(settlements, player, own), occupied, held, drawn_on, one_left, two_left)
    return assemble(Position, fields), turn


def _after_losing(position: Position, turn: Turn, lost: Hexes) -> Turn:
    """A spent tile goes first, so the uses left fall only to the number of ready tiles kept."""
    ready = turn.ready & ~lost
    unspent = union(
        tile
        for homes in position.board.locations.values()
        for tile in islice(each(ready & homes), (turn.unspent & homes).bit_count())
    )
    return turn._replace(ready=ready, unspent=unspent)


def _judge_redraw(position: Position, turn: Turn) -> Problem | None:
    if card_is_dead(position, turn):
        return None
    free = position.board.terrain[turn.terrain] & ~position.occupied
    return Problem("redraw-not-allowed", {"terrain": turn.terrain, "free": free, "owed": builds_owed(position, turn)})


def _forbidden(position: Position, turn: Turn, tile: str | None) -> str | None:
    """The rule that rules this kind of action out now, wherever it would go."""
    if card_is_dead(position, turn):
        return "redraw-required"
    if tile and (rule := _tile_forbidden(position, turn, tile)):
        return rule
    if not position.supply(turn.player) and not kind_of(tile).moves:
        return "supply-empty"
    if not tile and turn.builds >= BUILDS:
        return "build-count"
    return None


def _tile_forbidden(position: Position, turn: Turn, tile: str) -> str | None:
    held = position.held[turn.player] & position.board.locations.get(tile, 0)
    if not held:
        return "tile-not-held"
    if tile not in turn.used:
        if not held & turn.ready:
            return "tile-not-ready"
    elif position.options.duplicate_tiles == "once" or not held & turn.unspent:
        return "tile-already-used"
    if turn.builds and builds_owed(position, turn):
        return "tile-interrupts-builds"
    return None


def _missed(within: Reach, action: Placement) -> str:
    if not action.target & within.free:
        return "hex-occupied"
    if not action.target & within.ground:
        return "hex-unbuildable"
    if not action.target & within.suitable:
        return kind_of(action.tile).condition
    return "must-be-adjacent"


def _owner(position: Position, single: Hexes) -> int | None:
    return next((player for player, own in enumerate(position.settlements) if own & single), None)


def _with(sets: tuple[Hexes, ...], player: int, hexes: Hexes) -> tuple[Hexes, ...]:
    changed = [*sets]
    changed[player] = hexes
    return tuple(changed)
