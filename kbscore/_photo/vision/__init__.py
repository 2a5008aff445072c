"""Reading a table from an RGB array, on numpy alone so that it also runs in a browser. `reader` has the stages."""
