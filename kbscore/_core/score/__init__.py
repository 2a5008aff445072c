"""Counting gold, and reviewing a whole record."""
