"""Assembling a board from four sections, or from a map of letters."""

from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType

from kbscore._core.board import hexes
from kbscore._core.board.board import Board
from kbscore._core.board.hexes import HALF, SECTORS, SIZE, Hexes, union
from kbscore._core.board.terrain import Section
from kbscore._core.sets import LETTERS, SECTIONS, TERRAINS

FIRST_GAME_SECTIONS = ("tavern", "paddock", "oasis", "farm")
OTHER_LAND = "other-land"


def from_map(letters: str, locations: Mapping[str, Hexes]) -> Board:
    """`letters` has one letter for each hex, in reading order. `locations` gives the hexes of each tile."""
    terrain = {name: hexes.where(letters, letter) for name, letter in LETTERS.items()}
    return Board(
        letters=letters,
        terrain=terrain,
        buildable=union(terrain[kind.id] for kind in TERRAINS.values() if kind.buildable),
        sites=union(terrain[kind.id] for kind in TERRAINS.values() if kind.site),
        locations=locations,
        tile_hexes=union(locations.values()),
    )


BLANK = from_map(LETTERS[OTHER_LAND] * SIZE * SIZE, {})
"""The board of a game for which only the totals were written down."""


def from_sections(
    sections: Sequence[str],
    rotated: frozenset[str] = frozenset(),
    custom: Mapping[str, Section] = MappingProxyType({}),
) -> Board:
    """The order is top left, top right, bottom left, bottom right. A `custom` name hides a printed one."""
    laid = [custom.get(name) or SECTIONS[name] for name in sections]
    top_left, top_right, bottom_left, bottom_right = (_rows(section, section.id in rotated) for section in laid)
    rows = zip(top_left + bottom_left, top_right + bottom_right, strict=True)
    letters = "".join(left + right for left, right in rows)
    every_location = hexes.where(letters, LETTERS["location"])
    locations: dict[str, Hexes] = {}
    for section, sector in zip(laid, SECTORS, strict=True):
        for tile, homes in _locations(section, sector, every_location, section.id in rotated):
            locations[tile] = locations.get(tile, 0) | homes
    return from_map(letters, locations)._replace(sections=tuple(sections), rotated=rotated, custom=custom)


def rearranged(board: Board, sections: Sequence[str], rotated: frozenset[str]) -> Board:
    """The board with its sections in another order or turned another way. The markers stay on their hexes."""
    return from_sections(sections, rotated, board.custom)._replace(markers=board.markers)


def section_letters(section: Section, turned: bool = False) -> str:
    letters = "".join(section.rows.split())
    return letters[::-1] if turned else letters


def _rows(section: Section, turned: bool) -> list[str]:
    letters = section_letters(section, turned)
    return [letters[start : start + HALF] for start in range(0, HALF * HALF, HALF)]


def _locations(section: Section, sector: Hexes, every_location: Hexes, turned: bool) -> Iterator[tuple[str, Hexes]]:
    """Each tile of a section that lies in this sector, with its hexes on the board."""
    if section.locations is None:
        yield section.id, every_location & sector
        return
    top, left = hexes.row_and_column(hexes.first(sector))
    for name, tile in section.locations.items():
        row, column = hexes.row_and_column(hexes.BY_NAME[name])
        if turned:
            row, column = HALF - 1 - row, HALF - 1 - column
        yield tile, hexes.at(top + row, left + column)
