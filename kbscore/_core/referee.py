"""Judging one action, listing the legal ones, and carrying one out."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from .actions import TILES, Reach, kind_of, reach
from .game import BUILDS, Action, Placement, Redraw
from .hexes import Hexes, around, each, first, neighbours, union
from .problems import Problem
from .state import Position, Turn, builds_owed, card_is_dead


class Move(NamedTuple):
    """All the legal targets of the three builds, of a building tile, or of a moving tile from one hex."""

    tile: str | None
    source: Hexes
    targets: Hexes


def judge(position: Position, turn: Turn, action: Action) -> Problem | None:
    """The first rule that the action breaks, in the order of citing."""
    if isinstance(action, Redraw):
        return _judge_redraw(position, turn)
    target, tile, source = action.target, action.tile, action.source
    if rule := _forbidden(position, turn, tile):
        held = position.held[turn.player] & position.board.locations.get(tile or "", 0)
        facts = {"tile": tile, "terrain": turn.terrain, "held": held, "owed": builds_owed(position, turn)}
        return Problem(rule, facts)
    if source and not source & position.settlements[turn.player]:
        return Problem("not-own-settlement", {"tile": tile, "source": source, "owner": position.owner(source)})
    within = reach(position, turn, tile, source)
    if target & within.legal:
        return None
    facts = {
        "tile": tile,
        "source": source,
        "target": target,
        "terrain": kind_of(tile).terrain_in(turn),
        "found": position.board.terrain_at(target),
        "owner": position.owner(target),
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
    target, tile, source = action.target, action.tile, action.source
    has_piece = source & position.settlements[turn.player] if source else position.supply(turn.player)
    return bool(has_piece and target & reach(position, turn, tile, source).ground)


def spend(position: Position, turn: Turn, action: Action) -> None:
    """Count the action against the turn: a new card, one of the three builds, or a use of a tile."""
    if isinstance(action, Redraw):
        turn.terrain = action.terrain
    elif action.tile:
        turn.unspent ^= first(turn.unspent & position.board.locations.get(action.tile, 0))
        turn.used += (action.tile,)
    else:
        turn.builds += 1


def place(position: Position, turn: Turn, action: Placement) -> None:
    """Put the piece down, drop the tiles that it abandons and take those that it earns."""
    player, target, source = turn.player, action.target, action.source
    flipped = target ^ source if source else target  # A piece that goes back to its own hex flips nothing.
    position.settlements[player] ^= flipped
    position.free ^= flipped
    beside = neighbours(target)
    if source:
        position.touched[player] = around(position.settlements[player])
        if lost := position.held[player] & ~position.touched[player]:
            _lose(position, turn, lost)
    else:
        position.touched[player] |= beside
    if beside & position.one_left and (taken := beside & position.one_left & ~position.drawn_on[player]):
        position.held[player] |= taken
        position.drawn_on[player] |= taken
        position.one_left &= ~taken | position.two_left
        position.two_left &= ~taken


def _lose(position: Position, turn: Turn, lost: Hexes) -> None:
    """A spent tile goes first, so the uses left fall only to the number of ready tiles kept."""
    position.held[turn.player] &= ~lost
    turn.ready &= ~lost
    turn.unspent = union(
        tile
        for homes in position.board.locations.values()
        for tile in islice(each(turn.ready & homes), (turn.unspent & homes).bit_count())
    )


def _judge_redraw(position: Position, turn: Turn) -> Problem | None:
    if card_is_dead(position, turn):
        return None
    free = position.board.terrain[turn.terrain] & position.free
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
