"""The best that the players could have at a snapshot, whatever the turns before it were.

If not even that leads to the next snapshot, no other reading of the earlier turns need be tried.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import combinations

from kbscore._core.board.hexes import around, union
from kbscore._core.game.record import BUILDS, Record
from kbscore._core.game.state import Position
from kbscore._core.play.capacity import Use, capacity, effects_in, obtainable, uses_of_locations
from kbscore._core.play.open_turn import OpenTurn
from kbscore._core.play.tiles import tiles_at_hand, use_tile, uses_left
from kbscore._core.sets import TILES
from kbscore._core.setup.contents import terrain_cards
from kbscore._core.setup.start_position import start_position

from .history import History
from .moment import Moment
from .snapshot import Snapshot

MomentTest = Callable[[Moment], bool]

_LATER_TURN = 2
"""A turn's number matters only if it is 1."""


def has_a_best_case(position: Position) -> bool:
    """Nomad tiles, and effects without bounds, can leave a player with more than any table shows."""
    board = position.board
    if board.terrain["nomad-space"] or any(position.nomad_tiles):
        return False
    return capacity(board, uses_of_locations(position, board.tile_hexes), None) is not None


def is_possible(game: Record, snapshot: Snapshot) -> bool:
    return not start_position(game.as_position(snapshot.pieces)).findings


def with_best_tiles(game: Record, before: Position, snapshot: Snapshot) -> Position:
    """The snapshot's likeliest reading, with every tile that the players could hold, given the best case before it."""
    position = start_position(game.as_position(snapshot.pieces)).position
    position.one_left, position.two_left = before.one_left, before.two_left
    for player in range(len(game.players)):
        kinds = [owned for owned in snapshot.kinds if owned[0] == player]
        taken = around(union(map(snapshot.certain, kinds))) & before.one_left & ~before.taken_from[player]
        position.held[player] = obtainable(before, player) & around(union(map(snapshot.possible, kinds)))
        position.taken_from[player] = before.taken_from[player] | taken
        position.one_left &= position.two_left | ~taken
        position.two_left &= ~taken
    return position


def needed_moments(position: Position, player: int, helps: MomentTest, may_be: MomentTest) -> Iterator[Moment]:
    """The moments that help and that a history may be at, from just before the player's turn to their last build.

    Each asks for as little as it can, so any moment that helps is one of these, or has more unused tiles.
    """
    before_their_turn = Moment(True, (player - 1) % len(position.settlements))
    is_enough = helps(before_their_turn)
    if is_enough:
        yield before_their_turn
    # A turn that has only used tiles helps no more than one that has not begun, unless it has a use or a game to end.
    is_no_better = not position.last_round and _with_tiles_in_use(position, player).held == position.held
    for builds in range(1 if is_no_better and not is_enough else 0, BUILDS + 1):
        broad = with_every_tile(position, Moment(False, player, builds))
        if helps(broad) and may_be(broad._replace(unused=())):
            uses_card = any(effect.uses_card for effect in effects_in(map(Use.of, broad.unused)))
            for card in terrain_cards(position.board) if builds < BUILDS or uses_card else [None]:
                yield from _with_fewest_tiles(broad._replace(card=card), helps)


def _with_fewest_tiles(moment: Moment, helps: MomentTest) -> Iterator[Moment]:
    if not helps(moment):
        return
    enough: list[Counter[str]] = []
    for size in range(len(moment.unused) + 1):
        for tiles in dict.fromkeys(combinations(moment.unused, size)):
            if any(fewer <= Counter(tiles) for fewer in enough):
                continue
            if tiles == moment.unused or helps(moment._replace(unused=tiles)):
                enough.append(Counter(tiles))
                yield moment._replace(unused=tiles)


def with_every_tile(position: Position, moment: Moment) -> Moment:
    assert moment.player is not None
    start = _opening(position, moment.player, None).nodes[0]
    position, turn = start.position, start.turn
    tiles = [tile for tile in tiles_at_hand(position, turn) for _use in range(uses_left(position, turn, tile))]
    return moment._replace(unused=tuple(tiles))


def supposing(game: Record, position: Position, moment: Moment) -> History:
    """A history that is simply supposed to be at this moment. No turns lead to it."""
    assert moment.player is not None
    if moment.between_turns:
        following = (moment.player + 1) % len(game.players)
        return History(game, position, OpenTurn.begin(position, _LATER_TURN, following))
    opening = _opening(position, moment.player, moment.card)
    position = opening.nodes[0].position
    for turn in (node.turn for node in opening.nodes):
        turn.builds = moment.builds or 0
        for tile in tiles_at_hand(position, turn):
            while uses_left(position, turn, tile) > moment.unused.count(tile):
                use_tile(position, turn, tile, next(iter(TILES[tile].effects.values())))
                turn.open_use = None
    return History(game, position, opening, in_a_turn=True)


def _opening(position: Position, player: int, card: str | None) -> OpenTurn:
    return OpenTurn.begin(_with_tiles_in_use(position, player), _LATER_TURN, player, card)


def _with_tiles_in_use(position: Position, player: int) -> Position:
    """A use with several parts goes on even if its tile is lost on the way, so such a tile counts as held."""
    position = position.copy()
    for tile, homes in position.board.locations.items():
        if any(effect.parts > 1 for effect in TILES[tile].effects.values()):
            position.held[player] |= homes & position.taken_from[player]
    return position
