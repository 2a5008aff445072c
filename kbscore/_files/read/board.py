"""Reading a file's `board`."""

from collections.abc import Collection

from kbscore._core.board import hexes
from kbscore._core.board.board import Board
from kbscore._core.board.terrain import Section
from kbscore._core.game.record import SUPPLY
from kbscore._core.sets import MARKERS
from kbscore._core.setup.assemble import from_map, from_sections
from kbscore._files.errors import did_you_mean, one_of
from kbscore._files.text.nodes import Map, Seq
from kbscore._language import vocabulary
from kbscore._language.text import quoted
from kbscore._language.translate import Phrase

from . import grid
from .context import Reader, listed_twice
from .notation import as_typed, unknown_word


def read_board(reader: Reader) -> Board | None:
    """None if it has an error."""
    written = reader.document.get("board")
    if not written or None in written.values():
        return None
    board = _board_from_map(reader, written) if "map" in written else _board_from_sections(reader, written)
    markers = {
        marker.id: reader.hexes(written[marker.key], written.lines[marker.key], (marker.key,))
        for marker in MARKERS.values()
        if marker.key in written
    }
    return board.with_markers(markers) if board and markers else board


def _board_from_sections(reader: Reader, written: Map) -> Board | None:
    if "sections" not in written:
        return None
    errors_before = len(reader.errors)
    custom = _custom_sections(reader, written)
    sections = _section_ids(reader, written["sections"], "sections", custom)
    listed_as_rotated = written.get("rotated", Seq())
    rotated = _section_ids(reader, listed_as_rotated, "rotated", custom)
    if sections is None or rotated is None:
        return None
    for id, line in zip(rotated, listed_as_rotated.lines, strict=True):
        if id not in sections:
            cause = Phrase("{word} is in `rotated`, but not in `sections`.", word=quoted(as_typed(id)))
            reader.errors.add(line, cause, one_of(map(as_typed, sections)))
    drawn = {name: section for name, section in custom.items() if section}
    if len(reader.errors) > errors_before or len(drawn) < len(custom):
        return None
    return from_sections(sections, frozenset(rotated), drawn)


def _section_ids(reader: Reader, words: Seq, key: str, custom: Collection[str]) -> tuple[str, ...] | None:
    by_lookup_key = {vocabulary.lookup_key(name): name for name in custom}
    ids = []
    for word, line in words.with_lines():
        id = None
        if word is not None:
            id = by_lookup_key.get(vocabulary.lookup_key(word), vocabulary.SECTIONS.find(word))
            if id is None:
                reader.errors.add(line, *_unknown_section(word, custom))
        ids.append(id)
    return reader.distinct(Seq(ids, words.lines), key)


def _unknown_section(word: str, custom: Collection[str]) -> tuple[Phrase, Phrase]:
    cause, advice = unknown_word(word, vocabulary.SECTIONS)
    intended = vocabulary.nearest(word, custom)
    return cause, did_you_mean(intended) if intended else advice


def _custom_sections(reader: Reader, board: Map) -> dict[str, Section | None]:
    """A section that has an error is None."""
    sections: dict[str, Section | None] = {}
    seen = set()
    written = board.get("custom", Map())
    for name, entry in written.items():
        if vocabulary.lookup_key(name) in seen:
            reader.errors.add(written.lines[name], listed_twice(name, "custom"))
        seen.add(vocabulary.lookup_key(name))
        sections[name] = None
        if entry and entry.get("map"):
            letters, tiles = _map_and_locations(reader, entry, hexes.HALF)
            if letters:
                locations = {hexes.name(single): tile for single, tile in sorted(tiles.items())}
                sections[name] = Section(name, letters, locations)
    return sections


def _map_and_locations(reader: Reader, written: Map, size: int) -> tuple[str | None, dict[hexes.Hexes, str]]:
    """The letters of a square map, and the tile of each location that it names."""
    letters = grid.read_map(written["map"], written.lines["map"], reader.errors, size)
    tiles = {}
    for single, (tile, line) in reader.by_hex(written, "locations").items():
        row, column = hexes.row_and_column(single)
        if letters and (max(row, column) >= size or letters[row * size + column] != "L"):
            cause = Phrase("The map has no L at {hex}. Name a location hex of the map.", hex=hexes.name(single))
            reader.errors.add(line, cause)
        else:
            tiles[single] = tile
    return letters, tiles


def _board_from_map(reader: Reader, written: Map) -> Board | None:
    letters, tiles = _map_and_locations(reader, written, hexes.SIZE)
    if letters is None:
        return None
    locations: dict[str, hexes.Hexes] = {}
    for single, tile in tiles.items():
        locations[tile] = locations.get(tile, 0) | single
    board = from_map(letters, locations)
    needed, count = SUPPLY * len(reader.players), board.buildable.bit_count()
    if count < needed:
        cause = Phrase(
            "The map needs 40 buildable hexes for each player: {needed}, not {count}.", needed=needed, count=count
        )
        reader.errors.add(written.lines["map"], cause)
    return board
