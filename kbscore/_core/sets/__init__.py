"""Every row of every set, by id. All code that lists the game's elements reads these tables."""

from collections.abc import Iterable

from .base import BASE
from .capitol import CAPITOL
from .caves import CAVES
from .crossroads import CROSSROADS
from .harvest import HARVEST
from .marshlands import MARSHLANDS
from .nomads import NOMADS

_ALL = (
    BASE,
    NOMADS,
    CROSSROADS,
    CAPITOL,
    CAVES,
    MARSHLANDS,
    HARVEST,
)
"""Seeded draws depend on this order, so a new set goes at the end."""

SETS = {box.id: box for box in _ALL}
EXPANSIONS = tuple(id for id in SETS if id != BASE.id)
REFEREED_EXPANSIONS = tuple(id for id in EXPANSIONS if SETS[id].refereed)

TERRAINS = {row.id: row for box in SETS.values() for row in box.terrains}
SECTIONS = {row.id: row for box in SETS.values() for row in box.sections}
PIECES = {row.id: row for box in SETS.values() for row in box.pieces}
MARKERS = {row.id: row for box in SETS.values() for row in box.markers}
TILES = {row.id: row for box in SETS.values() for row in box.tiles}
CARDS = {row.id: row for box in SETS.values() for row in box.cards}
TASKS = {row.id: row for box in SETS.values() for row in box.tasks}
BONUSES = {row.id: row for box in SETS.values() for row in box.bonuses}

SET_OF = {row.id: box.id for box in SETS.values() for row in box.rows}

LETTERS = {terrain.id: terrain.letter for terrain in TERRAINS.values()}
ALL_TERRAIN_CARDS = tuple(card for box in SETS.values() for card in box.terrain_cards)
"""The cards of every set. `terrain_cards` says which of them are in one game's deck."""
LOCATION_TILES = tuple(tile.id for tile in TILES.values() if tile.origin == "location")
NOMAD_TILES = tuple(tile.id for tile in TILES.values() if tile.origin == "nomad")
RED_CARDS = tuple(card.id for card in CARDS.values() if card.on_placing)
CARDS_PAID_IN_PLAY = tuple(card.id for card in CARDS.values() if card.gold is None)
"""The red cards, and the others whose gold the final board cannot show."""


def of_sets(ids: Iterable[str], *expansions: str) -> list[str]:
    """The ids that belong to the base game or to one of these expansions."""
    return [id for id in ids if SET_OF.get(id, BASE.id) in (BASE.id, *expansions)]
