"""The calls that the page makes, as functions from JSON to JSON."""
