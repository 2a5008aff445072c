"""The drawings of Marshlands."""

from kbscore._pictures.drawings import Drawings, TerrainDrawing, stroke

_REEDS = stroke("M-6 4V-4M-1 5V-7M5 4V-2M-11 6h8M1 8h9M-6 11h7", "#39503f")
_BULRUSHES = stroke("M-6-4v-3M-1-7v-3.5M5-2v-3", "#4f3a22", 2.8)
_PALACE = "M-11 9V-2l2-5 2 5v2h2c-3-6 3-7 5-12 2 5 8 6 5 12h2v-2l2-5 2 5V9H2.5V5a2.5 2.5 0 0 0-5 0v4Z"

DRAWINGS = Drawings(
    terrains={
        "swamp": TerrainDrawing("#97b3a0", _REEDS + _BULRUSHES, terminal=108),
        "palace": TerrainDrawing("#8e3553", stroke(_PALACE, "#ffe9a8", 0.8, "#ffe9a8"), terminal=211),
    },
    tiles={
        "temple": "M-10-8q10 3 20 0M-8-2H8M-5-6.5V9M5-6.5V9M0-6.5V-2",
        "refuge": "M-10 1 0-9 10 1M-7-2V8H7V-2M0-1v6M-3 2h6",
        "canoe": "M-11 0q3 2 11 2t11-2Q9 7 0 7T-11 0ZM5-9-4 10",
        "fountain": "M-8 3H8Q7 9 0 9T-8 3ZM0 3V-4q-4-8-8 2M0-4q4-8 8 2",
    },
)
