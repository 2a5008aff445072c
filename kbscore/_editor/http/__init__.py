"""The local web server of `kbscore edit`."""
