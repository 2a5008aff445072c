"""From the snapshots as they were read to a verdict in words."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import permutations
from typing import NamedTuple

from kbscore._core.game.causes import Reordered, SkippedFile, TakenMidTurn
from kbscore._core.game.findings import Finding
from kbscore._core.game.record import SUPPLY, UNKNOWN_CARD, Record
from kbscore._core.play.replay import Replay
from kbscore._core.reconstruct.empty_board import before_the_first_turn
from kbscore._core.reconstruct.gold import with_gold_and_doubts
from kbscore._core.reconstruct.judge import MOST_STATES, SearchOptions
from kbscore._core.reconstruct.other_order import in_order
from kbscore._core.reconstruct.reconstruction import Reconstruction
from kbscore._core.reconstruct.snapshot import Snapshot
from kbscore._core.reconstruct.starts import unfinished_turn
from kbscore._core.reconstruct.tracker import Tracker
from kbscore._core.validation.assessment import assess
from kbscore._files.errors import InputError, input_error, input_problem
from kbscore._files.read.question import read_question
from kbscore._language.colours import colours_of, with_colours
from kbscore._language.problems import describe
from kbscore._language.sentences.file_findings import NO_BOARD
from kbscore._language.text import quoted
from kbscore._language.translate import Phrase

from .align import Aligned, aligned, check_for_copying_mistakes
from .load import Source
from .order import in_order_of_tables
from .problems import about_snapshot, unusable_snapshot
from .verdict import Verdict

_STATES_FOR_A_FIRST_LOOK = 5_000


class Request(NamedTuple):
    """The options of `kbscore reconstruct` that bear on the search."""

    from_start: bool = False
    player: str | None = None
    terrain: str | None = None
    mid_turn: bool = False
    keep_going: bool = False


def judge_series(loaded: Sequence[Source | SkippedFile], request: Request) -> Verdict:
    """Raises `InputError` if the snapshots cannot be used."""
    sources = [source for source in loaded if isinstance(source, Source)]
    notes = [Finding(stray) for stray in loaded if isinstance(stray, SkippedFile)]
    if len(sources) < (1 if request.from_start else 2):
        too_few = input_problem(None, Phrase("Give at least two snapshots, or one and --from-start."))
        raise InputError([too_few, *(describe(note, (), {}) for note in notes)])

    by_tables = in_order_of_tables(sources)
    if [source.number for source in by_tables] == [source.number for source in sources]:
        return Verdict(_judged(sources, request), sources, request.from_start, notes)
    verdicts = []
    with suppress(InputError):  # The names may well be in no order.
        verdicts.append(Verdict(_judged(sources, request), sources, request.from_start, notes))
    if not (verdicts and verdicts[0].found.legal):
        notes = [*notes, Finding(Reordered())]
        verdicts.append(Verdict(_judged(by_tables, request), by_tables, request.from_start, notes))
    return max(verdicts, key=lambda verdict: _merit(verdict.found))


def _judged(sources: Sequence[Source], request: Request) -> Reconstruction:
    """Raises `InputError`."""
    games = list(_possible_games(sources, request))
    if len(games) == 1:
        return _tracked(games[0], sources, request, MOST_STATES)
    first_looks = [(_tracked(game, sources, request, _STATES_FOR_A_FIRST_LOOK), game) for game in games]
    looks = sorted(first_looks, key=lambda look: _merit(look[0]), reverse=True)
    results = []
    for found, game in looks:
        results.append(_tracked(game, sources, request, MOST_STATES) if found.legal is None else found)
        if results[-1].legal is not False:
            break
    return max(results, key=_merit)


def _tracked(game: Record, sources: Sequence[Source], request: Request, most_states: int) -> Reconstruction:
    """Raises `InputError`."""
    tables = aligned(game, sources)
    if request.from_start:
        tables.insert(0, Aligned(Snapshot({})))
    tracker = Tracker(game, tables[0].snapshot, _search_options(game, request)._replace(most_states=most_states))
    for table in tables[1:]:
        tracker.add(table.snapshot)
    found = tracker.reconstruction(mid_turn=request.mid_turn)

    unexplained = [turn.snapshot for turn in found.illegal]
    unexplained += [index for index, finding in found.remarks if finding.severity == "error" and index]
    for index in unexplained:
        source = sources[index - request.from_start]
        check_for_copying_mistakes(tables[index - 1].snapshot, tables[index].snapshot, game.players, source.number)
    found = found._replace(doubts={**found.doubts, **tables[found.reached - 1].wide_doubts})
    log = with_gold_and_doubts(game, found, [table.earned for table in tables])
    if found.reached == len(tables):
        log = log._replace(result=tables[-1].result if log.cards else {}, stopped_early=sources[-1].game.stopped_early)
    return found._replace(log=log)


def _possible_games(sources: Sequence[Source], request: Request) -> Iterator[Record]:
    """The game at the start of the series, or one for each order of play if that is unknown. Raises `InputError`."""
    for source in sources:
        if source.game.totals_only:
            raise unusable_snapshot(source.number, Phrase(NO_BOARD))
    first = sources[0]
    if request.from_start and not first.order_is_known:
        raise input_error(
            None, Phrase("A photo does not show the order of play. Add --players, with the start player first.")
        )
    game = before_the_first_turn(first.game) if request.from_start else first.game
    game = game._replace(stopped_early=False)
    if errors := [finding for finding in assess(game, gold=False).findings if finding.severity == "error"]:
        lines = first.file.lines if first.file else {}
        raise InputError(about_snapshot(describe(error, game.players, lines), first.number) for error in errors)
    if first.order_is_known:
        yield game
        return
    # The search tries each player as the first. Who is the start player matters only once the game is ending.
    ending = any(houses.bit_count() >= SUPPLY for houses in sources[-1].game.settlements)
    colours = colours_of(game)
    for order in permutations(range(len(game.players))):
        if ending or order[0] == 0:
            yield with_colours(in_order(game, order), [colours[seat] for seat in order])


def _search_options(game: Record, request: Request) -> SearchOptions:
    asked = read_question(game, "", "", request.player, request.terrain, None)
    card = None if asked.terrain == UNKNOWN_CARD else asked.terrain
    replay = Replay(game)
    unfinished = unfinished_turn(game, replay)
    expected = unfinished.player if unfinished else replay.next_player
    if None not in (asked.player, expected) and asked.player != expected:
        name = quoted(game.players[expected or 0])
        raise input_error(None, Phrase("The first turn is that of {player}. Leave out --player.", player=name))
    if unfinished and card and unfinished.known_card and unfinished.terrain != card:
        raise input_error(None, Phrase("The log's unfinished turn has another card. Leave out --terrain."))
    return SearchOptions(asked.player, card, request.keep_going)


def _merit(found: Reconstruction) -> tuple[int, ...]:
    """Ranks the results for different orders. Nobody is accused while any order might explain the series."""
    legality = (False, None, True).index(found.legal)
    first_fault = found.illegal[0].snapshot if found.illegal else found.reached
    nobody_skipped = not any(fault.rule == "turn-order" for turn in found.illegal for fault in turn.faults)
    allowances = sum(isinstance(finding.cause, TakenMidTurn) for _index, finding in found.remarks)
    return legality, first_fault, nobody_skipped, -len(found.illegal), len(found.turns), -allowances
