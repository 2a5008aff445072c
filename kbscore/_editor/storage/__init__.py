"""Where the page's games are stored, and links that hold a game."""
