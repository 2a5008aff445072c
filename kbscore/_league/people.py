"""Which names, across games, are one player."""

import re
from collections.abc import Callable, Mapping, Sequence

from kbscore._language.colours import unbracketed
from kbscore._language.vocabulary import COLOURS, caseless, fold

Roster = Mapping[str, Sequence[str]]
"""Each player's other names."""

_IMMATERIAL = re.compile("[\u200b\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069'’‘`\u02bc\xb4\u2032]")


def same_spelling(name: str) -> str:
    """The name without case, apostrophes, invisible marks and extra spaces."""
    return caseless(_IMMATERIAL.sub("", name))


def same_person(name: str) -> str:
    return same_spelling(unbracketed(name))


class People:
    """Two names that share a game are never one player. Where that is so, a closer likeness is asked for."""

    def __init__(self, tables: Sequence[Sequence[str]], roster: Roster | None = None) -> None:
        self._tables = [set(table) for table in tables]
        listed = [(name, player) for player, others in (roster or {}).items() for name in (player, *others)]
        self._by_spelling = {same_spelling(name): player for name, player in listed}
        self._by_person: dict[str, str | None] = {}
        for name, player in listed:
            known = self._by_person.setdefault(same_person(name), player)
            self._by_person[same_person(name)] = player if known == player else None
        self.kept_apart: list[list[str]] = []
        """Groups of rows that would be one player, had they not shared a game."""
        self._rows: dict[str, str] = {}
        self._divide(list(dict.fromkeys(name for table in tables for name in table)), 0)

    def row_of(self, name: str) -> str:
        """The name under which this one counts."""
        return self._rows[name]

    def listed_as(self, name: str) -> str | None:
        return self._by_spelling.get(same_spelling(name)) or self._by_person.get(same_person(name))

    def lookalikes(self) -> list[list[str]]:
        """Rows that differ only in accents or in the language of a colour, and that nothing shows to be two."""
        groups: dict[str, dict[str, None]] = {}
        for name, row in self._rows.items():
            if not self.listed_as(name):
                groups.setdefault(COLOURS.find(row) or fold(row), {})[row] = None
        return [list(rows) for rows in groups.values() if len(rows) > 1]

    def _divide(self, names: list[str], level: int) -> None:
        likenesses: tuple[Callable[[str], object], ...] = (self._as_rostered, same_spelling, caseless, str)
        groups: dict[object, list[str]] = {}
        for name in names:
            groups.setdefault(likenesses[level](name), []).append(name)
        for group in groups.values():
            clashing = {name for table in self._tables if len(met := table.intersection(group)) > 1 for name in met}
            listed = None if level else self.listed_as(group[0])
            # A roster's other name that has met its player goes its own way, and the rest stay together.
            strays = {same_spelling(name) for name in clashing if listed and same_person(name) != same_person(listed)}
            if not clashing:
                self._rows |= dict.fromkeys(group, group[0] if level else listed or unbracketed(group[0]))
                continue
            self._divide([name for name in group if not strays or same_spelling(name) in strays], level + 1)
            self._divide([name for name in group if strays and same_spelling(name) not in strays], level)
            if not level:
                self.kept_apart.append(list(dict.fromkeys(map(self.row_of, group))))

    def _as_rostered(self, name: str) -> tuple[str | None, str | None]:
        listed = self.listed_as(name)
        return listed, None if listed else same_person(name)
