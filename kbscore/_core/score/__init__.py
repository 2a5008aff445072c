"""Counting gold."""
