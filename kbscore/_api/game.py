"""A game that can be asked about, played on, and saved."""

import errno
import os
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import Literal

from kbscore._core.board import hexes
from kbscore._core.game.actions import Action, Redraw, card_shown_by
from kbscore._core.game.record import TOTAL, UNKNOWN_CARD, Record, TurnRecord
from kbscore._core.game.state import Position, Turn, card_is_dead, tiles_held
from kbscore._core.play.deck import Deck
from kbscore._core.play.identity import identity, set_up_of
from kbscore._core.play.referee import legal_moves
from kbscore._core.play.replay import Replay
from kbscore._core.play.whole_turns import whole_turns
from kbscore._core.score.scoring import Totals, unknown_gold
from kbscore._core.setup.contents import terrain_cards
from kbscore._core.validation.assessment import assess_replay, is_over, scored
from kbscore._files.discovery import SUFFIXES
from kbscore._files.errors import ErrorList, input_error
from kbscore._files.read import notation
from kbscore._files.read.actions import how_to_write_actions, read_text
from kbscore._files.read.game import GameFile, read_data
from kbscore._files.text.encodings import TextFormat
from kbscore._files.text.load import read_bytes
from kbscore._files.write.atomic import ChangedError, write_atomically
from kbscore._files.write.edit_in_place import file_for, is_json
from kbscore._files.write.overwrite_check import holds_no_game
from kbscore._language.names import notation_of, notations_of
from kbscore._language.problems import Problem, describe
from kbscore._language.sentences.file_findings import NO_BOARD
from kbscore._language.translate import Phrase, _
from kbscore._pictures import svg, terminal
from kbscore._pictures.scene import Scene

from .board import BoardView
from .errors import RuleError
from .scores import Score, score_of


@dataclass(frozen=True, kw_only=True)
class PlayedTurn:
    """`terrain` is the turn's first card. `stands` is a reason, or True, if the table let the turn's faults stand."""

    player: str
    terrain: str
    actions: tuple[str, ...]
    stands: str | bool


class Origin:
    """Where a game came from. The games that are played on from it share this."""

    def __init__(self, record: Record, file: GameFile | None = None, path: Path | None = None) -> None:
        self.record, self.file, self.path = record, file, path
        self.totals = Totals(record)
        self.stored: dict[str, bytes] = {}
        """What each file held when it was last loaded or saved, by its real path."""

    @cached_property
    def set_up(self) -> Hashable:
        return set_up_of(self.record)


