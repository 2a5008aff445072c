"""Why each coin was paid, in a form that can be checked on the table."""

from collections.abc import Sequence
from functools import singledispatch
from typing import NamedTuple

from kbscore._core.board.hexes import first, row_and_column
from kbscore._core.game.payments import InTurn, Payment, Reason, StandsOn, Written
from kbscore._core.sets import TASKS
from kbscore._core.sets.base.cards import Fewest, Linked, Placing, Rows
from kbscore._language.names import hex_list, listing, sector_name
from kbscore._language.sets import ENTRIES
from kbscore._language.translate import N_, Nn_, _, ngettext

_PLACES = {
    1: N_("Most settlements in the {sector} sector: {counts}."),
    2: N_("Second highest count in the {sector} sector: {counts}."),
    3: N_("Neither of the two highest counts in the {sector} sector: {counts}."),
    None: N_("No settlement in the {sector} sector, so no place there: {counts}."),
}
_STANDING = {
    "water": Nn_(
        "{hexes} stands on water, and so earns nothing from this card.",
        "{hexes} stand on water, and so earn nothing from this card.",
    ),
    "mountain": Nn_(
        "{hexes} stands on a mountain, and so earns nothing from this card.",
        "{hexes} stand on mountains, and so earn nothing from this card.",
    ),
}


class _Paid(NamedTuple):
    label: str
    payment: Payment
    players: Sequence[str]


def explain(label: str, payment: Payment, players: Sequence[str]) -> str:
    paid = _Paid(label, payment, players)
    return _own_sentence(paid) if payment.reason is None else describe_reason(payment.reason, paid)


def nothing_earned(label: str) -> str:
    return _("This task is not met.") if label in TASKS else _("No settlement earns gold here.")


def _own_sentence(paid: _Paid) -> str:
    sentence, hexes = ENTRIES[paid.label].earned, paid.payment.hexes
    facts = {
        "hexes": hex_list(hexes),
        "row": row_and_column(first(hexes))[0] + 1,
        "through": hex_list(paid.payment.through),
    }
    if isinstance(sentence, str):
        return _(sentence, n=hexes.bit_count(), **facts)
    return ngettext(*sentence, hexes.bit_count(), **facts)


@singledispatch
def describe_reason(reason: Reason, paid: _Paid) -> str:
    raise NotImplementedError(reason)


@describe_reason.register
def _in_turn(reason: InTurn, paid: _Paid) -> str:
    return _("Turn {turn}: {message}", turn=reason.turn, message=_own_sentence(paid))


@describe_reason.register
def _written(reason: Written, paid: _Paid) -> str:
    return _("As written down: the board cannot show it.")


@describe_reason.register
def _stands_on(reason: StandsOn, paid: _Paid) -> str:
    return ngettext(*_STANDING[reason.terrain], paid.payment.hexes.bit_count(), hexes=hex_list(paid.payment.hexes))


@describe_reason.register
def _linked(reason: Linked, paid: _Paid) -> str:
    site = hex_list(paid.payment.hexes)
    if reason.others:
        return _("{hex} is linked to {others}.", hex=site, others=hex_list(reason.others))
    return _("{hex} is touched, but linked to no other location or castle.", hex=site)


@describe_reason.register
def _rows(reason: Rows, paid: _Paid) -> str:
    rows = listing([str(row) for row in reason.numbers])
    return ngettext("Settled in {n} row: {rows}.", "Settled in {n} rows: {rows}.", len(reason.numbers), rows=rows)


@describe_reason.register
def _placing(reason: Placing, paid: _Paid) -> str:
    counts = ", ".join(f"{name} {count}" for name, count in zip(paid.players, reason.counts, strict=True))
    return _(_PLACES[reason.place], sector=sector_name(reason.sector), counts=counts)


@describe_reason.register
def _fewest(reason: Fewest, paid: _Paid) -> str:
    return _(
        "3 for each settlement in the sector with fewest, the {sector}: {counts}.",
        sector=sector_name(reason.sector),
        counts=", ".join(f"{sector_name(number)} {count}" for number, count in enumerate(reason.counts)),
    )
