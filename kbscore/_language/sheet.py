"""The score sheet in words, shared by the tables, the picture and the page."""

from typing import NamedTuple

from .._core import hexes
from .._core.review import Review
from .._core.scoring import CASTLES, Award, gold_of
from .names import listing, name_of
from .translate import _, ngettext


class Row(NamedTuple):
    card: str
    label: str
    awards: tuple[tuple[Award, ...], ...]
    """For each player."""

    @property
    def gold(self) -> list[int]:
        return list(map(gold_of, self.awards))


def sheet_rows(review: Review) -> list[Row]:
    """A row for each card in the file's order, then one for each castle."""
    scores = review.scores
    rows = [Row(card, name_of(card), tuple(s.awards[card] for s in scores)) for card in review.game.cards or ()]
    for castle in hexes.each(review.game.board.terrain["castle"]):
        awards = tuple(tuple(award for award in s.awards[CASTLES] if award.hexes == castle) for s in scores)
        rows.append(Row(CASTLES, _("Castle {hex}", hex=hexes.name(castle)), awards))
    return rows


def winners(review: Review) -> list[str]:
    return [name for name, score in zip(review.game.players, review.scores, strict=True) if score.rank == 1]


def announcement(review: Review) -> str:
    best, gold = winners(review), max(score.total for score in review.scores)
    if review.final:
        return ngettext(
            "Winner: {names}, with {gold} gold.",
            "Winners: {names}, with {gold} gold each.",
            len(best),
            names=listing(best),
            gold=gold,
        )
    return ngettext(
        "Winner if the game ended now: {names}, with {gold} gold.",
        "Winners if the game ended now: {names}, with {gold} gold each.",
        len(best),
        names=listing(best),
        gold=gold,
    )
