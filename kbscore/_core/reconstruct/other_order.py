"""Whether an illegal game would be legal if its players were listed otherwise."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import permutations

from kbscore._core.board.hexes import around, each, union
from kbscore._core.game.record import TILES_PER_LOCATION, Record

from .budget import Budget, Limits
from .illegal_turn import IllegalTurn
from .series_search import Series, Target
from .snapshot import Snapshot, last_table
from .starts import Start

_STATES_FOR_ALL_ORDERS = 20_000
_STATES_FOR_AN_ORDER = 4_000


def in_order(game: Record, order: Sequence[int]) -> Record:
    """A game with no turns, with only these players and in this order. It has no doubts or gold."""
    seats = {player: seat for seat, player in enumerate(order)}
    reordered = game._replace(
        players=tuple(game.players[player] for player in order),
        settlements=(0,) * len(order),
        pieces={},
        doubts={},
        supply={},
        earned=None,
        colours={seat: game.colours[player] for seat, player in enumerate(order) if player in game.colours},
        tiles={seat: game.tiles[player] for seat, player in enumerate(order) if player in game.tiles},
    )
    return reordered.with_table(Snapshot(last_table(game)).with_owners(seats).pieces)


def order_may_matter(illegal: IllegalTurn, game: Record, snapshot: Snapshot) -> bool:
    """It does not if the piece had an empty hex to go to, and no race for a tile can have gone another way."""
    touched = [around(snapshot.covered_by(player)) & game.board.tile_hexes for player in range(len(game.players))]
    homes = each(touched[illegal.verdict.player or 0])
    is_contested = any(sum(bool(home & theirs) for theirs in touched) > TILES_PER_LOCATION for home in homes)
    return is_contested or not illegal.legal_hexes & ~union(snapshot.pieces.values())


def fitting_order(game: Record, first: Snapshot, targets: Sequence[Target]) -> tuple[int, ...] | None:
    """Another order of play with which a short search finds the game legal. Players with no pieces are left out."""
    budget = Budget(Limits.likely(_STATES_FOR_ALL_ORDERS, detours=2))
    for order in _other_orders(game, targets[-1].snapshot):
        seats = {player: seat for seat, player in enumerate(order)}
        series = Series.begin(Start(in_order(game, order), first.with_owners(seats)))
        seated = [target._replace(snapshot=target.snapshot.with_owners(seats)) for target in targets]
        if budget.part(most=_STATES_FOR_AN_ORDER).finds(partial(series.through, seated)):
            return order
        if budget.left <= 0:
            break
    return None


def _other_orders(game: Record, last: Snapshot) -> Iterator[tuple[int, ...]]:
    """Those that differ least from the game's come first."""
    everyone = tuple(range(len(game.players)))
    playing = tuple(player for player in everyone if last.covered_by(player))
    groups = [playing, everyone] if 1 < len(playing) < len(everyone) else [everyone]
    for players in groups:
        orders = sorted(permutations(players), key=lambda order: sum(map(int.__ne__, order, players)))
        yield from (order for order in orders if order != everyone)
