"""What was read from a photo, in the terms of the game."""
