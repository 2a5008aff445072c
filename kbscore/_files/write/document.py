"""From a `Record` to plain values, and to the text of a new file."""

from collections.abc import Mapping
from typing import Any

from kbscore._core.board import hexes
from kbscore._core.board.board import Board
from kbscore._core.board.terrain import Section
from kbscore._core.game.record import ListedTile, Options, Record, TurnRecord
from kbscore._core.score.scoring import TRACK
from kbscore._core.sets import MARKERS, PIECES
from kbscore._files.read.game import FORMAT
from kbscore._files.read.grid import labelled_rows, write_grid
from kbscore._language.names import notation_of

from .doubts import written_doubts
from .formats import as_json, as_yaml

Document = dict[str, Any]


def document_of(game: Record, *, grid: bool = False) -> Document:
    """The game as plain values, in the order of a file's keys. `grid` draws the settlements if they can be drawn."""
    game = game.detached()
    pieces = {player: _pieces(game, player) for player in range(len(game.players))}
    tiles = {player: list(map(_tile, listed)) for player, listed in game.tiles.items()}
    document = {
        "format": FORMAT,
        "title": game.title,
        "date": game.date,
        "board": None if game.totals_only else _board(game.board),
        "cards": None if game.cards is None else list(game.cards),
        "scouts": game.scouts,
        "tasks": list(game.tasks) or None,
        "players": list(game.players),
        "colours": _by_player(game, game.colours) or None,
        "rules": None if game.totals_only and game.options == Options() else game.options._asdict(),
        "nomads": {hexes.name(space): tile for space, tile in sorted(game.nomads.items())} or None,
        "settlements": _settlements(game, grid=grid) or None,
        "pieces": _by_player(game, {player: own for player, own in pieces.items() if own}) or None,
        **_pieces(game, None),
        "reconstructed": game.reconstructed,
        "doubts": written_doubts(game) or None,
        "tiles": _by_player(game, tiles) or None,
        "supply": _by_player(game, game.supply) or None,
        "earned": _earned(game),
        "turns": [_turn(game, turn) for turn in game.turns] or None,
        "stopped": game.stopped_early or None,
        "result": _by_player(game, game.result) or None,
    }
    return {key: value for key, value in document.items() if value is not None}


def _by_player(game: Record, values: Mapping[int, Any]) -> Document:
    return {game.players[player]: values[player] for player in sorted(values)}


def _settlements(game: Record, *, grid: bool) -> Document | str:
    no_hex_is_shared = sum(game.settlements) == hexes.union(game.settlements)
    if grid and no_hex_is_shared:
        return write_grid(game.board, game.settlements)
    return _by_player(game, {player: " ".join(hexes.names(own)) for player, own in enumerate(game.settlements) if own})


def _pieces(game: Record, owner: int | None) -> Document:
    """A piece of which there is only one, such as a wagon, has its hex instead of a list."""
    entries: Document = {}
    for piece in PIECES.values():
        if names := hexes.names(game.pieces.get((owner, piece), 0)):
            entries[piece.key] = names[0] if len(names) == piece.stock == 1 else names
    return entries


def _tile(tile: ListedTile) -> str:
    return tile if isinstance(tile, str) else hexes.name(tile)


def _earned(game: Record) -> Document | None:
    """Gold that has only the default label is a bare number."""
    if game.earned is None:
        return None
    gold = {
        player: labels[TRACK] if labels.keys() == {TRACK} else dict(labels) for player, labels in game.earned.items()
    }
    return _by_player(game, gold)


def _turn(game: Record, turn: TurnRecord) -> Document:
    entries: Document = {
        "player": game.players[turn.player],
        "terrain": turn.terrain,
        "actions": [notation_of(action) for action in turn.actions],
    }
    if turn.stands:
        entries["stands"] = turn.stands
    return entries


def _board(board: Board) -> Document:
    parts: Document
    if board.sections:
        custom = {name: _section(section) for name, section in board.custom.items()}
        parts = {"sections": list(board.sections), "rotated": board.turned, "custom": custom}
    else:
        locations = {hexes.name(single): board.tile_at(single) for single in hexes.each(board.tile_hexes)}
        parts = {"map": write_grid(board), "locations": locations}
    parts |= {marker.key: hexes.names(board.markers.get(id, 0)) for id, marker in MARKERS.items()}
    return {key: value for key, value in parts.items() if value}


def _section(section: Section) -> Document:
    entries: Document = {"map": labelled_rows(section.rows, hexes.HALF)}
    if section.locations:
        entries["locations"] = dict(section.locations)
    return entries


def write_game(game: Record, *, json_format: bool, extras: Mapping[str, Any] | None = None) -> str:
    """`extras` are keys that a `Record` does not hold, such as `notes`."""
    document = {**document_of(game, grid=any(game.settlements) and not json_format), **(extras or {})}
    return as_json(document) + "\n" if json_format else as_yaml(document)
