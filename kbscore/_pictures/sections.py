"""The printed sections drawn upright, so that players can tell whether theirs are turned."""

from collections.abc import Sequence
from html import escape
from math import ceil

from kbscore._core.board.hexes import HALF
from kbscore._core.board.terrain import Section
from kbscore._core.sets import LETTERS, SET_OF
from kbscore._core.sets.base import BASE
from kbscore._core.setup.assemble import section_letters
from kbscore._language.names import name_of
from kbscore._language.text import paragraph
from kbscore._language.translate import _

from . import artwork, board_svg

_GRIDS_ACROSS, _GRID_COLUMNS = 3, 26
_PICTURES_ACROSS, _PICTURE_WIDTH, _PICTURE_HEIGHT = 4, 400, 365


def sections_as_text(sections: Sequence[Section]) -> str:
    """Each section as a grid of letters under its name, and then a key to the letters."""
    blocks = []
    for start in range(0, len(sections), _GRIDS_ACROSS):
        grids = [_grid(section) for section in sections[start : start + _GRIDS_ACROSS]]
        lines = ("".join(part.ljust(_GRID_COLUMNS) for part in parts) for parts in zip(*grids, strict=True))
        blocks.append("\n".join(line.rstrip() for line in lines))
    used = "".join(map(section_letters, sections))
    key = ", ".join(f"{letter}={name_of(terrain)}" for terrain, letter in LETTERS.items() if letter in used)
    return "\n\n".join([*blocks, paragraph(key)])


def _grid(section: Section) -> list[str]:
    letters = section_letters(section)
    lines = [name_of(section.id)]
    for row in range(HALF):
        indent = " " if row % 2 else ""
        lines.append(indent + " ".join(letters[row * HALF : (row + 1) * HALF]))
    return lines


def sections_as_svg(sections: Sequence[Section]) -> str:
    parts = []
    for number, section in enumerate(sections):
        row, column = divmod(number, _PICTURES_ACROSS)
        upright, _turned = board_svg.thumbnails(section)
        name = f'<text x="{board_svg.MARGIN}" y="12">{escape(name_of(section.id))}</text>'
        x, y = column * _PICTURE_WIDTH, 30 + row * _PICTURE_HEIGHT
        parts.append(f'<g transform="translate({x} {y})">{name}{upright}</g>\n')
    width = _PICTURES_ACROSS * _PICTURE_WIDTH + 12
    height = 20 + ceil(len(sections) / _PICTURES_ACROSS) * _PICTURE_HEIGHT
    definitions = artwork.terrain_definitions({BASE.id, *(SET_OF[section.id] for section in sections)})
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}" '
        f'role="img" font-family="{artwork.FONT}" font-size="26" font-weight="700" fill="{artwork.INK}">\n'
        f"<title>{escape(_('The sections, upright'))}</title>\n<defs>{definitions}</defs>\n"
        f'<rect width="{width}" height="{height}" fill="{artwork.PAPER}"/>\n{"".join(parts)}</svg>\n'
    )
