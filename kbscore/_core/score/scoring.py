"""Adding up gold. Totals, explanations and pictures all come from the same itemised payments."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from kbscore._core.board.board import Board
from kbscore._core.board.hexes import Hexes, union
from kbscore._core.game.payments import Payment, Written, gold_of
from kbscore._core.game.record import TOTAL, Record
from kbscore._core.game.state import Position
from kbscore._core.play.replay import Replay
from kbscore._core.sets import BONUSES, CARDS, TASKS, TILES, of_sets

CASTLES = "castles"
TRACK = "track"
"""The label of gold that a record gives as a bare number."""
CLAIMED = "claimed"
"""The label of a total in a record that gives nothing but totals."""
FIRST_GAME_CARDS = ("fishermen", "knights", "merchants")
BASE_CARDS = of_sets(CARDS)

COUNTS = (
    {id: card.gold for id, card in CARDS.items() if card.gold}
    | {id: task.gold for id, task in TASKS.items()}
    | {id: bonus.gold for id, bonus in BONUSES.items()}
)
"""The function for each label whose gold kbscore works out from the table."""
_COMPARING = {id for id, row in (CARDS | BONUSES).items() if row.compares_players}
_MOST_KNOWN = 1000


class Tally(NamedTuple):
    payments: Mapping[str, tuple[Payment, ...]]
    """By label: the cards and the tasks in the order given, `CASTLES`, and then the extras."""
    total: int
    rank: int

    def gold(self, label: str) -> int:
        return gold_of(self.payments.get(label, ()))

    @property
    def extras(self) -> list[str]:
        labels = list(self.payments)
        return labels[labels.index(CASTLES) + 1 :]


def payments_for(position: Position, player: int, label: str) -> tuple[Payment, ...]:
    """What a card, a task, `CASTLES` or an extra pays one player.

    Gold in the ledger comes first, because a record may use the name of a card that is not in play as its own label.
    """
    earned = tuple(entry.payment for entry in position.ledger if entry.player == player and entry.label == label)
    if earned or label not in COUNTS:
        return earned
    return tuple(COUNTS[label](position, player))


def gold_for(position: Position, player: int, label: str) -> int:
    return gold_of(payments_for(position, player, label))


def account(game: Record, position: Position, player: int) -> dict[str, tuple[Payment, ...]]:
    """All of one player's payments, by label. Extras that add up to nothing are left out."""
    labels = (*(game.cards or ()), *game.tasks, CASTLES)
    payments = {label: payments_for(position, player, label) for label in labels}
    earned = dict.fromkeys(entry.label for entry in position.ledger if entry.player == player)
    for label in (*earned, *_bonuses_on(position.board)):
        if label not in payments:
            extra = payments_for(position, player, label)
            if gold_of(extra):
                payments[label] = extra
    return payments


def unknown_gold(game: Record, replay: Replay) -> list[str]:
    """The labels whose gold the record does not give. While there are any, nobody's total or rank is known.

    Reconstructed turns cannot show what was paid during play. Only `earned` can, and only from the last of them on.
    It must have every player or none, so that half-entered figures name no winner.
    """
    if game.reconstructed is None:
        return []
    paid_in_play = [*replay.position.red_cards, *sorted(replay.withheld)]
    if game.has_position and game.board.terrain["nomad-space"] & ~union(game.nomads):
        paid_in_play += [tile.id for tile in TILES.values() if tile.gold]  # It may have lain on a space that is bare.
    if game.earned is not None and len(game.turns) >= game.reconstructed:
        lacks_a_player = 0 < len(game.earned) < len(game.players)
        return list(dict.fromkeys(paid_in_play)) if lacks_a_player else []
    earned_later = (label for labels in (game.earned or {}).values() for label, gold in labels.items() if gold)
    return list(dict.fromkeys(paid_in_play or earned_later))


def total_of(game: Record, position: Position, player: int) -> int:
    return position.earned_by(player) + _counted(counted_labels(game, position, player), position, player)


def _counted(labels: Sequence[str], position: Position, player: int) -> int:
    return sum([gold_of(COUNTS[label](position, player)) for label in labels])


class Totals:
    """`total_of` for many positions of one game. What a player's own settlements earn is counted only once."""

    def __init__(self, game: Record) -> None:
        self._game = game
        self._known: dict[tuple[int, Hexes], tuple[int, list[str]]] = {}

    def of(self, position: Position, player: int) -> int:
        key = (player, position.settlements[player])
        if not (known := self._known.get(key)):
            labels = counted_labels(self._game, position, player)
            alone = [label for label in labels if label not in _COMPARING]
            known = (_counted(alone, position, player), [label for label in labels if label in _COMPARING])
            if len(self._known) >= _MOST_KNOWN:
                self._known.clear()
            self._known[key] = known
        gold, comparing = known
        return position.earned_by(player) + gold + (_counted(comparing, position, player) if comparing else 0)


def counted_labels(game: Record, position: Position, player: int) -> list[str]:
    """The labels that make up the rest of the player's total, and whose gold is worked out from the table."""
    earned = {entry.label for entry in position.ledger if entry.player == player}
    labels = dict.fromkeys((*(game.cards or ()), *game.tasks, *_bonuses_on(position.board)))
    return [label for label in labels if label in COUNTS and label not in earned]


def _bonuses_on(board: Board) -> list[str]:
    return [label for label, bonus in BONUSES.items() if board.terrain[bonus.terrain]]


def score(game: Record, position: Position) -> tuple[Tally, ...]:
    """Every player's payments and rank, in turn order. Tied players share a rank."""
    return _ranked([account(game, position, player) for player in range(len(game.players))])


def claimed(game: Record) -> tuple[Tally, ...]:
    """The tallies of a game of which only the totals are known."""
    totals = (game.claims_of(player)[TOTAL] for player in range(len(game.players)))
    return _ranked([{CASTLES: (), CLAIMED: (Payment(total, 0, Written()),)} for total in totals])


def _ranked(accounts: list[dict[str, tuple[Payment, ...]]]) -> tuple[Tally, ...]:
    totals = [sum(map(gold_of, payments.values())) for payments in accounts]
    return tuple(
        Tally(payments, total, 1 + sum(other > total for other in totals))
        for payments, total in zip(accounts, totals, strict=True)
    )
