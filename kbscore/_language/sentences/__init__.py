"""The sentences that explain findings, gold and photos."""
