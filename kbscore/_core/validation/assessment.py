"""Everything there is to say about a whole record: its replay, its score and its findings."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kbscore._core.board.hexes import Hexes, union
from kbscore._core.doubts.decisive import decisive_doubts
from kbscore._core.doubts.findings import doubt_findings
from kbscore._core.game.causes import (
    CardCount,
    CardsMissing,
    EarnedMissing,
    FewSettlements,
    GameUnfinished,
    GoldUnknown,
    LetStand,
    LordsMatter,
    NomadsUnlisted,
    NothingToLetStand,
    OpenDoubts,
    ResultMismatch,
    RulesUnverified,
    TaskCount,
    TotalsOnly,
    UnequalTurns,
)
from kbscore._core.game.findings import Finding, by_severity
from kbscore._core.game.record import CARDS_IN_PLAY, SUPPLY, TOTAL, Record
from kbscore._core.game.state import Position
from kbscore._core.play.deck import count_deck
from kbscore._core.play.replay import Replay
from kbscore._core.score.scoring import BASE_CARDS, Tally, claimed, gold_for, score, unknown_gold
from kbscore._core.sets import CARDS_PAID_IN_PLAY, RED_CARDS, SETS, TILES
from kbscore._core.setup.contents import houses_used, sets_in, tasks_due
from kbscore._core.setup.start_position import supply_mismatches

from .suggest_layout import with_layout_fix


class Assessment(NamedTuple):
    game: Record
    replay: Replay
    findings: list[Finding]
    scores: tuple[Tally, ...]
    """It is empty if the replay stopped. If the record has no cards, only the castles are counted.

    These lack any `unknown_gold`, so whatever is shown comes from `totals`, `ranks` and `gold`."""

    @property
    def final(self) -> bool:
        return not self.replay.stopped and is_over(self.game, self.replay)

    @property
    def unknown_gold(self) -> list[str]:
        """The labels whose gold has to be entered before there are totals, ranks or a winner."""
        return unknown_gold(self.game, self.replay)

    @property
    def totals(self) -> list[int | None]:
        return [None if self.unknown_gold else tally.total for tally in self.scores]

    @property
    def ranks(self) -> list[int | None]:
        return [None if self.unknown_gold else tally.rank for tally in self.scores]

    def gold(self, player: int, label: str) -> int | None:
        return None if label in self.unknown_gold else self.scores[player].gold(label)

    def extras(self, player: int) -> list[str]:
        """The labels of the player's extras, known or not."""
        tally = self.scores[player]
        return [*tally.extras, *(label for label in self.unknown_gold if label not in tally.payments)]

    def labels(self, player: int) -> list[str]:
        """The labels of everything that makes up the player's total."""
        return list(dict.fromkeys((*self.scores[player].payments, *self.unknown_gold)))

    def every_card(self, player: int) -> dict[str, int]:
        """What each card of the base game would pay, in play or not."""
        cards = () if self.game.totals_only else BASE_CARDS
        return {card: gold_for(self.replay.position, player, card) for card in cards}

    @property
    def doubts(self) -> list[Finding]:
        """The findings about open doubts and unknown gold. They go wherever the gold is shown."""
        return [finding for finding in self.findings if isinstance(finding.cause, OpenDoubts | GoldUnknown)]

    @property
    def decisive(self) -> Hexes | None:
        """The doubts that could change a rank. None if there are no doubts, or no ranks."""
        causes = (finding.cause for finding in self.findings)
        return next((cause.decisive for cause in causes if isinstance(cause, OpenDoubts)), None)

    @property
    def decisive_for_winner(self) -> Hexes | None:
        """Those of `decisive` that could change who wins."""
        if not self.decisive:
            return self.decisive
        return decisive_doubts(self.game, self.replay, winners_only=True)

    @property
    def league_notes(self) -> list[Finding]:
        """Notes on why a league could not count this game. A game that is still being entered gets none."""
        lacks_cards = self.final and self.game.cards is None
        return [Finding(CardsMissing(), place=("players",))] if lacks_cards else []


def is_over(game: Record, replay: Replay) -> bool:
    return replay.final or game.totals_only or bool(game.stopped_early)


def assess(game: Record, *, keep_going: bool = False, gold: bool = True) -> Assessment:
    """Without `gold`, the game is scored only if a finding depends on the score."""
    return assess_replay(game, Replay(game, keep_going=keep_going), gold=gold)


def scored(game: Record, replay: Replay) -> Assessment:
    """Score a game that is known to be legal, without looking for warnings."""
    if game.totals_only:
        return Assessment(game._replace(cards=(), tasks=()), replay, [], claimed(game))
    return Assessment(game, replay, [], score(game, replay.position))


def assess_replay(game: Record, replay: Replay, *, gold: bool = True) -> Assessment:
    if game.totals_only:
        return scored(game, replay)._replace(findings=[Finding(TotalsOnly(), place=("result",))])
    findings = [
        *supply_mismatches(game),
        *with_layout_fix(game, replay.findings),
        *set_up_warnings(game, replay),
        *_few_settlements(game),
        *doubt_findings(game, replay),
    ]
    scores: tuple[Tally, ...] = ()
    if not replay.stopped:
        if gold or game.result or "lords" in (game.cards or ()):
            scores = score(game, replay.position)
        unknown = unknown_gold(game, replay)
        findings += [*result_mismatches(game, scores, unknown), *replay.cut_short]
        findings += _nothing_to_let_stand(game, findings)
        findings += _unequal_turns(game, replay)
        if not is_over(game, replay):
            findings.append(Finding(GameUnfinished(replay.position.last_round)))
        if unknown:
            findings.append(Finding(GoldUnknown(unknown, game.reconstructed or 0), place=("reconstructed",)))
        else:
            findings += _lords_option(game, replay.position, scores)
    return Assessment(game, replay, by_severity(findings), scores)


