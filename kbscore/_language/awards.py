"""Why each coin was paid, in a form that can be checked on the table."""

from collections.abc import Sequence

from .._core.scoring import Award
from .names import hex_list, listing, sector_name
from .translate import N_, Nn_, _, ngettext

_LORDS = {
    "most": N_("Most settlements in the {sector} sector: {counts}."),
    "second-most": N_("Second highest count in the {sector} sector: {counts}."),
    "outnumbered": N_("Neither of the two highest counts in the {sector} sector: {counts}."),
    "absent": N_("No settlement in the {sector} sector, so no place there: {counts}."),
}
_COUNTED = {
    "by-water": Nn_("{n} settlement next to water: {hexes}.", "{n} settlements next to water: {hexes}."),
    "on-water": Nn_(
        "{hexes} stands on water, and so earns nothing from this card.",
        "{hexes} stand on water, and so earn nothing from this card.",
    ),
    "by-mountain": Nn_("{n} settlement next to a mountain: {hexes}.", "{n} settlements next to a mountain: {hexes}."),
    "by-site": Nn_(
        "{n} settlement next to a location or castle: {hexes}.",
        "{n} settlements next to a location or castle: {hexes}.",
    ),
    "best-row": Nn_(
        "The best row is {row}, with {n} settlement worth 2: {hexes}.",
        "The best row is {row}, with {n} settlements worth 2 each: {hexes}.",
    ),
    "area": Nn_("An area of {n} settlement: {hexes}.", "An area of {n} settlements: {hexes}."),
    "largest-area": Nn_(
        "The largest area has {n} settlement, and every two pay 1: {hexes}.",
        "The largest area has {n} settlements, and every two pay 1: {hexes}.",
    ),
}


def explain(award: Award, players: Sequence[str]) -> str:
    reason, facts = award.reason, award.facts
    if reason in _LORDS:
        counts = ", ".join(f"{name} {count}" for name, count in zip(players, facts["counts"], strict=True))
        return _(_LORDS[reason], sector=sector_name(facts["sector"]), counts=counts)
    if reason == "fewest":
        counts = ", ".join(f"{sector_name(number)} {count}" for number, count in enumerate(facts["counts"]))
        return _(
            "3 for each settlement in the sector with fewest, the {sector}: {counts}.",
            sector=sector_name(facts["sector"]),
            counts=counts,
        )
    if reason == "rows":
        rows = listing([str(row) for row in facts["rows"]])
        return ngettext("Settled in {n} row: {rows}.", "Settled in {n} rows: {rows}.", len(facts["rows"]), rows=rows)
    place = hex_list(award.hexes)
    if reason == "linked":
        return _("{hex} is linked to {others}.", hex=place, others=hex_list(facts["others"]))
    if reason == "unlinked":
        return _("{hex} is touched, but linked to no other location or castle.", hex=place)
    if reason == "castle":
        return _("The castle at {hex} is touched by {hexes}.", hex=place, hexes=hex_list(award.through))
    return ngettext(*_COUNTED[reason], award.hexes.bit_count(), hexes=place, **facts)


def nothing_earned() -> str:
    return _("No settlement earns gold here.")
