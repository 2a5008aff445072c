"""The layers of a board in SVG. The picture and the page are both made of these."""

from math import sqrt

from kbscore._core.board import hexes
from kbscore._core.board.board import Board
from kbscore._core.board.terrain import Section
from kbscore._core.game.state import Position
from kbscore._core.setup.assemble import from_sections

from .artwork import FONT, INK

RADIUS = 20
_ACROSS, _DOWN = RADIUS * sqrt(3), RADIUS * 1.5
MARGIN = 24
WIDTH = round(2 * MARGIN + (hexes.SIZE + 0.5) * _ACROSS)
HEIGHT = round(2 * MARGIN + (hexes.SIZE - 1) * _DOWN + 2 * RADIUS)


def centre(single: hexes.Hexes) -> tuple[float, float]:
    row, column = hexes.row_and_column(single)
    return round(MARGIN + (column + 0.5 + row % 2 / 2) * _ACROSS, 2), MARGIN + RADIUS + row * _DOWN


def stamp(id: str, some: hexes.Hexes) -> str:
    """A drawing placed on each of these hexes."""
    return "".join(f'<use href="#{id}" x="{x}" y="{y}"/>' for x, y in map(centre, hexes.each(some)))


def ground(board: Board, within: hexes.Hexes = hexes.BOARD) -> str:
    drawings = {**board.terrain, "location": board.unnamed, **board.locations}
    return "".join(stamp(id, some & within) for id, some in (*drawings.items(), *board.markers.items()))


def nomad_tiles(position: Position) -> str:
    return "".join(stamp(tile, space) for space, tile in position.nomads.items())


def thumbnails(section: Section) -> list[str]:
    """The section upright and then turned, as it would lie in the top left sector."""
    laid = (from_sections([section.id] * 4, frozenset(turned), {section.id: section}) for turned in ((), (section.id,)))
    return [ground(board, hexes.SECTORS[0]) for board in laid]


def frame() -> str:
    """The sector borders and the coordinates."""
    edges = []
    for number, sector in enumerate(hexes.SECTORS):
        later = sum(hexes.SECTORS[number + 1 :])
        for single in hexes.each(sector & hexes.around(later)):
            edges += [_edge(single, other) for other in hexes.each(hexes.around(single) & later)]
    labels: list[tuple[float, float, str]] = []
    for index, letter in enumerate(hexes.COLUMN_LETTERS):
        top, bottom, y = (
            centre(hexes.at(0, index)),
            centre(hexes.at(hexes.SIZE - 1, index)),
            centre(hexes.at(index, 0))[1],
        )
        labels += [(top[0], MARGIN - 7, letter), (bottom[0], HEIGHT - MARGIN + 16, letter)]
        labels += [(x, y + 4, str(index + 1)) for x in (MARGIN / 2, WIDTH - MARGIN / 2)]
    texts = "".join(f'<text x="{x}" y="{y}">{label}</text>' for x, y, label in labels)
    return (
        f'<path d="{"".join(edges)}" stroke="{INK}" stroke-width="2.2" stroke-linecap="round" fill="none"/>'
        f'<g font-family="{FONT}" font-size="12.5" font-weight="600" fill="#6d6049" text-anchor="middle">{texts}</g>'
    )


def _edge(one: hexes.Hexes, other: hexes.Hexes) -> str:
    """The side that two hexes share."""
    (x1, y1), (x2, y2) = centre(one), centre(other)
    scale = RADIUS / _ACROSS
    dx, dy = (y1 - y2) * scale, (x2 - x1) * scale
    return f"M{(x1 + x2 - dx) / 2:.1f} {(y1 + y2 - dy) / 2:.1f}l{dx:.1f} {dy:.1f}"
