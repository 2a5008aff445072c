"""What the hands do while a generated game is played, and what a camera makes of that."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from kbscore._core.board import hexes
from kbscore._core.board.hexes import Hexes
from kbscore._core.game.record import Record
from kbscore._core.play.replay import Replay
from kbscore._core.watch.film import Film, Houses, Sighting
from kbscore._language.colours import colours_of

_START = 2.0
"""The seconds before the first gesture."""


class Gesture(NamedTuple):
    """A hand puts a house on a hex or, for None, takes one off."""

    hex: Hexes
    colour: str | None
    time: float
    player: str


def tables_after_each_turn(game: Record) -> list[Houses]:
    """The first is the table before any turn."""
    replay, tables = Replay(game.until(0)), list[Houses]()
    for turn in (None, *game.turns):
        if turn:
            replay.play(turn)
        by_colour = zip(colours_of(game), replay.position.settlements, strict=True)
        tables.append({single: colour for colour, houses in by_colour for single in hexes.each(houses)})
    return tables


def gestures(tables: Sequence[Houses], free: Hexes, chance: Random, *, untidy: bool) -> list[Gesture]:
    """The gestures that lead from each table to the next, in any order. A house may be tried on a hex of `free`."""
    done: list[Gesture] = []
    time = _START
    for before, after in pairwise(tables):
        moves = [
            (single, after.get(single))
            for single in sorted({*before, *after})
            if before.get(single) != after.get(single)
        ]
        player = next(colour for _single, colour in moves if colour)
        chance.shuffle(moves)
        for pair in _slips(before, after, free, player, chance) if untidy else ():
            first = chance.randrange(len(moves) + 1)
            moves.insert(first, pair[0])
            moves.insert(chance.randrange(first + 1, len(moves) + 1), pair[1])
        for single, colour in moves:
            by_the_handful = untidy and done and done[-1].player == player and done[-1].hex != single
            time += 0 if by_the_handful and chance.random() < 0.2 else chance.uniform(1.5, 3)
            done.append(Gesture(single, colour, time, player))
        time += chance.choice((0, 3)) if untidy else 2
    return done


def _slips(
    before: Houses, after: Houses, free: Hexes, player: str, chance: Random
) -> Iterator[tuple[tuple[Hexes, str | None], tuple[Hexes, str | None]]]:
    """Pairs of moves that cancel out: a house is tried and taken back, or knocked off and put back."""
    if chance.random() < 0.3:
        spare = chance.choice(list(hexes.each(free & ~hexes.union([*before, *after]))))
        yield (spare, player), (spare, None)
    if chance.random() < 0.3 and (standing := [single for single in before if after.get(single) == before[single]]):
        knocked = chance.choice(standing)
        yield (knocked, None), (knocked, before[knocked])


def film_of(first: Houses, done: Sequence[Gesture], chance: Random, covered: tuple[float, float] = (0, 0)) -> Film:
    """What a camera reads. A hand hides each hex for a while, sometimes for long, and the lens may be `covered`."""
    sightings = [Sighting(single, (colour,), 0, 0) for single, colour in first.items()]
    for number, (single, colour, time, _player) in enumerate(done):
        earliest = time - chance.uniform(0.5, 1.2)
        seen = time + (chance.uniform(2, 9) if chance.random() < 0.05 else chance.uniform(0.2, 1.2))
        if covered[0] < seen and earliest < covered[1]:
            earliest, seen = min(earliest, covered[0]), max(seen, covered[1])
        if all(later.hex != single or later.time - 0.5 > seen for later in done[number + 1 :]):
            unseen = (other.time - 1 for other in done[:number] if other.hex == single and other.time > time - 10)
            sightings.append(Sighting(single, (colour,), round(2 * min([earliest, *unseen])) / 2, round(2 * seen) / 2))
    return Film.of(sightings, 0, {})