def set_up_warnings(game: Record, replay: Replay) -> Iterator[Finding]:
    """Warnings about the cards, the tasks, the nomad tiles and the deck."""
    board = game.board
    if game.cards is not None:
        if len(game.cards) != CARDS_IN_PLAY:
            yield Finding(CardCount(len(game.cards)), place=("cards",))
        if board.sections and len(game.tasks) != tasks_due(board):
            yield Finding(TaskCount(len(game.tasks), tasks_due(board)), place=("tasks",))
    bare_spaces = board.terrain["nomad-space"] & ~union(game.nomads)
    if bare_spaces and replay.from_empty_board and game.turns:
        yield Finding(NomadsUnlisted(bare_spaces), place=("nomads",))
    if not unknown_gold(game, replay):
        yield from _earned_missing(game)
    yield from _findings_of_sets(game)
    # Some tiles draw cards that a log does not show, and Scouts takes a terrain out of the deck.
    deck_is_unknown = any(TILES[tile].draws for tile in board.locations) or game.scouts is not None
    if replay.from_empty_board and not deck_is_unknown:
        # Who drew which card is known only for as long as the turns are in order.
        known = min(_turns_in_order(game), replay.turn_number)
        if finding := count_deck(game.until(known)):
            yield finding


def _earned_missing(game: Record) -> Iterator[Finding]:
    """A warning for cards that may have paid during play, when neither `earned` nor the turns say how much."""
    cards = [card for card in game.cards or () if card in CARDS_PAID_IN_PLAY]
    if not cards or game.earned is not None:
        return
    if not any(game.covered_by(player) for player in range(len(game.players))):
        # From an empty board, the turns show all that the red cards have paid.
        cards = [card for card in cards if game.turns and card not in RED_CARDS]
    if cards:
        yield Finding(EarnedMissing(cards), place=("cards",))


def _findings_of_sets(game: Record) -> Iterator[Finding]:
    """What each set's own checks find, and a note on the sets whose rules were not checked against a rulebook."""
    used = sets_in(game)
    boxes = [box for box in SETS.values() if box.id in used]
    for box in boxes:
        for check in box.checks:
            yield from check(game)
    if unverified := [box.id for box in boxes if not box.verified]:
        yield Finding(RulesUnverified(unverified))


def _turns_in_order(game: Record) -> int:
    """How many turns, from the first, follow the order of play."""
    for number, turn in enumerate(game.turns):
        if turn.player != number % len(game.players):
            return number
    return len(game.turns)


def result_mismatches(game: Record, scores: tuple[Tally, ...], unknown: Sequence[str]) -> Iterator[Finding]:
    """A claim about `unknown` gold, or about a total that lacks it, cannot be checked."""
    bare = not (game.turns or game.has_position)
    for player in game.result:
        for label, claim in game.claims_of(player).items():
            if unknown and label in (TOTAL, *unknown):
                continue
            item = None if label == TOTAL else label
            gold = scores[player].gold(item) if item else scores[player].total
            if claim != gold:
                yield Finding(ResultMismatch(claim, gold, bare, item), player, ("result", player, label))


def _nothing_to_let_stand(game: Record, findings: list[Finding]) -> list[Finding]:
    excused = {finding.turn for finding in findings if isinstance(finding.cause, LetStand)}
    return [
        Finding(NothingToLetStand(), turn.player, ("stands", number), number)
        for number, turn in enumerate(game.turns, 1)
        if turn.stands and number not in excused
    ]


def _unequal_turns(game: Record, replay: Replay) -> Iterator[Finding]:
    """A note if the game was stopped before its round was complete."""
    if game.stopped_early and replay.next_player:
        yield Finding(UnequalTurns(list(range(replay.next_player, len(game.players)))), place=("stopped",))


def _few_settlements(game: Record) -> Iterator[Finding]:
    """A note for a player with under half their houses on a finished table. Some were probably not entered."""
    used = [houses_used(game, player) for player in range(len(game.players))]
    if not game.turns and SUPPLY in used:
        for player, count in enumerate(used):
            if count < SUPPLY // 2 and player not in game.supply:
                yield Finding(FewSettlements(count), player, ("settlements", player))


def _lords_option(game: Record, position: Position, scores: tuple[Tally, ...]) -> Iterator[Finding]:
    """A note if the other setting of `lords_empty_sector` would change a total."""
    if "lords" not in (game.cards or ()):
        return
    other = position.with_other_setting("lords_empty_sector")
    totals = [own.total - own.gold("lords") + gold_for(other, player, "lords") for player, own in enumerate(scores)]
    if totals != [own.total for own in scores]:
        yield Finding(LordsMatter(game.options, totals), place=("rules", "lords_empty_sector"))
