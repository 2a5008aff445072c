"""The score, with the reason for every coin."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kbscore._core.board import hexes
from kbscore._core.score.scoring import CASTLES
from kbscore._core.validation.assessment import Assessment
from kbscore._language.sentences.awards import explain
from kbscore._language.sentences.sheet import winners


@dataclass(frozen=True, kw_only=True)
class Award:
    """Some gold and the reason for it. `card` is "castles" for a castle."""

    card: str
    gold: int
    hexes: tuple[str, ...]
    reason: str


@dataclass(frozen=True, kw_only=True)
class PlayerScore:
    """Gold that is unknown is None, and so are `total` and `rank` while there is any."""

    name: str
    cards: Mapping[str, int | None]
    castles: int
    total: int | None
    rank: int | None
    awards: tuple[Award, ...]
    tasks: Mapping[str, int] = field(default_factory=dict)
    extras: Mapping[str, int | None] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Score:
    """`players` are in turn order. `winners` are those of rank 1, also before the game is `final`."""

    final: bool
    winners: tuple[str, ...]
    players: tuple[PlayerScore, ...]


def score_of(assessed: Assessment) -> Score:
    players = tuple(_player_score(assessed, player) for player in range(len(assessed.scores)))
    return Score(final=assessed.final, winners=tuple(winners(assessed)), players=players)


def _player_score(assessed: Assessment, player: int) -> PlayerScore:
    game, tally = assessed.game, assessed.scores[player]
    awards = tuple(
        Award(
            card=label,
            gold=paid.gold,
            hexes=tuple(hexes.names(paid.hexes)),
            reason=explain(label, paid, game.players),
        )
        for label, payments in tally.payments.items()
        for paid in payments
    )
    return PlayerScore(
        name=game.players[player],
        cards={card: assessed.gold(player, card) for card in game.cards or ()},
        castles=tally.gold(CASTLES),
        total=assessed.totals[player],
        rank=assessed.ranks[player],
        awards=awards,
        tasks={task: tally.gold(task) for task in game.tasks},
        extras={label: assessed.gold(player, label) for label in assessed.extras(player)},
    )
