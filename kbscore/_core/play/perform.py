"""Carrying out an action that has been judged, with the tiles and gold that follow from it."""

from itertools import islice

from kbscore._core.board.hexes import Hexes, around, each, union
from kbscore._core.effects.effect import Effect
from kbscore._core.game.actions import Action, Redraw
from kbscore._core.game.events import Event, GoldEarned, Moved, Placed, TileLost, TileTaken
from kbscore._core.game.payments import InTurn, Payment
from kbscore._core.game.state import Position, Turn
from kbscore._core.sets import CARDS, TILES

from .tiles import effect_of, use_tile


def perform(position: Position, turn: Turn, action: Action, *, legal: bool = True) -> list[Event]:
    """Change the position and the turn, and return what happened.

    An action that is not `legal` always counts against the turn. It changes the table only if a table could have
    played it: a house cannot go where another one stands.
    """
    if isinstance(action, Redraw):
        turn.terrain = action.terrain
        return []
    effect = effect_of(action)
    possible = legal or effect.is_possible(position, turn, action)
    count_against_turn(position, turn, action.tile, effect)
    if not action.tile:
        turn.built |= action.target
    change = effect.apply(position, turn, action) if possible else None
    if change is None:
        return []
    events: list[Event] = [change]
    if isinstance(change, Placed):
        if change.piece.owned:
            _take_tiles(position, turn, change.hexes, events)
            for card in position.red_cards:
                _pay_red_card(position, turn, card, change, events)
        return events
    _lose_tiles(position, turn, change.player, events)
    if isinstance(change, Moved):
        _take_tiles(position, turn, change.target, events)
    return events


def count_against_turn(position: Position, turn: Turn, tile: str | None, effect: Effect) -> None:
    """Use up a build, or a use of the tile."""
    if turn.waivers and effect.uses_waiver:
        turn.waivers -= 1
    if tile:
        use_tile(position, turn, tile, effect)
    else:
        turn.builds += 1
        turn.open_use = None


def _take_tiles(position: Position, turn: Turn, arrived: Hexes, events: list[Event]) -> None:
    """Take the tiles next to a settlement that has just arrived on these hexes."""
    player = turn.player
    offered = position.touched[player] & position.one_left
    if offered and (taken := offered & ~position.taken_from[player]):
        position.held[player] |= taken
        position.taken_from[player] |= taken
        emptied = taken & ~position.two_left
        position.one_left &= ~emptied
        position.two_left &= ~taken
        events += [TileTaken(player, position.board.tile_at(home) or "", home) for home in each(taken)]
    if position.nomads:
        for home in each(around(arrived) & union(position.nomads)):
            _take_nomad_tile(position, turn, home, events)


def _take_nomad_tile(position: Position, turn: Turn, home: Hexes, events: list[Event]) -> None:
    tile = position.nomads[home]
    position.nomads = {space: other for space, other in position.nomads.items() if space != home}
    events.append(TileTaken(turn.player, tile, home))
    if gold := TILES[tile].gold:
        _earn(position, turn, tile, Payment(gold, home), events)
    else:
        position.nomad_tiles[turn.player] = tuple(sorted((*position.nomad_tiles[turn.player], tile)))


def _lose_tiles(position: Position, turn: Turn, player: int, events: list[Event]) -> None:
    """Drop the tiles of the locations that the player no longer touches."""
    lost = position.held[player] & ~position.touched[player]
    if not lost:
        return
    position.held[player] &= ~lost
    for home in each(lost):
        events.append(TileLost(player, position.board.tile_at(home) or "", home))
    if player == turn.player:
        turn.ready &= ~lost
        turn.unspent = union(_still_unspent(turn, homes) for homes in position.board.locations.values())


def _still_unspent(turn: Turn, homes: Hexes) -> Hexes:
    """The unspent tiles of one kind after a loss. If one of a pair is lost, the spent one goes first."""
    uses_left = (turn.unspent & homes).bit_count()
    return union(islice(each(turn.ready & homes), uses_left))


def _pay_red_card(position: Position, turn: Turn, card: str, placed: Placed, events: list[Event]) -> None:
    pay = CARDS[card].on_placing
    assert pay is not None
    for payment in pay(position, turn, placed):
        _earn(position, turn, card, payment, events)


def _earn(position: Position, turn: Turn, label: str, payment: Payment, events: list[Event]) -> None:
    earned = GoldEarned(turn.player, label, payment._replace(reason=InTurn(turn.number)))
    events.append(earned)
    position.ledger += (earned,)
