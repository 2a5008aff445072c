"""Reading each snapshot of a series from its file or photo."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from kbscore._core.doubts.by_colour import with_seen_table
from kbscore._core.game.causes import SkippedFile
from kbscore._core.game.record import Record
from kbscore._core.photo.result import Reason, UnreadablePhoto
from kbscore._files.discovery import PHOTO_SUFFIXES, SUFFIXES, is_photo, is_video
from kbscore._files.errors import InputError, input_error, unreadable
from kbscore._files.natural_order import natural_key
from kbscore._files.read.game import GameFile, read_path
from kbscore._files.text.load import cannot_read, decode, read_bytes
from kbscore._files.text.parse import parse
from kbscore._language.colours import colours_of, stated_colour, with_colours
from kbscore._language.sentences.photos import advice
from kbscore._language.translate import Phrase

from .problems import about_snapshot, different_board

if TYPE_CHECKING:
    from kbscore._photo.vision.geometry import Array

_GAME_KEYS = ("board", "players", "settlements", "turns")
_ABOUT_THE_GAME = (Reason.OTHER_BOARD, Reason.COLOUR_WITHOUT_PLAYER, Reason.TOO_FEW_PLAYERS)
"""A picture that is refused for one of these reasons shows a table, but not that of this game."""


class Entry(NamedTuple):
    """A path that may be a snapshot."""

    path: str
    folder: str | None = None
    """The folder that the user named, if they did not name the path itself."""


class Source(NamedTuple):
    """One snapshot as it was read. Its board may be either way up, and its players in any order."""

    game: Record
    file: GameFile | None = None
    from_photo: bool = False
    order_is_known: bool = True
    """False for a photo whose players nobody has named, since a photo does not show the order of play."""
    entry: Entry | None = None
    number: int | None = None
    """Its place among everything that was given, counted from 1."""

    @property
    def path(self) -> str | None:
        return self.entry.path if self.entry else None


class SetUp(NamedTuple):
    """What the user says about the game, as typed. A file needs only `rules` and `encoding`."""

    players: Sequence[str] | int | None = None
    cards: Sequence[str] | None = None
    tasks: Sequence[str] | None = None
    rules: Mapping[str, str] = MappingProxyType({})
    encoding: str | None = None


def entries_for(paths: Iterable[str]) -> list[Entry]:
    """The paths, with each folder replaced by its photos and game files in natural order. Raises `InputError`."""
    found = []
    for path in paths:
        found += [Entry(inner, path) for inner in _in_folder(Path(path))] if Path(path).is_dir() else [Entry(path)]
    return found


def lone_video(given: Sequence[Entry | Source]) -> Entry | None:
    match given:
        case [Entry(path) as entry] if is_video(path):
            return entry
    return None


def _in_folder(folder: Path) -> list[str]:
    try:
        visible = [path for path in folder.iterdir() if not path.name.startswith(".") and path.is_file()]
    except OSError as error:
        raise cannot_read(error) from None
    snapshots = [str(path) for path in visible if path.suffix.lower() in (*SUFFIXES, *PHOTO_SUFFIXES)]
    if not snapshots:
        raise unreadable(None, Phrase("The folder {path} holds no photo and no game file.", path=folder))
    return sorted(snapshots, key=natural_key)


def load_snapshots(given: Sequence[Entry | Source], set_up: SetUp) -> Iterator[Source | SkippedFile]:
    """Read each entry, or skip it if it only strayed into a folder. Raises `InputError`, which names the snapshot."""
    first: Source | None = None
    for number, entry in enumerate(given, 1):
        try:
            source = entry if isinstance(entry, Source) else _load(entry.path, set_up, first)._replace(entry=entry)
        except InputError as error:
            if isinstance(entry, Entry) and entry.folder and (stray := _as_a_stray(entry.path, error)):
                yield stray
                continue
            raise InputError(about_snapshot(problem, number) for problem in error.problems) from None
        first = first or source
        yield source._replace(number=number)


def _as_a_stray(path: str, error: InputError) -> SkippedFile | None:
    """It is None if the file was meant as a snapshot, or if the error is in what the user typed."""
    if not is_photo(path):
        return None if _has_a_game_key(path) else SkippedFile(path, None)
    shows_another_game = isinstance(error.__cause__, UnreadablePhoto) and error.__cause__.reason in _ABOUT_THE_GAME
    if shows_another_game or error.problems[0].rule == "schema":
        return None
    return SkippedFile(path, error.problems[0].message)


def _has_a_game_key(path: str) -> bool:
    try:
        data = read_bytes(path)
    except InputError:
        return True  # Nobody can tell, so the user must hear of it.
    try:
        values, _line, errors = parse(decode(data)[0])
        errors.raise_any()
    except InputError:
        keys = "|".join(_GAME_KEYS).encode()
        return bool(re.search(rb"(?i)\b(?:%b)\W*:" % keys, data.replace(b"\0", b"")))  # UTF-16 has zero bytes.
    return isinstance(values, Mapping) and any(str(key).lower() in _GAME_KEYS for key in values)


def _load(path: str, set_up: SetUp, first: Source | None) -> Source:
    if is_video(path):
        raise input_error(None, Phrase("A video must be the only snapshot. Leave out the others."))
    if not is_photo(path):
        file = read_path(path, encoding=set_up.encoding, rules=set_up.rules)
        return Source(file.game, file)
    from kbscore._photo.decode import open_photo

    pixels, _scale = open_photo(path)
    return _later_photo(pixels, first) if first else _first_photo(pixels, set_up)


def _first_photo(pixels: "Array", set_up: SetUp) -> Source:
    from kbscore._photo.scan import Known, scan

    game = scan(pixels, Known(cards=set_up.cards, tasks=set_up.tasks, players=set_up.players)).game
    game = game._replace(options=game.options._replace(**set_up.rules))
    return Source(game, from_photo=True, order_is_known=not isinstance(set_up.players, int | None))


def _later_photo(pixels: "Array", first: Source) -> Source:
    """It gets the first snapshot's set-up, because it may turn out to be the earlier of the two."""
    from kbscore._photo.scan import hints_from
    from kbscore._photo.vision import reader

    game = first.game.as_position({})
    colours = [stated_colour(game, player) for player in range(len(game.players))]
    try:
        seen_table = reader.read(pixels, hints_from(game.board, colours_of(game) if first.from_photo else colours))
    except UnreadablePhoto as error:
        # The reader's own advice would be to correct the sections, which the user has not given here.
        if error.reason is Reason.OTHER_BOARD:
            raise input_error(None, different_board(first.path)) from error
        raise unreadable(None, advice(error)) from error
    if None in colours and not first.from_photo:  # These players are recognised later, by their houses.
        game = with_colours(game._replace(players=seen_table.colours), seen_table.colours)
    game = with_seen_table(game._replace(board=seen_table.board), seen_table, seen_table.colours)
    return Source(game, from_photo=True, order_is_known=first.order_is_known)
