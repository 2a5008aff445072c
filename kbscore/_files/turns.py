"""Reading a file's `turns`."""

from .._core.game import TurnRecord
from .._language.translate import Phrase
from .._language.vocabulary import find_player
from . import limits
from .actions import read_actions
from .faults import over_limit
from .reader import Reader
from .tree import Null, Seq


def read_turns(reader: Reader, *, from_position: bool) -> tuple[TurnRecord, ...]:
    written, lines = reader.document.get("turns") or Seq(), reader.lines
    turns, player, count = [], -1, 0
    for number, turn in enumerate(written, 1):
        if turn is None:
            continue
        line = lines["turn", number] = written.lines[number - 1]
        lines["terrain", number], lines["player", number] = (
            turn.lines.get("terrain"),
            turn.lines.get("player", line),
        )
        name = turn.get("player")
        if name and not (type(name) is Null and find_player(name, reader.players) is None):
            player = reader.player(name, turn.lines["player"]) or 0
        elif number == 1 and from_position:
            reader.faults.add(line, Phrase("After a position, the first turn must say whose it is. Add `player`."))
        else:
            player = (player + 1) % max(1, len(reader.players))
        actions = read_actions(turn.get("actions") or "", turn.lines.get("actions"), reader.faults)
        count += len(actions)
        if count > limits.VALUES:
            raise over_limit(line, Phrase("The turns hold more than 20,000 actions."))
        for index, (_, at) in enumerate(actions, 1):
            lines["action", number, index] = at
        turns.append(TurnRecord(player, turn.get("terrain"), tuple([action for action, _ in actions])))
    return tuple(turns)
