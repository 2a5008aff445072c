"""Reading what stands on the table before the turns: pieces, tiles and gold."""

from kbscore._core.board import hexes
from kbscore._core.board.board import Board
from kbscore._core.board.pieces import HOUSE
from kbscore._core.game.record import COLOURS, ListedTile, Owned
from kbscore._core.score.scoring import COUNTS, TRACK
from kbscore._core.sets import BONUSES, PIECES, of_sets
from kbscore._core.setup.start_position import place_of
from kbscore._files.text.nodes import Map, Seq
from kbscore._language import vocabulary
from kbscore._language.text import quoted
from kbscore._language.translate import Phrase

from . import grid, notation
from .context import Reader, listed_twice

_ALWAYS_RESERVED = of_sets(vocabulary.GOLD.ids, "nomads", "crossroads", "capitol")
"""Files could use the names in any later set as labels of their own, so those are reserved only when in play."""


def read_settlements(reader: Reader, board: Board | None) -> tuple[hexes.Hexes, ...]:
    """Each player's houses, from a grid or from lists."""
    written = reader.document.get("settlements")
    player_count = len(reader.players) or len(COLOURS)
    if isinstance(written, str | Seq):
        line = reader.document.lines["settlements"]
        drawn = grid.read_settlements(written, line, board, player_count, reader.errors)
        for player, own in enumerate(drawn):
            reader.lines["settlements", player] = line
            reader.lines |= {("settlements", player, single): row_line for single, row_line in own.items()}
        return tuple(sum(own) for own in drawn)
    listed = {
        player: reader.hexes(value, line, place_of(player, HOUSE))
        for player, value, line in reader.by_player("settlements")
    }
    return tuple(listed.get(player, 0) for player in range(player_count))


def read_pieces(reader: Reader) -> dict[Owned, hexes.Hexes]:
    """The pieces other than houses. A player's are under `pieces`, and those of nobody have top-level keys."""
    by_player = {player: own for player, own, _line in reader.by_player("pieces") if player is not None}
    found: dict[Owned, hexes.Hexes] = {}
    for player in sorted(by_player):
        found |= _pieces_of(reader, player, by_player[player])
    return found | _pieces_of(reader, None, reader.document)


def _pieces_of(reader: Reader, owner: int | None, holder: Map) -> dict[Owned, hexes.Hexes]:
    found: dict[Owned, hexes.Hexes] = {}
    for piece in PIECES.values():
        if piece is HOUSE or piece.owned != (owner is not None) or not holder.get(piece.key):
            continue
        if where := reader.hexes(holder[piece.key], holder.lines[piece.key], place_of(owner, piece)):
            found[owner, piece] = where
    return found


def read_nomads(reader: Reader) -> dict[hexes.Hexes, str]:
    lying = reader.by_hex(reader.document, "nomads")
    reader.lines |= {("nomads", space): line for space, (_tile, line) in lying.items()}
    return {space: tile for space, (tile, _line) in sorted(lying.items())}


def read_tiles(reader: Reader) -> dict[int, tuple[ListedTile, ...]]:
    tiles = {}
    for player, value, line in reader.by_player("tiles"):
        listed = notation.read_tiles(notation.words_of(value, line), reader.errors)
        if player is not None:
            tiles[player] = tuple(tile for tile, _line in listed)
            for number, (_tile, tile_line) in enumerate(listed):
                reader.lines["tiles", player, number] = tile_line
    return tiles


def read_earned(reader: Reader, board: Board | None) -> dict[int, dict[str, int]]:
    reserved = {*_ALWAYS_RESERVED, *(reader.document.get("cards") or ()), *(reader.document.get("tasks") or ())}
    reserved |= {bonus.id for bonus in BONUSES.values() if board and board.terrain[bonus.terrain]}
    found = {player: _gold_by_label(reader, value, reserved) for player, value, _line in reader.by_player("earned")}
    return {player: labels for player, labels in found.items() if player is not None and labels}


def _gold_by_label(reader: Reader, written: int | Map, reserved: set[str]) -> dict[str, int]:
    """A label that names one of the `reserved` ids becomes that id. Any other stays as it was typed."""
    if isinstance(written, int):
        return {TRACK: written}
    labels = {}
    for word, gold in written.items():
        id = vocabulary.GOLD.find(word)
        label = id if id and id in reserved else word
        line = written.lines[word]
        if label in reserved and label in COUNTS:
            cause = Phrase("kbscore works out the gold for {word} itself, so it would count twice.", word=quoted(word))
            reader.errors.add(line, cause, Phrase("Leave it out, or give it a label of your own."))
        elif label in labels:
            reader.errors.add(line, listed_twice(word, "earned"))
        elif not label.strip():
            reader.errors.add(line, Phrase("This gold has no label. Write one, such as `house rule`."))
        elif gold is not None:
            labels[label] = gold
    return labels
