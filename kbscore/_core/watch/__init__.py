"""Following a game from what a camera saw on each hex, and when."""
