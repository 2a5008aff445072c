"""The score sheet in words, shared by the tables, the picture and the page."""

from typing import NamedTuple

from kbscore._core.board import hexes
from kbscore._core.game.payments import Payment, gold_of
from kbscore._core.score.scoring import CASTLES
from kbscore._core.validation.assessment import Assessment
from kbscore._language.names import label_of, listing
from kbscore._language.text import abridged
from kbscore._language.translate import _, ngettext


class Row(NamedTuple):
    label: str
    heading: str
    payments: tuple[tuple[Payment, ...], ...]
    """Each player's payments in this row."""
    is_known: bool = True

    @property
    def gold(self) -> list[int | None]:
        return [gold_of(payments) if self.is_known else None for payments in self.payments]


def figure(gold: int | None) -> str:
    """An amount of gold, which may be unknown."""
    return "?" if gold is None else str(gold)


def sheet_rows(assessment: Assessment) -> list[Row]:
    """A row for each card and task in the file's order, then one for each castle, then the extras that anyone has."""
    game, scores = assessment.game, assessment.scores

    def row(label: str) -> Row:
        payments = tuple(score.payments.get(label, ()) for score in scores)
        return Row(label, label_of(label), payments, is_known=label not in assessment.unknown_gold)

    rows = [row(label) for label in (*(game.cards or ()), *game.tasks)]
    for castle in hexes.each(game.board.bare_castles):
        paid = tuple(_payments_at(castle, score.payments[CASTLES]) for score in scores)
        rows.append(Row(CASTLES, _("Castle {hex}", hex=hexes.name(castle)), paid))
    extras = dict.fromkeys(label for player in range(len(scores)) for label in assessment.extras(player))
    return rows + [row(label) for label in extras]


def _payments_at(castle: hexes.Hexes, payments: tuple[Payment, ...]) -> tuple[Payment, ...]:
    return tuple(payment for payment in payments if payment.hexes == castle)


def winners(assessment: Assessment) -> list[str]:
    return [name for name, rank in zip(assessment.game.players, assessment.ranks, strict=True) if rank == 1]


def announcement(assessment: Assessment) -> str:
    """Who has won, and whether the game was stopped early."""
    stopped = assessment.game.stopped_early
    if not stopped:
        return _who_won(assessment)
    if stopped is True:
        return f"{_('The game was stopped early.')} {_who_won(assessment)}"
    return f"{_('The game was stopped early ({reason}).', reason=abridged(stopped))} {_who_won(assessment)}"


def _who_won(assessment: Assessment) -> str:
    if assessment.unknown_gold:
        return _("No winner can be named yet, because some gold is unknown.")
    best, gold = winners(assessment), max(score.total for score in assessment.scores)
    if assessment.final:
        return ngettext(
            "Winner: {names}, with {gold} gold.",
            "Winners: {names}, with {gold} gold each.",
            len(best),
            names=listing(list(map(abridged, best))),
            gold=gold,
        )
    return ngettext(
        "Winner if the game ended now: {names}, with {gold} gold.",
        "Winners if the game ended now: {names}, with {gold} gold each.",
        len(best),
        names=listing(list(map(abridged, best))),
        gold=gold,
    )
