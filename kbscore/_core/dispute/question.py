"""A question for the referee, and whose turn it is about."""

from typing import NamedTuple

from kbscore._core.game.actions import Action
from kbscore._core.game.record import UNKNOWN_CARD, ListedTile, Record
from kbscore._core.game.unanswerable import Unanswerable


class Question(NamedTuple):
    actions: tuple[Action, ...] = ()
    player: int | None = None
    terrain: str | None = None
    tiles: tuple[ListedTile, ...] | None = None
    """These replace the tiles that the record lists for the player."""
    placed: int = 0
    """How many of the actions, from the first, already stand on the board."""
    in_time: bool = False
    """The turn came before the end of the game. That is assumed of a placed turn, since later ones may stand too."""
    any_order: bool = False
    """The order of the placed actions is unknown. If none is placed, the order of all of them is unknown."""


def whose_turn(game: Record, question: Question) -> tuple[int, str, bool]:
    """The player, the card, and whether the record's last turn goes on. Raises `Unanswerable`."""
    player, terrain = question.player, question.terrain
    last = game.turns[-1] if game.turns else None
    if last and question.placed:
        raise Unanswerable("placed-in-log")
    if last and (player == last.player or (player is None and terrain is None)):
        if last.known_card is None:
            return last.player, terrain or UNKNOWN_CARD, True
        if terrain not in (None, last.terrain, last.newest_card):
            raise Unanswerable("other-card", player=last.player, terrain=last.newest_card)
        return last.player, last.newest_card, True
    if player is None:
        if not last and game.has_position:
            raise Unanswerable("no-player" if terrain else "no-player-or-card")
        player = (last.player + 1) % len(game.players) if last else 0
    if terrain is None:
        raise Unanswerable("no-card", player=player)
    return player, terrain, False