class Game:
    """A legal game, from `new`, `load`, `loads` or `scan`. It never changes: playing returns a new one.

    Two games are equal if they have the same set-up, starting position and turns.
    """

    def __init__(
        self, _origin: Origin, _turns: tuple[TurnRecord, ...], _replay: Replay, _deck: Deck | None = None
    ) -> None:
        self._origin, self._turns, self._replay = _origin, _turns, _replay
        self._deck = _deck
        """The deck after an earlier turn, if a dealer has counted it."""

    def __eq__(self, other: object) -> bool:
        return self._identity == other._identity if isinstance(other, Game) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._identity)

    def __reduce__(self) -> tuple[object, ...]:
        """A game is pickled as its text, because its record holds read-only mappings, which cannot be pickled."""
        file, origin = self._file(None), self._origin
        return _restored, (file.text, origin.file is not None, origin.path, file.text_format, [*origin.stored.items()])

    def __repr__(self) -> str:
        return f"<Game of {self.players!r} after {len(self._turns)} turns>"

    def __str__(self) -> str:
        if self._origin.record.totals_only:
            return repr(self)
        return terminal.with_legends(Scene(self._replay.position, self._record), colour=False)

    def _repr_svg_(self) -> str | None:
        """The picture that a notebook shows."""
        if self._origin.record.totals_only:
            return None
        return svg.picture(Scene(self._replay.position, self._record), assess_replay(self._record, self._replay))

    @property
    def key(self) -> Hashable:
        """A value that is equal for the same table and the same turn in hand, in whichever order they came about."""
        position = self._replay.position
        gold = tuple(map(position.earned_by, range(len(self.players))))
        table = (position.state(), position.one_left, position.two_left, tuple(position.supply), gold)
        nodes = self._replay.open_turn.nodes if self._turns else ()
        return self._origin.set_up, table, self.player, frozenset(node.state_with_gold() for node in nodes), self.over

    @cached_property
    def _record(self) -> Record:
        """The record with this game's turns. `result` and `stopped` are dropped once the turns have changed."""
        record = self._origin.record
        if self._turns == record.turns:
            return record
        return record.with_turns(self._turns)._replace(result={}, stopped_early=False)

    @cached_property
    def _identity(self) -> object:
        return identity(self._record)

    @property
    def players(self) -> tuple[str, ...]:
        """In turn order."""
        return self._origin.record.players

    @property
    def cards(self) -> tuple[str, ...]:
        return self._record.cards or ()

    @property
    def tasks(self) -> tuple[str, ...]:
        return self._record.tasks

    @property
    def pieces(self) -> dict[str, str]:
        """What stands on each hex that holds something other than a house, such as "wall" or "wagon"."""
        standing = self._replay.position.pieces.items()
        return {name: piece.id for piece, some in standing for name in hexes.names(some)}

    @property
    def nomads(self) -> dict[str, str]:
        """The tile that lies on each nomad space that has one."""
        return {hexes.name(space): tile for space, tile in self._replay.position.nomads.items()}

    @property
    def unfinished(self) -> str | None:
        """The tile whose use must go on before anything else, such as a donation."""
        return self._replay.unfinished

    @property
    def settlements(self) -> dict[str, tuple[str, ...]]:
        """Each player's hexes, in reading order, whichever piece stands there."""
        return self._by_player(tuple(hexes.names(own)) for own in self._replay.position.settlements)

    @property
    def tiles(self) -> dict[str, tuple[str, ...]]:
        """The names of each player's tiles."""
        return self._by_player(
            tuple(tiles_held(self._replay.position, self._replay.turn, seat)) for seat in range(len(self.players))
        )

    @property
    def player(self) -> str | None:
        """Whose turn is the latest, or None before the first."""
        return self.players[self._replay.turn.player] if self._replay.turn else None

    @property
    def terrain(self) -> str | None:
        """The card of the latest turn, or None before the first. It is "?" if the card is unknown."""
        return self._turns[-1].newest_card if self._turns else None

    @property
    def builds_owed(self) -> int:
        return self._replay.builds_owed

    @property
    def may_end(self) -> bool:
        """Whether the latest turn may end now: no build is owed, and no tile is `unfinished`."""
        return not self._replay.shortfalls

    @property
    def over(self) -> bool:
        """The last round is complete, or the file says `stopped`. The last player may still use tiles."""
        record = self._origin.record
        return is_over(self._record if record.stopped_early else record, self._replay)

    @property
    def next_player(self) -> str | None:
        """Who has the next turn. None when the game is over, and in a position, which does not say."""
        seat = self._replay.next_player
        return None if seat is None or self.over else self.players[seat]

    @property
    def supply(self) -> dict[str, int]:
        """The houses that each player has in hand."""
        return dict(zip(self.players, self._replay.position.supply, strict=True))

    @property
    def board(self) -> BoardView:
        self._need_a_board()
        return BoardView(self._replay.position, self.players)

    @property
    def turns(self) -> tuple[PlayedTurn, ...]:
        return tuple(
            PlayedTurn(player=self.players[seat], terrain=card, actions=tuple(map(notation_of, actions)), stands=stands)
            for seat, card, actions, stands in self._turns
        )

    @property
    def problems(self) -> tuple[Problem, ...]:
        """The warnings and notes that `kbscore validate` would give."""
        assessed = assess_replay(self._record, self._replay)
        found = (*assessed.findings, *assessed.league_notes)
        file = self._origin.file
        return tuple(file.worded(found) if file else (describe(finding, self.players, {}) for finding in found))

    def at(self, turn: int) -> "Game":
        """The game after that many turns. 0 is the starting position."""
        if not 0 <= turn <= len(self._turns):
            bounds = {"option": "at", "least": 0, "most": len(self._turns)}
            raise input_error(None, Phrase("{option} takes a whole number from {least} to {most}.", **bounds))
        return Game(self._origin, self._turns[:turn], Replay(self._record.until(turn)))

    def start_turn(self, terrain: str, player: str | None = None) -> "Game":
        """End the latest turn and start the next. Only the first turn from a position needs `player`."""
        if not self._turns:
            self._need_a_board()
            self._need_a_referee()
        card, seat = self._read_turn(terrain, player)
        replay, turn = self._replay.fork(), TurnRecord(seat, card)
        replay.play(turn)
        return self._after((*self._turns, turn), replay)

    def _read_turn(self, terrain: str, player: str | None) -> tuple[str, int]:
        errors, seat = ErrorList(), self._replay.next_player
        card = notation.read_card(terrain, errors)
        if player is not None:
            seat = notation.read_player_argument(player, self._origin.record, errors)
        elif seat is None:
            errors.add(None, Phrase("After a position, the first turn must say whose it is. Add `player`."))
        notation.check_cards(self._origin.record.board, card, (), None, errors)
        errors.raise_any()
        assert card is not None and seat is not None
        return card, seat

    def moves(self) -> list[str]:
        """Every action that `play` accepts now, such as "D5", "farm C4" or "paddock F3 H3"."""
        if not self._turns:
            self._need_a_referee()
            return []
        if self._replay.turn and self._turns[-1].terrain != UNKNOWN_CARD:
            return _legal_actions(self._replay.position, self._replay.turn)
        nodes = self._replay.open_turn.nodes
        return list(dict.fromkeys(action for node in nodes for action in _legal_actions(node.position, node.turn)))

    def whole_turns(self) -> Iterator["Game"]:
        """The games in which the latest turn may end, or needs a redraw. One for each table that can result."""
        if self._turns:
            yield from (self._played(node.actions) for node in whole_turns(self._replay.open_turn.nodes))

    def play(self, actions: str | Iterable[str]) -> "Game":
        """Play one action, or several as one string or a list, in the latest turn."""
        return self._played(self._read_actions(actions))

    def _played(self, actions: Sequence[Action]) -> "Game":
        replay = self._replay.fork()
        replay.expect(actions)
        for action in actions:
            replay.act(action)
        return self._after((*self._turns[:-1], self._turns[-1].with_actions(*actions)), replay)

    def _read_actions(self, actions: str | Iterable[str]) -> tuple[Action, ...]:
        read = read_text(actions) if isinstance(actions, str) else tuple(chain.from_iterable(map(read_text, actions)))
        if self._turns and read and not any(map(card_shown_by, read)):
            return read
        errors = ErrorList()
        notation.check_cards(self._origin.record.board, None, read, None, errors)
        if not read:
            errors.add(None, how_to_write_actions())
        if not self._turns:
            self._need_a_referee()
            errors.add(None, Phrase("No turn has started. Call `start_turn` first."))
        errors.raise_any()
        return read

    def score(self) -> Score:
        """The gold as it stands. Raises `InputError` if the file names no cards."""
        self._need_cards()
        return score_of(scored(self._record, self._replay))

    def totals(self) -> dict[str, int]:
        """The totals of `score`, without the time that its explanations take.

        Raises `InputError` if the file names no cards, or if some gold is unknown.
        """
        self._need_cards()
        self._need_all_gold()
        record, position = self._origin.record, self._replay.position
        if record.totals_only:
            return {name: record.claims_of(seat)[TOTAL] for seat, name in enumerate(record.players)}
        return {name: self._origin.totals.of(position, seat) for seat, name in enumerate(record.players)}

    def dumps(self, format: Literal["yaml", "json"] | None = None) -> str:
        """The text of a file, with its comments and other keys. By default in the format that was read, or YAML."""
        if format not in (None, "yaml", "json"):
            raise input_error(None, Phrase("Write one of: {choices}.", choices="yaml, json"))
        return self._file(format).text

    def save(self, path: str | PathLike[str], *, force: bool = False) -> None:
        """Write atomically, keeping comments, other keys and the encoding. A new name that ends in .json gets JSON.

        Without `force`, it raises `FileExistsError` if the file has been changed since it was loaded or saved, or
        is no game file.
        """
        target, real_path = Path(path).absolute(), os.path.realpath(path)
        format = "json" if target.suffix.lower() == ".json" else "yaml"
        data = self._file(None if target == self._origin.path else format).data
        expected = None if force or not target.exists() else self._origin.stored.get(real_path)
        if not force and expected is None and target.suffix.lower() not in SUFFIXES and holds_no_game(target):
            reason = _("The file holds no game. Choose another name, or pass force=True")
            raise FileExistsError(errno.EEXIST, reason, str(target))
        try:
            write_atomically(target, data, expected=expected)
        except ChangedError:
            if read_bytes(real_path) != data:
                reason = _("The file has been changed. Load it again, or pass force=True")
                raise FileExistsError(errno.EEXIST, reason, str(target)) from None
        self._origin.stored[real_path] = data

    def _file(self, format: str | None) -> GameFile:
        file = self._origin.file
        json_format = format == "json" if format else file is not None and is_json(file.text)
        return file_for(file, self._record, json_format=json_format)

    def _need_cards(self) -> None:
        if self._origin.record.cards is None and not self._origin.record.totals_only:
            raise input_error(None, Phrase("Gold cannot be counted without `cards`."))

    def _need_all_gold(self) -> None:
        if self._origin.record.reconstructed is not None and unknown_gold(self._record, self._replay):
            warning = next(problem for problem in self.problems if problem.rule == "gold-unknown")
            raise input_error(warning.line, warning.message, rule=warning.rule)

    def _need_a_board(self) -> None:
        if self._origin.record.totals_only:
            raise input_error(None, Phrase(NO_BOARD))

    def _need_a_referee(self) -> None:
        errors = ErrorList()
        notation.check_refereed(self._origin.record.board, None, errors)
        errors.raise_any()

    def _by_player(self, values: Iterable[tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
        return dict(zip(self.players, values, strict=True))

    def _after(self, turns: tuple[TurnRecord, ...], replay: Replay) -> "Game":
        if replay.stopped:
            raise RuleError([describe(replay.findings[-1], self.players, {})])
        return Game(self._origin, turns, replay, self._deck)


def _legal_actions(position: Position, turn: Turn) -> list[str]:
    if card_is_dead(position, turn):
        return [notation_of(Redraw(card)) for card in terrain_cards(position.board)]
    actions: list[str] = []
    for move in legal_moves(position, turn):
        actions += notations_of(move)
    return actions


def _restored(
    text: str, has_file: bool, path: Path | None, text_format: TextFormat, stored: Iterable[tuple[str, bytes]] = ()
) -> Game:
    file = read_data(text)._replace(text_format=text_format)
    origin = Origin(file.game, file if has_file else None, path)
    origin.stored.update(stored)
    return Game(origin, file.game.turns, Replay(file.game))
