"""What the readers of a document's parts share: the players, the line numbers and the errors found so far."""

from collections.abc import Iterator
from typing import Any

from kbscore._core.board.hexes import Hexes
from kbscore._core.game.findings import Place
from kbscore._files.errors import ErrorList
from kbscore._files.text.nodes import Map, Seq
from kbscore._files.text.typography import plain_spaces
from kbscore._language.text import quoted
from kbscore._language.translate import Phrase
from kbscore._language.vocabulary import caseless

from . import notation


class Reader:
    """Reads a document that has been checked against the schema. A None in it was an error, and is skipped."""

    def __init__(self, document: Map, errors: ErrorList) -> None:
        self.document = document
        self.errors = errors
        self.lines: dict[Place, int | None] = {(key,): line for key, line in document.lines.items()}
        self.players = self._read_players()
        """Empty if `players` has an error."""

    def _read_players(self) -> tuple[str, ...]:
        listed = self.document.get("players")
        if not listed or None in listed:
            return ()
        errors_before = len(self.errors)
        seen: dict[str, str] = {}
        for name, line in listed.with_lines():
            if not name.strip():
                self.errors.add(line, Phrase("A player has no name. Write one, such as their colour."))
            elif caseless(name) in seen:
                cause = Phrase(
                    "The players {one} and {other} have the same name, or one that differs only in case. Rename one.",
                    one=quoted(seen[caseless(name)]),
                    other=quoted(name),
                )
                self.errors.add(line, cause)
            seen.setdefault(caseless(name), name)
        if len(self.errors) > errors_before:
            return ()
        return tuple(plain_spaces(name).strip() for name in listed)

    def distinct(self, listed: Seq | None, key: str) -> tuple[str, ...] | None:
        """The ids that are listed under a key, each of which may appear once. None if absent or after an error."""
        if listed is None:
            return None
        seen = set()
        for id, line in listed.with_lines():
            if id is not None and id in seen:
                self.errors.add(line, listed_twice(notation.as_typed(id), key))
            seen.add(id)
        return tuple(listed) if None not in seen and len(seen) == len(listed) else None

    def by_player(self, key: str) -> Iterator[tuple[int | None, Any, int]]:
        """The player, value and line of each entry that has a value. The player is None after an error."""
        seen = set()
        for name, value, line in entries_of(self.document, key):
            player = self.player(name, line)
            if player is not None and player in seen:
                self.errors.add(line, listed_twice(name, key))
            seen.add(player)
            if value is not None:
                yield player, value, line

    def player(self, name: str, line: int) -> int | None:
        return notation.read_player(name, line, self.players, self.errors) if self.players else None

    def hexes(self, value: str | Seq, line: int, place: Place) -> Hexes:
        """Read a list of hexes, and keep the line of each under this place."""
        listed = notation.read_hexes(notation.words_of(value, line), self.errors)
        self.lines[place] = line
        for single, hex_line in listed.items():
            self.lines[*place, single] = hex_line
        return sum(listed)

    def by_hex(self, holder: Map, key: str) -> dict[Hexes, tuple[str, int]]:
        """The value and line of each entry of a mapping whose keys are hexes."""
        found: dict[Hexes, tuple[str, int]] = {}
        for name, value, line in entries_of(holder, key):
            single = notation.read_hex(name, line, self.errors)
            if single in found:
                self.errors.add(line, listed_twice(name, key))
            elif single and value:
                found[single] = value, line
        return found


def entries_of(holder: Map, key: str) -> Iterator[tuple[str, Any, int]]:
    """The entries of an optional mapping. Those without a value are included, so that their keys are checked too."""
    mapping = holder.get(key)
    if isinstance(mapping, Map):
        yield from mapping.as_written()


def listed_twice(word: str, key: str) -> Phrase:
    return Phrase("{word} is in `{key}` twice. Keep one.", word=quoted(word), key=key)
