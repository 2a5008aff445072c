"""Reading a file's `turns`, each of which is a mapping or one line."""

from kbscore._core.board.board import Board
from kbscore._core.game.record import TurnRecord
from kbscore._files import limits
from kbscore._files.errors import over_limit
from kbscore._files.text.nodes import Map, Null, Seq
from kbscore._language.translate import Phrase
from kbscore._language.vocabulary import ANSWERS, find_player

from .actions import actions_in, read_actions
from .context import Reader
from .notation import check_cards, check_refereed
from .one_line_turn import WrittenTurn, implied_card, opening_words


def read_turns(reader: Reader, board: Board | None, *, from_position: bool) -> tuple[TurnRecord, ...]:
    written, lines = reader.document.get("turns") or Seq(), reader.lines
    if written and board and not check_refereed(board, lines["turns",], reader.errors):
        return ()
    turns, player, count = [], -1, 0
    for number, entry in enumerate(written, 1):
        if entry is None:
            continue
        line = lines["turn", number] = written.lines[number - 1]
        if isinstance(entry, Map):
            turn, keys = _mapping(reader, entry), entry.lines
        else:
            turn, keys = _line(reader, entry, line, board), {}
        lines["terrain", number], lines["player", number] = keys.get("terrain", line), keys.get("player", line)
        if turn.stands:
            lines["stands", number] = keys["stands"]
        if turn.player is not None:
            player = turn.player
        elif number == 1 and from_position:
            reader.errors.add(line, Phrase("After a position, the first turn must say whose it is. Add `player`."))
        else:
            player = (player + 1) % max(1, len(reader.players))
        count += len(turn.actions)
        if count > limits.VALUES:
            raise over_limit(line, Phrase("The turns hold more than 20,000 actions."))
        for index, (_, at) in enumerate(turn.actions, 1):
            lines["action", number, index] = at
        actions = tuple([action for action, _ in turn.actions])
        if board:
            check_cards(board, turn.terrain, actions, line, reader.errors)
        turns.append(TurnRecord(player, turn.terrain or "", actions, turn.stands))
    return tuple(turns)


def _mapping(reader: Reader, turn: Map) -> WrittenTurn:
    name, player = turn.get("player"), None
    if name and not (type(name) is Null and find_player(name, reader.players) is None):
        player = reader.player(name, turn.lines["player"]) or 0
    actions = read_actions(turn.get("actions") or "", turn.lines.get("actions"), reader.errors)
    return WrittenTurn(player, turn.get("terrain"), actions, read_stands(turn.get("stands") or ""))


def read_stands(text: str) -> str | bool:
    """A yes, a no or a reason."""
    answer = ANSWERS.find(text) if text else "false"
    return answer == "true" if answer else text.strip()


def _line(reader: Reader, text: str, line: int, board: Board | None) -> WrittenTurn:
    if not reader.players:  # They are at fault, and any word might be one of them.
        return WrittenTurn(0, None, [])
    before = len(reader.errors)
    player, terrain, words = opening_words(text, line, reader.players, reader.errors)
    actions = list(actions_in(words, reader.errors))
    if terrain is None and board and len(reader.errors) == before:
        terrain = implied_card([action for action, _ in actions], board)
        if terrain is None:
            cause = Phrase("The builds of this turn do not show which card it began with.")
            reader.errors.add(line, cause, Phrase("Name the card before the actions, as in `grass C4 D4 E4`."))
    return WrittenTurn(0 if len(reader.errors) > before and player is None else player, terrain, actions)
