"""Signs that a season's standings credit the wrong person, or count a game twice."""

from collections.abc import Iterator, Sequence

from kbscore._language.names import listing
from kbscore._language.problems import Problem
from kbscore._language.text import quoted
from kbscore._language.translate import _
from kbscore._language.vocabulary import nearest

from .counting import Entry
from .people import People, Roster
from .season import Season

_MOST_SUGGESTIONS = 100
"""A suggestion searches the whole roster, so only this many of the missing names get one."""


def with_roster_warnings(entries: Sequence[Entry], people: People, roster: Roster) -> list[Entry]:
    """Add the warning `not-in-roster` to each counted game, for each name that the roster lacks."""
    missing = [_missing_names(entry, people) for entry in entries]
    distinct = list(dict.fromkeys(name for names in missing for name in names))
    listed = [name for player, others in roster.items() for name in (player, *others)]
    suggestions = {name: nearest(name, listed) for name in distinct[:_MOST_SUGGESTIONS]}
    return [
        entry.with_problems([_not_in_roster(entry, name, suggestions.get(name)) for name in names])
        for entry, names in zip(entries, missing, strict=True)
    ]


def _missing_names(entry: Entry, people: People) -> list[str]:
    if not entry.counted or entry.outcome.assessment is None:
        return []
    return [name for name in entry.outcome.assessment.game.players if not people.listed_as(name)]


def _not_in_roster(entry: Entry, name: str, suggestion: str | None) -> Problem:
    cause = _("{name} is not in the roster, and counts as a separate player.", name=quoted(name))
    advice = _("Did you mean {word}?", word=quoted(suggestion)) if suggestion else _("Add the name to the roster.")
    line = (entry.outcome.lines or {}).get(("players",))
    return Problem(rule="not-in-roster", severity="warning", message=f"{cause} {advice}", line=line, player=name)


def season_warnings(season: Season) -> Iterator[str]:
    yield from _repeated_games(season)
    for names in season.people.lookalikes():
        yield _("{names} count as different players. If they are one, use one spelling.", names=listing(names))
    for names in season.people.kept_apart:
        yield _("{names} count as different players, because such names share a game.", names=listing(names))


def _repeated_games(season: Season) -> Iterator[str]:
    first_paths: dict[object, str] = {}
    for path, assessment in season.games:
        if assessment.game.totals_only:
            continue
        first = first_paths.setdefault(tuple(assessment.replay.position.settlements), path)
        if first != path:
            yield _("{path} ends on the same table as {other}. Both are counted.", path=path, other=first)
