"""The list of games, evening by evening, with each evening's standings."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, TypedDict

from kbscore._core.doubts.readings import open_doubts
from kbscore._core.game.causes import CardsMissing, GoldUnknown
from kbscore._core.validation.assessment import Assessment, assess
from kbscore._editor.draft import Draft, as_shown, write_draft
from kbscore._editor.storage.backends import Backend
from kbscore._editor.storage.store import GameStore, read_stored
from kbscore._files.errors import InputError
from kbscore._language.dates import day_of
from kbscore._language.names import listing
from kbscore._language.sentences.photos import doubt_count
from kbscore._language.sentences.sheet import announcement
from kbscore._language.translate import _
from kbscore._league.counting import why_not_counted
from kbscore._league.season import CountedGame, Season, order_of_play
from kbscore._league.tables import how_places_are_decided, place_labels

from .doubts import decisive_on_the_page
from .notices import lacks_cards


class DoubtCount(TypedDict):
    text: str
    decisive: bool


class ListedGame(TypedDict):
    name: str
    title: str | None
    players: str
    outcome: str
    doubts: DoubtCount | None
    counted: bool


class Evening(TypedDict):
    date: str
    games: list[ListedGame]
    standings: list[tuple[str, str, int, int, str]]
    """Each player's place, name, games, wins and mean gold."""
    order: str
    """How the places are decided."""


class GameList(TypedDict):
    evenings: list[Evening]
    latest: Draft | None
    """The latest game that is not left out. A new game gets its players."""


class _Listed(NamedTuple):
    name: str
    assessed: Assessment | None
    """None if the file cannot be read."""

    @property
    def date(self) -> str | None:
        return self.assessed.game.date if self.assessed else None


def list_games(store: GameStore, left_out: Sequence[str] = ()) -> GameList:
    """An evening is the games of one date, or all the games if the editor was opened on a file. The latest is first.

    `left_out` names the games that the user keeps out of the standings.
    """
    backend = store.backend
    games = [game for name in backend.names() if (game := _read(backend, name))]
    one_evening = bool(backend.first)
    games.sort(key=lambda game: order_of_play(game.name, None if one_evening else game.date), reverse=True)
    by_date: dict[str, list[_Listed]] = {}
    for game in games:
        by_date.setdefault("" if one_evening else _heading(game.date), []).append(game)
    latest = next((store.load(name) for name, assessed in games if assessed and name not in left_out), None)
    return {
        "evenings": [_evening(date, games, left_out) for date, games in by_date.items()],
        "latest": write_draft(latest.game) if latest else None,
    }


def _read(backend: Backend, name: str) -> _Listed | None:
    """Return None for a YAML or JSON file that is not a game."""
    data = None
    try:
        data = backend.read(name)
        file = read_stored(backend, data or b"")
        return _Listed(name, assess(as_shown(file.game)))
    except InputError:
        may_be_a_game = data is None or b"players" in data
        return _Listed(name, None) if may_be_a_game else None


def _heading(written_date: str | None) -> str:
    day = day_of(written_date)
    return day.isoformat() if day else written_date or ""


def _evening(date: str, games: list[_Listed], left_out: Collection[str]) -> Evening:
    counted = []
    entries: list[ListedGame] = []
    for name, assessed in games:
        reason = _("Not counted: it has not been added to your standings.") if name in left_out else _reason(assessed)
        if assessed and not reason:
            counted.append(CountedGame(name, assessed))
        entries.append(
            {
                "name": name,
                "title": assessed.game.title if assessed else None,
                "players": listing(assessed.game.players) if assessed else "",
                "outcome": announcement(assessed) if assessed and not reason else reason,
                "doubts": _doubts(assessed) if assessed else None,
                "counted": not reason,
            }
        )
    season = Season(counted)
    rows = season.standings()
    places = list(rows.values())
    standings = [
        (place, row.name, row.games, row.wins, f"{round(row.mean_gold, 2):g}")
        for place, row in zip(place_labels(places), rows, strict=True)
    ]
    return {"date": date, "games": entries, "standings": standings, "order": how_places_are_decided(season, places)}


def _doubts(assessed: Assessment) -> DoubtCount | None:
    count = len(open_doubts(assessed.game))
    if not count:
        return None
    decisive = decisive_on_the_page(assessed)
    return {"text": doubt_count(count, decisive), "decisive": bool(decisive)}


def _reason(assessed: Assessment | None) -> str:
    if assessed is None:
        return _("This file cannot be read.")
    reason = why_not_counted(assessed)
    if reason is None and not lacks_cards(assessed.game):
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
