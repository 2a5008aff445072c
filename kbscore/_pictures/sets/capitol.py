"""The drawing of Capitol."""

from kbscore._pictures.drawings import Drawings, MarkerDrawing, stroke

_DOME = stroke("M-12 9V2h3a9 10 0 0 1 18 0h3v7ZM0-8v-5M-9 2H9M-4 2v7M4 2v7", "#4a3410", 1.4, "#f6d56b")

DRAWINGS = Drawings(markers={"capitol": MarkerDrawing(_DOME, sign="*")})
