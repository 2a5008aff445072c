"""Turning each hex's chances into what is counted there and, if that is in doubt, the other readings.

Every table here has a row for each hex and a column for each of `CLASSES`.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from kbscore._core.board import hexes
from kbscore._core.board.hexes import Hexes
from kbscore._core.game.record import ALL_COLOURS
from kbscore._core.photo.result import NOTHING, HexDoubt, Reason, SeenPiece, UnreadablePhoto

from . import halls, players
from .classes import CLASSES, EMPTY, HIDDEN, NOBODY, OWNERS, STOCKS, WIDE, colour_counts, normalised
from .geometry import Array
from .quality import MOST_UNSEEN

_PLAUSIBLE = 0.02
"""A hex is a doubt if another reading has this chance."""
_CANDIDATES, _LIKELY = 2, 0.1
"""Many houses look a little like a warrior, which would score the same. For each such piece that a player has, only
this many houses are asked about, and any more only if they have that chance."""
_UNSEEN_CANDIDATES, _UNSEEN_PLAUSIBLE = 4, 0.005
"""If fewer of a piece are counted than a player has, this many houses for each are asked about, down to that chance."""
_OBSCURE = 0.06
"""With this chance of being hidden, a hex may hold any player's house."""
_FEW_DOUBTS, _MOST_DOUBTS = 8, 40
"""Numbers of doubts about a hex's owner. Beyond the second, a picture is refused.

Beyond the first, the picture is so poor that the network is also wrong where it is fairly sure. So with twice as many
doubts, half the chance makes a reading plausible.
"""
_NUMBERS = np.arange(len(CLASSES))


class Decision(NamedTuple):
    seen_pieces: dict[SeenPiece, Hexes]
    doubts: tuple[HexDoubt, ...]
    colours: tuple[str, ...]
    """The colour of each player."""


def decide(chances: Array, indices: Array, possible: Array, seats: players.Seats | None) -> Decision:
    """`indices` gives the hex of each row. Raises `UnreadablePhoto`."""
    hidden = chances.argmax(1) == HIDDEN
    if hidden.sum() > MOST_UNSEEN:
        raise UnreadablePhoto(Reason.COVERED)
    counts = colour_counts(chances.argmax(1))
    colours = players.colours(counts, seats)
    # A piece in a colour that nobody plays is left out, but the hex is a doubt.
    strays = chances[:, ~_of_colours(colours)].sum(1) > _PLAUSIBLE
    possible = possible & _of_colours(colours)
    chances = normalised((chances + 1e-9) * possible)

    # The hexes under a city hall are decided together, so their rows are taken out.
    found_halls = halls.find(chances, indices, possible)
    counted_halls = [hall for hall in found_halls if hall.counted]
    under_halls = hexes.union(CLASSES[hall.number].covers(hall.middle) for hall in counted_halls)
    rest = ~np.isin(indices, hexes.indices(under_halls))
    chances, indices, hidden = chances[rest], indices[rest], hidden[rest]

    chances[hidden, EMPTY] += chances[hidden, HIDDEN]
    read, others = _readings(chances, possible[rest], hidden, strays[rest], players.established(counts))
    for hall in found_halls:
        others[indices == hexes.index(hall.middle), hall.number] = True

    seen_pieces = _pieces_read(read, indices) | {CLASSES[hall.number]: hall.middle for hall in counted_halls}
    doubts = [_hall_doubt(hall) for hall in counted_halls if not hall.certain]
    for row in np.flatnonzero(others.any(1)):
        readings = tuple(CLASSES[number] for number in np.argsort(-chances[row]) if others[row, number])
        doubts.append(HexDoubt(hexes.at_index(int(indices[row])), CLASSES[read[row]], readings, bool(hidden[row])))
    return Decision(seen_pieces, tuple(sorted(doubts, key=lambda doubt: doubt.hex)), colours)


def _readings(
    chances: Array, possible: Array, hidden: Array, strays: Array, established: Sequence[str]
) -> tuple[Array, Array]:
    """For each hex on its own, the class that is counted and the other classes that it may have.

    `established` are the colours that are certainly a player's. Raises `UnreadablePhoto`.
    """
    possible = possible & ~WIDE & (_NUMBERS != HIDDEN)
    read = _within_supply(chances, (possible & ~hidden[:, None]) | (_NUMBERS == EMPTY))
    like_a_hall = chances[:, WIDE].sum(1) > 0.5
    unknown = strays | (chances[:, HIDDEN] > _OBSCURE) | like_a_hall
    others = _other_readings(chances, read, possible, unknown)
    others[:, EMPTY] |= ~_of_colours(established)[read]  # One or two houses may be no player's.
    other_owner = possible & (OWNERS[read, None] != OWNERS)
    count = (_without_surplus(others, read) & other_owner).any(1).sum()
    if count > _MOST_DOUBTS:
        raise UnreadablePhoto(Reason.UNCLEAR)
    others |= other_owner & (_odds_against_reading(chances, read) * count / _FEW_DOUBTS > _PLAUSIBLE)
    return read, _without_surplus(others, read)


