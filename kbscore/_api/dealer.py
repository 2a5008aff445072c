"""Dealing terrain cards."""

from random import Random

from kbscore._core.game.state import card_is_dead
from kbscore._core.play.deck import possible_cards

from .game import Game


class Dealer:
    """Deals as the one deck of 25 would, to any game: a new one, a loaded one, or each branch of a search."""

    def __init__(self, seed: int | str | None = None) -> None:
        self._chance = Random(seed)

    def deal(self, game: Game, player: str | None = None) -> Game:
        """Start the next turn if the latest is complete, and replace a card whose terrain has no free hex.

        A game that is over, or whose turn must go on with its card, comes back as it is.
        """
        if not (game._replay.shortfalls or game.over):
            game = game.start_turn(self._draw(game, redraw=False), player)
        while _needs_a_redraw(game):
            game = game.play(f"redraw {self._draw(game, redraw=True)}")
        return game

    def _draw(self, game: Game, *, redraw: bool) -> str:
        return self._chance.choice(possible_cards(game._record, redraw=redraw))


def _needs_a_redraw(game: Game) -> bool:
    position, turn = game._replay.position, game._replay.turn
    if turn is None or not position.free & position.board.buildable:
        return False  # On a full board, no card would help.
    return card_is_dead(position, turn)
