"""Sentences about a series of snapshots."""

from kbscore._core.board import hexes
from kbscore._core.game import causes
from kbscore._language.names import listing, name_of
from kbscore._language.text import clock
from kbscore._language.translate import N_, _

from .context import Context, describe_occupant, sentences, short_hex_list

_UNDECIDED = {
    "limit": N_("The search reached its limit before it found the turns up to this snapshot or ruled them all out."),
    "first-unfinished": N_(
        "The turns are legal if {player} was in the middle of a turn when this snapshot was taken. "
        "If the game began on an empty board, add --from-start. "
        "If it is the last snapshot that was taken during a turn, add --mid-turn."
    ),
    "last-unfinished": N_(
        "The turns are legal only if {player} was in the middle of a turn when this last snapshot was taken. "
        "If so, add --mid-turn. If not, {player} broke a rule."
    ),
    "log-misread": N_(
        "The later turns are legal only with another reading of a hex that this log has in doubt. "
        "Reconstruct the game again from all its snapshots."
    ),
    "unread": N_(
        "No legal turn was found, but a photo does not show all of an expansion's tiles and pieces. "
        "Write the snapshots as files to get a ruling."
    ),
    "expansion-filmed": N_(
        "The turns are not judged, because a camera does not see all of an expansion's tiles and pieces. "
        "The gold is that of the last table."
    ),
    "accident": N_("No legal turn was found, but a house may have been knocked or misread, so nobody is accused."),
    "nomad-tiles": N_(
        "No legal turn was found, but someone may hold a nomad tile that the first snapshot does not list. "
        "With --from-start, list under `nomads` every tile that was laid out, even if it has been taken. "
        "Otherwise, list every player's tiles under `tiles`."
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
    if cause.misplaced:
        text = N_("One piece is out of place: the whole turn would be legal with {hex} on {instead}.")
        said.append(_(text, hex=hexes.name(cause.misplaced), instead=hexes.name(cause.instead)))
    return said


@sentences.register
def _undecided(cause: causes.Undecided, context: Context) -> list[str]:
    return [_(_UNDECIDED[cause.why], player=context.player)]


@sentences.register
def _illegal_if_between_turns(cause: causes.IllegalIfBetweenTurns, context: Context) -> list[str]:
    text = N_("If this snapshot and the one before it were taken between turns, check what {player} did on {hexes}.")
    return [
        _(text, player=context.player, hexes=short_hex_list(cause.hexes)),
        _("No legal turn was found for that, but the search reached its limit before it had tried every other moment."),
    ]


@sentences.register
def _may_be_knocked(cause: causes.MayBeKnocked, context: Context) -> list[str]:
    return [_("Check {hexes} on the table.", hexes=short_hex_list(cause.hexes)), _(_UNDECIDED["accident"])]


@sentences.register
def _turn_not_filmed(cause: causes.TurnNotFilmed, context: Context) -> list[str]:
    if cause.which == "first":
        text = N_("Filming may have begun during a turn of {player}, so the log starts after that turn.")
    else:
        text = N_("Filming may have ended during a turn of {player}, so the log and the gold stop before that turn.")
    return [_(text, player=context.player)]


@sentences.register
def _start_player_unknown(cause: causes.StartPlayerUnknown, context: Context) -> list[str]:
    return [
        _("The start of the game was not seen, so it is not known who ends the last round."),
        _("If the game is over, give --players with the start player first."),
    ]


@sentences.register
def _board_lost(cause: causes.BoardLost, context: Context) -> list[str]:
    return [_("The board was last seen at {time}, so any later turns are missing.", time=clock(cause.seconds))]


@sentences.register
def _video_cut_off(cause: causes.VideoCutOff, context: Context) -> list[str]:
    return [
        _("The file is damaged or cut off after {time}, so any later turns are missing.", time=clock(cause.seconds))
    ]


@sentences.register
def _may_be_misread(cause: causes.MayBeMisread, context: Context) -> list[str]:
    return [
        _("The turns are legal only if this snapshot is wrong about {hexes}.", hexes=short_hex_list(cause.hexes)),
        _("Check how it was read or typed. If it is right, someone broke a rule."),
    ]


@sentences.register
def _misread(cause: causes.Misread, context: Context) -> list[str]:
    hex = hexes.name(cause.taken_as.hex)
    return [
        _("This photo seems to be misread on {hex}, where the snapshots before and after it agree.", hex=hex),
        _("The verdict assumes this: {reading}", reading=describe_occupant(cause.taken_as, context)),
    ]


@sentences.register
def _taken_mid_turn(cause: causes.TakenMidTurn, context: Context) -> list[str]:
    text = N_("This snapshot was taken during a turn of {player}, who had played on {hexes} so far.")
    return [
        _(text, player=context.player, hexes=short_hex_list(cause.hexes)),
        _("If it was taken between two turns, {player} broke a rule.", player=context.player),
    ]


@sentences.register
def _other_order_fits(cause: causes.OtherOrderFits, context: Context) -> list[str]:
    playing = [context.players[player] for player in cause.order]
    left_out = [name for player, name in enumerate(context.players) if player not in cause.order]
    if left_out:
        text = N_("The game would be legal without {absent}, and with this order of play: {order}.")
        said = _(text, absent=listing(left_out), order=", ".join(playing))
    else:
        said = _("The game would be legal with this order of play: {order}.", order=", ".join(playing))
    return [said, _("If that is how it was played, correct the list of players.")]


@sentences.register
def _colours_assumed(cause: causes.ColoursAssumed, context: Context) -> list[str]:
    named = [f"{player} ({name_of(colour)})" for player, colour in zip(context.players, cause.colours, strict=True)]
    return [
        _("The players' colours are assumed: {players}.", players=listing(named)),
        _("If that is wrong, so is everyone's gold. Put each colour in brackets after the name in --players."),
    ]


@sentences.register
def _reordered(cause: causes.Reordered, context: Context) -> list[str]:
    return [_("The files' names are not in the order of the game, so their tables were used to order them.")]


@sentences.register
def _skipped_file(cause: causes.SkippedFile, context: Context) -> list[str]:
    if cause.reason is None:
        return [_("{path} was skipped, because it is not a game file.", path=cause.path)]
    return [_("{path} was skipped.", path=cause.path), cause.reason]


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
        _("If so, add --mid-turn."),
    ]


@sentences.register
def _other_setting_fits(cause: causes.OtherSettingFits, context: Context) -> list[str]:
    other = cause.options.with_other_setting("duplicate_tiles").duplicate_tiles
    return [
        _("This would be legal at a table where both copies of a tile work in one turn."),
        _("If yours plays so, set `duplicate_tiles: {setting}` under `rules`, or use --rule.", setting=other),
    ]
