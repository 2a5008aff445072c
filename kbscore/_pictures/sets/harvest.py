"""The drawings of Harvest."""

from kbscore._pictures.drawings import Drawings, TerrainDrawing, stroke

_FURROWS = stroke("M-9-6l-3 14M-3-8l-1 18M3-8l1 18M9-6l3 14", "#96640f", 1.2)
_SEEDLINGS = stroke("M-6.5-3h.1M-7.5 4h.1M0-4h.1M0 5h.1M6.5-3h.1M7.5 4h.1", "#55761f", 2.6)
_SILO = stroke("M-6 11V-5a6 6 0 0 1 12 0v16ZM-6-4H6M-6 1H6M-6 6H6", "#3f2015", 1.2, "#fff3d1")

DRAWINGS = Drawings(
    terrains={
        "farmland": TerrainDrawing("#e5b94f", _FURROWS + _SEEDLINGS, terminal=178),
        "silo": TerrainDrawing("#96492f", _SILO, terminal=167),
    },
    tiles={
        "watermill": "M0-9a7 7 0 1 0 .01 0M0-9V5M-7-2H7M-5-7 5 3M5-7-5 3M-8 9q2-2 4 0t4 0 4 0 4 0",
        "bazaar": "M-9-2-7-8H7l2 6q-3 3-6 0-3 3-6 0-3 3-6 0ZM-7 0V8M7 0V8M-7 4H7",
        "station": "M-10 7-2-3l4 5 3-3 5 8ZM-2-3v-8l6 2-6 2",
        "cabin": "M-9-1 0-8l9 7M-7-2V8H7V-2M-7 1.5H7M-7 5H7M5-4v-4",
        "watchtower": "M-6-6 0-10l6 4ZM-4-6v5h8v-5M-3-1-6 9M3-1 6 9M-3-1 5 6M3-1-5 6",
        "cathedral": "M-8 8V-4l2.5-6L-3-4v3l3-3 3 3v-3l2.5-6L8-4V8ZM-2 8V4l2-2 2 2v4",
        "university": "M-10-3 0-8l10 5L0 2ZM-6-1v5q6 5 12 0v-5M10-3v7",
        "palisade": "M-9 8V-4l3-4 3 4V8M-3-4l3-4 3 4V8M3-4l3-4 3 4V8H-9M-9 2H9",
    },
)
