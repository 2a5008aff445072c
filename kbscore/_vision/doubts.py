"""Weighing what was seen on each hex against what the game allows."""

from collections.abc import Sequence

import numpy as np

from .._core.game import BUILDS, COLOURS, FEWEST_PLAYERS, SUPPLY
from .._core.hexes import Hexes
from .._core.sighting import Flaw, Illegible, Uncertainty
from .geometry import Array
from .houses import EMPTY, HIDDEN
from .quality import MOST_UNSEEN

_PLAUSIBLE = 0.02
"""A hex is a doubt if anything else has this chance."""
_OBSCURE = 0.06
"""With this chance of being hidden, a hex may hold any colour in the game."""
_ABSENT = 0.03
"""What is left of the chance of a colour that seems not to be in the game."""
_MOST_DOUBTS = 40
_NAMES = (*COLOURS, None)


def weigh(
    chances: Array, indices: Array, seats: Sequence[str | None] | None
) -> tuple[dict[str, Hexes], tuple[Uncertainty, ...], tuple[str, ...]]:
    """Each colour's hexes, the doubts, and each player's colour. Raises `Illegible`.

    `chances` has a row for each hex in `indices`. `seats` are the players' colours, as far as they are known.
    """
    hidden = chances.argmax(1) == HIDDEN
    if hidden.sum() > MOST_UNSEEN:
        raise Illegible(Flaw.COVERED)
    counts = _counts(chances.argmax(1))
    seen = counts >= BUILDS  # Whoever has had a turn has that many.
    playing = seen if seats is None else np.isin(COLOURS, _seated(seats, counts))
    if (seen & ~playing).any():
        raise Illegible(Flaw.NOBODY_HAS, colours=[COLOURS[number] for number in np.flatnonzero(seen & ~playing)])
    chances = (chances + 1e-9) * np.r_[np.where(playing, 1, _ABSENT), 1, 1]
    chances /= chances.sum(1, keepdims=True)
    allowed = np.c_[np.outer(~hidden, playing | (seats is None)), np.ones(len(chances), bool)]
    read = _within_supply(chances[:, :HIDDEN], allowed)
    plausible = chances[:, :HIDDEN] > _PLAUSIBLE
    plausible[chances[:, HIDDEN] > _OBSCURE] |= np.r_[playing | ~playing.any(), True]
    plausible[~np.r_[playing, True][read], EMPTY] = True
    doubts = []
    for row, index in enumerate(indices.tolist()):
        others = [_NAMES[n] for n in np.argsort(-chances[row, :HIDDEN]) if plausible[row, n] and n != read[row]]
        if others:
            doubts.append(Uncertainty(1 << index, _NAMES[read[row]], tuple(others), bool(hidden[row])))
    if len(doubts) > _MOST_DOUBTS:
        raise Illegible(Flaw.UNCLEAR)
    pieces = {colour: sum(1 << index for index in indices[read == n].tolist()) for n, colour in enumerate(COLOURS)}
    if seats is None:
        return (
            pieces,
            tuple(doubts),
            _seated([None] * max(FEWEST_PLAYERS, len(np.flatnonzero(_counts(read)))), _counts(read)),
        )
    return pieces, tuple(doubts), _seated(seats, counts)


def _counts(classes: Array) -> Array:
    return np.bincount(classes, minlength=EMPTY)[:EMPTY]


def _seated(seats: Sequence[str | None], counts: Array) -> tuple[str, ...]:
    """The open seats get the commonest of the other colours, in the order of `COLOURS`."""
    commonest = [number for number in np.argsort(-counts, kind="stable").tolist() if COLOURS[number] not in seats]
    others = iter(sorted(commonest[: seats.count(None)]))
    return tuple(colour or COLOURS[next(others)] for colour in seats)


def _within_supply(chances: Array, allowed: Array) -> Array:
    """The likeliest reading in which nobody has over 40. Only a house that is in doubt gives way."""
    read: Array = (chances * allowed).argmax(1)
    while _counts(read).max() > SUPPLY:
        colour = int(_counts(read).argmax())
        ranked = np.flatnonzero(read == colour)[np.argsort(-chances[read == colour, colour], kind="stable")]
        if (chances[ranked[SUPPLY:], colour] > 1 - _PLAUSIBLE).any():
            raise Illegible(Flaw.TOO_MANY, colours=[COLOURS[colour]])
        allowed[:, colour] = False
        allowed[ranked[:SUPPLY], colour] = True
        read = (chances * allowed).argmax(1)
    return read
