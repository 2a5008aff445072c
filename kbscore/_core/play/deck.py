"""The deck of terrain cards: whether a log's cards can have come from it, and which cards may come next."""

from collections.abc import Sequence

from kbscore._core.board.board import Board
from kbscore._core.game.actions import Redraw
from kbscore._core.game.causes import DeckCount
from kbscore._core.game.findings import Finding
from kbscore._core.game.record import UNKNOWN_CARD, Record, TurnRecord
from kbscore._core.setup.contents import terrain_cards

COPIES = 5


def full_deck(board: Board) -> tuple[str, ...]:
    return terrain_cards(board) * COPIES


def count_deck(game: Record) -> Finding | None:
    """The first card that the deck cannot have held. The turns must start the game, and be in order."""
    deck = Deck(game)
    for turn in game.turns:
        deck.follow(turn)
        deck.end_turn()
    return deck.first_fault


class Deck:
    """Follows a log. A turn's card is drawn a round before it is shown, and there may be a shuffle in between."""

    def __init__(self, game: Record) -> None:
        self.turns = 0
        """How many have been followed."""
        self.first_fault: Finding | None = None
        self._cards = full_deck(game.board)
        self._unseen = [list(self._cards)]
        """For each shuffle, its cards that the log has not shown."""
        self._hands = (0,) * len(game.players)
        """For each coming turn, the shuffle that its card is from."""
        self._left = len(self._cards) - len(game.players)
        self._discards: tuple[str, ...] = ()
        self._in_play = UNKNOWN_CARD

    def copy(self) -> "Deck":
        other = object.__new__(Deck)
        other.__dict__ = self.__dict__ | {"_unseen": list(map(list, self._unseen))}
        return other

    def follow(self, turn: TurnRecord) -> None:
        self.turns += 1
        self._show(turn.terrain, self._hands[0], turn.player)
        for number, action in enumerate(turn.actions, 1):
            if isinstance(action, Redraw):
                self._show(action.terrain, self._draw(), turn.player, number)

    def end_turn(self) -> None:
        self._discards += (self._in_play,)
        self._hands = (*self._hands[1:], self._draw())

    def next_cards(self) -> Sequence[str]:
        """The cards that the next turn may have. Each entry is equally likely."""
        return self._known(self._hands[0])

    def redraws(self) -> Sequence[str]:
        """The same for a redraw in the turn that has not ended."""
        deck = self.copy()
        return deck._known(deck._draw())

    def _known(self, shuffle: int) -> Sequence[str]:
        return [card for card in self._unseen[shuffle] if card != UNKNOWN_CARD] or self._cards

    def _draw(self) -> int:
        """Draw a card face down, and return the shuffle that it is from."""
        if not self._left and self._discards:
            self._unseen.append(list(self._discards))
            self._left, self._discards = len(self._discards), ()
        self._left -= 1
        return len(self._unseen) - 1

    def _show(self, card: str, shuffle: int, player: int, action: int | None = None) -> None:
        """An unknown card that was shuffled back in can stand for any card."""
        self._in_play = card
        if card == UNKNOWN_CARD:
            return
        unseen = self._unseen[shuffle]
        if card in unseen or UNKNOWN_CARD in unseen:
            unseen.remove(card if card in unseen else UNKNOWN_CARD)
        elif not self.first_fault:
            place = ("action", self.turns, action) if action else ("terrain", self.turns)
            self.first_fault = Finding(DeckCount(card), player, place, self.turns, action)
