"""Reading a file's `board`."""

from kbscore._core.board import hexes
from kbscore._core.board.board import Board
from kbscore._core.board.terrain import Section
from kbscore._core.game.record import SUPPLY
from kbscore._core.sets import MARKERS
from kbscore._core.setup.assemble import from_map, from_sections
from kbscore._files.errors import did_you_mean, one_of
from kbscore._files.text.nodes import Map
from kbscore._language import vocabulary
from kbscore._language.text import quoted
from kbscore._language.translate import Phrase

from . import grid, notation
from .context import Reader, twice


def read_board(reader: Reader) -> Board | None:
    """None if it is at fault."""
    written = reader.document.get("board")
    if not written or any(value is None for value in written.values()):
        return None
    board = _map(reader, written) if "map" in written else _sections(reader, written)
    laid = {
        marker.id: reader.hexes(written[marker.key], written.lines[marker.key], (marker.key,))
        for marker in MARKERS.values()
        if marker.key in written
    }
    return board.with_markers(laid) if board and laid else board


def _sections(reader: Reader, written: Map) -> Board | None:
    before = len(reader.errors)
    custom = _custom(reader, written.get("custom") or Map())
    for key in ("sections", "rotated"):
        for number, word in enumerate(written.get(key, ())):
            written[key][number] = word and _section(reader, word, written[key].lines[number], custom)
    sections, rotated = reader.distinct(written, "sections"), reader.distinct(written, "rotated")
    if sections is None or (rotated is None and "rotated" in written):
        return None
    for name, line in zip(rotated or (), written["rotated"].lines if rotated else (), strict=True):
        if name not in sections:
            cause = Phrase("{word} is in `rotated`, but not in `sections`.", word=quoted(name))
            reader.errors.add(line, cause, one_of(sections))
    drawn = {name: section for name, section in custom.items() if section}
    if len(reader.errors) > before or len(drawn) < len(custom):
        return None
    return from_sections(sections, frozenset(rotated or ()), drawn)


def _section(reader: Reader, word: str, line: int, custom: dict[str, Section | None]) -> str | None:
    own = (name for name in custom if vocabulary.lookup_key(name) == vocabulary.lookup_key(word))
    if found := next(own, None) or vocabulary.SECTIONS.find(word):
        return found
    cause, advice = notation.unknown_word(word, vocabulary.SECTIONS)
    meant = vocabulary.nearest(word, custom)
    reader.errors.add(line, cause, did_you_mean(meant) if meant else advice)
    return None


def _custom(reader: Reader, written: Map) -> dict[str, Section | None]:
    """None for a section that is at fault."""
    sections: dict[str, Section | None] = {}
    seen = set()
    for name, entry in written.items():
        if (plain := vocabulary.lookup_key(name)) in seen:
            reader.errors.add(written.lines[name], twice(name, "custom"))
        seen.add(plain)
        sections[name] = None
        if entry and entry.get("map"):
            letters, named = _drawing(reader, entry, hexes.HALF)
            if letters:
                sections[name] = Section(name, letters, {hexes.name(at): tile for at, tile in sorted(named.items())})
    return sections


def _drawing(reader: Reader, written: Map, size: int) -> tuple[str | None, dict[hexes.Hexes, str]]:
    """The letters of a map, and the tile of each location that it names."""
    letters, named = grid.read_map(written["map"], written.lines["map"], reader.errors, size), {}
    for single, (tile, line) in reader.by_hex(written, "locations").items():
        row, column = hexes.row_and_column(single)
        if letters and (max(row, column) >= size or letters[row * size + column] != "L"):
            cause = Phrase("The map has no L at {hex}. Name a location hex of the map.", hex=hexes.name(single))
            reader.errors.add(line, cause)
        else:
            named[single] = tile
    return letters, named


def _map(reader: Reader, written: Map) -> Board | None:
    letters, named = _drawing(reader, written, hexes.SIZE)
    if letters is None:
        return None
    board = from_map(letters, {tile: sum(at for at in named if named[at] == tile) for tile in named.values()})
    if board.buildable.bit_count() < SUPPLY * len(reader.players):
        cause = Phrase(
            "The map needs 40 buildable hexes for each player: {needed}, not {count}.",
            needed=SUPPLY * len(reader.players),
            count=board.buildable.bit_count(),
        )
        reader.errors.add(written.lines["map"], cause)
    return board
