"""The drawings: one for each terrain, tile, marker and piece.

Each is centred on the origin, in a hex of radius 20, and has a shape of its own, so that none relies on colour.
"""

from collections.abc import Iterable, Sequence

from kbscore._core.board.pieces import HOUSE, Piece
from kbscore._core.sets import MARKERS, PIECES, TERRAINS, TILES
from kbscore._core.sets.elements import Tile

from .scene import Colour

INK = "#33291c"
PAPER = "#faf5e9"
FONT = "'Segoe UI', 'Helvetica Neue', 'Noto Sans', Arial, sans-serif"
OUTLINE = "m0-20 17.32 10v20l-17.32 10-17.32-10v-20z"
"""A relative path, so that it can follow a move to any hex's centre."""

_ROUND = 'stroke-linecap="round" stroke-linejoin="round"'


def _lines(path: str, colour: str, width: float = 1.3, fill: str = "none") -> str:
    return f'<path d="{path}" fill="{fill}" stroke="{colour}" stroke-width="{width}" {_ROUND}/>'


def _flower(x: int, y: int) -> str:
    petals = "".join(f'<circle cx="{x + dx}" cy="{y + dy}" r="1.9"/>' for dx, dy in ((-2, 0), (2, 0), (0, -2), (0, 2)))
    return f'<g fill="#a85ba3">{petals}</g><circle cx="{x}" cy="{y}" r="1.2" fill="#fff4c9"/>'


def _tree(x: int, y: int) -> str:
    return _lines(f"M{x} {y - 7}l5 10h-10z m0 10v3", "#2c6340", 1.4, "#2c6340")


