"""Everything there is to say about a whole record: its replay, its score and its findings."""

from collections.abc import Iterator
from typing import NamedTuple

from .deck import count_deck
from .game import CARDS_IN_PLAY, Record
from .hexes import union
from .laying import tasks_due
from .opening import supply_mismatches
from .problems import (
    CardCount,
    EarnedMissing,
    GameUnfinished,
    Issue,
    LordsMatter,
    NomadsUnlisted,
    ResultMismatch,
    TaskCount,
    by_severity,
)
from .replay import Replay
from .scoring import Tally, gold_for, score
from .sets import TILES
from .state import Position


class Review(NamedTuple):
    game: Record
    replay: Replay
    problems: list[Issue]
    scores: tuple[Tally, ...]
    """Empty if the replay stopped short. Without cards, the castles alone."""

    @property
    def final(self) -> bool:
        return not self.replay.stopped and self.replay.final


def review(game: Record, *, keep_going: bool = False) -> Review:
    return review_replay(game, Replay(game, keep_going=keep_going))


def review_replay(game: Record, replay: Replay) -> Review:
    problems = [*supply_mismatches(game), *replay.problems, *set_up_warnings(game, replay)]
    scores: tuple[Tally, ...] = ()
    if not replay.stopped:
        scores = score(game, replay.position)
        problems += result_mismatches(game, scores)
        if not replay.final:
            problems.append(Issue(GameUnfinished(replay.position.last_round)))
        problems += _lords_option(game, replay.position, scores)
    return Review(game, replay, by_severity(problems), scores)


def set_up_warnings(game: Record, replay: Replay) -> Iterator[Issue]:
    if game.cards is not None and len(game.cards) != CARDS_IN_PLAY:
        yield Issue(CardCount(len(game.cards)), place=("cards",))
    board = game.board
    if game.cards is not None and board.sections and len(game.tasks) != (expected := tasks_due(board)):
        yield Issue(TaskCount(len(game.tasks), expected), place=("tasks",))
    if replay.from_empty_board and game.turns and (bare := board.terrain["nomad-space"] & ~union(game.nomads)):
        yield Issue(NomadsUnlisted(bare), place=("nomads",))
    if (
        (red := replay.position.red_cards)
        and game.earned is None
        and any(own for owner, _, own in game.covered() if owner is not None)
    ):
        yield Issue(EarnedMissing([card.id for card in red]), place=("cards",))
    if replay.from_empty_board and not any(TILES[tile].draws for tile in board.locations):
        players = len(game.players)
        # Who drew which card is known only while the turns are in order.
        in_order = next((n for n, turn in enumerate(game.turns) if turn.player != n % players), len(game.turns))
        if problem := count_deck(game.turns[: min(in_order, replay.turn_number)], players):
            yield problem


def result_mismatches(game: Record, scores: tuple[Tally, ...]) -> Iterator[Issue]:
    for player, claimed in game.result.items():
        if claimed != scores[player].total:
            yield Issue(ResultMismatch(claimed, scores[player].total), player, ("result", player))


def _lords_option(game: Record, position: Position, scores: tuple[Tally, ...]) -> Iterator[Issue]:
    if "lords" not in (game.cards or ()):
        return
    other = position.at_other_table("lords_empty_sector")
    totals = [mine.total - mine.gold("lords") + gold_for(other, player, "lords") for player, mine in enumerate(scores)]
    if totals != [mine.total for mine in scores]:
        yield Issue(LordsMatter(game.options, totals), place=("rules", "lords_empty_sector"))
