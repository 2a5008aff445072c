"""The snapshots on which `kbscore reconstruct` is measured."""

import json
from collections.abc import Iterator, Sequence
from itertools import count, islice
from pathlib import Path
from random import Random
from timeit import timeit

from kbscore._core.board import hexes
from kbscore._core.board.pieces import HOUSE
from kbscore._core.game.record import Options, Record
from kbscore._core.play.replay import Replay
from kbscore._core.reconstruct.judge import SearchOptions
from kbscore._core.reconstruct.reconstruction import Reconstruction
from kbscore._core.reconstruct.snapshot import Snapshot, last_table
from kbscore._core.reconstruct.tracker import Tracker
from kbscore._core.sets import REFEREED_EXPANSIONS
from kbscore._files.read.game import read_document

from .player import play, position_of, set_up

CONFORMANCE_CASES = Path(__file__).parents[2] / "shared/snapshots/pairs.jsonl"
"""The independent cases, which are not part of this repository."""


def tables_in_turns(game: Record) -> list[list[Record]]:
    """For each turn, the table after each of its actions."""
    tables = []
    for played, turn in enumerate(game.turns, 1):
        log = game.until(played)
        counts = range(1, len(turn.actions) + 1) or [0]
        tables.append([position_of(log.with_last_turn(turn._replace(actions=turn.actions[:n]))) for n in counts])
    return tables


def after_each_round(game: Record) -> list[Record]:
    players = len(game.players)
    return [position_of(game.until(played)) for played in range(players, len(game.turns) + 1, players)]


def taken_late(game: Record, chance: Random) -> list[Record]:
    """A table after each round, but for all but the last the next turn may have had an action or two."""
    rounds, next_turns = after_each_round(game), tables_in_turns(game)[len(game.players) :: len(game.players)]
    late = (chance.choice([table, *turn[:2]]) for table, turn in zip(rounds, next_turns, strict=False))
    return [*late, rounds[-1]]


def with_rounds_forgotten(game: Record, chance: Random, rounds: int = 1) -> list[Record]:
    tables = after_each_round(game)
    first = chance.randrange(len(tables) - rounds)
    return tables[:first] + tables[first + rounds :]


def costliest_case() -> tuple[Record, Record]:
    """The two snapshots of the illegal conformance case whose search takes longest."""
    pairs = []
    for line in CONFORMANCE_CASES.read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        if not (case["legal"] or case["options"]):
            after = {**case["before"], "turns": None, "settlements": case["after"]}
            pairs.append((read_document(case["before"]), read_document(after)))
    return max(pairs, key=lambda pair: timeit(lambda: _verdict(*pair), number=1))


def share_decided(turns: int, *, misplaced: bool) -> float:
    """The percentage of generated single turns, with all the refereed expansions, that get a verdict."""
    pairs = (pair for seed in count() for pair in _turns(seed, misplaced=misplaced))
    verdicts = [_verdict(*pair) for pair in islice(pairs, turns)]
    assert misplaced or False not in verdicts, "a legal turn was ruled illegal"
    return 100 * (1 - verdicts.count(None) / len(verdicts))


def share_bridged(games: int, *, rounds: int) -> float:
    """The percentage of generated base games that are found legal although some rounds in a row were forgotten."""
    verdicts = []
    for seed in range(games):
        game = play(set_up(seed), seed)
        verdicts.append(_tracked(game.until(0), with_rounds_forgotten(game, Random(seed), rounds)).legal)
    assert False not in verdicts, "a legal game was ruled illegal"
    return 100 * verdicts.count(True) / games


def share_blamed(games: int) -> float:
    """The percentage of generated base games with a house misplaced in mid-game in which its player is blamed.

    A game does not count if some legal turns lead to its tables all the same.
    """
    blamed = []
    for seed in range(games):
        chance, game = Random(seed), play(set_up(seed), seed)
        tables, player = after_each_round(game), chance.randrange(len(game.players))
        faulty = chance.randrange(1, len(tables) - 2)
        stays = tables[faulty].settlements[player] & tables[faulty + 1].settlements[player]
        house = chance.choice(list(hexes.each(stays & ~tables[faulty - 1].settlements[player])))
        ever_used = hexes.union(own for table in tables for own in table.settlements)
        elsewhere = chance.choice(list(hexes.each(game.board.buildable & ~ever_used)))
        spoilt = [table.cleared(house).with_piece((player, HOUSE), elsewhere) for table in tables[faulty : faulty + 2]]
        found = _tracked(game.until(0), [*tables[:faulty], *spoilt])
        assert all(turn.verdict.player == player for turn in found.illegal), "an honest player was accused"
        if not found.legal:
            blamed.append(bool(found.illegal))
    return 100 * sum(blamed) / len(blamed)


def _turns(seed: int, *, misplaced: bool) -> Iterator[tuple[Record, Record]]:
    """The log before each turn of a game, and the table after it. A new house may be `misplaced` at random."""
    chance = Random(seed)
    game = play(set_up(seed, 4, Options(("once", "each")[seed % 2]), REFEREED_EXPANSIONS), seed)
    for played, turn in enumerate(game.turns):
        before, after = game.until(played), position_of(game.until(played + 1))
        houses = (turn.player, HOUSE)
        new = after.hexes_of(houses) & ~position_of(before).hexes_of(houses)
        if misplaced and new:
            free = Replay(after).position.free & game.board.buildable
            after = after.without_piece(houses, chance.choice(list(hexes.each(new))))
            after = after.with_piece(houses, chance.choice(list(hexes.each(free))))
        yield before, after


def _tracked(game: Record, tables: Sequence[Record]) -> Reconstruction:
    tracker = Tracker(game, Snapshot(last_table(game)), SearchOptions())
    for table in tables:
        tracker.add(Snapshot(last_table(table)))
    return tracker.reconstruction()


def _verdict(before: Record, after: Record) -> bool | None:
    return _tracked(before, [after]).legal
