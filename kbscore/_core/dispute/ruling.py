"""Ruling on actions that go on from where a record ends, and listing what may follow them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kbscore._core.board.hexes import Hexes, union
from kbscore._core.game.actions import Action, Placement
from kbscore._core.game.causes import DeckCount, DuplicateMatters, Occupied, OrderMatters, TileAssumed, TileNotHeld
from kbscore._core.game.findings import Finding, by_severity
from kbscore._core.game.record import UNKNOWN_CARD, Record, TurnRecord
from kbscore._core.game.state import Position, Turn, card_is_dead
from kbscore._core.game.unanswerable import Unanswerable
from kbscore._core.play.assumptions import assumed_tile
from kbscore._core.play.referee import LegalMove, legal_moves
from kbscore._core.play.replay import Replay
from kbscore._core.play.tiles import effect_of, with_exact_tile
from kbscore._core.score.scoring import score, unknown_gold
from kbscore._core.setup.contents import require_refereed
from kbscore._core.setup.start_position import start_position, supply_mismatches
from kbscore._core.validation.assessment import result_mismatches, set_up_warnings
from kbscore._core.validation.suggest_layout import with_layout_fix

from .any_order import MOST_ACTIONS, best_order, order_for_taking_back
from .question import Question, whose_turn
from .take_back import take_back_all


class Step(NamedTuple):
    """An action that was asked about, and the table just before it."""

    action: Action
    position: Position
    turn: Turn

    @property
    def legal_targets(self) -> Hexes:
        """Every hex that the same action could have had as its target."""
        action = self.action
        if not isinstance(action, Placement):
            return 0
        return effect_of(action).legal_targets(self.position, self.turn, action.source, action.drawn)


class Ruling(NamedTuple):
    legal: bool | None
    """None if the record itself is illegal."""
    player: int
    terrain: str | None
    """None if no card was named, and every card gives this ruling."""
    findings: list[Finding]
    steps: list[Step]
    """The actions that were judged. If one is illegal, it is the last."""
    position: Position
    builds_owed: int = 0
    redraw: bool = False
    moves: tuple[LegalMove, ...] = ()
    final: bool = False
    unfinished: str | None = None
    """The tile whose use must go on."""
    played: tuple[Record, Replay] | None = None
    """The game with the actions added, if they are legal."""


def rule_on(game: Record, question: Question, *, list_moves: bool = False) -> Ruling:
    """Raises `Unanswerable`."""
    if game.totals_only:
        raise Unanswerable("no-board")
    require_refereed(game.board)
    if question.any_order and (question.placed or len(question.actions)) > MOST_ACTIONS:
        raise Unanswerable("too-many")
    try:
        ruling = _ruling(game, question, list_moves)
    except Unanswerable as error:
        if error.why in ("no-card", "no-player-or-card") and not list_moves:
            return _with_any_card(game, question, error)
        raise
    if ruling.legal is False and not question.any_order and 1 < question.placed <= MOST_ACTIONS:
        reordered = _ruling(game, question._replace(any_order=True), list_moves=False)
        if reordered.legal:
            note = Finding(OrderMatters(tuple(step.action for step in reordered.steps)), ruling.player)
            return ruling._replace(findings=[*ruling.findings, note])
    return ruling


def is_already_placed(game: Record, ruling: Ruling) -> bool:
    """Whether the action was refused because the record has the player's own piece on its target."""
    cause = ruling.findings[0].cause if ruling.legal is False else None
    own = union(hexes for owner, _piece, hexes in game.covered() if owner in (ruling.player, None))
    return isinstance(cause, Occupied) and bool(cause.found.hex & own)


def _with_any_card(game: Record, question: Question, no_card: Unanswerable) -> Ruling:
    """The ruling on tile actions when no card was named. Raises `no_card` unless every card gives the same one."""
    if not question.actions or not all(isinstance(action, Placement) and action.tile for action in question.actions):
        raise no_card
    try:
        ruling = rule_on(game, question._replace(terrain=UNKNOWN_CARD))
    except Unanswerable as error:
        raise no_card if error.why == "no-player" else error from None
    if ruling.terrain:
        raise no_card
    return ruling._replace(played=None)


