"""Crossroads: eight locations, the pieces that some of them bring, and the tasks."""

from kbscore._core.sets.elements import Set

from .sections import SECTIONS
from .tasks import TASKS
from .tiles import CITY_HALL, SHIP, TILES, WAGON, WARRIOR

CROSSROADS = Set("crossroads", sections=SECTIONS, pieces=(WARRIOR, WAGON, SHIP, CITY_HALL), tiles=TILES, tasks=TASKS)
