"""One stretch of watching a game on the page, and when there is something new to say about it."""

from functools import partial
from math import inf

from kbscore._core.game.record import Record
from kbscore._core.reconstruct.judge import SearchOptions
from kbscore._core.validation.assessment import assess
from kbscore._editor.calls.photo_table import names_for
from kbscore._files.errors import input_error
from kbscore._language.translate import Phrase
from kbscore._photo.scan import hints_from
from kbscore._photo.vision.geometry import Array
from kbscore._photo.vision.reader import Hints
from kbscore._snapshots.watched_game import WatchedGame

from .saving import table_of

_MOST_STATES = 24_000
"""A search must end within a few seconds on a phone, since no frame is seen and no tap is answered meanwhile."""
_SECONDS_TO_RECONSIDER = 3
"""A house must have stood for this long before it gets a warning."""
_SECONDS_FOR_A_HAND, _SECONDS_OF_PATIENCE = 5, 20
"""News waits for the first for a hand to leave. A board that has not been seen whole for the second is in trouble."""


class Watch:
    def __init__(self, game: Record, *, has_board: bool) -> None:
        """Raises `InputError`."""
        self.at_the_start = game = game._replace(supply={}, result={}, stopped_early=False)
        options = SearchOptions(keep_going=True, most_states=_MOST_STATES)
        self.watched = WatchedGame(game, _hints(game, has_board=has_board), partial(names_for, game), options)
        self.let_stand_until = self.time_of_the_fault = -inf
        """The times of the last turn that was let stand, and of the one that the page is warning about."""
        self._tables_known = {table_of(game)}
        self._time = self._last_clear = self._last_change = -inf
        self._is_stale, self._needs_a_check = True, False

    def see(self, frame: Array, time: float) -> None:
        watcher = self.watched.watcher
        stays = len(watcher.stays)
        watcher.see(frame, time)
        self._time = time
        if watcher.is_clear:
            self._last_clear = time
        if len(watcher.stays) != stays:
            self._last_change, self._is_stale = time, True

    def correct(self, index: int, colour: str | None) -> None:
        self.watched.watcher.stays.correct(index, colour, self._time)
        self._is_stale = True

    def let_stand(self) -> None:
        self.let_stand_until, self._is_stale = max(self.let_stand_until, self.time_of_the_fault), True

    @property
    def is_in_trouble(self) -> bool:
        return self._time - self._last_clear > _SECONDS_OF_PATIENCE or not self.watched.watcher.has_begun

    @property
    def has_settled(self) -> bool:
        """Whether the houses have stood as they are for long enough to be meant."""
        return self.watched.watcher.is_clear and self._time - self._last_change >= _SECONDS_TO_RECONSIDER

    @property
    def has_news(self) -> bool:
        watcher = self.watched.watcher
        is_due = self._is_stale and (watcher.is_clear or self._time - self._last_clear > _SECONDS_FOR_A_HAND)
        return watcher.has_begun and (is_due or (self._needs_a_check and self.has_settled))

    def note_report(self, offered: Record | None, *, needs_a_check: bool) -> None:
        self._is_stale, self._needs_a_check = False, needs_a_check
        if offered:
            self._tables_known.add(table_of(offered))

    def knows(self, game: Record) -> bool:
        """Whether the game's turns and pieces are those that this watch began with, or some that it has offered."""
        return table_of(game) in self._tables_known


def _hints(game: Record, *, has_board: bool) -> Hints:
    """A game with nothing on its board takes whatever board the camera shows. Raises `InputError`."""
    if not (has_board and (game.turns or game.has_position)):
        return Hints(expected=game.board)
    if any(finding.severity == "error" for finding in assess(game, gold=False).findings):
        raise input_error(None, Phrase("No ruling: the game has an error to fix first."))
    hints = hints_from(game.board, ())._replace(colours=None)
    if hints.sections is None:
        raise input_error(None, Phrase("kbscore cannot read this board from a photo."))
    return hints
