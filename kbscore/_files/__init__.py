"""Reading and saving game files. Bytes become text, then values with line numbers, and then a checked `Record`."""
