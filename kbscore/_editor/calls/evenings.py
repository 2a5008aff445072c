"""The list of games, evening by evening, with each evening's standings."""

from collections.abc import Collection
from typing import NamedTuple

from kbscore._core.doubts.readings import open_doubts
from kbscore._core.game.causes import CardsMissing, GoldUnknown
from kbscore._core.review.review import Review, review
from kbscore._editor.draft import as_shown
from kbscore._editor.storage.backends import Backend
from kbscore._files.errors import InputError
from kbscore._files.read.game import read_data
from kbscore._language.dates import day_of
from kbscore._language.names import listing
from kbscore._language.sentences.photos import doubt_count
from kbscore._language.sentences.sheet import announcement
from kbscore._language.translate import _
from kbscore._league.counting import why_not_counted
from kbscore._league.season import CountedGame, Season, order_of_play
from kbscore._reports.documents import Json

from .doubts import decisive_on_the_page
from .notices import lacks_cards


class _Listed(NamedTuple):
    name: str
    reviewed: Review | None
    """None if the file cannot be read."""

    @property
    def date(self) -> str | None:
        return self.reviewed.game.date if self.reviewed else None


def evenings(backend: Backend, left_out: Collection[str]) -> list[Json]:
    """An evening is the games of one date, or all the games if the editor was opened on a file. The latest is first.

    `left_out` names the games that the user keeps out of the standings.
    """
    games = [game for name in backend.names() if (game := _read(backend, name))]
    one_evening = bool(backend.first)
    games.sort(key=lambda game: order_of_play(game.name, None if one_evening else game.date), reverse=True)
    by_date: dict[str, list[_Listed]] = {}
    for game in games:
        by_date.setdefault("" if one_evening else _heading(game.date), []).append(game)
    return [_evening(date, games, left_out) for date, games in by_date.items()]


def _read(backend: Backend, name: str) -> _Listed | None:
    """Return None for a YAML or JSON file that is not a game."""
    data = None
    try:
        data = backend.read(name)
        file = read_data(data or b"", encoding=backend.encoding, rules=backend.rules)
        return _Listed(name, review(as_shown(file.game)))
    except InputError:
        may_be_a_game = data is None or b"players" in data
        return _Listed(name, None) if may_be_a_game else None


def _heading(written_date: str | None) -> str:
    day = day_of(written_date)
    return day.isoformat() if day else written_date or ""


def _evening(date: str, games: list[_Listed], left_out: Collection[str]) -> Json:
    counted, entries = [], []
    for name, reviewed in games:
        reason = _("Not counted: it has not been added to your standings.") if name in left_out else _reason(reviewed)
        if reviewed and not reason:
            counted.append(CountedGame(name, reviewed))
        entries.append(
            {
                "name": name,
                "title": reviewed and reviewed.game.title,
                "players": listing(reviewed.game.players) if reviewed else "",
                "outcome": announcement(reviewed) if reviewed and not reason else reason,
                "doubts": reviewed and _doubts(reviewed),
                "counted": not reason,
            }
        )
    standings = [[row.name, row.games, row.wins, row.total_gold] for row in Season(counted).standings()]
    return {"date": date, "games": entries, "standings": standings}


def _doubts(reviewed: Review) -> Json | None:
    count = len(open_doubts(reviewed.game))
    if not count:
        return None
    decisive = decisive_on_the_page(reviewed)
    return {"text": doubt_count(count, decisive), "decisive": bool(decisive)}


def _reason(reviewed: Review | None) -> str:
    if reviewed is None:
        return _("This file cannot be read.")
    reason = why_not_counted(reviewed)
    if reason is None and not lacks_cards(reviewed.game):
        return ""
    if reason is None or isinstance(reason.cause, CardsMissing):
        return _("Not counted: its cards have not been chosen.")
    if isinstance(reason.cause, GoldUnknown):
        return _("Not counted: some gold is unknown. Enter it under Score.")
    if reason.severity == "error" and reason.turn:
        return _("Not counted: turn {turn} needs correcting.", turn=reason.turn)
    if reason.severity == "error":
        return _("Not counted: something in it needs correcting.")
    return _("Not counted: it is not finished. If it was stopped early, say so under Score.")
