"""Everything there is to say about a whole record: its replay, its score and its findings."""

from collections.abc import Iterator
from typing import NamedTuple

from kbscore._core.board.hexes import union
from kbscore._core.game.causes import (
    CardCount,
    CardsMissing,
    EarnedMissing,
    FewSettlements,
    Finding,
    GameUnfinished,
    LetStand,
    LordsMatter,
    NomadsUnlisted,
    NothingToLetStand,
    ResultMismatch,
    TaskCount,
    TotalsOnly,
    by_severity,
)
from kbscore._core.game.record import CARDS_IN_PLAY, SUPPLY, Record
from kbscore._core.game.state import Position
from kbscore._core.play.deck import count_deck
from kbscore._core.play.replay import Replay
from kbscore._core.sets import TILES
from kbscore._core.setup.assemble import tasks_due
from kbscore._core.setup.start_position import supply_mismatches

from .scoring import BASE_CARDS, Tally, claimed, gold_for, score
from .suggest_layout import with_layout_fix


class Review(NamedTuple):
    game: Record
    replay: Replay
    findings: list[Finding]
    scores: tuple[Tally, ...]
    """Empty if the replay stopped short. Without cards, the castles alone."""

    @property
    def final(self) -> bool:
        return self.game.totals_only or (not self.replay.stopped and self.replay.final)

    def every_card(self, player: int) -> dict[str, int]:
        """What each card of the base game would pay, in play or not."""
        cards = () if self.game.totals_only else BASE_CARDS
        return {card: gold_for(self.replay.position, player, card) for card in cards}

    @property
    def league_notes(self) -> list[Finding]:
        """For a finished file. They would only be in the way of someone who is still entering the game."""
        lacks_cards = self.final and self.game.cards is None
        return [Finding(CardsMissing(), place=("players",))] if lacks_cards else []


def review(game: Record, *, keep_going: bool = False, gold: bool = True) -> Review:
    """Without `gold`, the game is scored only if a finding may rest on that."""
    return review_replay(game, Replay(game, keep_going=keep_going), gold=gold)


def scored(game: Record, replay: Replay) -> Review:
    """Of a game that is known to be legal, without looking for warnings."""
    if game.totals_only:
        return Review(game._replace(cards=(), tasks=()), replay, [], claimed(game))
    return Review(game, replay, [], score(game, replay.position))


def review_replay(game: Record, replay: Replay, *, gold: bool = True) -> Review:
    if game.totals_only:
        return scored(game, replay)._replace(findings=[Finding(TotalsOnly(), place=("result",))])
    findings = [
        *supply_mismatches(game),
        *with_layout_fix(game, replay.findings),
        *set_up_warnings(game, replay),
        *_few_settlements(game),
    ]
    scores: tuple[Tally, ...] = ()
    if not replay.stopped:
        if gold or game.result or "lords" in (game.cards or ()):
            scores = score(game, replay.position)
        findings += [*result_mismatches(game, scores), *replay.cut_short]
        findings += _nothing_to_let_stand(game, findings)
        if not replay.final:
            findings.append(Finding(GameUnfinished(replay.position.last_round)))
        findings += _lords_option(game, replay.position, scores)
    return Review(game, replay, by_severity(findings), scores)


def set_up_warnings(game: Record, replay: Replay) -> Iterator[Finding]:
    if game.cards is not None and len(game.cards) != CARDS_IN_PLAY:
        yield Finding(CardCount(len(game.cards)), place=("cards",))
    board = game.board
    if game.cards is not None and board.sections and len(game.tasks) != (expected := tasks_due(board)):
        yield Finding(TaskCount(len(game.tasks), expected), place=("tasks",))
    if replay.from_empty_board and game.turns and (bare := board.terrain["nomad-space"] & ~union(game.nomads)):
        yield Finding(NomadsUnlisted(bare), place=("nomads",))
    if (
        (red := replay.position.red_cards)
        and game.earned is None
        and any(own for owner, _, own in game.covered() if owner is not None)
    ):
        yield Finding(EarnedMissing([card.id for card in red]), place=("cards",))
    if replay.from_empty_board and not any(TILES[tile].draws for tile in board.locations):
        players = len(game.players)
        # Who drew which card is known only while the turns are in order.
        in_order = next((n for n, turn in enumerate(game.turns) if turn.player != n % players), len(game.turns))
        if finding := count_deck(game.turns[: min(in_order, replay.turn_number)], players):
            yield finding


def result_mismatches(game: Record, scores: tuple[Tally, ...]) -> Iterator[Finding]:
    for player, total in game.result.items():
        if total != scores[player].total:
            yield Finding(
                ResultMismatch(total, scores[player].total, not (game.turns or game.has_position)),
                player,
                ("result", player),
            )


def _nothing_to_let_stand(game: Record, findings: list[Finding]) -> list[Finding]:
    excused = {finding.turn for finding in findings if isinstance(finding.cause, LetStand)}
    return [
        Finding(NothingToLetStand(), turn.player, ("stands", number), number)
        for number, turn in enumerate(game.turns, 1)
        if turn.stands and number not in excused
    ]


def _few_settlements(game: Record) -> Iterator[Finding]:
    """Everyone has had as many turns, so half the houses of another suggests that some were not entered."""
    built = [houses.bit_count() for houses in game.settlements]
    if not game.turns and SUPPLY in built:
        for player, count in enumerate(built):
            if count < SUPPLY // 2 and player not in game.supply:
                yield Finding(FewSettlements(count), player, ("settlements", player))


def _lords_option(game: Record, position: Position, scores: tuple[Tally, ...]) -> Iterator[Finding]:
    if "lords" not in (game.cards or ()):
        return
    other = position.at_other_table("lords_empty_sector")
    totals = [mine.total - mine.gold("lords") + gold_for(other, player, "lords") for player, mine in enumerate(scores)]
    if totals != [mine.total for mine in scores]:
        yield Finding(LordsMatter(game.options, totals), place=("rules", "lords_empty_sector"))
