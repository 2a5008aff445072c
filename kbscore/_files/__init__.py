"""Game files: bytes, limits, values with lines, the schema, and at last a `Record`. And the way back."""
