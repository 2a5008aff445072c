"""The public Python API. It speaks in names and plain values, and hides how the engine holds them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path

from ._core import hexes
from ._core.game import Record, Redraw, TurnRecord
from ._core.referee import legal_moves
from ._core.replay import Replay
from ._core.review import review, review_replay
from ._core.scoring import CASTLES, Tally
from ._core.sets import BUILDABLE
from ._core.state import card_is_dead, tiles_held
from ._files import notation
from ._files.actions import how_to_write_actions, read_actions
from ._files.atomic import write_atomically
from ._files.faults import Fault, Faults, Unusable
from ._files.reading import GameFile, read_data, read_path
from ._files.revising import contents, is_json
from ._language.awards import explain
from ._language.findings import Finding, word
from ._language.names import spelt
from ._language.sheet import winners
from ._language.translate import Phrase
from ._language.vocabulary import TERRAIN_CARDS


@dataclass(frozen=True, kw_only=True)
class Problem:
    """A broken rule, a warning or a note. A field is None where it does not apply."""

    rule: str
    severity: str
    message: str
    line: int | None
    player: str | None
    turn: int | None
    action: int | None
    legal_hexes: tuple[str, ...] | None


@dataclass(frozen=True, kw_only=True)
class Award:
    """Some gold and the reason for it. `card` is "castles" for a castle."""

    card: str
    gold: int
    hexes: tuple[str, ...]
    reason: str


@dataclass(frozen=True, kw_only=True)
class PlayerScore:
    name: str
    cards: Mapping[str, int]
    castles: int
    total: int
    rank: int
    awards: tuple[Award, ...]
    tasks: Mapping[str, int] = field(default_factory=dict)
    extras: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Score:
    """`players` are in turn order. `winners` are those of rank 1, also before the game is `final`."""

    final: bool
    winners: tuple[str, ...]
    players: tuple[PlayerScore, ...]


class Error(Exception):
    """The base of kbscore's exceptions. `problems` holds at least one error."""

    def __init__(self, problems: tuple[Problem, ...]) -> None:
        super().__init__(problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(f"{f'line {p.line}: ' if p.line else ''}{p.message} [{p.rule}]" for p in self.problems)


class InputError(Error):
    """A file, an action or a name cannot be read."""


class RuleError(Error):
    """An action, a turn or a loaded file breaks a rule."""


class Game:
    """A legal game, from `load`, `loads` or `scan`. It never changes: playing returns a new one."""

    def __init__(self, _path: Path | None, _file: GameFile, _record: Record, _replay: Replay) -> None:
        self._path, self._file, self._record, self._replay = _path, _file, _record, _replay

    @property
    def players(self) -> tuple[str, ...]:
        """In turn order."""
        return self._record.players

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
        """The card of the latest turn, or None before the first."""
        return self._replay.turn.terrain if self._replay.turn else None

    @property
    def builds_owed(self) -> int:
        """The next turn can start when this is 0, and no tile is `unfinished`."""
        return self._replay.builds_owed

    @property
    def over(self) -> bool:
        """The last round is complete. Its last player may still use tiles."""
        return self._replay.final

    @property
    def problems(self) -> tuple[Problem, ...]:
        """The warnings and notes that `kbscore validate` would give."""
        found = review_replay(self._record, self._replay).problems
        return _problems(word(problem, self.players, self._file.lines) for problem in found)

    def start_turn(self, terrain: str, player: str | None = None) -> "Game":
        """End the latest turn and start the next. Only the first turn from a position needs `player`."""
        faults = Faults()
        with _reading():
            card = notation.read_word(terrain, TERRAIN_CARDS, faults)
            seat = (
                self._replay.next_player if player is None else notation.read_player(player, None, self.players, faults)
            )
            if player is None and seat is None:
                faults.add(None, Phrase("After a position, the first turn must say whose it is. Add `player`."))
            faults.raise_any()
        assert card is not None and seat is not None
        replay, turn = self._replay.fork(), TurnRecord(seat, card)
        replay.begin(turn)
        return self._after(self._record.with_turn(turn), replay)

    def moves(self) -> list[str]:
        """Every action that `play` accepts now, such as "D5", "farm C4" or "paddock F3 H3"."""
        position, turn = self._replay.position, self._replay.turn
        if turn is None:
            return []
        if card_is_dead(position, turn):
            return [spelt(Redraw(terrain)) for terrain in BUILDABLE]
        return [spelt(action) for move in legal_moves(position, turn) for action in move.actions()]

    def play(self, actions: str | Iterable[str]) -> "Game":
        """Play one action, or several as one string or a list, in the latest turn."""
        faults = Faults()
        with _reading():
            entries = [actions] if isinstance(actions, str) else actions
            read = [found for entry in entries for found in read_actions(entry, None, faults)]
            if not (read or faults):
                faults.add(None, how_to_write_actions())
            if self._replay.turn is None:
                faults.add(None, Phrase("No turn has started. Call `start_turn` first."))
            faults.raise_any()
        record, replay = self._record, self._replay.fork()
        for action, _line in read:
            record = record.with_action(action)
            replay.act(action)
        return self._after(record, replay)

    def score(self) -> Score:
        """The gold as it stands. Raises `InputError` if the file names no cards."""
        if self._record.cards is None:
            with _reading():
                raise Unusable([Fault(None, (Phrase("Gold cannot be counted without `cards`."),))])
        reviewed = review_replay(self._record, self._replay)
        players = tuple(map(self._player_score, self.players, reviewed.scores))
        return Score(final=reviewed.final, winners=tuple(winners(reviewed)), players=players)

    def _player_score(self, name: str, tally: Tally) -> PlayerScore:
        awards = tuple(
            Award(
                card=label,
                gold=paid.gold,
                hexes=tuple(hexes.names(paid.hexes)),
                reason=explain(label, paid, self.players),
            )
            for label, payments in tally.payments.items()
            for paid in payments
        )
        cards, tasks, extras = (
            {label: tally.gold(label) for label in part} for part in (self.cards, self.tasks, tally.extras)
        )
        return PlayerScore(
            name=name,
            cards=cards,
            castles=tally.gold(CASTLES),
            total=tally.total,
            rank=tally.rank,
            awards=awards,
            tasks=tasks,
            extras=extras,
        )

    def save(self, path: str | PathLike[str]) -> None:
        """Write atomically, keeping comments and other keys. A new name that ends in .json gets JSON."""
        target = Path(path).absolute()
        json_format = is_json(self._file.text) if target == self._path else target.suffix.lower() == ".json"
        write_atomically(target, contents(self._file, self._record, json_format=json_format))

    def _by_player(self, values: Iterable[tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
        return dict(zip(self.players, values, strict=True))

    def _after(self, record: Record, replay: Replay) -> "Game":
        if replay.stopped:
            raise RuleError(_problems([word(replay.problems[-1], self.players, {})]))
        return Game(self._path, self._file, record._replace(result={}), replay)


@dataclass(frozen=True, kw_only=True)
class Doubt:
    """A hex of a photo to check against the table. None stands for an empty hex."""

    hex: str
    read: str | None
    others: tuple[str | None, ...]
    decisive: bool | None


@dataclass(frozen=True, kw_only=True)
class Scan:
    """What a photo shows. `settlements` are by colour, and those of `game` by player."""

    game: Game
    sections: tuple[str, ...]
    rotated: tuple[str, ...]
    settlements: Mapping[str, tuple[str, ...]]
    doubts: tuple[Doubt, ...]
    corners: tuple[tuple[float, float], ...]


def scan(
    path: str | PathLike[str],
    *,
    cards: Sequence[str] | None = None,
    tasks: Sequence[str] | None = None,
    players: Sequence[str] | None = None,
    sections: Sequence[str] | None = None,
    rotated: Sequence[str] | None = None,
    corners: Sequence[tuple[float, float]] | None = None,
) -> Scan:
    """Read a photo of a table, as `kbscore scan` does. Raises `InputError`, with advice, if it cannot be read."""
    from ._files import photos, scanning

    with _reading():
        pixels, scale = photos.open_photo(str(Path(path).absolute()))
        scanned = scanning.scan(pixels, scanning.Known(cards, players, sections, rotated, corners, tasks), scale)
    _game, seen, decisive = scanned
    return Scan(
        game=loads(scanning.file_text(scanned, json_format=False)),
        sections=seen.board.sections,
        rotated=tuple(seen.board.turned),
        settlements={colour: tuple(hexes.names(own)) for colour, own in seen.houses.items()},
        doubts=tuple(
            Doubt(
                hex=hexes.name(doubt.hex),
                read=doubt.read.colour,
                others=tuple(dict.fromkeys(other.colour for other in doubt.others)),
                decisive=None if decisive is None else bool(doubt.hex & decisive),
            )
            for doubt in seen.doubts
        ),
        corners=seen.corners,
    )


def load(path: str | PathLike[str]) -> Game:
    """Read a YAML or JSON game file and replay it. Raises `InputError` or `RuleError`."""
    source = Path(path).absolute()
    with _reading():
        return _opened(source, read_path(str(source)))


def loads(text: str | bytes) -> Game:
    """As `load`, from a file's contents."""
    with _reading():
        return _opened(None, read_data(text.encode("utf-8", "surrogatepass") if isinstance(text, str) else text))


def _opened(path: Path | None, file: GameFile) -> Game:
    reviewed = review(file.game)
    if errors := [problem for problem in reviewed.problems if problem.severity == "error"]:
        raise RuleError(_problems(word(error, file.game.players, file.lines) for error in errors))
    return Game(path, file, file.game, reviewed.replay)


def _problems(findings: Iterable[Finding]) -> tuple[Problem, ...]:
    return tuple(Problem(**finding._asdict()) for finding in findings)


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except Unusable as unusable:
        raise InputError(_problems(unusable.findings())) from None
