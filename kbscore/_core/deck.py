"""Could a log's terrain cards have come from the one deck?"""

from collections.abc import Iterator, Sequence

from .game import Redraw, TurnRecord
from .problems import DeckCount, Issue
from .sets import BUILDABLE

COPIES = 5
FULL_DECK = BUILDABLE * COPIES


_Seen = tuple[int, int | None, str]
"""Where the log shows a card: its turn, its action if it is a redraw, and its terrain."""


def count_deck(turns: Sequence[TurnRecord], players: int) -> Issue | None:
    """The first card drawn that the deck cannot have held. The turns start the game and are in order."""
    deck, size = list(FULL_DECK), len(FULL_DECK)
    discards: list[str] = []
    for discarded, seen in _draws(turns, players):
        if discarded:
            discards.append(discarded)
        if not size and discards:
            deck, size, discards = discards, len(discards), []
        size -= 1
        if seen:
            turn, action, terrain = seen
            if terrain not in deck:
                place = ("action", turn, action) if action else ("terrain", turn)
                return Issue(DeckCount(terrain), turns[turn - 1].player, place, turn, action)
            deck.remove(terrain)
    return None


def _draws(turns: Sequence[TurnRecord], players: int) -> Iterator[tuple[str | None, _Seen | None]]:
    """Each draw in order: the card discarded just before it, if any, and the card drawn, if the log ever shows it."""
    hands: Iterator[_Seen] = ((number, None, turn.terrain) for number, turn in enumerate(turns, 1))
    for _ in range(players):
        yield None, next(hands, None)
    for number, (_, played, actions) in enumerate(turns, 1):
        if Redraw in map(type, actions):
            for index, action in enumerate(actions, 1):
                if isinstance(action, Redraw):
                    played = action.terrain
                    yield None, (number, index, played)
        yield played, next(hands, None)
