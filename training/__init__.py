"""Rendering tables, to train the photo reader and to test it."""
