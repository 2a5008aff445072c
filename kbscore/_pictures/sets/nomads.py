"""The drawings of Nomads."""

from kbscore._pictures.drawings import Drawings, PieceDrawing, TerrainDrawing, stroke

_TENT = stroke("M-10 8 0-8 10 8ZM-3-12 0-8l3-4M-3 8 0 1l3 7", "#7a4a22", 1.4, "#fff3d1")
_WALL = "M-13-8h26V9h-26ZM-13-2.5h26M-13 3.5h26M-4-8v5.5M5-8v5.5M0-2.5v6M-8-2.5v6M8-2.5v6M-4 3.5V9M5 3.5V9"

DRAWINGS = Drawings(
    terrains={
        "nomad-space": TerrainDrawing("#e8cfa6", _TENT, terminal=180),
    },
    tiles={
        "caravan": "M-10-3H6M2-8l5 5-5 5M-10 6H2M10-8V8",
        "garden": "M0 10V-1M0 7q-6 0-7-5M0 7q6 0 7-5M-5-9q0 8 5 8t5-8L2-6 0-10-2-6Z",
        "quarry": "M-7 9 4-6M-5-8Q6-10 10 1 4-6-5-8",
        "village": "M-10 8V2l4-4 4 4v6ZM2 8V2l4-4 4 4v6ZM-4-3v-4l4-4 4 4v4",
        "donation": "M-6-1h12v9H-6ZM-8-5h16v4H-8ZM0-5V8M0-5q-6-7-5 0M0-5q6-7 5 0",
        "outpost": "M-4 10V-10L8-6-4-1M-8 10H0",
        "resettlement": "M-9 7h5V2h5v-5h6M4-7l4 4-4 4",
        "sword": "M8-9-3 3M8-9 4-8-5 1M8-9 7-5-1 5M-7-1 1 7M-3 3l-5 6",
        "treasure": "M-9 7V-2q0-5 5-5h8q5 0 5 5v9ZM-9-1H9M0-3v5",
    },
    pieces={"wall": PieceDrawing(_WALL, sign="#")},
)
