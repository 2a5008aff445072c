"""Problems in words for people who have never seen a game file: no keys, settings or rule ids."""

import re
from collections.abc import Sequence

from .._core.problems import Problem
from .._core.review import Review
from .findings import WORDINGS
from .names import listing, name_of
from .translate import N_, _
from .verdicts import Case, Wording

SETTINGS = {
    "duplicate_tiles": N_("With two tiles of a kind, its action works"),
    "once": N_("once a turn"),
    "each": N_("once for each tile"),
    "lords_empty_sector": N_("For Lords, no settlement in a sector"),
    "pays": N_("can still take a place"),
    "unpaid": N_("earns nothing"),
}
"""Each option, and how each of its settings ends that sentence."""


def plainly(problem: Problem, players: Sequence[str]) -> str:
    return " ".join(_PLAIN[problem.rule](Case(problem, players)))


def unmarked(message: str) -> str:
    """A message about a file's text, which has to quote it, with ordinary quotation marks."""
    return re.sub("`([^`]*)`", r"“\1”", message)


def warnings(review: Review, players: Sequence[str]) -> list[str]:
    """What anyone who is shown the score should know: that a settlement may be missing."""
    return [plainly(problem, players) for problem in review.problems if problem.rule == "supply-mismatch"]


def _impossible_position(case: Case) -> list[str]:
    sentences = WORDINGS["impossible-position"](case)
    match [name_of(section) for section in case.facts.get("mend", ())]:
        case [one]:
            sentences[-1] = _("Everything fits with the {one} section turned.", one=one)
        case [one, other]:
            sentences[-1] = _("Everything fits with the {one} and {other} sections swapped.", one=one, other=other)
    return sentences


def _result_mismatch(case: Case) -> list[str]:
    return [_("{player} has {total} gold, but {claimed} was written down.", player=case.player, **case.facts)]


def _card_count(case: Case) -> list[str]:
    return [_("The game is played with three cards, not {count}.", **case.facts)]


def _option_matters(case: Case) -> list[str]:
    option = case.facts["option"]
    rule = f"{_(SETTINGS[option])} {_(SETTINGS[getattr(case.facts['options'], option)])}"
    rests = _("Tables differ on this, and yours is set up so: {rule}.", rule=rule)
    if "totals" not in case.facts:
        return [rests]
    totals = listing([f"{name} {total}" for name, total in zip(case.players, case.facts["totals"], strict=True)])
    return [rests, _("The other way, the totals would be {totals}.", totals=totals)]


_PLAIN: dict[str, Wording] = WORDINGS | {
    "impossible-position": _impossible_position,
    "result-mismatch": _result_mismatch,
    "card-count": _card_count,
    "option-matters": _option_matters,
}
