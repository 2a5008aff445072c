"""Watching a board through a camera that stands still. Like the photo reader, it needs only numpy."""
