"""The board: its hexes, its terrain, and the pieces that can stand on it."""
