"""From a game record to text, and from text to a saved file."""
