"""The least and the most gold that a player can have, while it is not known whose some hexes are."""

from collections.abc import Sequence
from dataclasses import replace

from kbscore._core.board.hexes import Hexes, around
from kbscore._core.game.holding import Holding, Range
from kbscore._core.game.record import Record
from kbscore._core.game.state import Position
from kbscore._core.score.scoring import total_of
from kbscore._core.sets import BONUSES, CARDS


def depends_on_rivals(game: Record) -> bool:
    """Whether a player's gold depends on the other players' settlements too."""
    if any(CARDS[card].compares_players for card in game.cards or ()):
        return True
    return any(bonus.compares_players and game.board.terrain[bonus.terrain] for bonus in BONUSES.values())


def total_range(game: Record, position: Position, holdings: Sequence[Holding], player: int) -> Range:
    """Bounds on a player's total. They are exact once every holding is certain, and may be too wide until then.

    With most cards, and with every task and bonus, one more settlement never costs its owner gold and never earns a
    rival any. For those it is enough to score the worst table and the best. Any other card has a `gold_range`.
    """
    certain = [holding.certain for holding in holdings]
    possible = [holding.possible for holding in holdings]
    if certain == possible:
        total = total_of(game, _with_settlements(position, certain), player)
        return Range(total, total)

    worst, best = list(possible), list(certain)
    worst[player], best[player] = certain[player], possible[player]
    cards = game.cards or ()
    regular = game._replace(cards=tuple(card for card in cards if not CARDS[card].gold_range))
    least = total_of(regular, _with_settlements(position, worst), player)
    most = total_of(regular, _with_settlements(position, best), player)
    own_bounds = (CARDS[card].gold_range for card in cards)
    ranges = [gold_range(position, holdings, player) for gold_range in own_bounds if gold_range]
    return Range(least + sum(gold.least for gold in ranges), most + sum(gold.most for gold in ranges))


def _with_settlements(position: Position, settlements: list[Hexes]) -> Position:
    return replace(position, settlements=settlements, touched=[around(own) for own in settlements])
