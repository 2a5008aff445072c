"""The finding that a record has open doubts."""

from collections.abc import Iterator

from kbscore._core.board.hexes import union
from kbscore._core.game.causes import OpenDoubts
from kbscore._core.game.findings import Finding
from kbscore._core.game.record import Record
from kbscore._core.play.replay import Replay

from .decisive import decisive_doubts
from .readings import doubted_table, open_doubts


def doubt_findings(game: Record, replay: Replay | None = None) -> Iterator[Finding]:
    """One finding for all the open doubts, if there are any."""
    doubts = open_doubts(game)
    if not doubts:
        return
    table = doubted_table(game)
    stated = {single: doubt for single, doubt in doubts.items() if not doubt.in_prose}
    corrected = (
        single
        for single, doubt in stated.items()
        if doubt.readings and not doubt.hidden and doubt.readings[0] != table.reading_at(single)
    )
    cause = OpenDoubts(
        hexes=union(doubts),
        decisive=decisive_doubts(game, replay),
        corrected=union(corrected),
        unplayed=list(dict.fromkeys(colour for doubt in stated.values() for colour, _piece in doubt.unplayed)),
    )
    yield Finding(cause, place=("doubts",))
