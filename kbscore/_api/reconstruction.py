"""Working out the turns between snapshots."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike

from kbscore._core.play.replay import Replay
from kbscore._files.read.rules import read_rules
from kbscore._language.names import notation_of
from kbscore._snapshots.load import Entry, SetUp, Source, entries_for, load_snapshots, lone_video
from kbscore._snapshots.problems import SnapshotProblem
from kbscore._snapshots.series import Request, judge_series

from .game import Game, Origin
from .scores import Score, score_of


@dataclass(frozen=True, kw_only=True)
class FoundTurn:
    """A turn, and the first snapshot that shows it finished, counted from 1.

    It is legal with `terrain`, unless it `stands`. If the card is not sure, another card may fit the snapshots too.
    """

    player: str
    terrain: str
    actions: tuple[str, ...]
    snapshot: int
    card_is_sure: bool
    stands: bool
    time: float | None = None
    """In a video, the seconds from its start at which the turn's last change was first seen."""


@dataclass(frozen=True, kw_only=True)
class Reconstruction:
    """`legal` is None if that is undecided. `game` is the log, with the new turns as far as they were found."""

    legal: bool | None
    turns: tuple[FoundTurn, ...]
    problems: tuple[SnapshotProblem, ...]
    game: Game
    snapshots: tuple[str | None, ...]
    """The paths in the order that was used. A snapshot that was given as a `Game` has None."""
    score: Score | None
    """That of the last table. It is None if the log does not get there, or has no cards."""


def reconstruct(
    *snapshots: Game | str | PathLike[str] | Iterable[Game | str | PathLike[str]],
    from_start: bool = False,
    player: str | None = None,
    terrain: str | None = None,
    mid_turn: bool = False,
    keep_going: bool = False,
    players: Sequence[str] | None = None,
    cards: Sequence[str] | None = None,
    tasks: Sequence[str] | None = None,
    rules: Mapping[str, str] | None = None,
    encoding: str | None = None,
) -> Reconstruction:
    """Find the turns between snapshots, as `kbscore reconstruct` does. Raises `InputError` if they cannot be used.

    A snapshot is a `Game`, or the path of a game file, a photo or a folder. They may also be given as one list.
    A video must be the only one.
    """
    given: list[Source | Entry] = []
    for entry in snapshots:
        for snapshot in [entry] if isinstance(entry, Game | str | PathLike) else entry:
            if isinstance(snapshot, Game):
                given.append(Source(snapshot._record, snapshot._origin.file))
            else:
                given += entries_for([os.fspath(snapshot)])
    set_up = SetUp(players, cards, tasks, read_rules(rules), encoding)
    request = Request(from_start, player, terrain, mid_turn, keep_going)
    if video := lone_video(given):
        from kbscore._snapshots.video import judge_video  # This imports numpy.

        verdict = judge_video(video, set_up, request)
    else:
        verdict = judge_series(list(load_snapshots(given, set_up)), request)
    found, log = verdict.found, verdict.found.log
    turns = tuple(
        FoundTurn(
            player=log.players[turn.record.player],
            terrain=turn.record.terrain,
            actions=tuple(map(notation_of, turn.record.actions)),
            snapshot=verdict.number_of(turn.snapshot),
            card_is_sure=turn.card_is_sure,
            stands=bool(turn.record.stands),
            time=verdict.time_of(turn),
        )
        for turn in found.turns
    )
    scored = verdict.scored()
    return Reconstruction(
        legal=found.legal,
        turns=turns,
        problems=tuple(verdict.problems(scored)),
        game=Game(Origin(log, verdict.continued_file), log.turns, Replay(log)),
        snapshots=tuple(verdict.paths),
        score=score_of(scored) if scored else None,
    )
