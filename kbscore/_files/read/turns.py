"""Reading a file's `turns`. Each is a mapping or one line."""

from collections.abc import Sequence
from typing import NamedTuple

from kbscore._core.board.board import Board
from kbscore._core.game.actions import Action
from kbscore._core.game.record import UNKNOWN_CARD, TurnRecord
from kbscore._files import limits
from kbscore._files.text.nodes import Map, Null, Seq
from kbscore._language.translate import Phrase
from kbscore._language.vocabulary import ANSWERS, find_player

from .actions import actions_in, read_actions, too_many_actions
from .context import Reader
from .notation import check_cards, check_refereed
from .one_line_turn import implied_card, opening_words

_ANY_PLAYER = 0
"""Stands in for the player of a turn with an error, so that the turn is not also said to lack its player."""


class _WrittenTurn(NamedTuple):
    player: int | None
    """None if the turn leaves the player out."""
    terrain: str
    actions: Sequence[tuple[Action, int | None]]
    """Each with its line."""
    stands: str | bool = False


def read_turns(reader: Reader, board: Board | None, *, from_position: bool) -> tuple[TurnRecord, ...]:
    written = reader.document.get("turns") or Seq()
    if written and board and not check_refereed(board, reader.document.lines["turns"], reader.errors):
        return ()
    turns: list[TurnRecord] = []
    action_count = 0
    for number, (entry, line) in enumerate(written.with_lines(), 1):
        if entry is None:
            continue
        turn = _read_mapping(reader, entry) if isinstance(entry, Map) else _read_line(reader, entry, line, board)
        _keep_lines(reader, number, turn, entry, line)
        action_count += len(turn.actions)
        if action_count > limits.VALUES:
            raise too_many_actions(line)
        player = turn.player
        if player is None:
            if number == 1 and from_position:
                reader.errors.add(line, Phrase("After a position, the first turn must say whose it is. Add `player`."))
            player = (turns[-1].player + 1) % len(reader.players) if turns and reader.players else 0
        actions = tuple(action for action, _line in turn.actions)
        if board:
            check_cards(board, turn.terrain, actions, line, reader.errors)
        turns.append(TurnRecord(player, turn.terrain, actions, turn.stands))
    return tuple(turns)


def read_stands(text: str) -> str | bool:
    """True for a yes, False for a no or for nothing, and otherwise the reason that is given."""
    if not text:
        return False
    answer = ANSWERS.find(text)
    return answer == "true" if answer else text.strip()


def _keep_lines(reader: Reader, number: int, turn: _WrittenTurn, entry: Map | str, line: int) -> None:
    key_lines = entry.lines if isinstance(entry, Map) else {}
    reader.lines["turn", number] = line
    reader.lines["player", number] = key_lines.get("player", line)
    reader.lines["terrain", number] = key_lines.get("terrain", line)
    if turn.stands:
        reader.lines["stands", number] = key_lines["stands"]
    for action_number, (_action, action_line) in enumerate(turn.actions, 1):
        reader.lines["action", number, action_number] = action_line


def _read_mapping(reader: Reader, turn: Map) -> _WrittenTurn:
    return _WrittenTurn(
        player=_named_player(reader, turn),
        terrain=turn.get("terrain") or UNKNOWN_CARD,
        actions=read_actions(turn.get("actions") or "", turn.lines.get("actions"), reader.errors),
        stands=read_stands(turn.get("stands") or ""),
    )


def _named_player(reader: Reader, turn: Map) -> int | None:
    name = turn.get("player")
    if not name:
        return None
    if isinstance(name, Null):  # It counts as empty, unless someone is called `null`.
        return find_player(name, reader.players)
    player = reader.player(name, turn.lines["player"])
    return _ANY_PLAYER if player is None else player


def _read_line(reader: Reader, text: str, line: int, board: Board | None) -> _WrittenTurn:
    if not reader.players:  # `players` has an error, so any word might be a name.
        return _WrittenTurn(_ANY_PLAYER, UNKNOWN_CARD, [])
    errors_before = len(reader.errors)
    player, terrain, words = opening_words(text, line, reader.players, reader.errors)
    actions = actions_in(words, reader.errors)
    if terrain is None and board and len(reader.errors) == errors_before:
        terrain = implied_card([action for action, _line in actions], board)
        if terrain is None:
            cause = Phrase("The builds of this turn do not show which card it began with.")
            reader.errors.add(line, cause, Phrase("Name the card before the actions, as in `grass C4 D4 E4`."))
    if player is None and len(reader.errors) > errors_before:
        player = _ANY_PLAYER
    return _WrittenTurn(player, terrain or UNKNOWN_CARD, actions)
