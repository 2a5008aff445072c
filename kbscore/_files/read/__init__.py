"""From checked values to a game record."""
