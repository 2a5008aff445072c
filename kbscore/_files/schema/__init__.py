"""The JSON Schema of a game file: building it, checking against it, and exporting it."""
