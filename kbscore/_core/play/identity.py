"""Deciding whether two records are the same game."""

from collections.abc import Hashable

from kbscore._core.game.record import TOTAL, Record
from kbscore._core.setup.start_position import start_position


def set_up_of(game: Record) -> Hashable:
    """A value that is equal for records with the same board, cards, rules and players."""
    board = game.board
    places = (frozenset(board.locations.items()), frozenset(board.markers.items()))
    gold = (frozenset(game.cards or ()), frozenset(game.tasks), game.scouts)
    return board.letters, places, gold, game.options, game.players


def identity(game: Record) -> Hashable:
    """A value that is equal for records with the same set-up, position and turns, however they were written."""
    start = start_position(game).position
    return (
        set_up_of(game),
        frozenset(game.pieces.items()),
        frozenset(game.nomads.items()),
        game.settlements,
        tuple(start.held),
        tuple(tuple(sorted(pocket)) for pocket in start.nomad_tiles),
        frozenset((earned.player, earned.label, earned.payment.gold) for earned in start.ledger),
        tuple(turn._replace(stands=bool(turn.stands)) for turn in game.turns),
        tuple(game.claims_of(player)[TOTAL] for player in range(len(game.players))) if game.totals_only else None,
        bool(game.stopped_early),
        game.reconstructed,
    )
