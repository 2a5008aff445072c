"""Reviewing a whole record: its replay, its score and everything that there is to warn about."""
