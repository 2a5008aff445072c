"""The layers of a board in SVG. The picture and the page are both made of these."""

from math import sqrt

from kbscore._core.board import hexes
from kbscore._core.board.board import Board
from kbscore._core.board.terrain import Section
from kbscore._core.game.state import Position
from kbscore._core.setup.assemble import from_sections

from .artwork import FAINT_INK, FONT, INK

RADIUS = 20
_ACROSS, _DOWN = RADIUS * sqrt(3), RADIUS * 1.5
MARGIN = 24
WIDTH = round(2 * MARGIN + (hexes.SIZE + 0.5) * _ACROSS)
HEIGHT = round(2 * MARGIN + (hexes.SIZE - 1) * _DOWN + 2 * RADIUS)


def centre(single: hexes.Hexes) -> tuple[float, float]:
    row, column = hexes.row_and_column(single)
    return round(MARGIN + (column + 0.5 + row % 2 / 2) * _ACROSS, 2), MARGIN + RADIUS + row * _DOWN


def stamp(id: str, where: hexes.Hexes) -> str:
    """Place the definition with this id on each of these hexes."""
    return "".join(f'<use href="#{id}" x="{x}" y="{y}"/>' for x, y in map(centre, hexes.each(where)))


def ground(board: Board, within: hexes.Hexes = hexes.BOARD) -> str:
    drawings = {**board.terrain, "location": board.unnamed, **board.locations}
    return "".join(stamp(id, where & within) for id, where in (*drawings.items(), *board.markers.items()))


def nomad_tiles(position: Position) -> str:
    return "".join(stamp(tile, space) for space, tile in position.nomads.items())


def thumbnails(section: Section) -> list[str]:
    """The section upright and then turned, as it would lie in the top left sector."""
    names, custom = [section.id] * 4, {section.id: section}
    upright = from_sections(names, frozenset(), custom)
    turned = from_sections(names, frozenset(names), custom)
    return [ground(upright, hexes.SECTORS[0]), ground(turned, hexes.SECTORS[0])]


def frame() -> str:
    """The borders between the sectors, and the coordinates around the board."""
    return _borders() + _coordinates()


def _borders() -> str:
    edges = []
    for number, sector in enumerate(hexes.SECTORS):
        later_sectors = hexes.union(hexes.SECTORS[number + 1 :])
        for single in hexes.each(sector & hexes.around(later_sectors)):
            edges += [_edge(single, other) for other in hexes.each(hexes.around(single) & later_sectors)]
    return f'<path d="{"".join(edges)}" stroke="{INK}" stroke-width="2.2" stroke-linecap="round" fill="none"/>'


def _coordinates() -> str:
    labels: list[tuple[float, float, str]] = []
    for column, letter in enumerate(hexes.COLUMN_LETTERS):
        top_x, _y = centre(hexes.at(0, column))
        bottom_x, _y = centre(hexes.at(hexes.SIZE - 1, column))
        labels += [(top_x, MARGIN - 7, letter), (bottom_x, HEIGHT - MARGIN + 16, letter)]
    for row in range(hexes.SIZE):
        _x, y = centre(hexes.at(row, 0))
        labels += [(MARGIN / 2, y + 4, str(row + 1)), (WIDTH - MARGIN / 2, y + 4, str(row + 1))]
    texts = "".join(f'<text x="{x}" y="{y}">{label}</text>' for x, y, label in labels)
    style = f'font-family="{FONT}" font-size="12.5" font-weight="600" fill="{FAINT_INK}" text-anchor="middle"'
    return f"<g {style}>{texts}</g>"


def _edge(one: hexes.Hexes, other: hexes.Hexes) -> str:
    """The side that two hexes share."""
    (x1, y1), (x2, y2) = centre(one), centre(other)
    scale = RADIUS / _ACROSS
    dx, dy = (y1 - y2) * scale, (x2 - x1) * scale
    return f"M{(x1 + x2 - dx) / 2:.1f} {(y1 + y2 - dy) / 2:.1f}l{dx:.1f} {dy:.1f}"
