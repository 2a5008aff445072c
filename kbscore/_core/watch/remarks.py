"""The tracker's remarks are meant for someone who takes photos. This adapts them to a camera that saw it all."""

from collections.abc import Iterator, Sequence

from kbscore._core.board.hexes import Hexes
from kbscore._core.game import causes
from kbscore._core.game.actions import Placement
from kbscore._core.game.findings import Finding
from kbscore._core.game.record import TurnRecord, played_on
from kbscore._core.reconstruct.reconstruction import Reconstruction

from .tables import Table


def as_filmed(found: Reconstruction, tables: Sequence[Table]) -> Reconstruction:
    remarks = [(index, new) for index, finding in found.remarks for new in _adapted(finding, tables[index])]
    first_doubts = {_doubted(finding): index for index, finding in reversed(remarks)}
    remarks = [(index, new) for index, new in remarks if not _doubted(new) or first_doubts[_doubted(new)] == index]
    illegal = [
        turn._replace(notes=[new for note in turn.notes for new in _adapted(note, tables[turn.snapshot])])
        for turn in found.illegal
    ]
    needed = played_on([turn.record for turn in found.turns if _needs_every_house(turn.record)])
    doubts = {single: readings for single, readings in found.doubts.items() if not (single & needed and readings[0])}
    return found._replace(remarks=remarks, illegal=illegal, doubts=doubts)


def _needs_every_house(turn: TurnRecord) -> bool:
    """A legal turn of builds alone would be short without one of them, which settles any doubt about it."""
    return not turn.stands and not any(isinstance(action, Placement) and action.tile for action in turn.actions)


def _doubted(finding: Finding) -> Hexes:
    """A hex that stays in doubt for a round needs only one warning."""
    return finding.cause.taken_as.hex if isinstance(finding.cause, causes.VerdictInDoubt) else 0


def _adapted(finding: Finding, table: Table) -> Iterator[Finding]:
    match finding.cause:
        case causes.TakenMidTurn() | causes.RepeatedSnapshot() | causes.UnfinishedTurnFits():
            return
        case causes.VerdictInDoubt(taken_as) if (taken_as.piece is not None) == (taken_as.hex in table.houses):
            return  # The rules agree with the camera's likeliest reading.
        case causes.MayBeMisread(hexes):
            yield finding._replace(cause=causes.MayBeKnocked(hexes))
        case causes.Undecided("first-unfinished" | "last-unfinished"):
            yield finding._replace(cause=causes.Undecided("accident"))
        case _:
            yield finding
