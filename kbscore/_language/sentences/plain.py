"""Findings in words for people who have never seen a game file. These name no keys, settings or rule ids."""

import re
from collections.abc import Sequence

from kbscore._core.game import causes
from kbscore._core.game.causes import Cause
from kbscore._core.game.findings import Finding
from kbscore._core.validation.assessment import Assessment
from kbscore._language.names import label_of
from kbscore._language.text import quoted
from kbscore._language.translate import N_, _

from .context import Context, sentences
from .doubts import what_is_at_stake
from .file_findings import SectionNames, totals_list, why_gold_is_unknown

SETTINGS = {
    "duplicate_tiles": N_("With two tiles of a kind, its action works"),
    "once": N_("once a turn"),
    "each": N_("once for each tile"),
    "lords_empty_sector": N_("For Lords, a player with no settlement in a sector"),
    "pays": N_("can still come first or second there"),
    "unpaid": N_("earns nothing there"),
}
"""Each option has the start of a sentence, and each of its settings has an ending for it."""

_ADVICE: dict[type[Cause], str] = {
    causes.EarnedMissing: N_("Enter it under Score."),
    causes.NomadsUnlisted: N_("Lay their tiles under Set up."),
    causes.OtherSettingFits: N_("If yours plays so, choose that under Set up."),
}
"""These take the place of the advice on what to write in a file."""

_FILE_OR_OPTION = re.compile("`| --")

_UNDECIDED = {
    "limit": N_("The search reached its limit before it found the turns or ruled them all out."),
    "first-unfinished": N_(
        "The turns are legal if {player} was in the middle of a turn in the position that the game starts from."
    ),
    "last-unfinished": N_("The turns are legal only if {player} has not finished the turn yet."),
    "log-misread": N_("The turns are legal only if the previous photo was misread on a hex that it left in doubt."),
    "unread": N_(
        "No legal turn was found, but a photo does not show all of an expansion's tiles and pieces. "
        "Correct the table by hand to get a ruling."
    ),
    "nomad-tiles": N_(
        "No legal turn was found, but someone may hold a nomad tile that kbscore does not know about. "
        "It knows only those that were laid under Set up, and then taken in a recorded turn."
    ),
}

_SHOWN_WITH_THE_SCORE = (
    "supply-mismatch",
    "earned-missing",
    "gold-unknown",
    "let-stand",
    "totals-only",
    "few-settlements",
    "unequal-turns",
    "open-doubts",
    "scouts-missing",
    "rules-unverified",
)


def plainly(finding: Finding, players: Sequence[str]) -> str:
    """A finding in words, followed by any change to the board's layout that would fix it."""
    parts = _plain_sentences(finding.cause, Context.of(finding, players))
    if finding.fix:
        sections = SectionNames(finding.fix.sections)
        if finding.fix.rotated is None:
            parts = [*parts, _("Everything fits with {sections} swapped.", sections=sections)]
        else:
            parts = [*parts, _("Everything fits with {sections} turned.", sections=sections)]
    return " ".join(parts)


def unmarked(message: str) -> str:
    """Replace the backticks in a message with ordinary quotation marks."""
    return re.sub("`([^`]*)`", r"“\1”", message)


def warnings(assessment: Assessment, players: Sequence[str]) -> list[str]:
    """The warnings that belong next to a score, because something may be missing, unchecked or against the rules."""
    return [plainly(finding, players) for finding in assessment.findings if finding.rule in _SHOWN_WITH_THE_SCORE]


def _plain_sentences(cause: Cause, context: Context) -> list[str]:
    """The usual sentences for a cause, reworded wherever they would name a key or a setting."""
    match cause:
        case causes.ResultMismatch(claimed, total, item=str(item)):
            template = N_("{player} has {total} gold from {item}, but {claimed} was written down.")
            return [_(template, player=context.player, total=total, item=label_of(item), claimed=claimed)]
        case causes.ResultMismatch(claimed, total):
            template = N_("{player} has {total} gold, but {claimed} was written down.")
            return [_(template, player=context.player, total=total, claimed=claimed)]
        case causes.CardCount(count):
            return [_("The game is played with three cards, not {count}.", count=count)]
        case causes.DuplicateMatters(options):
            return [_describe_setting("duplicate_tiles", options.duplicate_tiles)]
        case causes.LordsMatter(options, totals):
            other = _("The other way, the totals would be {totals}.", totals=totals_list(totals, context))
            return [_describe_setting("lords_empty_sector", options.lords_empty_sector), other]
        case causes.LetStand(fault, reason):
            template = N_("The table let this stand ({reason}).") if reason else N_("The table let this stand.")
            return [*_plain_sentences(fault, context), _(template, reason=quoted(reason))]
        case causes.NothingToLetStand():
            return [_("This turn is marked to stand, but nothing is wrong with it.")]
        case causes.TotalsOnly():
            return [_("Only the totals were written down.")]
        case causes.GoldUnknown():
            return [*why_gold_is_unknown(cause), _("Enter a figure for every player, even 0, at the bottom of Score.")]
        case causes.OpenDoubts():
            return what_is_at_stake(cause)
        case causes.Undecided(why) if why in _UNDECIDED:
            return [_(_UNDECIDED[why], player=context.player)]
        case _ if type(cause) in _ADVICE:
            return [sentences(cause, context)[0], _(_ADVICE[type(cause)])]
    first, *others = sentences(cause, context)
    return [first, *(advice for advice in others if not _FILE_OR_OPTION.search(advice))]


def _describe_setting(option: str, setting: str) -> str:
    return _(
        "Tables differ on this, and yours is set up so: {rule}.", rule=f"{_(SETTINGS[option])} {_(SETTINGS[setting])}"
    )