_TERRAINS = {
    "grass": (
        "#bfdc85",
        _lines("M-9-1l-1.5-4M-7-1v-6M-5-1l1.5-4M4 9l-1.5-4M6 9V3M8 9l1.5-4M5-7l-1-3M7-7l1-3", "#719a3c"),
    ),
    "canyon": ("#cf9a6c", _lines("M-11-6h6l2 3h5l2-3h7M-11 1h4l3 4h8l3-4h4M-5 11h10", "#8c5731")),
    "desert": (
        "#f6e3a0",
        _lines("M-11 1q6-8 12 0M-1 9q6-8 12 0", "#c6a045") + _lines("M6-8h.1M9-3h.1M-7 8h.1M-2-10h.1", "#c6a045", 1.9),
    ),
    "flowers": ("#ecc6e4", _flower(-7, -3) + _flower(6, -6) + _flower(2, 7)),
    "forest": ("#6faa78", _tree(-7, 3) + _tree(0, -6) + _tree(7, 4)),
    "water": ("#9fd0ee", _lines("M-10-4q2.5-3 5 0t5 0 5 0 5 0M-10 4q2.5-3 5 0t5 0 5 0 5 0", "#5799c6")),
    "mountain": (
        "#b0b2ba",
        _lines("M-13 8-3-11 3 0 6-4 13 8Z", "#555863", 1.2, "#6f727e")
        + '<path d="M-3-10.5-6.5-4-3.5-5.5.3-4Z" fill="#fff"/>',
    ),
    "castle": (
        "#584b68",
        _lines(
            "M-11 9V-6h2v2h2v-2h2v5h2v-9h2v2h2v-2h2v9h2v-5h2v2h2v-2h2V9H3V5a3 3 0 0 0-6 0v4Z", "#fff3d1", 0.8, "#fff3d1"
        ),
    ),
    "nomad-space": ("#e8cfa6", _lines("M-10 8 0-8 10 8ZM-3-12 0-8l3-4M-3 8 0 1l3 7", "#7a4a22", 1.4, "#fff3d1")),
    "other-land": ("#c9c3ae", _lines("M-9-3-3-9M-10 5 5-10M-5 10 10-5M3 9l6-6", "#8d8670")),
}
_GIFT = "M-6-1h12v9H-6ZM-8-5h16v4H-8ZM0-5V8M0-5q-6-7-5 0M0-5q6-7 5 0"
_SIGNS = {
    "barn": "M-8 8V-2l3-5 5-2 5 2 3 5V8ZM-4 8V0h8v8M-4 0l8 8M4 0l-8 8",
    "farm": "M0 10V-10M0-4-4-8M0-4l4-4M0 1l-5-4M0 1l5-4M0 6l-6-4M0 6l6-4",
    "harbor": "M0-5V9M-4-2h8M-8 3q1 6 8 6t8-6M0-5a2.2 2.2 0 1 0-.01 0",
    "oasis": "M-1 9q3-7 1-13M0-4q-5-3-9 2M0-4q5-3 9 2M0-4q-2-5-6-5M0-4q2-5 6-5M-6 9H6",
    "oracle": "M-10 0Q0-11 10 0 0 11-10 0ZM0-2.500a2.5 2.5 0 1 0 .01 0",
    "paddock": "M-6-7V8M0-7V8M6-7V8M-9-3H9M-9 4H9",
    "tavern": "M-7-6H4V8H-7ZM4-3h3q2 0 2 2v2q0 3-2 3H4M-7-2H4M-3.5 1v4M.5 1v4",
    "tower": "M-5 9l1-13-2-1v-4h3v2h2v-2h2v2h2v-2h3v4L4-4 5 9ZM0-1v3",
    "location": "M0-8 7 0 0 8-7 0Z",
    "caravan": "M-10-3H6M2-8l5 5-5 5M-10 6H2M10-8V8",
    "garden": "M0 10V-1M0 7q-6 0-7-5M0 7q6 0 7-5M-5-9q0 8 5 8t5-8L2-6 0-10-2-6Z",
    "quarry": "M-7 9 4-6M-5-8Q6-10 10 1 4-6-5-8",
    "village": "M-10 8V2l4-4 4 4v6ZM2 8V2l4-4 4 4v6ZM-4-3v-4l4-4 4 4v4",
    "barracks": "M-7-8H7v8q0 7-7 10Q-7 7-7 0ZM0-8V10M-7-1H7",
    "city-hall": "M-9-3 0-9l9 6ZM-6-3V6M-2-3V6M2-3V6M6-3V6M-9 7H9",
    "crossroads": "M0 10V-10M0-8h7l2 2.5L7-3H0M0-1h-7l-2 2.5L-7 4h7",
    "foresters-lodge": "M-10 8V1l5-5 5 5v7ZM6 9V4M2 4l4-13 4 13Z",
    "fort": "M-9 8V-4l2-4 2.5 4 2-4L0-4l2.5-4 2 4L7-8l2 4V8ZM-3 8V2h6v6",
    "lighthouse": "M-5 10-2-4h4L5 10ZM-2-4v-4h4v4M-5-7l-4-2M5-7l4-2M-3.5 3h7",
    "monastery": "M-7 5q2-2 2-6a5 6 0 0 1 10 0q0 4 2 6ZM0-7v-3M-2 8h4",
    "wagon": "M-9 2v-4q9-10 18 0v4ZM-5 4a2.5 2.5 0 1 0 .01 0M5 4a2.5 2.5 0 1 0 .01 0",
    "donation": _GIFT,
    "outpost": "M-4 10V-10L8-6-4-1M-8 10H0",
    "resettlement": "M-9 7h5V2h5v-5h6M4-7l4 4-4 4",
    "sword": "M8-9-3 3M8-9 4-8-5 1M8-9 7-5-1 5M-7-1 1 7M-3 3l-5 6",
    "treasure": "M-9 7V-2q0-5 5-5h8q5 0 5 5v9ZM-9-1H9M0-3v5",
}
_MARKERS = {
    "capitol": _lines("M-12 9V2h3a9 10 0 0 1 18 0h3v7ZM0-8v-5M-9 2H9M-4 2v7M4 2v7", "#4a3410", 1.4, "#f6d56b"),
    "cave": _lines("M-8 11V5a8 9 0 0 1 16 0v6Z", "#fff", 1.6, "#1d1b17"),
}
_SHAPES = {
    "house": "M0-14 12.5-3H10V11H-10V-3h-2.5Z",
    "warrior": "M-11-11H11V1q0 10-11 14Q-11 11-11 1Z",
    "wagon": "M-13 6V-3q13-16 26 0v9h-2a4 4 0 1 1-6 2H-5a4 4 0 1 1-6-2Z",
    "ship": "M-15 4h7V-6l8-9 8 9V4h7l-6 9H-9Z",
    "city-hall": "M0-15 13-7.5v15L0 15-13 7.5v-15Z",
    "wall": "M-13-8h26V9h-26ZM-13-2.5h26M-13 3.5h26M-4-8v5.5M5-8v5.5M0-2.5v6M-8-2.5v6M8-2.5v6M-4 3.5V9M5 3.5V9",
}


