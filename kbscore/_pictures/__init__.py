"""One scene, drawn for a terminal or as SVG."""
