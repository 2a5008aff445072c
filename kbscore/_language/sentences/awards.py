"""Why each coin was paid, in a form that can be checked on the table."""

from collections.abc import Sequence
from functools import singledispatch
from typing import NamedTuple

from kbscore._core.board.hexes import first, row_and_column
from kbscore._core.game.payments import InTurn, Payment, Reason, StandsOn, Written
from kbscore._core.sets import CARDS_PAID_IN_PLAY, TASKS
from kbscore._language.names import hex_list, name_of
from kbscore._language.sets import ENTRIES
from kbscore._language.translate import Nn_, _, ngettext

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
_STANDING_ON_LAND = Nn_(
    "{hexes} stands on {terrain}, and so earns nothing from this card.",
    "{hexes} stand on {terrain}, and so earn nothing from this card.",
)


class Award(NamedTuple):
    """A payment, with the card or other label that it was paid under."""

    label: str
    payment: Payment
    players: Sequence[str]


def explain(label: str, payment: Payment, players: Sequence[str]) -> str:
    award = Award(label, payment, players)
    if payment.reason is None:
        return _usual_sentence(award)
    return describe_reason(payment.reason, award)


def nothing_earned(label: str) -> str:
    if label in TASKS:
        return _("This task is not met.")
    if label in CARDS_PAID_IN_PLAY:
        return _("No gold from this card is recorded.")
    return _("No settlement earns gold here.")


def _usual_sentence(award: Award) -> str:
    """The sentence that the glossary gives for this card, task or tile."""
    sentence, hexes = ENTRIES[award.label].earned, award.payment.hexes
    facts = {
        "hexes": hex_list(hexes),
        "row": row_and_column(first(hexes))[0] + 1,
        "through": hex_list(award.payment.through),
    }
    if isinstance(sentence, str):
        return _(sentence, n=hexes.bit_count(), **facts)
    return ngettext(*sentence, hexes.bit_count(), **facts)


@singledispatch
def describe_reason(reason: Reason, award: Award) -> str:
    """Each kind of reason registers its own function, here or in its set's `sentences.py`."""
    raise NotImplementedError(reason)


@describe_reason.register
def _in_turn(reason: InTurn, award: Award) -> str:
    return _("Turn {turn}: {message}", turn=reason.turn, message=_usual_sentence(award))


@describe_reason.register
def _written(reason: Written, award: Award) -> str:
    return _("As written down: the board cannot show it.")


@describe_reason.register
def _stands_on(reason: StandsOn, award: Award) -> str:
    hexes = award.payment.hexes
    forms = _STANDING.get(reason.terrain, _STANDING_ON_LAND)
    return ngettext(*forms, hexes.bit_count(), hexes=hex_list(hexes), terrain=name_of(reason.terrain))
