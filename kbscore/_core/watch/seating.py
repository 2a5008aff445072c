"""Who is playing, and in which order, going by the turns that a camera saw."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import pairwise, permutations

from kbscore._core.game.record import SUPPLY

from .film import Change, Film, Houses
from .turns import SeenTurn


def most_houses(first_table: Houses, changes: Sequence[Change]) -> Counter[str]:
    """The most houses that each colour has had on the board."""
    now, most = Counter(first_table.values()), Counter(first_table.values())
    for change in changes:
        now[change.colour] += change.gain
        most |= now
    return most


def of_players(film: Film, colours: Collection[str]) -> Film:
    """The film without any other colours. A hex that seemed to have one may be empty, or any player's."""
    sightings = []
    for sighting in film.sightings:
        known = [colour for colour in sighting.readings if colour is None or colour in colours]
        if sighting.readings[0] not in known:
            known = list(dict.fromkeys((None, *known, *colours)))
        sightings.append(sighting._replace(readings=tuple(known)))
    return film._replace(sightings=sightings)


def order_of_play(turns: Sequence[SeenTurn], colours: Sequence[str], known: Sequence[str] = ()) -> list[str]:
    """The order that most turns followed. It starts with the `known` ones, or else with the first to be seen."""
    as_seen = list(dict.fromkeys((*known, *(turn.colour for turn in turns), *colours)))
    followed = Counter((one.colour, other.colour) for one, other in pairwise(turns) if one.began < other.began)
    fixed = max(1, len(known))
    orders = ([*as_seen[:fixed], *rest] for rest in permutations(as_seen[fixed:]))
    return max(orders, key=lambda order: sum(followed[pair] for pair in pairwise([*order, order[0]])))


def start_player(order: Sequence[str], first_table: Houses, turns: Sequence[SeenTurn]) -> str | None:
    """It is None if filming began after the first round. `order` begins with the first turn that was seen."""
    had_played = set(first_table.values())
    if had_played:
        firsts = (colour for before, colour in pairwise([order[-1], *order]) if before not in had_played)
        return next((colour for colour in firsts if colour in had_played), None)
    together = sum(turn.began == turns[0].began for turn in turns)
    if together in (0, 1, len(turns)):
        return order[0]
    # Of several turns that were first seen together, the one after them tells which came first.
    return order[(order.index(turns[together].colour) - together) % len(order)]


def finisher(first_table: Houses, turns: Sequence[SeenTurn]) -> str | None:
    """The first player to have used all their houses."""
    houses = Counter(first_table.values())
    for turn in turns:
        houses[turn.colour] += sum(change.gain for change in turn.changes)
        if houses[turn.colour] >= SUPPLY:
            return turn.colour
    return None
