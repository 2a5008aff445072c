"""Ruling on actions that go on from where a record ends, and listing what may follow them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from .game import Action, Game, ListedTile, Placement, TurnRecord
from .hexes import Hexes, around
from .opening import find_tiles, open_game, supply_mismatches
from .problems import Problem, by_severity
from .referee import Move, legal_moves
from .replay import Replay
from .review import result_mismatches, set_up_warnings
from .scoring import score
from .state import Position, Turn, card_is_dead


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


class Unanswerable(Exception):
    """The question does not say enough, or contradicts the record."""

    def __init__(self, cause: str, **facts: Any) -> None:
        super().__init__(cause)
        self.cause = cause
        self.facts: Mapping[str, Any] = facts


class Step(NamedTuple):
    """An action that was asked about, and the table just before it."""

    action: Action
    position: Position
    turn: Turn


class Ruling(NamedTuple):
    legal: bool | None
    """None if the record itself is illegal."""
    player: int
    terrain: str
    problems: list[Problem]
    steps: list[Step]
    """The actions judged. If the ruling is against an action, it is the last."""
    position: Position
    builds_owed: int = 0
    redraw: bool = False
    moves: tuple[Move, ...] = ()
    final: bool = False


def rule_on(game: Game, question: Question, *, list_moves: bool = False) -> Ruling:
    player, terrain, continues = _whose_turn(game, question)
    if question.tiles is not None:
        game = game._replace(tiles={**game.tiles, player: question.tiles})
    placed = question.actions[: question.placed]
    before = _taken_back(game, player, placed) if placed else game
    replay = Replay(before, from_position=bool(placed), in_time=question.in_time)
    findings = list(supply_mismatches(game))
    if game.result and not replay.stopped:
        as_entered = open_game(game).position if placed else replay.position
        findings += result_mismatches(game, score(as_entered, game.cards or ()))
    if replay.stopped or findings:
        problems = by_severity([*findings, *replay.problems, *set_up_warnings(game, replay)])
        return Ruling(None, player, terrain, problems, [], replay.position)

    if not continues:
        game = game.with_turn(TurnRecord(player, terrain))
        replay.begin(game.turns[-1])
    steps = []
    for action in question.actions:
        if replay.turn and not replay.stopped:
            steps.append(Step(action, replay.position.copy(), replay.turn.copy()))
            game = game.with_action(action)
            replay.act(action)
    moves = _list_moves(replay) if list_moves and not replay.stopped else ()
    doubts = _perhaps_lost(game, replay) if placed else ()
    problems = by_severity([*replay.problems, *set_up_warnings(game, replay), *doubts])
    ruling = Ruling(not replay.stopped, player, _newest_card(game.turns[-1]), problems, steps, replay.position)
    assert replay.turn is not None
    if replay.stopped:
        return ruling._replace(terrain=steps[-1].turn.terrain) if steps else ruling
    return ruling._replace(
        builds_owed=replay.builds_owed,
        redraw=card_is_dead(replay.position, replay.turn),
        moves=moves,
        final=replay.final,
    )


def is_already_placed(game: Game, ruling: Ruling) -> bool:
    """Whether the action was refused because the record has the player's own piece on its target."""
    if ruling.legal is not False or ruling.problems[0].rule != "hex-occupied":
        return False
    return bool(ruling.problems[0].facts["target"] & game.settlements[ruling.player])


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


def _perhaps_lost(as_entered: Game, replay: Replay) -> Iterator[Problem]:
    """A list of the tiles held after a move cannot show one that the move itself has cost."""
    if replay.stopped and (verdict := replay.problems[-1]).rule == "tile-not-held":
        assert verdict.player is not None
        tile, player = verdict.facts["tile"], verdict.player
        homes = as_entered.board.locations.get(tile, 0) & replay.position.touched[player]
        left = homes & replay.position.drawn_on[player] & ~around(as_entered.settlements[player])
        if left:
            yield verdict._replace(rule="tiles-assumed", facts={"tile": tile, "left": left})


def _newest_card(record: TurnRecord) -> str:
    return next((a.terrain for a in reversed(record.actions) if not isinstance(a, Placement)), record.terrain)


def _whose_turn(game: Game, question: Question) -> tuple[int, str, bool]:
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
        if not last and any(game.settlements):
            raise Unanswerable("no-player" if terrain else "no-player-or-card")
        player = (last.player + 1) % len(game.players) if last else 0
    if terrain is None:
        raise Unanswerable("no-card", player=player)
    return player, terrain, False


def _taken_back(game: Game, player: int, actions: Sequence[Action]) -> Game:
    """The record as it stood before actions that are already on its board."""
    settlements = list(game.settlements)
    own = ever = settlements[player]
    for action in reversed(actions):
        if isinstance(action, Placement):
            if not action.target & own:
                raise Unanswerable("not-placed", player=player, target=action.target)
            own &= ~action.target
            if action.source & own or any(action.source & s for p, s in enumerate(settlements) if p != player):
                raise Unanswerable("source-taken", source=action.source)
            own |= action.source
            ever |= own
    settlements[player] = own
    tiles = dict(game.tiles)
    if player in tiles:
        tiles[player] = _without_earned(game, tiles[player], around(own), around(ever))
    return game._replace(settlements=tuple(settlements), tiles=tiles)


def _without_earned(game: Game, listed: Sequence[ListedTile], before: Hexes, since: Hexes) -> tuple[ListedTile, ...]:
    """Drop the listed tiles that can only have come from a location first touched by the actions taken back."""
    board = game.board
    older = find_tiles(board, listed, before & board.tile_hexes)
    rest = [tile for tile, found in zip(listed, older, strict=True) if not found]
    earned = iter(find_tiles(board, rest, since & ~before & board.tile_hexes))
    return tuple(tile for tile, found in zip(listed, older, strict=True) if found or not next(earned))
