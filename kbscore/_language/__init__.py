"""Words: the names that files accept, and every sentence about rules and gold, in each language."""
