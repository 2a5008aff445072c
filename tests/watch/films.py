"""Following a game from sightings that are made up, with no pictures."""

from random import Random
from types import SimpleNamespace

from benchmarks.gestures import tables_after_each_turn
from benchmarks.player import play, set_up
from kbscore._core.board import hexes
from kbscore._core.reconstruct.judge import SearchOptions
from kbscore._core.watch.film import Film, Sighting
from kbscore._photo.vision.reader import Hints
from kbscore._snapshots.watched_game import WatchedGame
from tests.support import example, read

GAME = read(example("game.yaml"))
TABLES = tables_after_each_turn(GAME)


def generated(seed):
    """A game of two to five players, the table after each of its turns, and a source of further chance."""
    chance = Random(seed)
    game = play(set_up(seed, chance.randint(2, 5)), seed, care=1)
    return game, tables_after_each_turn(game), chance


def watching(game=GAME, *, colours=None, keep_going=False, keep_turns=0):
    start = game.until(keep_turns) if keep_turns else game.as_position({})
    watched = WatchedGame(start, Hints(colours=colours), tuple, SearchOptions(keep_going=keep_going))
    watched.watcher = SimpleNamespace(view=SimpleNamespace(board=game.board))
    return watched


def follow(film, game=GAME, **options):
    return watching(game, **options).followed(film, is_over=True).found


def moves(first, last):
    """The changes of these turns of `GAME`, as `film` takes them."""
    words = []
    for before, after in zip(TABLES[first - 1 : last], TABLES[first : last + 1], strict=True):
        changed = [single for single in sorted({*before, *after}) if before.get(single) != after.get(single)]
        words += [f"{hexes.name(single)}={after.get(single, '')}" for single in changed]
    return words


def film(*words, first=None):
    """Each word is seen two seconds after the last: `B5=blue` for a house, and `B5=` for an empty hex."""
    sightings = [Sighting(single, (colour,), 0, 0) for single, colour in (first or {}).items()]
    for number, word in enumerate(words, 1):
        name, readings = word.split("=")
        readings = tuple(reading or None for reading in readings.split("|"))
        sightings.append(Sighting(hexes.BY_NAME[name], readings, 2 * number - 1, 2 * number))
    return Film.of(sightings, 0, {})


def until(whole, time):
    """The film as it was then."""
    hidden = {later.hex: later.earliest for later in whole.sightings if later.earliest < time < later.seen}
    return Film([sighting for sighting in whole.sightings if sighting.seen <= time], whole.start, hidden)
