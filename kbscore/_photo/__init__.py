"""Reading a table from a photo."""
