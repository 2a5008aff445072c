"""The drawings of every set. Each set has a module here that is named after its id and defines `DRAWINGS`.

Anything that has no drawing yet appears as a question mark, so that every command still works. A test reports it.
"""

from importlib import import_module
from importlib.util import find_spec

from kbscore._core.sets import SET_OF, SETS
from kbscore._pictures.drawings import Drawings, MarkerDrawing, PieceDrawing, TerrainDrawing, stroke

_QUESTION_MARK = "M-5-4a5 5 0 1 1 5 5v2M0 8v.1"
MISSING_TERRAIN = TerrainDrawing("#ffffff", stroke(_QUESTION_MARK, "#000", 1.5), terminal=231)
MISSING_ICON = _QUESTION_MARK
MISSING_MARKER = MarkerDrawing(MISSING_TERRAIN.svg, sign="?")
MISSING_PIECE = PieceDrawing("M-11-11H11V11H-11Z", sign="?")


def _load(set_id: str) -> Drawings:
    module = f"{__name__}.{set_id}"
    drawings: Drawings = import_module(module).DRAWINGS if find_spec(module) else Drawings()
    return drawings


_BY_SET = {set_id: _load(set_id) for set_id in SETS}


def terrain_drawing(id: str) -> TerrainDrawing:
    return _BY_SET[SET_OF[id]].terrains.get(id, MISSING_TERRAIN)


def tile_icon(id: str) -> str:
    return _BY_SET[SET_OF[id]].tiles.get(id, MISSING_ICON)


def marker_drawing(id: str) -> MarkerDrawing:
    return _BY_SET[SET_OF[id]].markers.get(id, MISSING_MARKER)


def piece_drawing(id: str) -> PieceDrawing:
    return _BY_SET[SET_OF[id]].pieces.get(id, MISSING_PIECE)
