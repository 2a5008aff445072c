"""Sentences about the doubts that a record still has."""

from kbscore._core.game.causes import OpenDoubts
from kbscore._language.names import listing, name_of
from kbscore._language.translate import _, ngettext

from .context import Context, sentences, short_hex_list


def what_is_at_stake(cause: OpenDoubts) -> list[str]:
    """Which hexes are in doubt, and whether that matters."""
    count = cause.hexes.bit_count()
    said = [
        ngettext(
            "The photo left {n} hex in doubt: {hexes}.",
            "The photo left {n} hexes in doubt: {hexes}.",
            count,
            hexes=short_hex_list(cause.hexes),
        )
    ]
    if cause.decisive == cause.hexes:
        said.append(ngettext("It could change a player's rank.", "They could change a player's rank.", count))
    elif cause.decisive:
        said.append(_("Of these, {hexes} could change a player's rank.", hexes=short_hex_list(cause.decisive)))
    elif cause.decisive is not None:
        said.append(ngettext("It cannot change any player's rank.", "They cannot change any player's rank.", count))
    return said


@sentences.register
def _open_doubts(cause: OpenDoubts, context: Context) -> list[str]:
    said = what_is_at_stake(cause)
    if cause.corrected:
        said.append(
            _(
                "For {hexes}, `doubts` starts with something other than what `settlements` or `pieces` has. Only "
                "those two are scored.",
                hexes=short_hex_list(cause.corrected),
            )
        )
    if cause.unplayed:
        colours = listing([name_of(colour) for colour in cause.unplayed])
        said.append(_("No player has {colours}. If that is wrong, state the colours under `colours`.", colours=colours))
    advice = _(
        "Check each hex on the table. In the game file, correct it if it is wrong and then delete its doubt, or use "
        "`kbscore edit`."
    )
    return [*said, advice]