def _hex(id: str, fill: str, glyph: str) -> str:
    return f'<g id="{id}"><path d="{OUTLINE}" fill="{fill}" stroke="{PAPER}" stroke-width="1.1"/>{glyph}</g>'


def _tile(tile: Tile) -> str:
    """A location fills its hex. A nomad tile is a disc, and one of a family bears the colour of its terrain."""
    if tile.origin == "marker":
        return ""
    if tile.origin == "location":
        return _location(tile.id)
    family = next((other.id for other in TILES.values() if tile.id in other.members), None)
    fill = _TERRAINS[tile.id.removeprefix(f"{family}-")][0] if family else "#fffaea"
    disc = f'<circle r="14.5" fill="{fill}" stroke="#7a4a22" stroke-width="1.8"/>'
    return f'<g id="{tile.id}">{disc}{_lines(_SIGNS[family or tile.id], INK, 1.5)}</g>'


def _location(id: str) -> str:
    medallion = _lines("M0-16.5 14.3-8.25V8.25L0 16.5-14.3 8.25V-8.25Z", "#b9892c", 1.6, "#fffaea")
    return _hex(id, "#e9c772", medallion + _lines(_SIGNS[id], INK, 1.5))


def terrain_definitions() -> str:
    """One group for each terrain, tile and marker, and each piece that is nobody's, with its id."""
    return "".join(
        [
            *(
                _location(terrain) if terrain == "location" else _hex(terrain, *_TERRAINS[terrain])
                for terrain in TERRAINS
            ),
            *map(_tile, TILES.values()),
            *(f'<g id="{marker}">{_MARKERS[marker]}</g>' for marker in MARKERS),
            *(f'<g id="{p.id}">{_outlined(p, "#c9bfb0")}</g>' for p in PIECES.values() if not p.owned),
        ]
    )


def piece_id(piece: Piece, owner: int | None, name: str = "piece") -> str:
    if owner is None:
        return piece.id
    return f"{name}-{owner}" if piece is HOUSE else f"{name}-{owner}-{piece.id}"


def piece_definitions(colours: Sequence[Colour], name: str = "piece", pieces: Iterable[Piece] = (HOUSE,)) -> str:
    """A group for each player and each of these pieces. It bears the player's number."""
    return "".join(
        f'<g id="{piece_id(piece, number, name)}">{_outlined(piece, colour.fill)}'
        f'<text y="{7 if piece is HOUSE else 5}" text-anchor="middle" font-family="{FONT}" font-size="14" '
        f'font-weight="700" fill="{colour.ink}" stroke="none">{number + 1}</text></g>'
        for piece in pieces
        if piece.owned
        for number, colour in enumerate(colours)
    )


def _outlined(piece: Piece, fill: str) -> str:
    return _lines(_SHAPES[piece.id], "#fff", 4) + _lines(_SHAPES[piece.id], "#1d1b17", 1.3, fill)
