"""Dealing terrain cards."""

from random import Random

from kbscore._core.game.state import card_is_dead
from kbscore._core.play.deck import Deck

from .game import Game


class Dealer:
    """Deals as the one deck of 25 would, to any game: a new one, a loaded one, or each branch of a search."""

    def __init__(self, seed: int | str | None = None) -> None:
        self._chance = Random(seed)

    def deal(self, game: Game, player: str | None = None) -> Game:
        """Start the next turn if the latest is complete, and replace a card whose terrain has no free hex.

        A game that is over, or whose turn must go on with its card, comes back as it is.
        """
        if game.may_end and not game.over:
            deck = _deck_of(game)
            if game._turns:
                deck.end_turn()
            game = game.start_turn(self._chance.choice(deck.next_cards()), player)
            game._deck = deck
        while _needs_a_redraw(game):
            game = game.play(f"redraw {self._chance.choice(_deck_of(game).redraws())}")
        return game


def _deck_of(game: Game) -> Deck:
    """The deck before the latest turn ends. Only the turns since the last deal are counted."""
    deck = game._deck.copy() if game._deck else Deck(game._origin.record)
    for turn in game._turns[deck.turns :]:
        deck.follow(turn)
        if deck.turns < len(game._turns):
            deck.end_turn()
    return deck


def _needs_a_redraw(game: Game) -> bool:
    position, turn = game._replay.position, game._replay.turn
    if turn is None or not card_is_dead(position, turn):
        return False
    return bool(position.free & position.board.buildable)  # On a full board, no card would help.
