"""Ruling on actions that go on from where a record ends, and listing what may follow them."""

from collections.abc import Iterator
from typing import NamedTuple

from kbscore._core.board.hexes import union
from kbscore._core.game.causes import DeckCount, Finding, Occupied, OrderMatters, TileAssumed, TileNotHeld, by_severity
from kbscore._core.game.record import Action, ListedTile, Placement, Record, TurnRecord
from kbscore._core.game.state import Position, Turn, card_is_dead
from kbscore._core.play.legal_hexes import resolved
from kbscore._core.play.referee import Move, legal_moves
from kbscore._core.play.replay import Replay
from kbscore._core.score.review import result_mismatches, set_up_warnings
from kbscore._core.score.scoring import score
from kbscore._core.score.suggest_layout import with_layout_fix
from kbscore._core.sets import BUILDABLE
from kbscore._core.setup.start_position import start_position, supply_mismatches

from .any_order import MOST_ACTIONS, best_order, retraceable
from .take_back import Unanswerable, taken_back


class Question(NamedTuple):
    actions: tuple[Action, ...] = ()
    player: int | None = None
    terrain: str | None = None
    tiles: tuple[ListedTile, ...] | None = None
    """Stands in for the player's listed tiles."""
    placed: int = 0
    """How many of the actions, from the first, already stand on the board."""
    in_time: bool = False
    """Nobody questions that the turn came before the end, though later turns may stand on the board too."""
    any_order: bool = False
    """Nobody remembers the order of the actions that stand on the board or, if none does, of all of them."""


class Step(NamedTuple):
    """An action that was asked about, and the table just before it."""

    action: Action
    position: Position
    turn: Turn


class Ruling(NamedTuple):
    legal: bool | None
    """None if the record itself is illegal."""
    player: int
    terrain: str | None
    """None if no card was named, and every card gives this ruling."""
    findings: list[Finding]
    steps: list[Step]
    """The actions judged. If the ruling is against an action, it is the last."""
    position: Position
    builds_owed: int = 0
    redraw: bool = False
    moves: tuple[Move, ...] = ()
    final: bool = False
    unfinished: str | None = None
    """The tile whose use must go on."""
    played: tuple[Record, Replay] | None = None
    """The game with the actions, if they are legal."""


def rule_on(game: Record, question: Question, *, list_moves: bool = False) -> Ruling:
    """Raises `Unanswerable`."""
    if game.totals_only:
        raise Unanswerable("no-board")
    if question.any_order and (question.placed or len(question.actions)) > MOST_ACTIONS:
        raise Unanswerable("too-many")
    try:
        ruling = _ruling(game, question, list_moves)
    except Unanswerable as error:
        if error.why in ("no-card", "no-player-or-card") and not list_moves:
            return _whatever_the_card(game, question, error)
        raise
    if ruling.legal is False and not question.any_order and 1 < question.placed <= MOST_ACTIONS:
        other = _ruling(game, question._replace(any_order=True), list_moves=False)
        if other.legal:
            note = Finding(OrderMatters(tuple(step.action for step in other.steps)), ruling.player)
            return ruling._replace(findings=[*ruling.findings, note])
    return ruling


def _whatever_the_card(game: Record, question: Question, lack: Unanswerable) -> Ruling:
    """The ruling on actions of tiles alone, if it is the same with every card."""
    if not question.actions or not all(isinstance(a, Placement) and a.tile for a in question.actions):
        raise lack
    try:
        rulings = [rule_on(game, question._replace(terrain=card)) for card in BUILDABLE]
    except Unanswerable as other:
        raise lack if other.why == "no-player" else other from None
    problems = [[p for p in ruling.findings if not isinstance(p.cause, DeckCount)] for ruling in rulings]
    if len({tuple((p.rule, p.action, p.legal) for p in found) for found in problems}) > 1:
        raise lack
    return rulings[0]._replace(terrain=None, findings=problems[0], redraw=False, played=None)


