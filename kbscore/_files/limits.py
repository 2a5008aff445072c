"""The limits on input. Anything larger is refused before it is expanded or decoded."""

BYTES = 1_000_000
TURNS = 500
DEPTH = 20
VALUES = 20_000

PHOTO_BYTES = 50_000_000
PHOTO_PIXELS = 110_000_000
PHOTO_SIDE = 1600
"""A photo is shrunk to this many pixels along its longer side. More would add nothing."""

VIDEO_SECONDS = 4 * 60 * 60
VIDEO_PIXELS = 4096 * 2160
