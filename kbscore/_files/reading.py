"""From a file to a `Game`. This is the one reading layer: every command and the Python API come through it."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from .._core import hexes
from .._core.board import Board, from_map, from_sections
from .._core.game import COLOURS, SUPPLY, Game, ListedTile, Options, TurnRecord
from .._core.problems import Place
from .._language.text import quoted
from .._language.translate import Phrase
from .._language.vocabulary import caseless, find_player
from . import grid, limits, notation
from .faults import Faults, one_of, over_limit
from .parsing import parse
from .schema import conform, mentions
from .source import decode, plain_spaces, read_bytes, straighten
from .tree import Map, Null, Seq

FORMAT = 1


class GameFile(NamedTuple):
    game: Game
    lines: Mapping[Place, int]
    text: str
    crlf: bool


def read_path(path: str, *, to_score: bool = False) -> GameFile:
    """Raises `Unusable` with every fault found. A file read `to_score` must name its cards."""
    return read_data(read_bytes(path), to_score=to_score)


def read_data(data: bytes, *, to_score: bool = False) -> GameFile:
    text = decode(data)
    document, line, faults = parse(straighten(text))
    if not isinstance(document, Map):
        faults.add(line, Phrase("A game file holds keys such as `board` and `players`. `kbscore new` writes one."))
        faults.raise_any()
    _refuse_early(document)
    document = conform(document, line, faults)
    if (to_score or document.get("result")) and not mentions(document, "cards"):
        faults.add(
            document.lines.get("cards", line),
            Phrase("Gold cannot be counted without `cards`."),
            Phrase("Write it as in `{example}`.", example="cards: [fishermen, knights, merchants]"),
        )
    reader = _Reader(document, faults)
    game = reader.game()
    return GameFile(game, {place: line for place, line in reader.lines.items() if line}, text, b"\r" in data)


def _refuse_early(document: Map) -> None:
    """Two faults that make any other complaint about the file beside the point."""
    number = document.get("format")
    if isinstance(number, str) and number.isascii() and number.isdigit() and int(number[:9]) > FORMAT:
        faults = Faults()
        cause = Phrase("This file is in format {number}. Upgrade kbscore to read it.", number=number[:9])
        faults.add(document.lines["format"], cause)
        faults.raise_any()
    turns = document.get("turns")
    if isinstance(turns, Seq) and len(turns) > limits.TURNS:
        raise over_limit(turns.lines[limits.TURNS], Phrase("The file has more than 500 turns."))


class _Reader:
    """Reads a document that the schema has seen. A None in it has been reported, and is passed over."""

    def __init__(self, document: Map, faults: Faults) -> None:
        self.document, self.faults = document, faults
        self.lines: dict[Place, int | None] = {("cards",): document.lines.get("cards")}
        self.players = self._players()

    def game(self) -> Game:
        board = self._board()
        settlements = self._settlements(board)
        cards = self._distinct(self.document, "cards")
        tiles, supply, result = self._tiles(), self._numbers("supply"), self._numbers("result")
        colours = self._colours()
        turns = self._turns(from_position=any(settlements))
        options = self.document.get("rules") or Map()
        self.faults.raise_any()
        assert board is not None
        self.lines.update({("rules", option): options.lines[option] for option in options})
        title, date = (plain_spaces(self.document[key]) if key in self.document else None for key in ("title", "date"))
        return Game(
            board,
            self.players,
            settlements,
            cards,
            Options(**options),
            tiles,
            supply,
            turns,
            result,
            title,
            date,
            colours,
        )

    def _players(self) -> tuple[str, ...]:
        """The names, or none if they are in doubt."""
        listed = self.document.get("players")
        if not listed or None in listed:
            return ()
        before = len(self.faults)
        seen: dict[str, str] = {}
        for name, line in zip(listed, listed.lines, strict=True):
            if not name.strip():
                self.faults.add(line, Phrase("A player has no name. Write one, such as their colour."))
            elif caseless(name) in seen:
                cause = Phrase(
                    "The players {one} and {other} have the same name, or one that differs only in case. Rename one.",
                    one=quoted(seen[caseless(name)]),
                    other=quoted(name),
                )
                self.faults.add(line, cause)
            seen.setdefault(caseless(name), name)
        return tuple(plain_spaces(name).strip() for name in listed) if len(self.faults) == before else ()

    def _distinct(self, holder: Map, key: str) -> tuple[str, ...] | None:
        """A list of names, or None if it is absent or at fault."""
        listed = holder.get(key)
        if listed is None:
            return None
        seen = set()
        for name, line in zip(listed, listed.lines, strict=True):
            if name and name in seen:
                self.faults.add(line, _twice(name, key))
            seen.add(name)
        return tuple(listed) if None not in seen and len(seen) == len(listed) else None

    def _board(self) -> Board | None:
        written = self.document.get("board")
        if not written or any(value is None for value in written.values()):
            return None
        if "map" in written:
            return self._map(written)
        sections, rotated = self._distinct(written, "sections"), self._distinct(written, "rotated")
        if sections is None or (rotated is None and "rotated" in written):
            return None
        for name, line in zip(rotated or (), written["rotated"].lines if rotated else (), strict=True):
            if name not in sections:
                cause = Phrase("{word} is in `rotated`, but not in `sections`.", word=quoted(name))
                self.faults.add(line, cause, one_of(sections))
                return None
        return from_sections(sections, frozenset(rotated or ()))

    def _map(self, written: Map) -> Board | None:
        letters = grid.read_map(written["map"], written.lines["map"], self.faults)
        named: dict[hexes.Hexes, str] = {}
        for word, tile in written.get("locations", {}).items():
            line = written["locations"].lines[word]
            single = notation.read_hex(word, line, self.faults)
            if single in named:
                self.faults.add(line, _twice(word, "locations"))
            elif single and letters and letters[hexes.index(single)] != "L":
                cause = Phrase("The map has no L at {hex}. Name a location hex of the map.", hex=hexes.name(single))
                self.faults.add(line, cause)
            elif single and tile:
                named[single] = tile
        if letters is None:
            return None
        board = from_map(letters, {tile: sum(at for at in named if named[at] == tile) for tile in named.values()})
        if board.buildable.bit_count() < SUPPLY * len(self.players):
            cause = Phrase(
                "The map needs 40 buildable hexes for each player: {needed}, not {count}.",
                needed=SUPPLY * len(self.players),
                count=board.buildable.bit_count(),
            )
            self.faults.add(written.lines["map"], cause)
        return board

    def _by_player(self, key: str) -> Iterator[tuple[int | None, Any, int]]:
        """The entries of a mapping from players: whose, if that is known, the value and the line."""
        entries = self.document.get(key) or Map()
        seen = set()
        for word, value in entries.items():
            line = entries.lines[word]
            player = self._player(word, line)
            if player is not None and player in seen:
                self.faults.add(line, _twice(word, key))
            seen.add(player)
            if value is not None:
                yield player, value, line

    def _player(self, word: str, line: int) -> int | None:
        return notation.read_player(word, line, self.players, self.faults) if self.players else None

    def _settlements(self, board: Board | None) -> tuple[hexes.Hexes, ...]:
        written, seats = self.document.get("settlements"), len(self.players) or len(COLOURS)
        found: list[dict[hexes.Hexes, int | None]] = [{} for _ in range(seats)]
        if isinstance(written, str | Seq):
            line = self.document.lines["settlements"]
            found = grid.read_settlements(written, line, board, seats, self.faults)
            self.lines.update({("settlements", player): line for player in range(seats)})
        else:
            for player, value, line in self._by_player("settlements"):
                listed = notation.read_hexes(notation.words_of(value, line), self.faults)
                if player is not None:
                    found[player], self.lines["settlements", player] = listed, line
        for player, own in enumerate(found):
            self.lines.update({("settlements", player, single): line for single, line in own.items()})
        return tuple(sum(own) for own in found)

    def _tiles(self) -> dict[int, tuple[ListedTile, ...]]:
        tiles = {}
        for player, value, line in self._by_player("tiles"):
            listed = notation.read_tiles(notation.words_of(value, line), self.faults)
            if player is not None:
                tiles[player] = tuple(tile for tile, _ in listed)
                self.lines.update({("tiles", player, number): line for number, (_, line) in enumerate(listed)})
        return tiles

    def _numbers(self, key: str) -> dict[int, int]:
        numbers = {}
        for player, value, line in self._by_player(key):
            if player is not None:
                numbers[player], self.lines[key, player] = value, line
        return numbers

    def _colours(self) -> dict[int, str]:
        colours: dict[int, str] = {}
        for player, colour, line in self._by_player("colours"):
            if colour in colours.values():
                self.faults.add(line, two_players_have(colour))
            elif player is not None:
                colours[player] = colour
        return colours

    def _turns(self, *, from_position: bool) -> tuple[TurnRecord, ...]:
        written, lines = self.document.get("turns") or Seq(), self.lines
        turns, player, count = [], -1, 0
        for number, turn in enumerate(written, 1):
            if turn is None:
                continue
            line = lines["turn", number] = written.lines[number - 1]
            lines["terrain", number], lines["player", number] = (
                turn.lines.get("terrain"),
                turn.lines.get("player", line),
            )
            name = turn.get("player")
            if name and not (type(name) is Null and find_player(name, self.players) is None):
                player = self._player(name, turn.lines["player"]) or 0
            elif number == 1 and from_position:
                self.faults.add(line, Phrase("After a position, the first turn must say whose it is. Add `player`."))
            else:
                player = (player + 1) % max(1, len(self.players))
            actions = notation.read_actions(turn.get("actions") or "", turn.lines.get("actions"), self.faults)
            count += len(actions)
            if count > limits.VALUES:
                raise over_limit(line, Phrase("The turns hold more than 20,000 actions."))
            for index, (_, at) in enumerate(actions, 1):
                lines["action", number, index] = at
            turns.append(TurnRecord(player, turn.get("terrain"), tuple([action for action, _ in actions])))
        return tuple(turns)


def two_players_have(colour: str) -> Phrase:
    return Phrase("Two players have {colour}. Give one another colour.", colour=Phrase(colour))


def _twice(word: str, key: str) -> Phrase:
    return Phrase("{word} is in `{key}` twice. Keep one.", word=quoted(word), key=key)
