"""Looking back at a game: the gold after each turn, and the most that each turn could have gained."""
