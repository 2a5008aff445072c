"""The Record screen: recording a game turn by turn, and correcting any turn of it."""
