"""The calls of the Set up screen: the players, the sections and the cards."""
