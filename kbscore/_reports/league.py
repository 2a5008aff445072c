"""Adding games up into a league table."""

from dataclasses import dataclass

from .._core.review import Review
from .._language.translate import _
from .._language.vocabulary import COLOURS, caseless, fold


@dataclass
class Standing:
    name: str
    games: int = 0
    wins: int = 0
    ranks: int = 0
    total_gold: int = 0

    @property
    def mean_rank(self) -> float:
        return self.ranks / self.games

    @property
    def mean_gold(self) -> float:
        return self.total_gold / self.games

    @property
    def cells(self) -> list[str]:
        figures = (self.games, self.wins, f"{self.mean_rank:.2f}", self.total_gold, f"{self.mean_gold:.2f}")
        return [self.name, *map(str, figures)]


KEYS = ("name", "games", "wins", "mean_rank", "total_gold", "mean_gold")


def headings() -> list[str]:
    return [_("Player"), _("Games"), _("Wins"), _("Mean rank"), _("Total gold"), _("Mean gold")]


class League:
    """A player is the same in every game whatever the case of their name, and is printed as first seen."""

    def __init__(self) -> None:
        self._players: dict[str, Standing] = {}

    def add(self, review: Review) -> None:
        for name, score in zip(review.game.players, review.scores, strict=True):
            standing = self._players.setdefault(caseless(name), Standing(name))
            standing.games += 1
            standing.wins += score.rank == 1
            standing.ranks += score.rank
            standing.total_gold += score.total

    def lookalikes(self) -> list[list[str]]:
        """Names that are kept apart, but differ only in accents or in the language of a colour."""
        groups: dict[str, list[str]] = {}
        for standing in self._players.values():
            groups.setdefault(COLOURS.find(standing.name) or fold(standing.name), []).append(standing.name)
        return [names for names in groups.values() if len(names) > 1]

    def table(self) -> list[Standing]:
        return sorted(self._players.values(), key=lambda s: (-s.wins, -s.mean_gold, caseless(s.name)))
