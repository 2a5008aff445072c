"""Whether an illegal game would be legal if its players were listed otherwise."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import permutations, product

from kbscore._core.board.hexes import around, each, union
from kbscore._core.game.causes import Occupied
from kbscore._core.game.record import TILES_PER_LOCATION, Record

from .budget import Budget, Limits
from .illegal_turn import IllegalTurn
from .series_search import Series, Target
from .snapshot import Pieces, Snapshot, last_table
from .starts import Start

_STATES_FOR_ALL_ORDERS = 30_000
_STATES_FOR_AN_ORDER = 4_000
_STATES_FOR_A_GLANCE_AT_A_TABLE = 150
"""A fitting order is usually found at once, and a wrong one uses up its limit. So each first gets only a glance."""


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


def tables_whatever_the_order(game: Record) -> list[Pieces]:
    """The table after each round, and the last one. Unlike the tables in between, these hold for any order of play."""
    count, last = len(game.players), len(game.turns)
    return [last_table(game.until(turns)) for turns in (*range(count, last, count), last)]


def order_may_matter(illegal: IllegalTurn, game: Record, snapshot: Snapshot) -> bool:
    """It does not if the piece had an empty hex to go to, and no race for a tile or a hex can have gone another way."""
    if any(isinstance(fault.cause, Occupied) for fault in illegal.faults):
        return True
    touched = [around(snapshot.covered_by(player)) & game.board.tile_hexes for player in range(len(game.players))]
    homes = each(touched[illegal.verdict.player or 0])
    is_contested = any(sum(bool(home & theirs) for theirs in touched) > TILES_PER_LOCATION for home in homes)
    return is_contested or not illegal.legal_hexes & ~union(snapshot.pieces.values())


def fitting_order(game: Record, first: Snapshot, targets: Sequence[Target]) -> tuple[int, ...] | None:
    """Another order of play with which a short search finds the game legal. Players with no pieces are left out."""
    budget = Budget(Limits.likely(_STATES_FOR_ALL_ORDERS, detours=2))
    limits = (_STATES_FOR_A_GLANCE_AT_A_TABLE * len(targets), _STATES_FOR_AN_ORDER)
    for most, order in product(limits, _other_orders(game, targets[-1].snapshot)):
        seats = {player: seat for seat, player in enumerate(order)}
        series = Series.begin(Start(in_order(game, order), first.with_owners(seats)))
        seated = [target._replace(snapshot=target.snapshot.with_owners(seats)) for target in targets]
        if budget.part(most=most).finds(partial(series.through, seated)):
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
