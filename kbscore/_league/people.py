"""Deciding which names, across a season's games, belong to one player."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence

from kbscore._language.colours import unbracketed
from kbscore._language.vocabulary import COLOURS, caseless, fold

Roster = Mapping[str, Sequence[str]]
"""Each player's other names."""

_INVISIBLE_OR_APOSTROPHE = re.compile("[\u200b\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069'’‘`\u02bc\xb4\u2032]")


def spelling_key(name: str) -> str:
    """The name without case, apostrophes, invisible marks or extra spaces."""
    return caseless(_INVISIBLE_OR_APOSTROPHE.sub("", name))


def person_key(name: str) -> str:
    """The same, and also without a colour in brackets."""
    return spelling_key(unbracketed(name))


_STRICTER_KEYS: Sequence[Callable[[str], str]] = (spelling_key, caseless, str)
"""Ways to tell apart names that share a game, from the loosest to the exact name."""


class People:
    """Names are one player if the roster says so or their `person_key` is equal, unless they share a game."""

    def __init__(self, games: Sequence[Sequence[str]], roster: Roster | None = None) -> None:
        """Each of `games` is a list of the names that played it."""
        self._games_of: dict[str, list[int]] = defaultdict(list)
        for number, names in enumerate(games):
            for name in names:
                self._games_of[name].append(number)

        listed = [(name, player) for player, others in (roster or {}).items() for name in (player, *others)]
        self._listed_by_spelling = {spelling_key(name): player for name, player in listed}
        self._listed_by_person: dict[str, set[str]] = defaultdict(set)
        for name, player in listed:
            self._listed_by_person[person_key(name)].add(player)

        self.kept_apart: list[list[str]] = []
        """Groups of rows that would be one player if they had not shared a game."""
        self._rows: dict[str, str] = {}
        for group in _grouped(self._games_of, self._identity):
            self._merge(group)

    def row_of(self, name: str) -> str:
        """The name under which this one appears in the standings."""
        return self._rows[name]

    def listed_as(self, name: str) -> str | None:
        """The roster's player for this name, if there is exactly one."""
        if player := self._listed_by_spelling.get(spelling_key(name)):
            return player
        players = self._listed_by_person.get(person_key(name), set())
        return next(iter(players)) if len(players) == 1 else None

    def lookalikes(self) -> list[list[str]]:
        """Groups of rows outside the roster that differ only in accents, or in the language of a colour."""
        unlisted = dict.fromkeys(row for name, row in self._rows.items() if not self.listed_as(name))
        groups = _grouped(unlisted, lambda row: COLOURS.find(row) or fold(row))
        return [rows for rows in groups if len(rows) > 1]

    def _identity(self, name: str) -> tuple[str, str]:
        player = self.listed_as(name)
        return ("listed", player) if player else ("unlisted", person_key(name))

    def _merge(self, names: list[str]) -> None:
        """Give one row to names that seem to be one player, or several rows if some of them share a game."""
        player = self.listed_as(names[0])
        opponents = self._sharing_a_game(names)
        if not opponents:
            self._rows |= dict.fromkeys(names, player or unbracketed(names[0]))
            return
        # If the roster says `Red: [R, Rojo]` and R has played against Red, only R is split off.
        aliases = {spelling_key(name) for name in opponents if player and person_key(name) != person_key(player)}
        if aliases:
            self._split([name for name in names if spelling_key(name) in aliases])
            if rest := [name for name in names if spelling_key(name) not in aliases]:
                self._merge(rest)
        else:
            self._split(names)
        self.kept_apart.append(list(dict.fromkeys(map(self.row_of, names))))

    def _split(self, names: list[str], keys: Sequence[Callable[[str], str]] = _STRICTER_KEYS) -> None:
        """Group the names by stricter and stricter keys, until no two in a group share a game."""
        for group in _grouped(names, keys[0]):
            if self._sharing_a_game(group):
                self._split(group, keys[1:])
            else:
                self._rows |= dict.fromkeys(group, group[0])

    def _sharing_a_game(self, names: list[str]) -> list[str]:
        """Those of the names that have played against another of them."""
        seats = Counter(game for name in names for game in self._games_of[name])
        return [name for name in names if any(seats[game] > 1 for game in self._games_of[name])]


def _grouped(names: Iterable[str], key: Callable[[str], Hashable]) -> list[list[str]]:
    groups = defaultdict(list)
    for name in names:
        groups[key(name)].append(name)
    return list(groups.values())
