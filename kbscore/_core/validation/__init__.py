"""Checking a whole record: its replay, its score and its findings."""
