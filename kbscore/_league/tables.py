"""A season's tables, with keys for programs and headings for people."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kbscore._language.names import label_of
from kbscore._language.translate import N_, _

from .season import CardRow, HeadToHeadRow, Season, StandingsRow

Cell = str | int | float

_TITLES = {
    "players": N_("Standings"),
    "ratings": N_("Ratings"),
    "head_to_head": N_("Head to head"),
    "by_card": N_("Mean gold by card"),
}
_HEADINGS = {
    "name": N_("Player"),
    "opponent": N_("Opponent"),
    "card": N_("Card"),
    "games": N_("Games"),
    "wins": N_("Wins"),
    "ties": N_("Ties"),
    "losses": N_("Losses"),
    "mean_rank": N_("Mean rank"),
    "total_gold": N_("Total gold"),
    "mean_gold": N_("Mean gold"),
    "points": N_("Points"),
    "rating": N_("Rating"),
    "mu": N_("Skill"),
    "sigma": N_("Uncertainty"),
}


class Table(NamedTuple):
    id: str
    keys: tuple[str, ...]
    rows: Sequence[Sequence[Cell]]
    name_columns: int = 1
    """How many columns, from the first, hold names and not figures."""
    places: Sequence[int] = ()
    """One for each row, if the table has places."""
    explanation: str = ""

    @property
    def title(self) -> str:
        return _(_TITLES[self.id])

    @property
    def headings(self) -> list[str]:
        return [_(_HEADINGS[key]) for key in self.keys]

    @property
    def place_labels(self) -> list[str]:
        return place_labels(self.places)

    def entries(self) -> list[dict[str, Cell]]:
        """The rows for programs."""
        entries = [dict(zip(self.keys, row, strict=True)) for row in self.rows]
        for entry, place in zip(entries, self.places, strict=False):
            entry["place"] = place
        return entries

    def cells(self) -> list[list[str]]:
        """The rows as text for people to read."""
        return [[_shown(key, cell) for key, cell in zip(self.keys, row, strict=True)] for row in self.rows]

    def grouped_cells(self) -> list[list[str]]:
        """The same, but a player's name is given only in the first of their rows."""
        rows, previous = self.cells(), None
        for row in rows:
            if row[0] == previous:
                row[0] = ""
            else:
                previous = row[0]
        return rows


def _shown(key: str, cell: Cell) -> str:
    if isinstance(cell, float):
        return f"{cell:z.2f}"
    return label_of(str(cell)) if key == "card" else str(cell)


def place_labels(places: Sequence[int]) -> list[str]:
    """A shared place is marked, as in `2=`."""
    counts = Counter(places)
    return [f"{place}=" if counts[place] > 1 else str(place) for place in places]


def how_places_are_decided(season: Season, places: Sequence[int]) -> str:
    if season.scale:
        order = _("Places go by points, and then by total gold.")
    else:
        order = _("Places go by wins, and then by mean gold.")
    return order if len(set(places)) == len(places) else f"{order} {_('A place with = is shared.')}"


def _standings(season: Season) -> Table:
    standings = season.standings()
    keys: tuple[str, ...] = StandingsRow._fields
    rows: list[Sequence[Cell]] = list(standings)
    if season.scale:
        points = season.points()
        as_number = int if all(own.denominator == 1 for own in points.values()) else float
        keys, rows = (*keys, "points"), [(*row, as_number(points[row.name])) for row in standings]
    places = list(standings.values())
    return Table("players", keys, rows, places=places, explanation=how_places_are_decided(season, places))


def tables(season: Season, *, rating: bool, head_to_head: bool, by_card: bool) -> Iterator[Table]:
    yield _standings(season)
    if rating:
        from .ratings import Rating, rate

        yield Table("ratings", Rating._fields, rate(season).rows)
    if head_to_head:
        yield Table("head_to_head", HeadToHeadRow._fields, list(season.head_to_head()), name_columns=2)
    if by_card:
        yield Table("by_card", CardRow._fields, list(season.by_card()), name_columns=2)
