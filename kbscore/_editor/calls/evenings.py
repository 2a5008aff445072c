"""The list of games, evening by evening, with each evening's standings."""

import re
from typing import NamedTuple

from kbscore._core.photo.result import HexDoubt
from kbscore._core.score.review import Review, review
from kbscore._editor.storage.backends import Backend
from kbscore._files.errors import InputError
from kbscore._files.read.doubts import doubts_in
from kbscore._files.read.game import read_data
from kbscore._language.dates import day_of
from kbscore._language.names import listing
from kbscore._language.sentences.photos import doubt_count
from kbscore._language.sentences.sheet import announcement
from kbscore._language.translate import _
from kbscore._league.season import CountedGame, Season
from kbscore._reports.documents import Json

from .draft import as_shown


class _Listed(NamedTuple):
    name: str
    reviewed: Review | None
    doubts: list[HexDoubt]


def evenings(backend: Backend) -> list[Json]:
    """The games of one date are an evening, as are those that follow one file. The latest comes first."""
    by_date: dict[str, list[_Listed]] = {}
    for name in sorted(backend.names(), key=_in_order, reverse=True):
        data, doubts = None, []
        try:
            data = backend.read(name)
            file = read_data(data or b"", encoding=backend.encoding)
            reviewed, doubts = review(as_shown(file.game)), doubts_in(file.text)
        except InputError:
            if data is not None and b"players" not in data:
                continue  # Some other kind of YAML or JSON.
            reviewed = None
        date = reviewed.game.date if reviewed and not backend.first else None
        day = day_of(date)
        by_date.setdefault(day.isoformat() if day else date or "", []).append(_Listed(name, reviewed, doubts))
    latest_first = sorted(by_date, key=lambda date: (day_of(date) is not None, date), reverse=True)
    return [_evening(date, by_date[date]) for date in latest_first]


def _in_order(name: str) -> list[str]:
    """So that a name comes before its -2, and that before its -10."""
    return [
        part.zfill(12) if part.isdigit() else part.casefold()
        for part in re.findall(r"\d+|\D+", name.rpartition(".")[0])
    ]


def _evening(date: str, games: list[_Listed]) -> Json:
    matches, entries = [], []
    for name, reviewed, doubts in games:
        reason = _left_out(reviewed)
        if reviewed and not reason:
            matches.append(CountedGame(name, reviewed))
        entries.append(
            {
                "name": name,
                "title": reviewed and reviewed.game.title,
                "players": listing(reviewed.game.players) if reviewed else "",
                "outcome": announcement(reviewed) if reviewed and not reason else reason,
                "doubts": doubt_count(doubts, None) if doubts else None,
                "counted": not reason,
            }
        )
    standings = [[row.name, row.games, row.wins, row.total_gold] for row in Season(matches).standings()]
    return {"date": date, "games": entries, "standings": standings}


def _left_out(reviewed: Review | None) -> str:
    if reviewed is None:
        return _("This file cannot be read.")
    for finding in reviewed.findings:
        if finding.severity == "error" and finding.turn:
            return _("Not counted: turn {turn} needs correcting.", turn=finding.turn)
        if finding.severity == "error":
            return _("Not counted: something in it needs correcting.")
    if not reviewed.final:
        return _("Not counted: nobody has built all 40 settlements, or the last round is not over.")
    return "" if reviewed.game.cards or reviewed.game.totals_only else _("Not counted: its cards have not been chosen.")
