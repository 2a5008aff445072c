"""The score sheet as the page shows it. Each figure comes with the hexes that earned it and the reasons."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from kbscore._core.board import hexes
from kbscore._core.game.payments import Payment, earning_hexes, gold_of
from kbscore._core.game.record import Record
from kbscore._core.validation.assessment import Assessment
from kbscore._language.names import label_of
from kbscore._language.sentences.awards import explain, nothing_earned
from kbscore._language.sentences.sheet import announcement, sheet_rows
from kbscore._language.text import shortened
from kbscore._language.translate import _

_SHORT_NAME_COLUMNS = 7
"""Five names of this width fit across the narrowest phone."""


class Reason(TypedDict):
    gold: int | None
    text: str


class Figure(TypedDict):
    gold: int | None
    """None if it is unknown."""
    rank: NotRequired[int | None]
    hexes: list[str]
    reasons: list[Reason]


class SheetRow(TypedDict):
    label: str
    figures: list[Figure]


class SheetColumn(TypedDict):
    name: str
    short: str
    colour: str


class Sheet(TypedDict):
    rows: list[SheetRow]
    announcement: str


def sheet_columns(shown: Record) -> list[SheetColumn]:
    """One for each player of a game, as `as_shown` gives it."""
    return [
        {"name": shown.players[player], "short": short, "colour": shown.colours[player]}
        for player, short in enumerate(shortened(shown.players, _SHORT_NAME_COLUMNS))
    ]


def score_sheet(assessed: Assessment) -> Sheet:
    rows: list[SheetRow] = [{"label": _("Total"), "figures": _totals(assessed)}]
    for row in sheet_rows(assessed):
        figures = [
            _figure(row.label, payments, assessed.game.players) if row.is_known else _unknown_figure()
            for payments in row.payments
        ]
        rows.append({"label": row.heading, "figures": figures})
    return {"rows": rows, "announcement": announcement(assessed)}


def _totals(assessed: Assessment) -> list[Figure]:
    return [
        {
            "gold": assessed.totals[player],
            "rank": assessed.ranks[player],
            "hexes": hexes.names(hexes.union(map(earning_hexes, score.payments.values()))),
            "reasons": [
                {"gold": assessed.gold(player, label), "text": label_of(label)} for label in assessed.labels(player)
            ],
        }
        for player, score in enumerate(assessed.scores)
    ]


def _unknown_figure() -> Figure:
    return {"gold": None, "hexes": [], "reasons": [{"gold": None, "text": _("The board does not show this gold.")}]}


def _figure(label: str, payments: Sequence[Payment], players: Sequence[str]) -> Figure:
    reasons: list[Reason] = [{"gold": payment.gold, "text": explain(label, payment, players)} for payment in payments]
    return {
        "gold": gold_of(payments),
        "hexes": hexes.names(earning_hexes(payments)),
        "reasons": reasons or [{"gold": 0, "text": nothing_earned(label)}],
    }
