"""Everything there is to say about a whole record: its replay, its score and its findings."""

from collections.abc import Iterator
from typing import NamedTuple

from .deck import count_deck
from .game import CARDS_IN_PLAY, Game
from .opening import supply_mismatches
from .problems import Problem, by_severity
from .replay import Replay
from .scoring import PlayerScore, gold_for, score
from .state import Position


class Review(NamedTuple):
    game: Game
    replay: Replay
    problems: list[Problem]
    scores: tuple[PlayerScore, ...]
    """Empty if the replay stopped short. Without cards, the castles alone."""

    @property
    def final(self) -> bool:
        return not self.replay.stopped and self.replay.final


def review(game: Game, *, keep_going: bool = False) -> Review:
    return review_replay(game, Replay(game, keep_going=keep_going))


def review_replay(game: Game, replay: Replay) -> Review:
    problems = [*supply_mismatches(game), *replay.problems, *set_up_warnings(game, replay)]
    scores: tuple[PlayerScore, ...] = ()
    if not replay.stopped:
        scores = score(replay.position, game.cards or ())
        problems += result_mismatches(game, scores)
        if not replay.final:
            problems.append(Problem("game-unfinished", {"last_round": replay.position.last_round}))
        problems += _lords_option(game, replay.position, scores)
    return Review(game, replay, by_severity(problems), scores)


def set_up_warnings(game: Game, replay: Replay) -> Iterator[Problem]:
    if game.cards is not None and len(game.cards) != CARDS_IN_PLAY:
        yield Problem("card-count", {"count": len(game.cards)}, place=("cards",))
    if replay.from_empty_board:
        players = len(game.players)
        # Who drew which card is known only while the turns are in order.
        in_order = next((n for n, turn in enumerate(game.turns) if turn.player != n % players), len(game.turns))
        if problem := count_deck(game.turns[: min(in_order, replay.turn_number)], players):
            yield problem


def result_mismatches(game: Game, scores: tuple[PlayerScore, ...]) -> Iterator[Problem]:
    for player, claimed in game.result.items():
        if claimed != scores[player].total:
            facts = {"claimed": claimed, "total": scores[player].total}
            yield Problem("result-mismatch", facts, player, ("result", player))


def _lords_option(game: Game, position: Position, scores: tuple[PlayerScore, ...]) -> Iterator[Problem]:
    if "lords" not in (game.cards or ()):
        return
    other = position.at_other_table("lords_empty_sector")
    totals = [mine.total - mine.gold("lords") + gold_for(other, player, "lords") for player, mine in enumerate(scores)]
    if totals != [mine.total for mine in scores]:
        facts = {"option": "lords_empty_sector", "options": game.options, "totals": totals}
        yield Problem("option-matters", facts, place=("rules", "lords_empty_sector"))
