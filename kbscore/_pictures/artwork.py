"""The SVG definitions of terrains, tiles, markers and pieces. A picture places them with `<use>`."""

from collections.abc import Iterable, Sequence

from kbscore._core.board.pieces import HOUSE, Piece
from kbscore._core.sets import SETS, TILES
from kbscore._core.sets.elements import Set, Tile

from .drawings import stroke
from .scene import Colour
from .sets import marker_drawing, piece_drawing, terrain_drawing, tile_icon

INK = "#33291c"
FAINT_INK = "#6d6049"
PAPER = "#faf5e9"
FONT = "'Segoe UI', 'Helvetica Neue', 'Noto Sans', Arial, sans-serif"
OUTLINE = "m0-20 17.32 10v20l-17.32 10-17.32-10v-20z"
"""The outline of a hex. The path is relative, so it can follow a move to the centre of any hex."""

_UNNAMED_LOCATION = "M0-8 7 0 0 8-7 0Z"
_STONE = "#c9bfb0"


def terrain_definitions(set_ids: Iterable[str] = SETS) -> str:
    """A group for each terrain, tile, marker and unowned piece of these sets. Its id is that of the element."""
    wanted = set(set_ids)
    return "".join(_definitions(box) for box in SETS.values() if box.id in wanted)


def piece_id(piece: Piece, owner: int | None, name: str = "piece") -> str:
    """The id of a piece's definition. `name` keeps the pieces of several games on one page apart."""
    if owner is None:
        return piece.id
    return f"{name}-{owner}" if piece is HOUSE else f"{name}-{owner}-{piece.id}"


def piece_definitions(colours: Sequence[Colour], name: str = "piece", pieces: Iterable[Piece] = (HOUSE,)) -> str:
    """A group for each of these pieces in each player's colour, marked with the player's number."""
    return "".join(
        _group(piece_id(piece, player, name), _piece(piece, colour.fill) + _number(piece, player, colour))
        for piece in pieces
        if piece.owned
        for player, colour in enumerate(colours)
    )


def _definitions(box: Set) -> str:
    drawings = {terrain.id: _terrain(terrain.id) for terrain in box.terrains}
    drawings |= {tile.id: _tile(tile) for tile in box.tiles if tile.origin != "marker"}
    drawings |= {marker.id: marker_drawing(marker.id).svg for marker in box.markers}
    drawings |= {piece.id: _piece(piece, _STONE) for piece in box.pieces if not piece.owned}
    return "".join(_group(id, svg) for id, svg in drawings.items())


def _group(id: str, svg: str) -> str:
    return f'<g id="{id}">{svg}</g>'


def _hex(terrain: str) -> str:
    drawing = terrain_drawing(terrain)
    return f'<path d="{OUTLINE}" fill="{drawing.fill}" stroke="{PAPER}" stroke-width="1.1"/>{drawing.svg}'


def _terrain(id: str) -> str:
    return _hex(id) + _icon(_UNNAMED_LOCATION) if id == "location" else _hex(id)


def _tile(tile: Tile) -> str:
    """A location's tile fills its hex, and a nomad tile is a disc."""
    if tile.origin == "location":
        return _hex("location") + _icon(tile_icon(tile.id))
    for family in TILES.values():
        if tile.id in family.members:  # Such as `donation-grass`, which has the colour of grass.
            terrain = tile.id.removeprefix(f"{family.id}-")
            return _disc(terrain_drawing(terrain).fill) + _icon(tile_icon(family.id))
    return _disc("#fffaea") + _icon(tile_icon(tile.id))


def _disc(fill: str) -> str:
    return f'<circle r="14.5" fill="{fill}" stroke="#7a4a22" stroke-width="1.8"/>'


def _icon(path: str) -> str:
    return stroke(path, INK, 1.5)


def _piece(piece: Piece, fill: str) -> str:
    """The piece's shape with a white halo, so that it shows on any terrain."""
    outline = piece_drawing(piece.id).outline
    return stroke(outline, "#fff", 4) + stroke(outline, "#1d1b17", 1.3, fill)


def _number(piece: Piece, player: int, colour: Colour) -> str:
    return (
        f'<text y="{7 if piece is HOUSE else 5}" text-anchor="middle" font-family="{FONT}" font-size="14" '
        f'font-weight="700" fill="{colour.ink}" stroke="none">{player + 1}</text>'
    )
