"""Input past any of these is refused before anything expands it."""

BYTES = 1_000_000
TURNS = 500
DEPTH = 20
VALUES = 20_000
