"""The deck of terrain cards: whether a log's cards can have come from it, and which cards may come next."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kbscore._core.board.board import Board
from kbscore._core.game.actions import Redraw
from kbscore._core.game.causes import DeckCount
from kbscore._core.game.findings import Finding
from kbscore._core.game.record import UNKNOWN_CARD, Record, TurnRecord
from kbscore._core.setup.contents import terrain_cards

COPIES = 5
_NEXT_CARD = ""
"""Stands for the card that `possible_cards` asks about."""


@dataclass(slots=True)
class _Shown:
    """A card that the log shows: a turn's first card, or a redraw."""

    terrain: str
    turn: int
    action: int | None = None


def full_deck(board: Board) -> tuple[str, ...]:
    return terrain_cards(board) * COPIES


def count_deck(game: Record) -> Finding | None:
    """The first card that the deck cannot have held. The turns must start the game, and be in order."""
    for deck, shown in _decks(game):
        terrain, turn, action = shown.terrain, shown.turn, shown.action
        if terrain != UNKNOWN_CARD and terrain not in deck and UNKNOWN_CARD not in deck:
            place = ("action", turn, action) if action else ("terrain", turn)
            return Finding(DeckCount(terrain), game.turns[turn - 1].player, place, turn, action)
    return None


def possible_cards(game: Record, *, redraw: bool) -> Sequence[str]:
    """The cards that may be shown next, in a redraw or for a new turn. Each entry is equally likely."""
    asked = game.with_action(Redraw(_NEXT_CARD)) if redraw else game.with_turn(TurnRecord(0, _NEXT_CARD))
    # All draws are followed to the end, because the log may already show cards that were drawn after this one.
    decks = [deck for deck, shown in _decks(asked) if shown.terrain == _NEXT_CARD]
    known = [card for card in decks[0] if card != UNKNOWN_CARD]
    return known or full_deck(game.board)


def _decks(game: Record) -> Iterator[tuple[list[str], _Shown]]:
    """Each card that the log shows, with the deck that it came from, less the cards already shown from that deck."""
    deck = list(full_deck(game.board))
    cards_left = len(deck)
    discards: list[str] = []
    for discarded, shown in _draws(game.turns, len(game.players)):
        if discarded:
            discards.append(discarded)
        if not cards_left and discards:
            deck, discards = discards, []
            cards_left = len(deck)
        cards_left -= 1
        if shown:
            yield deck, shown
            _take(deck, shown.terrain)


def _take(deck: list[str], card: str) -> None:
    """Take a card out of the deck. An unknown card that was shuffled back in can stand for any card."""
    if card in (UNKNOWN_CARD, _NEXT_CARD):
        return
    if card in deck:
        deck.remove(card)
    elif UNKNOWN_CARD in deck:
        deck.remove(UNKNOWN_CARD)


def _draws(turns: Sequence[TurnRecord], players: int) -> Iterator[tuple[str | None, _Shown | None]]:
    """Each draw in order: the card discarded just before it, if any, and the card drawn, if the log ever shows it."""
    first_cards = (_Shown(turn.terrain, number) for number, turn in enumerate(turns, 1))
    for _ in range(players):
        yield None, next(first_cards, None)
    for number, turn in enumerate(turns, 1):
        played = turn.terrain
        for index, action in enumerate(turn.actions, 1):
            if isinstance(action, Redraw):
                played = action.terrain
                yield None, _Shown(played, number, index)
        yield played, next(first_cards, None)
