"""Reading each snapshot of a series from its file or photo."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from kbscore._core.game.record import Record
from kbscore._core.photo.result import Reason, UnreadablePhoto
from kbscore._files.discovery import PHOTO_SUFFIXES, SUFFIXES
from kbscore._files.errors import InputError, input_error, unreadable
from kbscore._files.natural_order import natural_key
from kbscore._files.read.game import GameFile, read_path
from kbscore._files.text.load import cannot_read
from kbscore._language.colours import colour_in
from kbscore._language.translate import Phrase

from .problems import DIFFERENT_BOARD, about_snapshot

if TYPE_CHECKING:
    from kbscore._photo.vision.geometry import Array


class Source(NamedTuple):
    """One snapshot as it was read. Its board may be either way up, and its players in any order."""

    game: Record
    file: GameFile | None = None
    from_photo: bool = False
    order_is_known: bool = True
    """False for a photo whose players nobody has named, since a photo does not show the order of play."""


class SetUp(NamedTuple):
    """What the user says about the game, as typed. A file needs only `rules` and `encoding`."""

    players: Sequence[str] | int | None = None
    cards: Sequence[str] | None = None
    tasks: Sequence[str] | None = None
    rules: Mapping[str, str] = MappingProxyType({})
    encoding: str | None = None


def snapshot_paths(paths: Iterable[str]) -> list[str]:
    """The paths, with each folder replaced by its photos and game files in natural order. Raises `InputError`."""
    found = []
    for path in paths:
        found += _in_folder(Path(path)) if Path(path).is_dir() else [path]
    return found


def _in_folder(folder: Path) -> list[str]:
    try:
        visible = [path for path in folder.iterdir() if not path.name.startswith(".")]
    except OSError as error:
        raise cannot_read(error) from None
    snapshots = [str(path) for path in visible if path.suffix.lower() in (*SUFFIXES, *PHOTO_SUFFIXES)]
    if not snapshots:
        raise unreadable(None, Phrase("The folder {path} holds no photo and no game file.", path=folder))
    return sorted(snapshots, key=natural_key)


def load_snapshots(snapshots: Sequence[str | Source], set_up: SetUp) -> Iterator[Source]:
    """Read those that are given as paths. Raises `InputError`, whose problems name the snapshot."""
    first: Source | None = None
    for number, given in enumerate(snapshots, 1):
        try:
            source = _load(given, set_up, first) if isinstance(given, str) else given
        except InputError as error:
            raise InputError(about_snapshot(problem, number) for problem in error.problems) from None
        first = first or source
        yield source


def _load(path: str, set_up: SetUp, first: Source | None) -> Source:
    if not path.lower().endswith(PHOTO_SUFFIXES):
        file = read_path(path, encoding=set_up.encoding, rules=set_up.rules)
        return Source(file.game, file)
    from kbscore._photo.decode import open_photo

    pixels, _scale = open_photo(path)
    return later_photo(pixels, first.game) if first else _first_photo(pixels, set_up)


def _first_photo(pixels: "Array", set_up: SetUp) -> Source:
    from kbscore._photo.scan import Known, scan

    game = scan(pixels, Known(cards=set_up.cards, tasks=set_up.tasks, players=set_up.players)).game
    game = game._replace(options=game.options._replace(**set_up.rules))
    return Source(game, from_photo=True, order_is_known=not isinstance(set_up.players, int | None))


def later_photo(pixels: "Array", game: Record) -> Source:
    """Read a photo of a game whose board and players are known. Raises `InputError`."""
    from kbscore._photo.scan import Known, scan

    # A player whose colour is not stated gets a number for a name, and is recognised later by their houses.
    colours = [stated_colour(game, player) or str(player) for player in range(len(game.players))]
    known = Known(players=colours)
    board = game.board
    if board.sections and board.custom.keys().isdisjoint(board.sections):
        known = known._replace(sections=board.sections, rotated=board.turned)
    try:
        return Source(scan(pixels, known).game, from_photo=True)
    except InputError as error:
        # The reader's own advice would be to correct the sections, which the user has not given here.
        if isinstance(error.__cause__, UnreadablePhoto) and error.__cause__.reason is Reason.OTHER_BOARD:
            raise input_error(None, Phrase(DIFFERENT_BOARD)) from None
        raise


def stated_colour(game: Record, player: int) -> str | None:
    """The colour that the record gives a player, under `colours` or in their name."""
    return game.colours.get(player) or colour_in(game.players[player])
