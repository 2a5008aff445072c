"""Settling disputes about actions and turns."""
