"""Judging one action, and listing the legal ones."""

from collections.abc import Iterator
from typing import NamedTuple

from kbscore._core.board.hexes import BOARD, Hexes, each
from kbscore._core.effects.effect import Effect
from kbscore._core.effects.place import BUILD
from kbscore._core.game import causes
from kbscore._core.game.actions import Action, Form, Placement, Redraw
from kbscore._core.game.causes import Cause
from kbscore._core.game.findings import Finding
from kbscore._core.game.state import Position, Turn, builds_owed, card_is_dead
from kbscore._core.sets import TILES
from kbscore._core.setup.contents import terrain_cards

from .tiles import continues_use, effect_of, tiles_at_hand, unfinished_use, why_unavailable


class LegalMove(NamedTuple):
    """A group of legal actions that differ only in their target."""

    tile: str | None
    source: Hexes
    targets: Hexes
    drawn: str | None = None
    off: bool = False

    def actions(self) -> list[Placement]:
        targets = each(self.targets) if self.targets else [0]
        return [Placement(target, self.tile, self.source, self.drawn, self.off) for target in targets]


def judge(position: Position, turn: Turn, action: Action) -> Finding | None:
    """The first rule that the action breaks, in the order of citing, or None if it is legal."""
    if isinstance(action, Redraw):
        return _judge_redraw(position, turn)
    effect = effect_of(action)
    if cause := _why_forbidden(position, turn, action.tile, effect):
        return Finding(cause)
    if action.source and not action.source & effect.sources(position, turn):
        return effect.why_illegal(position, turn, action)
    if action.target and not action.target & effect.legal_targets(position, turn, action.source, action.drawn):
        return effect.why_illegal(position, turn, action)
    return None


def legal_moves(position: Position, turn: Turn) -> list[LegalMove]:
    """Every legal action but a redraw: the builds first, and then the tiles by name."""
    moves: list[LegalMove] = []
    for tile, effect in usable_effects(position, turn):
        moves += moves_of(position, turn, tile, effect)
    return moves


def usable_effects(position: Position, turn: Turn) -> Iterator[tuple[str | None, Effect]]:
    """Each effect that the player may use now, with its tile. The three builds have no tile."""
    if not _why_forbidden(position, turn, None, BUILD):
        yield None, BUILD
    for tile in tiles_at_hand(position, turn):
        for effect in TILES[tile].effects.values():
            if not _why_forbidden(position, turn, tile, effect):
                yield tile, effect


def moves_of(
    position: Position, turn: Turn, tile: str | None, effect: Effect, sources: Hexes = BOARD
) -> Iterator[LegalMove]:
    """The legal actions of one usable effect. A move must start from one of `sources`."""
    match effect.form:
        case Form.HEX:
            if targets := effect.legal_targets(position, turn):
                yield LegalMove(tile, 0, targets)
        case Form.OFF:
            if targets := effect.legal_targets(position, turn):
                yield LegalMove(tile, 0, targets, off=True)
        case Form.BARE:
            yield LegalMove(tile, 0, 0)
        case Form.CARD_AND_HEX:
            for card in sorted(terrain_cards(position.board)):
                if targets := effect.legal_targets(position, turn, drawn=card):
                    yield LegalMove(tile, 0, targets, card)
        case Form.FROM_TO:
            for source in each(effect.sources(position, turn) & sources):
                if targets := effect.legal_targets(position, turn, source):
                    yield LegalMove(tile, source, targets)


def shortfalls(position: Position, turn: Turn) -> list[Cause]:
    """The rules that would be broken by ending the turn now."""
    found: list[Cause] = []
    if turn.open_use and (unfinished := unfinished_use(position, turn)):
        found.append(unfinished)
    if owed := builds_owed(position, turn):
        found.append(causes.BuildsOwed(owed))
    return found


def _judge_redraw(position: Position, turn: Turn) -> Finding | None:
    if card_is_dead(position, turn):
        return None
    free = position.board.terrain[turn.terrain] & position.free
    return Finding(causes.RedrawNotAllowed(turn.terrain, free, builds_owed(position, turn)))


def _why_forbidden(position: Position, turn: Turn, tile: str | None, effect: Effect) -> Cause | None:
    """The rule that forbids using this effect now, whichever hex it would go to."""
    continues = False
    if turn.open_use:
        continues = continues_use(turn, tile, effect)
        if not (continues or effect.any_time) and (unfinished := unfinished_use(position, turn)):
            return unfinished
    if card_is_dead(position, turn):
        return causes.RedrawRequired(turn.terrain)
    if tile and not continues:
        if unavailable := why_unavailable(position, turn, tile):
            return unavailable
        if turn.builds and not effect.any_time and (owed := builds_owed(position, turn)):
            return causes.TileInterruptsBuilds(owed)
    if shortage := effect.shortage(position, turn):
        return shortage
    if not tile and turn.builds >= turn.builds_due:
        return causes.FourthBuild()
    return None
