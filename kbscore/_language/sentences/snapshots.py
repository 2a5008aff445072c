"""Sentences about a series of snapshots."""

from kbscore._core.board import hexes
from kbscore._core.game import causes
from kbscore._language.names import name_of
from kbscore._language.translate import N_, _

from .context import Context, describe_occupant, sentences, short_hex_list

_UNDECIDED = {
    "limit": N_("The search reached its limit before it found a legal turn or ruled them all out."),
    "missing": N_(
        "More than one round seems to have been played since the snapshot before this one. "
        "A snapshot is probably missing."
    ),
    "unread": N_(
        "No legal turn was found, but a photo does not show all of an expansion's tiles and pieces. "
        "Write the snapshots as files to get a ruling."
    ),
    "nomad-tiles": N_(
        "No legal turn was found, but someone may hold a nomad tile that the first snapshot does not list. "
        "List the tiles on the board under `nomads`, and every player's tiles under `tiles`."
    ),
}


@sentences.register
def _no_legal_turn(cause: causes.NoLegalTurn, context: Context) -> list[str]:
    if not (cause.new or cause.gone):
        return [_("{player} has no new pieces, although a later player has had a turn.", player=context.player)]
    if cause.card:
        text = N_("With the {terrain} card, no order or tile explains how the pieces of {player} changed.")
        said = [_(text, terrain=name_of(cause.card), player=context.player)]
    else:
        said = [_("No card, order or tile explains how the pieces of {player} changed.", player=context.player)]
    if cause.new:
        said.append(_("New: {hexes}.", hexes=short_hex_list(cause.new)))
    if cause.gone:
        said.append(_("Gone: {hexes}.", hexes=short_hex_list(cause.gone)))
    return said


@sentences.register
def _undecided(cause: causes.Undecided, context: Context) -> list[str]:
    return [_(_UNDECIDED[cause.why])]


@sentences.register
def _verdict_in_doubt(cause: causes.VerdictInDoubt, context: Context) -> list[str]:
    return [
        _("The photo leaves {hex} in doubt, so check it on the table.", hex=hexes.name(cause.taken_as.hex)),
        _("The verdict assumes this: {reading}", reading=describe_occupant(cause.taken_as, context)),
    ]


@sentences.register
def _repeated_snapshot(cause: causes.RepeatedSnapshot, context: Context) -> list[str]:
    return [_("This snapshot shows the same table as the one before it, and was skipped.")]


@sentences.register
def _unfinished_turn_fits(cause: causes.UnfinishedTurnFits, context: Context) -> list[str]:
    return [
        _("This would be legal if {player} had not finished the turn yet.", player=context.player),
        _("If this is the last snapshot, add --mid-turn. Otherwise, leave this snapshot out."),
    ]


@sentences.register
def _other_setting_fits(cause: causes.OtherSettingFits, context: Context) -> list[str]:
    other = cause.options.with_other_setting("duplicate_tiles").duplicate_tiles
    return [
        _("This would be legal at a table where both copies of a tile work in one turn."),
        _("If yours plays so, set `duplicate_tiles: {setting}` under `rules`, or use --rule.", setting=other),
    ]
