"""The one deck of terrain cards: whether a log's cards can have come from it, and which may come next."""

from collections.abc import Iterator, Sequence

from kbscore._core.game.causes import DeckCount, Finding
from kbscore._core.game.record import Redraw, TurnRecord
from kbscore._core.sets import BUILDABLE

COPIES = 5
FULL_DECK = BUILDABLE * COPIES
_UNSEEN = ""


_Seen = tuple[int, int | None, str]
"""Where the log shows a card: its turn, its action if it is a redraw, and its terrain."""


def count_deck(turns: Sequence[TurnRecord], players: int) -> Finding | None:
    """The first card drawn that the deck cannot have held. The turns start the game and are in order."""
    for deck, (turn, action, terrain) in _sources(turns, players):
        if terrain not in deck:
            place = ("action", turn, action) if action else ("terrain", turn)
            return Finding(DeckCount(terrain), turns[turn - 1].player, place, turn, action)
    return None


def possible_cards(turns: Sequence[TurnRecord], players: int, *, redraw: bool) -> Sequence[str]:
    """Each card that may be shown next, in a redraw or for a new turn. They are equally likely."""
    asked = (*turns[:-1], turns[-1].with_actions(Redraw(_UNSEEN))) if redraw else (*turns, TurnRecord(0, _UNSEEN))
    # The list is run to its end, since cards that were drawn later have been shown already.
    decks = [deck for deck, seen in _sources(asked, players) if seen[2] == _UNSEEN]
    return decks[0] or FULL_DECK


def _sources(turns: Sequence[TurnRecord], players: int) -> Iterator[tuple[list[str], _Seen]]:
    """Each card that the log shows, with the deck that it came from, less the cards shown from it so far."""
    deck, size = list(FULL_DECK), len(FULL_DECK)
    discards: list[str] = []
    for discarded, seen in _draws(turns, players):
        if discarded:
            discards.append(discarded)
        if not size and discards:
            deck, size, discards = discards, len(discards), []
        size -= 1
        if seen:
            yield deck, seen
            if seen[2] in deck:
                deck.remove(seen[2])


def _draws(turns: Sequence[TurnRecord], players: int) -> Iterator[tuple[str | None, _Seen | None]]:
    """Each draw in order: the card discarded just before it, if any, and the card drawn, if the log ever shows it."""
    hands: Iterator[_Seen] = ((number, None, turn.terrain) for number, turn in enumerate(turns, 1))
    for _ in range(players):
        yield None, next(hands, None)
    for number, (_, played, actions, _) in enumerate(turns, 1):
        if Redraw in map(type, actions):
            for index, action in enumerate(actions, 1):
                if isinstance(action, Redraw):
                    played = action.terrain
                    yield None, (number, index, played)
        yield played, next(hands, None)
