"""Could a log's terrain cards have come from the one deck?"""

from collections.abc import Sequence
from typing import NamedTuple

from .board import BUILDABLE
from .game import Redraw, TurnRecord
from .problems import Problem

COPIES = 5
FULL_DECK = BUILDABLE * COPIES


class _Seen(NamedTuple):
    """Where the log shows a card: as a turn's terrain, or as a redraw."""

    terrain: str
    turn: int
    action: int | None = None


def count_deck(turns: Sequence[TurnRecord], players: int) -> Problem | None:
    """The first card drawn that the deck cannot have held. The turns start the game and are in order."""

    def card_of(index: int) -> _Seen | None:
        return _Seen(turns[index].terrain, index + 1) if index < len(turns) else None

    # Each step is a card to discard first, if any, and then the card drawn, if the log ever shows it.
    steps: list[tuple[str | None, _Seen | None]] = [(None, card_of(index)) for index in range(players)]
    for index, turn in enumerate(turns):
        played = turn.terrain
        for number, action in enumerate(turn.actions, 1):
            if isinstance(action, Redraw):
                played = action.terrain
                steps.append((None, _Seen(played, index + 1, number)))
        steps.append((played, card_of(index + players)))

    deck, size = list(FULL_DECK), len(FULL_DECK)
    discards: list[str] = []
    for discarded, seen in steps:
        if discarded:
            discards.append(discarded)
        if not size:
            deck, size, discards = discards, len(discards), []
        size = max(0, size - 1)
        if seen and seen.terrain not in deck:
            place = ("action", seen.turn, seen.action) if seen.action else ("terrain", seen.turn)
            player = turns[seen.turn - 1].player
            return Problem("deck-count", {"terrain": seen.terrain}, player, place, seen.turn, seen.action)
        if seen:
            deck.remove(seen.terrain)
    return None
