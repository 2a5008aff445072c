"""The score, with the reason for every coin."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kbscore._core.board import hexes
from kbscore._core.game.record import Record
from kbscore._core.review.review import Review
from kbscore._core.score.scoring import CASTLES, Tally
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
    name: str
    cards: Mapping[str, int]
    castles: int
    total: int
    rank: int
    awards: tuple[Award, ...]
    tasks: Mapping[str, int] = field(default_factory=dict)
    extras: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Score:
    """`players` are in turn order. `winners` are those of rank 1, also before the game is `final`."""

    final: bool
    winners: tuple[str, ...]
    players: tuple[PlayerScore, ...]


def score_of(reviewed: Review) -> Score:
    game = reviewed.game
    players = tuple(_player_score(game, name, tally) for name, tally in zip(game.players, reviewed.scores, strict=True))
    return Score(final=reviewed.final, winners=tuple(winners(reviewed)), players=players)


def _player_score(game: Record, name: str, tally: Tally) -> PlayerScore:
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
    cards, tasks, extras = (
        {label: tally.gold(label) for label in part} for part in (game.cards or (), game.tasks, tally.extras)
    )
    return PlayerScore(
        name=name,
        cards=cards,
        castles=tally.gold(CASTLES),
        total=tally.total,
        rank=tally.rank,
        awards=awards,
        tasks=tasks,
        extras=extras,
    )
