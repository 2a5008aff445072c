"""From a video of a game to a verdict in words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from kbscore._core.game.causes import BoardLost, VideoCutOff
from kbscore._core.game.findings import Finding
from kbscore._core.game.record import played_on
from kbscore._core.photo.result import UnreadablePhoto
from kbscore._core.play.replay import Replay
from kbscore._core.reconstruct.judge import SearchOptions
from kbscore._core.reconstruct.reconstruction import NewTurn
from kbscore._core.watch.follower import Followed
from kbscore._core.watch.tables import Table
from kbscore._files.errors import InputError, input_error, unreadable
from kbscore._language.colours import colour_in, colours_of
from kbscore._language.names import name_of
from kbscore._language.sentences.photos import camera_advice
from kbscore._language.text import clock
from kbscore._language.translate import Phrase, _
from kbscore._photo.scan import Known, set_up_and_hints
from kbscore._photo.video import open_video

from .load import Entry, SetUp, Source
from .problems import SnapshotProblem, about_snapshot
from .series import Request
from .verdict import Verdict
from .watched_game import WatchedGame

OnProgress = Callable[[float, float | None], None]
"""It is told how many seconds have been watched, and how many there are, if that is known."""


@dataclass(frozen=True, kw_only=True)
class VideoVerdict(Verdict):
    """To its user a video is one snapshot, in which a table is known by its time."""

    tables: Sequence[Table]

    def number_of(self, index: int) -> int:
        return 1

    def place_of(self, index: int) -> str:
        return _("{path} at {time}", path=self.paths[0], time=clock(self.tables[index].time_of()))

    def time_of(self, turn: NewTurn) -> float:
        colour = colours_of(self.found.log)[turn.record.player]
        return self.tables[turn.snapshot].time_of(colour, played_on([turn.record]))

    @property
    def is_complete(self) -> bool:
        return self.found.reached == len(self.tables)

    def worded(self, index: int | None, finding: Finding) -> SnapshotProblem:
        problem = super().worded(index, finding)
        if not index:
            return problem
        colour = None if finding.player is None else colours_of(self.found.log)[finding.player]
        return replace(problem, time=self.tables[index].time_of(colour))


def judge_video(entry: Entry, set_up: SetUp, request: Request, on_progress: OnProgress | None = None) -> Verdict:
    """Raises `InputError`."""
    if request.player or request.terrain:
        raise input_error(None, Phrase("A video needs neither --player nor --terrain. Leave them out."))
    game, hints = set_up_and_hints(Known(cards=set_up.cards, tasks=set_up.tasks, players=set_up.players))
    game = game._replace(options=game.options._replace(**set_up.rules))
    naming = partial(_names, () if isinstance(set_up.players, int | None) else game.players)
    watched = WatchedGame(game, hints, naming, SearchOptions(keep_going=request.keep_going))
    try:
        with open_video(entry.path) as video:
            for frame, time in video.frames():
                watched.watcher.see(frame, time)
                if on_progress:
                    on_progress(time, video.seconds)
        found, tables, _unfinished = _followed(watched)
    except InputError as error:
        raise InputError(about_snapshot(problem, 1) for problem in error.problems) from None
    notes = [] if video.cut_off_at is None else [Finding(VideoCutOff(video.cut_off_at))]
    if watched.watcher.lost_at is not None and not Replay(found.log).final:
        notes.append(Finding(BoardLost(watched.watcher.lost_at)))
    return VideoVerdict(
        found, [Source(game, from_photo=True, entry=entry)], from_start=False, notes=notes, tables=tables
    )


def _followed(watched: WatchedGame) -> Followed:
    """Raises `InputError`."""
    watcher = watched.watcher
    if not watcher.has_begun:
        never_still = Phrase("The picture never keeps still. Prop the phone up, so that it does not move.")
        raise unreadable(None, camera_advice(watcher.trouble) if watcher.trouble else never_still)
    try:
        followed = watched.followed(watched.film(), is_over=True)
    except UnreadablePhoto as error:
        raise unreadable(None, camera_advice(error)) from None
    if followed is None:
        raise unreadable(None, Phrase("The video shows the board, but not the houses of two players."))
    return followed


def _names(given: Sequence[str], colours: Sequence[str]) -> tuple[str, ...]:
    """The names that state no colour go to the other colours, in turn order."""
    by_colour = {colour_in(name): name for name in given}
    others = (name for name in given if not colour_in(name))
    return tuple(by_colour.get(colour) or next(others, name_of(colour)) for colour in colours)
