"""A board: which terrain lies where, and which tile each location hands out."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations

from .hexes import HALF, SECTORS, SIZE, Hexes, index, union
from .sections import SECTIONS

LETTERS = {
    "grass": "G",
    "canyon": "C",
    "desert": "D",
    "flowers": "F",
    "forest": "T",
    "water": "W",
    "mountain": "M",
    "castle": "K",
    "location": "L",
}
BUILDABLE = ("grass", "canyon", "desert", "flowers", "forest")
FIRST_GAME_SECTIONS = ("tavern", "paddock", "oasis", "farm")

_TERRAINS = {letter: terrain for terrain, letter in LETTERS.items()}
_SPOTLIGHTS = {
    terrain: bytes(ord("1" if byte == ord(letter) else "0") for byte in range(256))
    for terrain, letter in LETTERS.items()
}
"""For `bytes.translate`: turns a board's letters into the binary digits of one terrain's set."""


@dataclass(frozen=True, slots=True)
class Board:
    letters: str
    """One letter a hex, in reading order."""
    terrain: Mapping[str, Hexes]
    buildable: Hexes
    locations: Mapping[str, Hexes]
    """The location hexes of each kind of tile. A home-made map may leave some out."""
    tile_hexes: Hexes
    sections: tuple[str, ...] = ()
    """Empty for a home-made map."""
    rotated: frozenset[str] = frozenset()

    def letter_at(self, single: Hexes) -> str:
        return self.letters[index(single)]

    def terrain_at(self, single: Hexes) -> str:
        return _TERRAINS[self.letter_at(single)]

    def tile_at(self, single: Hexes) -> str | None:
        return next((tile for tile, hexes in self.locations.items() if hexes & single), None)

    def tiles_at(self, hexes: Hexes) -> tuple[str, ...]:
        """One tile name for each of these location hexes."""
        return tuple(tile for tile, homes in self.locations.items() for _ in range((homes & hexes).bit_count()))

    @property
    def turned(self) -> list[str]:
        """`rotated`, in the order of `sections`."""
        return [section for section in self.sections if section in self.rotated]

    @property
    def unnamed(self) -> Hexes:
        """The locations of a home-made map that hand out no tiles."""
        return self.terrain["location"] & ~self.tile_hexes

    @property
    def habitable(self) -> Hexes:
        """Where a settlement can stand: water counts if there is a harbor, or a location that might be one."""
        wet = "harbor" in self.locations or self.unnamed
        return self.buildable | (self.terrain["water"] if wet else 0)


def from_map(letters: str, locations: Mapping[str, Hexes]) -> Board:
    backwards = letters[::-1].encode("ascii")
    terrain = {name: int(backwards.translate(table), 2) for name, table in _SPOTLIGHTS.items()}
    return Board(letters, terrain, union(terrain[name] for name in BUILDABLE), locations, union(locations.values()))


@cache
def section_letters(section: str, turned: bool = False) -> str:
    letters = "".join(SECTIONS[section].split())
    return letters[::-1] if turned else letters


def from_sections(sections: Sequence[str], rotated: frozenset[str] = frozenset()) -> Board:
    quarters = [section_letters(section, section in rotated) for section in sections]
    letters = "".join(
        quarter[start : start + HALF]
        for pair in (quarters[:2], quarters[2:])
        for start in range(0, HALF * HALF, HALF)
        for quarter in pair
    )
    assert len(letters) == SIZE * SIZE
    board = from_map(letters, {})
    every = board.terrain["location"]
    locations = {section: every & sector for section, sector in zip(sections, SECTORS, strict=True)}
    return replace(board, locations=locations, tile_hexes=every, sections=tuple(sections), rotated=rotated)


def near_misses(board: Board) -> Iterator[tuple[tuple[str, ...], Board]]:
    """The boards one slip away, each with the one section turned or the two swapped."""
    for section in board.sections:
        yield (section,), from_sections(board.sections, board.rotated ^ {section})
    for one, other in combinations(board.sections, 2):
        swap = {one: other, other: one}
        yield (one, other), from_sections([swap.get(name, name) for name in board.sections], board.rotated)


def only_mend(board: Board, pieces: Hexes, letters: Mapping[Hexes, str]) -> tuple[str, ...]:
    """The section to turn, or the two to swap, if exactly one such change fits the pieces and letters seen."""
    fits = [
        change
        for change, other in near_misses(board)
        if not pieces & ~other.habitable and all(other.letter_at(at) == letter for at, letter in letters.items())
    ]
    return fits[0] if len(fits) == 1 else ()


def rotation_of(board: Board, letters: Mapping[Hexes, str]) -> list[str] | None:
    """The sections that must be turned for these letters to be right, if that leaves no doubt about any."""
    boards = {
        turned: from_sections(board.sections, frozenset(board.sections if turned else ())) for turned in (False, True)
    }
    rotated = []
    for section, sector in zip(board.sections, SECTORS, strict=True):
        seen = [(at, letter) for at, letter in letters.items() if at & sector]
        fits = [turned for turned, other in boards.items() if all(other.letter_at(at) == sign for at, sign in seen)]
        if len(fits) != 1:
            return None
        rotated += [section] * fits[0]
    return rotated
