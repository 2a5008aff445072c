"""Setting up: the board from its sections, and the position that a record starts from."""
