"""The drawing of Caves."""

from kbscore._pictures.drawings import Drawings, MarkerDrawing, stroke

_ENTRANCE = stroke("M-8 11V5a8 9 0 0 1 16 0v6Z", "#fff", 1.6, "#1d1b17")

DRAWINGS = Drawings(markers={"cave": MarkerDrawing(_ENTRANCE, sign="o")})
