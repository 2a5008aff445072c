"""The data of a game: its record, the state of the table, events, payments and findings."""
