"""Reconstructing a game from snapshots, which may be game files or photos."""
