"""The rules about using tiles: who may use which, and what a use costs."""

from kbscore._core.board.hexes import Hexes, first
from kbscore._core.effects.arrival import Arrival
from kbscore._core.effects.effect import Effect
from kbscore._core.effects.place import BUILD
from kbscore._core.game.actions import Form, Placement
from kbscore._core.game.causes import Cause, TileAlreadyUsed, TileNotHeld, TileNotReady, TileUnfinished
from kbscore._core.game.state import OpenUse, Position, Turn
from kbscore._core.sets import TILES


def effect_of(action: Placement) -> Effect:
    return TILES[action.tile].effects[action.form] if action.tile else BUILD


def tiles_at_hand(position: Position, turn: Turn) -> list[str]:
    """The sorted names of the tiles that the player has in this turn, whether or not they can be used now."""
    board, held = position.board, position.held[turn.player]
    names = {tile for tile, homes in board.locations.items() if homes & held}
    names.update(turn.nomad_tiles)
    if board.markers:
        names.update(board.markers.keys() & TILES.keys())
    if turn.open_use:
        names.add(turn.open_use.tile)
    return sorted(names)


def why_unavailable(position: Position, turn: Turn, tile: str) -> Cause | None:
    """The rule that stops the player from starting a new use of this tile, if there is one."""
    held = position.held[turn.player] & position.board.locations.get(tile, 0)
    if held and tile not in turn.used:
        return None if held & turn.ready else TileNotReady(tile, held)
    if held:
        has_a_second_use = position.options.duplicate_tiles == "each" and held & turn.unspent
        return None if has_a_second_use else TileAlreadyUsed(tile)
    if tile in turn.nomad_tiles:
        return None
    if tile in turn.used and TILES[tile].origin != "location":
        return TileAlreadyUsed(tile)
    if tile in position.nomad_tiles[turn.player]:
        return TileNotReady(tile, 0)
    return None if tile in position.board.markers else TileNotHeld(tile)


def uses_left(position: Position, turn: Turn, tile: str) -> int:
    """The most new uses of this tile that the rest of the turn can have."""
    turn = turn.copy()
    effects = list(TILES[tile].effects.values())
    uses = 0
    while effects and not why_unavailable(position, turn, tile):
        turn.open_use = None
        use_tile(position, turn, tile, effects[0])
        uses += 1
    return uses


def continues_use(turn: Turn, tile: str | None, effect: Effect) -> bool:
    """Whether an action with this tile and effect is the next part of the open use."""
    use = turn.open_use
    return use is not None and use.tile == tile and use.form is effect.form


def unfinished_use(position: Position, turn: Turn) -> TileUnfinished | None:
    """The rule that is broken by leaving the open use now, if it must go on."""
    if not (use := turn.open_use):
        return None
    effect = TILES[use.tile].effects[use.form]
    if not effect.must_finish or effect.shortage(position, turn):
        return None
    targets = effect.legal_targets(position, turn)
    return TileUnfinished(use.tile, targets) if targets else None


def use_tile(position: Position, turn: Turn, tile: str, effect: Effect) -> None:
    """Count an action against the turn, as a new use of its tile or as the next part of the open use."""
    if turn.open_use and continues_use(turn, tile, effect):
        parts_left = turn.open_use.parts_left - 1
        turn.open_use = turn.open_use._replace(parts_left=parts_left) if parts_left else None
        return
    turn.used += (tile,)
    turn.unspent &= ~first(turn.unspent & position.board.locations.get(tile, 0))
    if tile in turn.nomad_tiles:
        remaining = list(turn.nomad_tiles)
        remaining.remove(tile)
        turn.nomad_tiles = tuple(remaining)
    if not effect.any_time:
        turn.open_use = OpenUse(tile, effect.form, effect.parts - 1) if effect.parts > 1 else None


def with_exact_tile(position: Position, turn: Turn, action: Placement) -> Placement:
    """Replace the short name of a family of tiles, such as `donation`, with the member that it stands for now."""
    members = TILES[action.tile].members if action.tile else ()
    if not members:
        return action
    owned = (*turn.nomad_tiles, *turn.used, *position.nomad_tiles[turn.player])
    held = [tile for tile in members if tile in owned]
    in_use = [tile for tile in members if turn.open_use and tile == turn.open_use.tile]
    fitting = [tile for tile in members if _can_reach(position, tile, action.target)]
    held_and_fitting = [tile for tile in fitting if tile in held]
    best = (held_and_fitting or in_use or held or fitting or members)[0]
    return Placement(action.target, best)


def _can_reach(position: Position, tile: str, target: Hexes) -> bool:
    effect = TILES[tile].effects[Form.HEX]
    return isinstance(effect, Arrival) and bool(effect.reach(position.board, None) & target)
