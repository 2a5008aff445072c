"""The exception for a broken rule."""

from kbscore._files.errors import Error


class RuleError(Error):
    """An action, a turn or a loaded file breaks a rule."""
