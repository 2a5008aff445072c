"""Building the static site: the same page, with the engine running in the browser on Pyodide."""
