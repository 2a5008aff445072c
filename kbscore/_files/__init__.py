"""Game files: bytes, limits, values with lines, the schema, and at last a `Game`. And the way back."""