def _pieces_read(read: Array, indices: Array) -> dict[SeenPiece, Hexes]:
    """The hexes of each kind of piece. `read` has the class that is counted in each row."""
    found: dict[SeenPiece, Hexes] = {}
    for number, index in zip(read.tolist(), indices.tolist(), strict=True):
        seen_piece = CLASSES[number]
        if seen_piece.piece:
            found[seen_piece] = found.get(seen_piece, 0) | hexes.at_index(index)
    return found


def _hall_doubt(hall: halls.Hall) -> HexDoubt:
    """The middle of an uncertain hall may be a house of the same player, or empty."""
    own_house = CLASSES[OWNERS[hall.number]]
    return HexDoubt(hall.middle, CLASSES[hall.number], (own_house, NOTHING))


def _of_colours(colours: Sequence[str]) -> Array:
    """Which classes have one of these colours, or have no colour."""
    return np.array([seen_piece.colour is None or seen_piece.colour in colours for seen_piece in CLASSES])


def _within_supply(chances: Array, allowed: Array) -> Array:
    """The likeliest class of each hex, with no more of any piece than the box has. Raises `UnreadablePhoto`.

    A surplus house gives way only if it is in doubt, or if it may be another piece that its owner has to spare.
    """
    while True:
        read: Array = (chances * allowed).argmax(1)
        excess = np.bincount(read, minlength=len(CLASSES)) - STOCKS
        number = int(excess.argmax())
        if excess[number] <= 0:
            return read
        rows = np.flatnonzero(read == number)
        kept, surplus = np.split(rows[np.argsort(-chances[rows, number], kind="stable")], [int(STOCKS[number])])
        spare_pieces = -excess[(number == OWNERS) & (excess < 0) & allowed[surplus].any(0)].sum()
        if number < EMPTY and (chances[surplus, number] > 1 - _PLAUSIBLE).sum() > spare_pieces:
            raise UnreadablePhoto(Reason.TOO_MANY_HOUSES, colours=[ALL_COLOURS[number]])
        allowed[:, number] = False
        allowed[kept, number] = True


def _other_readings(chances: Array, read: Array, possible: Array, unknown: Array) -> Array:
    """For each hex, the classes that it may have instead. An `unknown` hex may hold any house, or nothing."""
    odds = _odds_against_reading(chances, read)
    same_owner = (OWNERS[read, None] == OWNERS) & (OWNERS != NOBODY)
    ranks = np.argsort(np.argsort(-chances * same_owner, 0), 0)
    far_fetched = same_owner & (_NUMBERS > HIDDEN) & (ranks >= _CANDIDATES * STOCKS)
    others = odds > np.where(far_fetched, _LIKELY, _PLAUSIBLE)
    unseen = same_owner & (_NUMBERS > HIDDEN) & (np.bincount(read, minlength=len(CLASSES)) < STOCKS)
    others |= unseen & (ranks < _UNSEEN_CANDIDATES * STOCKS) & (odds > _UNSEEN_PLAUSIBLE)
    no_house_fits = ~possible[:, :EMPTY].any(1, keepdims=True)
    others |= unknown[:, None] & ((_NUMBERS <= EMPTY) | no_house_fits)
    found: Array = others & possible & (read[:, None] != _NUMBERS)
    return found


def _odds_against_reading(chances: Array, read: Array) -> Array:
    """The odds of each class against the one that is counted.

    If a hex had to give way because the supply ran out, any hex that was kept may be the wrong one instead. So the
    odds against those are multiplied by the odds that were overruled.
    """
    odds: Array = chances / chances[np.arange(len(read)), read, None]
    overruled = odds.max(0, initial=1)
    overruled[np.bincount(read, minlength=len(CLASSES)) < STOCKS] = 1
    odds *= overruled[read, None].clip(max=1 / _PLAUSIBLE)
    return odds


def _without_surplus(others: Array, read: Array) -> Array:
    """Leave out the readings that need more of a piece than the box has, such as a 41st house beside 40 sure ones."""
    while True:
        sure = np.bincount(read[~others.any(1)], minlength=len(CLASSES))
        exhausted = sure >= STOCKS
        if not others[:, exhausted].any():
            return others
        others = others & ~exhausted
