"""Changing who plays, and in which order. That is possible at any time, also after turns have been recorded."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, cast

from kbscore._core.game.record import COLOURS, FEWEST_PLAYERS
from kbscore._core.play.replay import Replay
from kbscore._core.reconstruct.other_order import in_order
from kbscore._core.reconstruct.snapshot import Snapshot, last_table
from kbscore._editor.calls.table_now.table import bare_table, from_table
from kbscore._editor.draft import Draft, DraftTurn, Edit, as_shown, player_with, read_draft
from kbscore._editor.request import BadRequest
from kbscore._files.errors import input_error
from kbscore._files.schema.build import BY_PLAYER
from kbscore._language.colours import colours_of
from kbscore._language.names import name_of
from kbscore._language.translate import Phrase, _
from kbscore._pictures.scene import PLAYER_COLOURS

from .players import is_name_in_use


def add_player(draft: Draft) -> Edit:
    """Add a player at the end, with the first free colour and its name."""
    game = read_draft(draft, allow_partial=True)
    if len(game.players) >= len(COLOURS):
        raise input_error(None, Phrase("A game cannot have more players."))
    free = (colour for colour in PLAYER_COLOURS if colour not in colours_of(game))
    colour = next(colour for colour in free if not is_name_in_use(name_of(colour), game))
    name = name_of(colour)
    added = draft.copy()
    added["players"] = [*draft["players"], name]
    added["colours"] = {**draft["colours"], name: colour}
    added["settlements"] = {**draft["settlements"], name: []}
    return _with_players(added, added["players"], was_legal=not Replay(game).stopped)


def remove_player(draft: Draft, colour: str) -> Edit:
    game = read_draft(draft, allow_partial=True)
    player = player_with(game, colour)
    if len(game.players) <= FEWEST_PLAYERS:
        raise input_error(None, Phrase("A game cannot have fewer players."))
    key = game.players[player]
    edit = _with_players(draft, [name for name in game.players if name != key], was_legal=not Replay(game).stopped)
    has_entries = any(by_player.get(key) for by_player in _entries(draft, ignoring="colours").values())
    if has_entries or Snapshot(last_table(game)).covered_by(player):
        question = _("Remove {name}, with their pieces and gold?", name=as_shown(game).players[player])
        edit["warning"] = " ".join(filter(None, [question, edit.get("warning")]))
    return edit


def reorder(draft: Draft, colours: Sequence[str]) -> Edit:
    """`colours` is the new order of play."""
    game = read_draft(draft, allow_partial=True)
    if sorted(colours) != sorted(colours_of(game)):
        raise BadRequest
    players = [game.players[player_with(game, colour)] for colour in colours]
    return _with_players(draft, players, was_legal=not Replay(game).stopped)


def _entries(draft: Draft, ignoring: str = "") -> dict[str, dict[str, Any]]:
    """The parts of a draft that have an entry for each player."""
    document: dict[str, Any] = dict(draft)
    return {key: document[key] for key in BY_PLAYER if key != ignoring and document.get(key)}


def _with_players(draft: Draft, players: list[str], *, was_legal: bool) -> Edit:
    """The draft with only these players, in this order.

    The turns of each round are put in that order. If that makes a legal log illegal, the game goes on from its last
    table instead.
    """
    entries = {
        key: {name: entry for name, entry in by_player.items() if name in players}
        for key, by_player in _entries(draft).items()
    }
    changed = cast(Draft, {**draft, **entries, "players": players})
    if not draft["turns"]:
        return {"draft": changed}
    if count := draft.get("reconstructed"):
        changed["reconstructed"] = sum(turn["player"] in players for turn in draft["turns"][:count])
    old = read_draft(draft)
    for turns in _orders_of_turns(draft["turns"], players, any_first=old.has_position):
        changed["turns"] = turns
        if not was_legal or not Replay(read_draft(changed)).stopped:
            return {"draft": changed}

    table = in_order(bare_table(old, last_table(old)), [old.players.index(name) for name in players])
    edit = from_table(read_draft(changed), table)
    reason = _("The recorded turns do not fit these players in this order.")
    return {**edit, "warning": " ".join(filter(None, [reason, edit.get("warning")]))}


def _orders_of_turns(turns: list[DraftTurn], players: list[str], *, any_first: bool) -> Iterator[list[DraftTurn]]:
    """The turns of these players, sorted within each round. A log that starts from a position may start with anyone."""
    rounds: Counter[str] = Counter()
    numbered = []
    for turn in turns:
        if turn["player"] in players:
            rounds[turn["player"]] += 1
            numbered.append((rounds[turn["player"]], players.index(turn["player"]), turn))
    first = numbered[0][1] if numbered and any_first else 0
    for shift in range(first, first + (len(players) if any_first else 1)):
        ranked = sorted(numbered, key=lambda entry: (entry[0], (entry[1] - shift) % len(players)))
        yield [turn for _round, _seat, turn in ranked]
