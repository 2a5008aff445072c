"""From bytes to values that know their line numbers."""
