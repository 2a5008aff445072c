"""The drawings: a hex for each terrain and location, and a house for each player.

Each is centred on the origin, in a hex of radius 20, and has a shape of its own, so that none relies on colour.
"""

from collections.abc import Sequence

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
}
_LOCATIONS = {
    "barn": "M-8 8V-2l3-5 5-2 5 2 3 5V8ZM-4 8V0h8v8M-4 0l8 8M4 0l-8 8",
    "farm": "M0 10V-10M0-4-4-8M0-4l4-4M0 1l-5-4M0 1l5-4M0 6l-6-4M0 6l6-4",
    "harbor": "M0-5V9M-4-2h8M-8 3q1 6 8 6t8-6M0-5a2.2 2.2 0 1 0-.01 0",
    "oasis": "M-1 9q3-7 1-13M0-4q-5-3-9 2M0-4q5-3 9 2M0-4q-2-5-6-5M0-4q2-5 6-5M-6 9H6",
    "oracle": "M-10 0Q0-11 10 0 0 11-10 0ZM0-2.500a2.5 2.5 0 1 0 .01 0",
    "paddock": "M-6-7V8M0-7V8M6-7V8M-9-3H9M-9 4H9",
    "tavern": "M-7-6H4V8H-7ZM4-3h3q2 0 2 2v2q0 3-2 3H4M-7-2H4M-3.5 1v4M.5 1v4",
    "tower": "M-5 9l1-13-2-1v-4h3v2h2v-2h2v2h2v-2h3v4L4-4 5 9ZM0-1v3",
    "location": "M0-8 7 0 0 8-7 0Z",
}


def _hex(id: str, fill: str, glyph: str) -> str:
    return f'<g id="{id}"><path d="{OUTLINE}" fill="{fill}" stroke="{PAPER}" stroke-width="1.1"/>{glyph}</g>'


def terrain_definitions() -> str:
    """One group for each terrain and each kind of location, with its English name as the id."""
    medallion = _lines("M0-16.5 14.3-8.25V8.25L0 16.5-14.3 8.25V-8.25Z", "#b9892c", 1.6, "#fffaea")
    return "".join(
        [
            *(_hex(terrain, fill, glyph) for terrain, (fill, glyph) in _TERRAINS.items()),
            *(_hex(tile, "#e9c772", medallion + _lines(path, INK, 1.5)) for tile, path in _LOCATIONS.items()),
        ]
    )


def piece_definitions(colours: Sequence[Colour], name: str = "piece") -> str:
    """The groups `piece-0` onwards: a house that bears the player's number."""
    house = "M0-14 12.5-3H10V11H-10V-3h-2.5Z"
    return "".join(
        f'<g id="{name}-{number}">{_lines(house, "#fff", 4)}{_lines(house, "#1d1b17", 1.3, colour.fill)}'
        f'<text y="7" text-anchor="middle" font-family="{FONT}" font-size="14" font-weight="700" '
        f'fill="{colour.ink}">{number + 1}</text></g>'
        for number, colour in enumerate(colours)
    )