def _ruling(game: Record, question: Question, list_moves: bool) -> Ruling:
    player, terrain, continues = whose_turn(game, question)
    if question.tiles is not None:
        game = game._replace(tiles={**game.tiles, player: question.tiles})
    if continues and game.turns[-1].newest_card != terrain:
        return _with_card_named_later(game, question, terrain, list_moves)
    placed = question.actions[: question.placed]
    before = take_back_all(game, player, order_for_taking_back(game, player, placed) if question.any_order else placed)
    replay = Replay(before, from_position=bool(placed), in_time=question.in_time or bool(placed))
    mismatches = _mismatches(game, replay, taken_back=bool(placed))
    if replay.stopped or mismatches:
        findings = [*mismatches, *with_layout_fix(before, replay.findings), *set_up_warnings(game, replay)]
        return Ruling(None, player, TurnRecord(player, terrain).known_card, by_severity(findings), [], replay.position)

    if not continues:
        game = game.with_turn(TurnRecord(player, terrain))
        replay.begin(game.turns[-1])
    open_turn = replay.open_turn
    actions = question.actions
    if question.any_order and not replay.stopped:
        unordered = placed or actions
        following = actions[len(unordered) :]
        actions = best_order(open_turn, unordered, following) + following
    replay.expect(actions)
    steps = _play(replay, actions)
    game = game.with_last_turn(game.turns[-1].with_actions(*actions[: len(steps)]))
    moves = _list_moves(replay) if list_moves and not replay.stopped else ()
    notes = _tile_perhaps_lost(game, replay) if placed else ()
    findings = by_severity([*replay.findings, *set_up_warnings(game, replay), *notes])
    assert replay.turn is not None
    card = None if open_turn.after(actions).is_alike_with_every_card else replay.turn.terrain
    if replay.stopped:
        return Ruling(False, player, card, findings, steps, replay.position)
    return Ruling(
        legal=True,
        player=player,
        terrain=card,
        findings=findings,
        steps=steps,
        position=replay.position,
        builds_owed=replay.builds_owed,
        redraw=card_is_dead(replay.position, replay.turn),
        moves=moves,
        final=replay.final,
        unfinished=replay.unfinished,
        played=(game, replay),
    )


def _with_card_named_later(game: Record, question: Question, card: str, list_moves: bool) -> Ruling:
    """Rule with the card that the question gives to a turn whose card is unknown. In the log, it stays unknown."""
    ruling = _ruling(game.with_last_turn(game.turns[-1]._replace(terrain=card)), question, list_moves)
    if ruling.played is None:
        return ruling
    log, replay = ruling.played
    last = len(log.turns)
    findings = [found for found in ruling.findings if not (isinstance(found.cause, DeckCount) and found.turn == last)]
    log = log.with_last_turn(log.turns[-1]._replace(terrain=UNKNOWN_CARD))
    return ruling._replace(findings=findings, played=(log, replay))


def _mismatches(game: Record, replay: Replay, *, taken_back: bool) -> list[Finding]:
    """Check the record's `supply` and `result`. They describe the table as entered, before anything is taken back."""
    found = list(supply_mismatches(game))
    if game.result and not replay.stopped:
        as_entered = start_position(game).position if taken_back else replay.position
        found += result_mismatches(game, score(game, as_entered), unknown_gold(game, replay))
    return found


def _play(replay: Replay, actions: Sequence[Action]) -> list[Step]:
    """Play the actions up to the first illegal one."""
    steps = []
    for action in actions:
        if replay.stopped or replay.turn is None:
            break
        meant = with_exact_tile(replay.position, replay.turn, action) if isinstance(action, Placement) else action
        steps.append(Step(meant, replay.position.copy(), replay.turn.copy()))
        replay.act(action)
    return steps


def _list_moves(replay: Replay) -> tuple[LegalMove, ...]:
    """The legal moves. The replay gets a note wherever the list rests on an option or an assumption."""
    position, turn = replay.position, replay.turn
    assert turn is not None
    if len({node.turn.terrain for node in replay.open_turn.nodes}) > 1:
        raise Unanswerable("several-cards", player=turn.player)
    moves = legal_moves(position, turn)
    tiles = {move.tile for move in moves if move.tile}
    for tile in sorted(tiles):
        for note in assumed_tile(position, turn.player, tile, replay.assumed):
            replay.note(note)
    other_table = position.with_other_setting("duplicate_tiles")
    for tile in sorted(tiles ^ {move.tile for move in legal_moves(other_table, turn) if move.tile}):
        replay.note(DuplicateMatters(position.options, tile))
    return tuple(moves)


def _tile_perhaps_lost(as_entered: Record, replay: Replay) -> Iterator[Finding]:
    """A note if the missing tile may have been lost by the move itself. The tiles listed after it cannot show that."""
    verdict = replay.findings[-1] if replay.stopped else None
    if verdict is None or verdict.player is None or not isinstance(verdict.cause, TileNotHeld):
        return
    tile, player = verdict.cause.tile, verdict.player
    touched_before = replay.position.touched[player] & replay.position.taken_from[player]
    touched_after = start_position(as_entered).position.touched[player]
    if left := as_entered.board.locations.get(tile, 0) & touched_before & ~touched_after:
        yield verdict._replace(cause=TileAssumed("left", tile, left))
