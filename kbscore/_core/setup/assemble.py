"""Laying a board out from sections or from a map, and what that board brings into the game."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from types import MappingProxyType

from kbscore._core.board import hexes
from kbscore._core.board.board import Board
from kbscore._core.board.hexes import HALF, SECTORS, SIZE, Hexes, union
from kbscore._core.game.elements import HOUSE, Piece, Section
from kbscore._core.game.record import Record
from kbscore._core.sets import BUILDABLE, EXPANSIONS, LETTERS, PIECES, SECTIONS, SET_OF, SETS, TERRAINS, TILES

FIRST_GAME_SECTIONS = ("tavern", "paddock", "oasis", "farm")
OTHER_LAND = "other-land"

_SPOTLIGHTS = {terrain: b"0" * ord(letter) + b"1" + b"0" * (255 - ord(letter)) for terrain, letter in LETTERS.items()}
"""For `bytes.translate`: turns a board's letters into the binary digits of one terrain's set."""
_SITES = [terrain.id for terrain in TERRAINS.values() if terrain.site]


def from_map(letters: str, locations: Mapping[str, Hexes]) -> Board:
    backwards = letters[::-1].encode("ascii")
    terrain = {name: int(backwards.translate(table), 2) for name, table in _SPOTLIGHTS.items()}
    buildable, sites = (union(map(terrain.__getitem__, names)) for names in (BUILDABLE, _SITES))
    return Board(letters, terrain, buildable, sites, locations, union(locations.values()))


BLANK = from_map(LETTERS[OTHER_LAND] * SIZE * SIZE, {})
"""For a game whose board was not written down."""


def section_letters(section: Section, turned: bool = False) -> str:
    letters = "".join(section.rows.split())
    return letters[::-1] if turned else letters


def from_sections(
    sections: Sequence[str],
    rotated: frozenset[str] = frozenset(),
    custom: Mapping[str, Section] = MappingProxyType({}),
) -> Board:
    rows = [custom.get(name) or SECTIONS[name] for name in sections]
    quarters = [_rows(row.rows, row.id in rotated) for row in rows]
    letters = "".join(map(str.__add__, quarters[0] + quarters[2], quarters[1] + quarters[3]))
    assert len(letters) == SIZE * SIZE
    board = from_map(letters, {})
    locations: dict[str, Hexes] = {}
    for row, sector in zip(rows, SECTORS, strict=True):
        for tile, homes in _locations(row, sector, board.terrain["location"], row.id in rotated):
            locations[tile] = locations.get(tile, 0) | homes
    laid = board._replace(sections=tuple(sections), rotated=rotated, custom=custom)
    return laid._replace(locations=locations, tile_hexes=union(locations.values()))


@lru_cache(maxsize=64)
def _rows(rows: str, turned: bool) -> list[str]:
    letters = section_letters(Section("", rows), turned)
    return [letters[start : start + HALF] for start in range(0, HALF * HALF, HALF)]


def _locations(section: Section, sector: Hexes, every: Hexes, turned: bool) -> Iterator[tuple[str, Hexes]]:
    if section.locations is None:
        yield section.id, every & sector
        return
    top, left = hexes.row_and_column(hexes.first(sector))
    for name, tile in section.locations.items():
        row, column = (HALF - 1 - n if turned else n for n in hexes.row_and_column(hexes.BY_NAME[name]))
        yield tile, hexes.at(top + row, left + column)


def relaid(board: Board, sections: Sequence[str], rotated: frozenset[str]) -> Board:
    return from_sections(sections, rotated, board.custom)._replace(markers=board.markers)


def habitable(board: Board, piece: Piece = HOUSE) -> Hexes:
    """Where a piece can stand: on land, and wherever a tile of this board could have brought it."""
    if not piece.owned:
        return board.buildable
    sources = {"location": board.unnamed, "nomad": board.terrain["nomad-space"]}
    ways = (
        way for tile in TILES.values() if tile.id in board.locations or sources.get(tile.origin) for way in tile.ways
    )
    reached = [way.also_on for way in ways if way.piece == piece or (way.piece is None and piece.movable)]
    return board.buildable | union(board.terrain[name] for name in (OTHER_LAND, piece.also_on, *reached) if name)


def pieces_of(board: Board, locations: Hexes = hexes.BOARD) -> list[Piece]:
    """The house, and the other pieces that the board's locations bring, or those among these hexes."""
    brought = {way.piece for tile in board.tiles_at(locations) for way in TILES[tile].ways}
    return [piece for piece in PIECES.values() if piece is HOUSE or piece in brought]


def sets_on(board: Board) -> set[str]:
    """The sets that have something on this board."""
    terrains = (terrain for terrain, some in board.terrain.items() if some)
    return {SET_OF[id] for id in (*terrains, *board.locations, *board.markers)}


def sets_in(game: Record) -> set[str]:
    """The sets that a game uses anything of."""
    ids = (*(game.cards or ()), *game.tasks, *(piece.id for _owner, piece in game.pieces), *game.nomads.values())
    return sets_on(game.board) | {SET_OF[id] for id in ids}


def is_base_game(board: Board) -> bool:
    return sets_on(board).isdisjoint(EXPANSIONS)


def tasks_due(board: Board) -> int:
    """One for each printed section of a set that has tasks."""
    return sum(bool(SETS[SET_OF[section]].tasks) for section in board.sections if section not in board.custom)
