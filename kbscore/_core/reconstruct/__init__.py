"""Working out the turns that lead from one snapshot of a table to the next."""
