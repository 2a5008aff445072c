"""Weighing what was seen on each hex against what the game allows."""

from collections.abc import Sequence

import numpy as np

from kbscore._core.board.hexes import Hexes, union
from kbscore._core.game.record import BUILDS, COLOURS, FEWEST_PLAYERS
from kbscore._core.photo.result import NOTHING, HexDoubt, Occupant, Reason, UnreadablePhoto, house

from . import halls
from .classes import CLASSES, EMPTY, HIDDEN, OWNERS, STOCKS, WIDE
from .geometry import Array
from .quality import MOST_UNSEEN

_PLAUSIBLE = 0.02
"""A hex is a doubt if anything else has this chance."""
_CANDIDATES, _LIKELY = 4, 0.2
"""Many a house looks a little like a warrior. For each such piece in the box this many hexes are asked about, and any
more only if they have that chance."""
_OBSCURE = 0.06
"""With this chance of being hidden, a hex may hold any colour in the game."""
_ABSENT = 0.03
"""What is left of the chance of a colour that seems not to be in the game."""
_MOST_DOUBTS = 40
"""About whose a hex is. Those about which piece it holds do not count."""
_NUMBERS = np.arange(len(CLASSES))


def weigh(
    chances: Array, indices: Array, possible: Array, seats: Sequence[str | None] | None
) -> tuple[dict[Occupant, Hexes], tuple[HexDoubt, ...], tuple[str, ...]]:
    """What stands where, the doubts, and each player's colour. Raises `UnreadablePhoto`.

    `chances` and `possible` have a row for each hex in `indices`, and a column for each of `CLASSES`. `seats` are the
    players' colours, as far as they are known.
    """
    hidden = chances.argmax(1) == HIDDEN
    if hidden.sum() > MOST_UNSEEN:
        raise UnreadablePhoto(Reason.COVERED)
    counts = _counts(chances.argmax(1))
    playing = np.r_[_playing(counts, seats), True][OWNERS]
    chances = (chances + 1e-9) * possible * np.where(playing, 1, _ABSENT)
    chances /= chances.sum(1, keepdims=True)
    middles, suspected = halls.find(chances, indices, possible & playing)
    covered = union(CLASSES[hall].covers(middle) for hall, middle in middles.items())
    bare = np.array([not covered >> index & 1 for index in indices.tolist()])
    chances, indices, possible, suspected, hidden = (a[bare] for a in (chances, indices, possible, suspected, hidden))
    allowed = possible & np.outer(~hidden, (playing | (seats is None)) & ~WIDE & (_NUMBERS != HIDDEN))
    read = _within_supply(chances, allowed | (_NUMBERS == EMPTY))
    others = _others(chances, read, possible, playing)
    if (others & (OWNERS[read, None] != OWNERS))[:, :HIDDEN].any(1).sum() > _MOST_DOUBTS:
        raise UnreadablePhoto(Reason.UNCLEAR)
    occupant, doubts = dict[Occupant, Hexes](), []
    for row, index in enumerate(indices.tolist()):
        there = CLASSES[read[row]]
        if there.piece:
            occupant[there] = occupant.get(there, 0) | 1 << index
        if rivals := [CLASSES[n] for n in np.argsort(-chances[row]) if others[row, n] or suspected[row, n]]:
            doubts.append(HexDoubt(1 << index, there, tuple(rivals), bool(hidden[row])))
    for hall, middle in middles.items():
        occupant[CLASSES[hall]] = middle
        doubts.append(HexDoubt(middle, CLASSES[hall], (house(COLOURS[OWNERS[hall]]), NOTHING)))
    if seats is None:
        counts = _counts(np.array([*read, *middles], int))
        seats = [None] * max(FEWEST_PLAYERS, len(np.flatnonzero(counts)))
    return occupant, tuple(sorted(doubts, key=lambda doubt: doubt.hex)), _seated(seats, counts)


def _counts(classes: Array) -> Array:
    """The hexes of each colour."""
    return np.bincount(OWNERS[classes], minlength=EMPTY)[:EMPTY]


def _playing(counts: Array, seats: Sequence[str | None] | None) -> Array:
    """For each colour, whether it is in the game. Raises `UnreadablePhoto`."""
    seen = counts >= BUILDS  # Whoever has had a turn has that many.
    if seats is None:
        return seen
    if seen.sum() > len(seats):
        raise UnreadablePhoto(Reason.TOO_FEW_PLAYERS, colours=[COLOURS[number] for number in np.flatnonzero(seen)])
    playing = np.isin(COLOURS, _seated(seats, counts))
    if (seen & ~playing).any():
        raise UnreadablePhoto(
            Reason.COLOUR_WITHOUT_PLAYER, colours=[COLOURS[number] for number in np.flatnonzero(seen & ~playing)]
        )
    return playing


def _others(chances: Array, read: Array, possible: Array, playing: Array) -> Array:
    """For each hex, the classes that it may be instead. A piece that is no house always has one."""
    ranks = np.argsort(np.argsort(-chances, 0), 0)
    others = chances > np.where((_NUMBERS > HIDDEN) & (ranks >= _CANDIDATES * STOCKS), _LIKELY, _PLAUSIBLE)
    usual = (_NUMBERS <= EMPTY) | ~possible[:, :1]  # Where no house can stand, any piece that can.
    others[chances[:, HIDDEN] > _OBSCURE] |= usual[chances[:, HIDDEN] > _OBSCURE] & (playing | ~playing[:EMPTY].any())
    others[~playing[read], EMPTY] = True
    rows = np.flatnonzero(read > HIDDEN)
    others[rows, np.where(possible[rows, OWNERS[read[rows]]], OWNERS[read[rows]], EMPTY)] = True
    found: Array = others & possible & (_NUMBERS != HIDDEN) & (read[:, None] != _NUMBERS)
    return found


def _seated(seats: Sequence[str | None], counts: Array) -> tuple[str, ...]:
    """The open seats get the commonest of the other colours, in the order of `COLOURS`."""
    commonest = [number for number in np.argsort(-counts, kind="stable").tolist() if COLOURS[number] not in seats]
    others = iter(sorted(commonest[: seats.count(None)]))
    return tuple(colour or COLOURS[next(others)] for colour in seats)


def _within_supply(chances: Array, allowed: Array) -> Array:
    """The likeliest reading with no more of a piece than the box has. Raises `UnreadablePhoto`.

    A house gives way only if it is in doubt, or if its owner has another piece to spare that it may be.
    """
    read: Array = (chances * allowed).argmax(1)
    while (excess := np.bincount(read, minlength=len(CLASSES)) - STOCKS).max() > 0:
        kind = int(excess.argmax())
        ranked = np.flatnonzero(read == kind)[np.argsort(-chances[read == kind, kind], kind="stable")]
        kept, surplus = np.split(ranked, [int(STOCKS[kind])])
        spare = -excess[(kind == OWNERS) & (excess < 0) & allowed[surplus].any(0)].sum()
        if kind < EMPTY and (chances[surplus, kind] > 1 - _PLAUSIBLE).sum() > spare:
            raise UnreadablePhoto(Reason.TOO_MANY_HOUSES, colours=[COLOURS[kind]])
        allowed[:, kind] = False
        allowed[kept, kind] = True
        read = (chances * allowed).argmax(1)
    return read
