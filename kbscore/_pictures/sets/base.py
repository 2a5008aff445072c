"""The drawings of the base game."""

from kbscore._pictures.drawings import Drawings, PieceDrawing, TerrainDrawing, stroke


def _flower(x: int, y: int) -> str:
    petals = "".join(f'<circle cx="{x + dx}" cy="{y + dy}" r="1.9"/>' for dx, dy in ((-2, 0), (2, 0), (0, -2), (0, 2)))
    return f'<g fill="#a85ba3">{petals}</g><circle cx="{x}" cy="{y}" r="1.2" fill="#fff4c9"/>'


def _tree(x: int, y: int) -> str:
    return stroke(f"M{x} {y - 7}l5 10h-10z m0 10v3", "#2c6340", 1.4, "#2c6340")


_GRASS = stroke("M-9-1l-1.5-4M-7-1v-6M-5-1l1.5-4M4 9l-1.5-4M6 9V3M8 9l1.5-4M5-7l-1-3M7-7l1-3", "#719a3c")
_CANYON = stroke("M-11-6h6l2 3h5l2-3h7M-11 1h4l3 4h8l3-4h4M-5 11h10", "#8c5731")
_DUNES = stroke("M-11 1q6-8 12 0M-1 9q6-8 12 0", "#c6a045")
_SAND = stroke("M6-8h.1M9-3h.1M-7 8h.1M-2-10h.1", "#c6a045", 1.9)
_WAVES = stroke("M-10-4q2.5-3 5 0t5 0 5 0 5 0M-10 4q2.5-3 5 0t5 0 5 0 5 0", "#5799c6")
_PEAKS = stroke("M-13 8-3-11 3 0 6-4 13 8Z", "#555863", 1.2, "#6f727e")
_SNOW = '<path d="M-3-10.5-6.5-4-3.5-5.5.3-4Z" fill="#fff"/>'
_CASTLE = "M-11 9V-6h2v2h2v-2h2v5h2v-9h2v2h2v-2h2v9h2v-5h2v2h2v-2h2V9H3V5a3 3 0 0 0-6 0v4Z"
_MEDALLION = stroke("M0-16.5 14.3-8.25V8.25L0 16.5-14.3 8.25V-8.25Z", "#b9892c", 1.6, "#fffaea")
_HATCHING = stroke("M-9-3-3-9M-10 5 5-10M-5 10 10-5M3 9l6-6", "#8d8670")

DRAWINGS = Drawings(
    terrains={
        "grass": TerrainDrawing("#bfdc85", _GRASS, terminal=150),
        "canyon": TerrainDrawing("#cf9a6c", _CANYON, terminal=173),
        "desert": TerrainDrawing("#f6e3a0", _DUNES + _SAND, terminal=223),
        "flowers": TerrainDrawing("#ecc6e4", _flower(-7, -3) + _flower(6, -6) + _flower(2, 7), terminal=182),
        "forest": TerrainDrawing("#6faa78", _tree(-7, 3) + _tree(0, -6) + _tree(7, 4), terminal=71),
        "water": TerrainDrawing("#9fd0ee", _WAVES, terminal=117),
        "mountain": TerrainDrawing("#b0b2ba", _PEAKS + _SNOW, terminal=246),
        "castle": TerrainDrawing("#584b68", stroke(_CASTLE, "#fff3d1", 0.8, "#fff3d1"), terminal=254),
        "location": TerrainDrawing("#e9c772", _MEDALLION, terminal=230),
        "other-land": TerrainDrawing("#c9c3ae", _HATCHING, terminal=144),
    },
    tiles={
        "barn": "M-8 8V-2l3-5 5-2 5 2 3 5V8ZM-4 8V0h8v8M-4 0l8 8M4 0l-8 8",
        "farm": "M0 10V-10M0-4-4-8M0-4l4-4M0 1l-5-4M0 1l5-4M0 6l-6-4M0 6l6-4",
        "harbor": "M0-5V9M-4-2h8M-8 3q1 6 8 6t8-6M0-5a2.2 2.2 0 1 0-.01 0",
        "oasis": "M-1 9q3-7 1-13M0-4q-5-3-9 2M0-4q5-3 9 2M0-4q-2-5-6-5M0-4q2-5 6-5M-6 9H6",
        "oracle": "M-10 0Q0-11 10 0 0 11-10 0ZM0-2.500a2.5 2.5 0 1 0 .01 0",
        "paddock": "M-6-7V8M0-7V8M6-7V8M-9-3H9M-9 4H9",
        "tavern": "M-7-6H4V8H-7ZM4-3h3q2 0 2 2v2q0 3-2 3H4M-7-2H4M-3.5 1v4M.5 1v4",
        "tower": "M-5 9l1-13-2-1v-4h3v2h2v-2h2v2h2v-2h3v4L4-4 5 9ZM0-1v3",
    },
    pieces={
        "house": PieceDrawing("M0-14 12.5-3H10V11H-10V-3h-2.5Z", sign=""),
    },
)
