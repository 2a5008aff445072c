"""From the snapshots as they were read to a verdict in words."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from kbscore._core.game.findings import Finding
from kbscore._core.game.record import SUPPLY, UNKNOWN_CARD, Record
from kbscore._core.play.replay import Replay
from kbscore._core.reconstruct.blame import IllegalTurn
from kbscore._core.reconstruct.reconstruction import MOST_STATES, Reconstruction, SearchOptions, reconstruct
from kbscore._core.reconstruct.snapshot import Snapshot
from kbscore._core.reconstruct.turn_search import Budget
from kbscore._core.review.review import review
from kbscore._files.errors import InputError, input_error
from kbscore._files.read.question import read_question
from kbscore._language.colours import colours_of, with_colours
from kbscore._language.problems import describe
from kbscore._language.sentences.file_findings import NO_BOARD
from kbscore._language.text import quoted
from kbscore._language.translate import Phrase

from .align import aligned_snapshots, check_for_copying_mistakes
from .load import Source
from .problems import SnapshotProblem, about_snapshot, unusable_snapshot


class Request(NamedTuple):
    """The options of `kbscore reconstruct` that bear on the search."""

    from_start: bool = False
    player: str | None = None
    terrain: str | None = None
    mid_turn: bool = False
    keep_going: bool = False


class Accusation(NamedTuple):
    """An illegal turn, in words."""

    turn: IllegalTurn
    verdict: SnapshotProblem
    fault: SnapshotProblem | None
    """The first rule that the nearest turn breaks. It is None if no turn can lead to the snapshot at all."""


class Verdict(NamedTuple):
    found: Reconstruction
    accusations: list[Accusation]
    remarks: list[SnapshotProblem]
    """The problems that are not part of an accusation."""
    first_number: int
    """The number of the snapshot with index 0. It is 0 for the empty board of `from_start`, which is not counted."""

    def number_of(self, index: int) -> int:
        """The number by which users know a snapshot."""
        return index + self.first_number

    @property
    def problems(self) -> list[SnapshotProblem]:
        accusing = [problem for _turn, verdict, fault in self.accusations for problem in (verdict, fault) if problem]
        return [*accusing, *self.remarks]


def judge_series(sources: Sequence[Source], request: Request) -> Verdict:
    """Raises `InputError` if the snapshots cannot be used."""
    _check(sources, request)
    first_number = 0 if request.from_start else 1
    budget = Budget(MOST_STATES)
    best: Reconstruction | None = None
    for game in _possible_games(sources, request):
        snapshots = aligned_snapshots(game, sources)
        if request.from_start:
            snapshots.insert(0, Snapshot({}))
        found = reconstruct(game, snapshots, _search_options(game, request), budget)
        for turn in found.illegal:
            earlier, later = snapshots[turn.snapshot - 1 : turn.snapshot + 1]
            check_for_copying_mistakes(earlier, later, game.players, turn.snapshot + first_number)
        if best is None or _merit(found) > _merit(best):
            best = found
        if best.legal or (found.legal is None and not budget.states):
            break
    assert best is not None
    return _in_words(best, sources, first_number)


def _check(sources: Sequence[Source], request: Request) -> None:
    if len(sources) < (1 if request.from_start else 2):
        raise input_error(None, Phrase("Give at least two snapshots, or one and --from-start."))
    for number, source in enumerate(sources, 1):
        if source.game.totals_only:
            raise unusable_snapshot(number, Phrase(NO_BOARD))
    first = sources[0]
    if request.from_start:
        if not first.order_is_known:
            raise input_error(
                None, Phrase("A photo does not show the order of play. Add --players, with the start player first.")
            )
    elif errors := [finding for finding in review(first.game).findings if finding.severity == "error"]:
        lines = first.file.lines if first.file else {}
        raise InputError(about_snapshot(describe(error, first.game.players, lines), 1) for error in errors)


def _possible_games(sources: Sequence[Source], request: Request) -> Iterator[Record]:
    """The game at the start of the series. If the order of play is unknown, there is one for each order."""
    game = sources[0].game._replace(stopped_early=sources[-1].game.stopped_early)
    if request.from_start:
        yield game.with_table({})._replace(tiles={}, supply={}, earned=None, turns=(), result={}, doubts={})
        return
    if sources[0].order_is_known:
        yield game
        return
    # The search tries each player as the first. Who is the start player matters only once the game is ending.
    ending = any(houses.bit_count() >= SUPPLY for houses in sources[-1].game.settlements)
    colours = colours_of(game)
    for order in permutations(range(len(game.players))):
        if ending or order[0] == 0:
            reordered = game._replace(players=tuple(game.players[seat] for seat in order), doubts={})
            yield with_colours(reordered, [colours[seat] for seat in order])


def _search_options(game: Record, request: Request) -> SearchOptions:
    asked = read_question(game, "", "", request.player, request.terrain, None)
    replay = Replay(game)
    unfinished = game.turns[-1] if replay.shortfalls and not game.turns[-1].stands else None
    expected = unfinished.player if unfinished else replay.next_player
    if None not in (asked.player, expected) and asked.player != expected:
        name = quoted(game.players[expected or 0])
        raise input_error(None, Phrase("The first turn is that of {player}. Leave out --player.", player=name))
    if unfinished and asked.terrain and unfinished.terrain not in (asked.terrain, UNKNOWN_CARD):
        raise input_error(None, Phrase("The log's unfinished turn has another card. Leave out --terrain."))
    return SearchOptions(asked.player, asked.terrain or UNKNOWN_CARD, request.mid_turn, request.keep_going)


def _merit(found: Reconstruction) -> tuple[int, ...]:
    """Ranks the results for different orders of play. Nobody is accused while any order might explain the series."""
    legality = (False, None, True).index(found.legal)
    first_fault = found.illegal[0].snapshot if found.illegal else found.reached
    nobody_skipped = not any(turn.fault and turn.fault.rule == "turn-order" for turn in found.illegal)
    return legality, first_fault, nobody_skipped, -len(found.illegal), len(found.turns)


def _in_words(found: Reconstruction, sources: Sequence[Source], first_number: int) -> Verdict:
    def worded(index: int, finding: Finding) -> SnapshotProblem:
        return about_snapshot(describe(finding, found.start.players, {}), index + first_number)

    accusations = [
        Accusation(turn, worded(turn.snapshot, turn.verdict), worded(turn.snapshot, turn.fault) if turn.fault else None)
        for turn in found.illegal
    ]
    remarks = [worded(index, finding) for index, finding in found.remarks]
    for number, source in enumerate(sources, 1):
        if source.file:
            remarks += [about_snapshot(note, number) for note in source.file.worded([])]
    return Verdict(found, accusations, remarks, first_number)
