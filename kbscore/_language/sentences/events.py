"""What happened in a turn besides its actions: tiles taken and lost, and gold earned."""

from collections.abc import Sequence

from kbscore._core.game.events import Event, GoldEarned, TileLost, TileTaken
from kbscore._language.names import hex_list, label_of, name_of
from kbscore._language.translate import _


def describe_events(events: Sequence[Event], players: Sequence[str]) -> list[str]:
    """A sentence for each tile taken or lost, and for any gold earned."""
    said = (_describe(event, players[event.player]) for event in events)
    return [sentence for sentence in said if sentence]


def _describe(event: Event, player: str) -> str | None:
    match event:
        case TileTaken(tile=tile, home=home):
            return _(
                "{player} takes the {tile} tile from {hex}.", player=player, tile=name_of(tile), hex=hex_list(home)
            )
        case TileLost(tile=tile, home=home):
            return _(
                "{player} loses the {tile} tile from {hex}.", player=player, tile=name_of(tile), hex=hex_list(home)
            )
        case GoldEarned(label=label, payment=payment):
            return _("{player} earns {gold} gold: {card}.", player=player, gold=payment.gold, card=label_of(label))
    return None
