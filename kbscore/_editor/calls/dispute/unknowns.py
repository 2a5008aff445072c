"""What taps cannot say about a piece: who built it, which way it went, and which card or tile placed it.

Any answer that makes the turn legal is taken, because nobody may be accused on a guess.
"""

from collections.abc import Iterator
from itertools import combinations, islice, permutations

from kbscore._core.board.pieces import HOUSE
from kbscore._core.dispute.routes import routes
from kbscore._core.dispute.ruling import rule_on
from kbscore._core.effects.arrival import Arrival
from kbscore._core.game.actions import Form, Placement
from kbscore._core.game.causes import TileNotHeld
from kbscore._core.game.record import BUILDS, Record
from kbscore._core.game.state import Position
from kbscore._core.game.unanswerable import Unanswerable
from kbscore._core.sets import TILES
from kbscore._core.setup.contents import terrain_cards

from .state import Dispute

_MOST_READINGS = 200
_LEGAL = 3


def with_builder(dispute: Dispute, game: Record) -> Dispute:
    """The question for the player who most likely placed its only piece."""
    if dispute.is_about_player or len(dispute.placed) != 1:
        return dispute
    others = [
        Dispute(player, placed=dispute.placed, selected=dispute.selected, several=dispute.several)
        for player in range(len(game.players))
        if player != dispute.player
    ]
    return max([dispute, *others], key=lambda asked: _merit(asked, game))


def with_routes(dispute: Dispute, game: Record) -> Dispute:
    """The question with each move of several steps spelled out."""
    for move in dispute.actions:
        candidates = [
            dispute._replace(placed=_spliced(dispute.placed, move, route), tried=_spliced(dispute.tried, move, route))
            for route in routes(move)
        ]
        dispute = max(candidates, key=lambda asked: _merit(asked, game)) if len(candidates) > 1 else candidates[0]
    return dispute


def with_card_and_tiles(dispute: Dispute, game: Record, position: Position) -> Dispute:
    """The question with a card and with tiles that make its houses legal, if there are any. Fewer tiles come first."""
    if dispute.tried or not dispute.placed:
        return dispute
    readings = islice(_readings(dispute, position), _MOST_READINGS)
    return next((reading for reading in readings if _merit(reading, game) == _LEGAL), dispute)


def _readings(dispute: Dispute, position: Position) -> Iterator[Dispute]:
    board = position.board
    builds = [action for action in dispute.placed if not action.tile]
    held = [tile if isinstance(tile, str) else board.tile_at(tile) for tile in dispute.tiles_held(position)]
    tiles = [tile for tile in held if tile and _builds_a_house(tile)]
    for count in range(max(0, len(builds) - BUILDS), min(len(builds), len(tiles)) + 1):
        for by_tile in combinations(builds, count):
            terrains = {board.terrain_at(action.target) for action in builds if action not in by_tile}
            if len(terrains) > 1:
                continue
            for names in dict.fromkeys(permutations(tiles, count)):
                tile_of = dict(zip(by_tile, names, strict=True))
                placed = (Placement(old.target, tile_of[old]) if old in tile_of else old for old in dispute.placed)
                yield dispute._replace(placed=tuple(placed))


def _builds_a_house(tile: str) -> bool:
    effect = TILES[tile].effects.get(Form.HEX)
    return isinstance(effect, Arrival) and effect.carries(HOUSE)


def _spliced(actions: tuple[Placement, ...], move: Placement, route: tuple[Placement, ...]) -> tuple[Placement, ...]:
    return tuple(step for action in actions for step in (route if action == move else [action]))


def _merit(dispute: Dispute, game: Record) -> int:
    """Legal is best. Next comes a player who at least holds the tile, and last a question that has no ruling."""
    card = dispute.terrain
    if not card and not dispute.continues(game):
        card = dispute.likely_card(game) or terrain_cards(game.board)[0]
    try:
        ruling = rule_on(game, dispute.question(card, with_tried=True))
    except Unanswerable:
        return 0
    if ruling.legal:
        return _LEGAL
    return 1 if isinstance(ruling.findings[0].cause, TileNotHeld) else 2
