"""The hexes that a photo left unclear: what may stand on them, and whether that matters."""
