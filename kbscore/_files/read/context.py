"""What the readers of a document's parts share: the players, the lines met, and the faults found."""

from collections.abc import Iterator
from typing import Any

from kbscore._core.board.hexes import Hexes
from kbscore._core.game.findings import Place
from kbscore._files.errors import ErrorList
from kbscore._files.text.nodes import Map
from kbscore._files.text.typography import plain_spaces
from kbscore._language.text import quoted
from kbscore._language.translate import Phrase
from kbscore._language.vocabulary import caseless

from . import notation


class Reader:
    """For a document that the schema has seen. A None in it has been reported, and is passed over."""

    def __init__(self, document: Map, errors: ErrorList) -> None:
        self.document, self.errors = document, errors
        self.lines: dict[Place, int | None] = {(key,): line for key, line in document.lines.items()}
        self.players = self._players()

    def _players(self) -> tuple[str, ...]:
        """The names, or none if they are in doubt."""
        listed = self.document.get("players")
        if not listed or None in listed:
            return ()
        before = len(self.errors)
        seen: dict[str, str] = {}
        for name, line in zip(listed, listed.lines, strict=True):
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
        return tuple(plain_spaces(name).strip() for name in listed) if len(self.errors) == before else ()

    def distinct(self, holder: Map, key: str) -> tuple[str, ...] | None:
        """A list of names, or None if it is absent or at fault."""
        listed = holder.get(key)
        if listed is None:
            return None
        seen = set()
        for name, line in zip(listed, listed.lines, strict=True):
            if name and name in seen:
                self.errors.add(line, twice(name, key))
            seen.add(name)
        return tuple(listed) if None not in seen and len(seen) == len(listed) else None

    def by_player(self, key: str) -> Iterator[tuple[int | None, Any, int]]:
        """The entries of a mapping from players: whose, if that is known, the value and the line."""
        entries = self.document.get(key) or Map()
        seen = set()
        for word, value in entries.items():
            line = entries.lines[word]
            player = self.player(word, line)
            if player is not None and player in seen:
                self.errors.add(line, twice(word, key))
            seen.add(player)
            if value is not None:
                yield player, value, line

    def player(self, word: str, line: int) -> int | None:
        return notation.read_player(word, line, self.players, self.errors) if self.players else None

    def hexes(self, value: Any, line: int, place: Place) -> Hexes:
        """A list of hexes, whose lines are kept under this place."""
        listed = notation.read_hexes(notation.words_of(value, line), self.errors)
        self.lines |= {place: line} | {(*place, single): at for single, at in listed.items()}
        return sum(listed)

    def by_hex(self, holder: Map, key: str) -> dict[Hexes, tuple[str, int]]:
        """The entries of a mapping from hexes, each with its line."""
        entries, found = holder.get(key) or Map(), {}
        for word, value in entries.items():
            line = entries.lines[word]
            if (single := notation.read_hex(word, line, self.errors)) in found:
                self.errors.add(line, twice(word, key))
            elif single and value:
                found[single] = value, line
        return found


def twice(word: str, key: str) -> Phrase:
    return Phrase("{word} is in `{key}` twice. Keep one.", word=quoted(word), key=key)
