"""The explanations of Marshlands that need more than a list of hexes."""

from kbscore._core.board.hexes import first
from kbscore._core.sets.marshlands.cards import LinkedRange, Majority, Route, Scouted, ScoutsMissing
from kbscore._language.names import hex_list, name_of
from kbscore._language.sentences.awards import Award, describe_reason
from kbscore._language.sentences.context import Context, sentences
from kbscore._language.translate import _, ngettext


@describe_reason.register
def _majority(reason: Majority, award: Award) -> str:
    site = hex_list(award.payment.hexes)
    counts = ", ".join(f"{name} {count}" for name, count in zip(award.players, reason.counts, strict=True) if count)
    if not award.payment.gold:
        return _("Another player has more settlements next to {hex}: {counts}.", hex=site, counts=counts)
    if reason.counts.count(max(reason.counts)) > 1:
        return _("Tied for most settlements next to {hex}: {counts}.", hex=site, counts=counts)
    return _("Most settlements next to {hex}: {counts}.", hex=site, counts=counts)


@describe_reason.register
def _linked_range(reason: LinkedRange, award: Award) -> str:
    mountains = hex_list(first(award.payment.hexes))
    if not reason.others:
        return _("The range at {hex} is touched, but linked to no other range.", hex=mountains)
    return ngettext(
        "The range at {hex} is linked to the range at {others}.",
        "The range at {hex} is linked to the ranges at {others}.",
        reason.others.bit_count(),
        hex=mountains,
        others=hex_list(reason.others),
    )


@describe_reason.register
def _route(reason: Route, award: Award) -> str:
    route = award.payment.hexes
    if reason.start == reason.end:
        return _("No two settlements touch, so the longest route is {hex} alone.", hex=hex_list(route))
    return _(
        "The longest route runs from {start} to {end}, with {count} settlements worth 2 each: {hexes}.",
        start=hex_list(reason.start),
        end=hex_list(reason.end),
        count=route.bit_count(),
        hexes=hex_list(route),
    )


@describe_reason.register
def _scouted(reason: Scouted, award: Award) -> str:
    if reason.terrain is None:
        return _("The terrain for Scouts is not given.")
    hexes = award.payment.hexes
    return ngettext(
        "{n} settlement next to {terrain}: {hexes}.",
        "{n} settlements next to {terrain}: {hexes}.",
        hexes.bit_count(),
        terrain=name_of(reason.terrain),
        hexes=hex_list(hexes),
    )


@sentences.register
def _scouts_missing(cause: ScoutsMissing, context: Context) -> list[str]:
    return [
        _("Scouts pays nothing until you name the terrain whose cards were removed at set-up."),
        _("Add it as in `{example}`.", example=f"scouts: {name_of('forest')}"),
    ]
