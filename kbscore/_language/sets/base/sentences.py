"""The explanations of the base game's cards that need more than a list of hexes."""

from kbscore._core.sets.base.cards import Fewest, Linked, Placing, Rows
from kbscore._language.names import hex_list, listing, sector_counts, sector_name
from kbscore._language.sentences.awards import Award, describe_reason
from kbscore._language.translate import N_, _, ngettext

_PLACES = {
    1: N_("Most settlements in the {sector} sector: {counts}."),
    2: N_("Second highest count in the {sector} sector: {counts}."),
    3: N_("Neither of the two highest counts in the {sector} sector: {counts}."),
    None: N_("No settlement in the {sector} sector, so no place there: {counts}."),
}
_PLACES_WITHOUT_A_SETTLEMENT: dict[int | None, str] = {
    1: N_(
        "Nobody has a settlement in the {sector} sector. This game lets a count of 0 take a place, so everyone ties "
        "for first."
    ),
    2: N_(
        "No settlement in the {sector} sector, but this game lets a count of 0 take a place, and it is the second "
        "highest: {counts}."
    ),
}


@describe_reason.register
def _linked(reason: Linked, award: Award) -> str:
    site = hex_list(award.payment.hexes)
    if reason.others:
        return _("{hex} is linked to {others}.", hex=site, others=hex_list(reason.others))
    return _("{hex} is touched, but linked to no other location or castle.", hex=site)


@describe_reason.register
def _rows(reason: Rows, award: Award) -> str:
    rows = listing([str(row) for row in reason.numbers])
    return ngettext("Settled in {n} row: {rows}.", "Settled in {n} rows: {rows}.", len(reason.numbers), rows=rows)


@describe_reason.register
def _placing(reason: Placing, award: Award) -> str:
    counts = ", ".join(f"{name} {count}" for name, count in zip(award.players, reason.counts, strict=True))
    paid_for_nothing = award.payment.gold and not award.payment.hexes
    sentence = _PLACES_WITHOUT_A_SETTLEMENT[reason.place] if paid_for_nothing else _PLACES[reason.place]
    return _(sentence, sector=sector_name(reason.sector), counts=counts)


@describe_reason.register
def _fewest(reason: Fewest, award: Award) -> str:
    return _(
        "3 gold for each settlement in the {sector} sector, which has the fewest: {counts}.",
        sector=sector_name(reason.sector),
        counts=sector_counts(reason.counts),
    )
