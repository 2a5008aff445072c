"""From a `Record` to the text of a new file."""

import json
import re
from collections.abc import Mapping
from io import StringIO
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq, TaggedScalar
from ruamel.yaml.nodes import ScalarNode
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

from kbscore._core.board import hexes
from kbscore._core.board.board import Board
from kbscore._core.board.terrain import Section
from kbscore._core.game.record import Options, Record
from kbscore._core.score.scoring import TRACK
from kbscore._core.sets import MARKERS, PIECES
from kbscore._files.read.game import FORMAT
from kbscore._files.read.grid import lettered, write_grid
from kbscore._files.text.nodes import Unquoted
from kbscore._language.names import notation_of

Document = dict[str, Any]

_BARE = re.compile(r"(?!(?:yes|no|on|off|y|n)$)[^\W\d][\w -]*", re.IGNORECASE)
"""Text that no YAML reader, old or new, takes for something else. The emitter quotes `null` and `true` itself."""
_GRID = re.compile(r"(?:[.\d]{2}\|[ \w]+\n)+")


class TurnLine(str):
    """A turn that is written on one line."""

    __slots__ = ()


def document_of(game: Record, *, grid: bool = False) -> Document:
    """The game as plain values, in the order of a file's keys. `grid` draws the settlements if they can be drawn."""
    names = game.players

    def by_player(values: Mapping[int, Any]) -> Document | None:
        return {names[player]: values[player] for player in sorted(values)} or None

    settlements: object = by_player({p: " ".join(hexes.names(own)) for p, own in enumerate(game.settlements) if own})
    if grid and sum(game.settlements) == hexes.union(game.settlements):
        settlements = write_grid(game.board, game.settlements)
    tiles = {p: [t if isinstance(t, str) else hexes.name(t) for t in listed] for p, listed in game.tiles.items()}
    turns = [
        {"player": names[turn.player], "terrain": turn.terrain, "actions": list(map(notation_of, turn.actions))}
        | ({"stands": turn.stands} if turn.stands else {})
        for turn in game.turns
    ]
    document = {
        "format": FORMAT,
        "title": game.title,
        "date": game.date,
        "board": None if game.totals_only else _board(game.board),
        "cards": None if game.cards is None else list(game.cards),
        "scouts": game.scouts,
        "tasks": list(game.tasks) or None,
        "players": list(names),
        "colours": by_player(game.colours),
        "rules": None if game.totals_only and game.options == Options() else game.options._asdict(),
        "nomads": {hexes.name(space): tile for space, tile in sorted(game.nomads.items())} or None,
        "settlements": settlements,
        "pieces": by_player({p: own for p in range(len(names)) if (own := _pieces(game, p))}),
        **_pieces(game, None),
        "tiles": by_player(tiles),
        "supply": by_player(game.supply),
        "earned": None if game.earned is None else by_player({p: _gold(g) for p, g in game.earned.items()}) or {},
        "turns": turns or None,
        "result": by_player(game.result),
    }
    return {key: value for key, value in document.items() if value is not None}


def _pieces(game: Record, owner: int | None) -> Document:
    standing = ((piece, hexes.names(game.pieces.get((owner, piece), 0))) for piece in PIECES.values())
    return {piece.key: names[0] if len(names) == piece.stock == 1 else names for piece, names in standing if names}


def _gold(labels: Mapping[str, int]) -> object:
    return labels[TRACK] if labels.keys() == {TRACK} else dict(labels)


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
    return {
        "map": lettered(section.rows, hexes.HALF),
        **({"locations": dict(section.locations)} if section.locations else {}),
    }


def as_yaml(value: object) -> str:
    yaml = YAML()
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.width = 1_000_000
    text = StringIO()
    yaml.dump(_styled(value), text)
    return text.getvalue()


def _styled(value: object) -> object:
    if isinstance(value, Unquoted):
        return TaggedScalar(str(value), tag=YAML().resolver.resolve(ScalarNode, str(value), (True, False)))
    if isinstance(value, dict):
        return CommentedMap((_styled(key), _styled(item)) for key, item in value.items())
    if isinstance(value, list):
        items = CommentedSeq(map(_styled, value))
        if not any(isinstance(item, dict | list | TurnLine) for item in value):
            items.fa.set_flow_style()
        return items
    if isinstance(value, str) and not _BARE.fullmatch(
        value.replace(" ?", "") if isinstance(value, TurnLine) else value
    ):
        return LiteralScalarString(value) if _GRID.fullmatch(value) else DoubleQuotedScalarString(value)
    return str(value) if isinstance(value, str) else value


def as_json(value: object, indent: str = "", depth: int = 2) -> str:
    """One line for each key and for each of its entries, such as a turn."""
    inner = indent + "  "
    if depth and isinstance(value, dict) and value:
        entries = (f"{inner}{as_json(key)}: {as_json(item, inner, depth - 1)}" for key, item in value.items())
        return "{\n" + ",\n".join(entries) + f"\n{indent}}}"
    if depth and isinstance(value, list) and any(isinstance(item, dict | TurnLine) for item in value):
        return "[\n" + ",\n".join(inner + as_json(item, inner, depth - 1) for item in value) + f"\n{indent}]"
    text = json.dumps(value, ensure_ascii=False)
    return text if text.isprintable() else json.dumps(value)


def write_game(game: Record, *, json_format: bool, extras: Mapping[str, Any] | None = None) -> str:
    """`extras` are keys that a `Record` does not hold, such as `notes`."""
    document = {**document_of(game, grid=any(game.settlements) and not json_format), **(extras or {})}
    return as_json(document) + "\n" if json_format else as_yaml(document)
