"""Problems in words for people who have never seen a game file: no keys, settings or rule ids."""

import re
from collections.abc import Sequence

from kbscore._core.game import causes
from kbscore._core.game.causes import Cause
from kbscore._core.game.findings import Finding
from kbscore._core.score.review import Review
from kbscore._language.text import quoted
from kbscore._language.translate import N_, _

from .context import Context, sentences
from .file_findings import SectionNames, totals_list

SETTINGS = {
    "duplicate_tiles": N_("With two tiles of a kind, its action works"),
    "once": N_("once a turn"),
    "each": N_("once for each tile"),
    "lords_empty_sector": N_("For Lords, a player with no settlement in a sector"),
    "pays": N_("can still come first or second there"),
    "unpaid": N_("earns nothing there"),
}
"""Each option, and how each of its settings ends that sentence."""


def plainly(finding: Finding, players: Sequence[str]) -> str:
    said = _plain_sentences(finding.cause, Context.of(finding, players))
    if fix := finding.fix:
        swapped, turned = N_("Everything fits with {sections} swapped."), N_("Everything fits with {sections} turned.")
        said = [*said, _(swapped if fix.rotated is None else turned, sections=SectionNames(fix.sections))]
    return " ".join(said)


def unmarked(message: str) -> str:
    """A message about a file's text, which has to quote it, with ordinary quotation marks."""
    return re.sub("`([^`]*)`", r"“\1”", message)


def warnings(review: Review, players: Sequence[str]) -> list[str]:
    """What anyone who is shown the score should know: what may be missing, unchecked or against the rules."""
    return [
        plainly(finding, players)
        for finding in review.findings
        if finding.rule in ("supply-mismatch", "earned-missing", "let-stand", "totals-only", "few-settlements")
    ]


def _plain_sentences(cause: Cause, context: Context) -> list[str]:
    """Those that would name a key or a setting are said another way."""
    match cause:
        case causes.ResultMismatch(claimed, total):
            said = N_("{player} has {total} gold, but {claimed} was written down.")
            return [_(said, player=context.player, total=total, claimed=claimed)]
        case causes.CardCount(count):
            return [_("The game is played with three cards, not {count}.", count=count)]
        case causes.DuplicateMatters(options):
            return [_set_up_so("duplicate_tiles", options.duplicate_tiles)]
        case causes.LordsMatter(options, totals):
            other = _("The other way, the totals would be {totals}.", totals=totals_list(totals, context))
            return [_set_up_so("lords_empty_sector", options.lords_empty_sector), other]
        case causes.LetStand(fault, reason):
            said = N_("The table let this stand ({reason}).") if reason else N_("The table let this stand.")
            return [*_plain_sentences(fault, context), _(said, reason=quoted(reason))]
        case causes.NothingToLetStand():
            return [_("This turn is marked to stand, but nothing is wrong with it.")]
        case causes.TotalsOnly():
            return [_("Only the totals were written down.")]
        case causes.FewSettlements():
            return sentences(cause, context)[:1]
        case causes.NomadsUnlisted():
            return [sentences(cause, context)[0], _("Lay their tiles under Set up.")]
        case causes.EarnedMissing():
            return [sentences(cause, context)[0], _("Enter it under Score.")]
    return sentences(cause, context)


def _set_up_so(option: str, setting: str) -> str:
    return _(
        "Tables differ on this, and yours is set up so: {rule}.", rule=f"{_(SETTINGS[option])} {_(SETTINGS[setting])}"
    )