def _ruling(game: Record, question: Question, list_moves: bool) -> Ruling:
    player, terrain, continues = whose_turn(game, question)
    if question.tiles is not None:
        game = game._replace(tiles={**game.tiles, player: question.tiles})
    placed = question.actions[: question.placed]
    in_order = retraceable(game, player, placed) if question.any_order else placed
    before = taken_back(game, player, in_order) if placed else game
    replay = Replay(before, from_position=bool(placed), in_time=question.in_time)
    problems = list(supply_mismatches(game))
    if game.result and not replay.stopped:
        as_entered = start_position(game).position if placed else replay.position
        problems += result_mismatches(game, score(game, as_entered))
    if replay.stopped or problems:
        findings = by_severity([*problems, *with_layout_fix(before, replay.findings), *set_up_warnings(game, replay)])
        return Ruling(None, player, terrain, findings, [], replay.position)

    if not continues:
        game = game.with_turn(TurnRecord(player, terrain))
        replay.begin(game.turns[-1])
    steps, actions = [], question.actions
    if question.any_order and not replay.stopped:
        following = actions[len(placed or actions) :]
        actions = best_order(replay, placed or actions, following) + following
    for action in actions:
        if replay.turn and not replay.stopped:
            meant = resolved(replay.position, replay.turn, action) if isinstance(action, Placement) else action
            steps.append(Step(meant, replay.position.copy(), replay.turn.copy()))
            game = game.with_action(action)
            replay.act(action)
    moves = _list_moves(replay) if list_moves and not replay.stopped else ()
    doubts = _perhaps_lost(game, replay) if placed else ()
    findings = by_severity([*replay.findings, *set_up_warnings(game, replay), *doubts])
    ruling = Ruling(not replay.stopped, player, _newest_card(game.turns[-1]), findings, steps, replay.position)
    assert replay.turn is not None
    if replay.stopped:
        return ruling._replace(terrain=steps[-1].turn.terrain) if steps else ruling
    return ruling._replace(
        builds_owed=replay.builds_owed,
        redraw=card_is_dead(replay.position, replay.turn),
        moves=moves,
        final=replay.final,
        unfinished=replay.unfinished,
        played=(game, replay),
    )


def is_already_placed(game: Record, ruling: Ruling) -> bool:
    """Whether the action was refused because the record has the player's own piece on its target."""
    cause = ruling.findings[0].cause if ruling.legal is False else None
    own = union(hexes for owner, _piece, hexes in game.covered() if owner in (ruling.player, None))
    return isinstance(cause, Occupied) and bool(cause.found.hex & own)


def _list_moves(replay: Replay) -> tuple[Move, ...]:
    """The legal moves, with a note wherever the list rests on an option or an assumption."""
    assert replay.turn is not None
    moves = tuple(legal_moves(replay.position, replay.turn))
    for move in moves:
        if move.tile:
            replay.note_if_assumed(move.tile, None)
    otherwise = legal_moves(replay.position.at_other_table("duplicate_tiles"), replay.turn)
    differing = {move.tile for move in moves} ^ {move.tile for move in otherwise}
    for tile in sorted(filter(None, differing)):
        replay.note_duplicate_tiles(tile, None)
    return moves


def _perhaps_lost(as_entered: Record, replay: Replay) -> Iterator[Finding]:
    """A list of the tiles held after a move cannot show one that the move itself has cost."""
    if replay.stopped and isinstance(cause := (verdict := replay.findings[-1]).cause, TileNotHeld):
        assert verdict.player is not None
        tile, player = cause.tile, verdict.player
        homes = as_entered.board.locations.get(tile, 0) & replay.position.touched[player]
        left = homes & replay.position.drawn_on[player] & ~start_position(as_entered).position.touched[player]
        if left:
            yield verdict._replace(cause=TileAssumed("left", tile, left))


def _newest_card(record: TurnRecord) -> str:
    return next((a.terrain for a in reversed(record.actions) if not isinstance(a, Placement)), record.terrain)


def whose_turn(game: Record, question: Question) -> tuple[int, str, bool]:
    """The player, the card, and whether the record's last turn goes on."""
    player, terrain = question.player, question.terrain
    last = game.turns[-1] if game.turns else None
    if last and question.placed:
        raise Unanswerable("placed-in-log")
    if last and (player == last.player or (player is None and terrain is None)):
        if terrain not in (None, last.terrain, _newest_card(last)):
            raise Unanswerable("other-card", player=last.player, terrain=_newest_card(last))
        return last.player, _newest_card(last), True
    if player is None:
        if not last and game.has_position:
            raise Unanswerable("no-player" if terrain else "no-player-or-card")
        player = (last.player + 1) % len(game.players) if last else 0
    if terrain is None:
        raise Unanswerable("no-card", player=player)
    return player, terrain, False
