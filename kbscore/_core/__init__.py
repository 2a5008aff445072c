"""The rules of the game. Standard library only: no files, terminals, languages or randomness."""
