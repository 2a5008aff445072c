"""Watching the table through the camera of the device that shows the page."""
