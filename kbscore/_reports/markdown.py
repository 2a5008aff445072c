"""Score sheets and standings to paste into a pull request or a forum."""

import re
from collections.abc import Sequence

from tabulate import tabulate

from kbscore._core.score.scoring import Tally
from kbscore._core.validation.assessment import Assessment
from kbscore._language.names import label_of
from kbscore._language.sentences.awards import explain
from kbscore._language.sentences.sheet import announcement, figure
from kbscore._language.text import abridged, inert
from kbscore._language.translate import _

from .table import Cells, heading, other_cards, sheet_cells

_MARKUP = re.compile(r"[\\`*_\[\]|~!#$]")
_LINKED = re.compile(r"\S*(?:@|://|www\.|#\d|:\w+:)\S*")
"""GitHub and GitLab turn these into mentions, links and emoji even when escaped, but not inside a code span."""


def text(words: str) -> str:
    """Markdown that shows exactly these words."""
    return " ".join(
        _code(word) if _LINKED.fullmatch(word[:200]) else _escaped(word) for word in inert(words).split(" ")
    )


def _escaped(word: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", word).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def _code(word: str) -> str:
    if "|" in word or "`" in word or "<" in word:  # Renderers disagree about these inside a code span.
        return re.sub(r"[^|`<\\]+|.", lambda part: _escaped(part[0]) if part[0] in "|`<\\" else f"`{part[0]}`", word)
    return f"`{word}`"


def table(headings: list[str], rows: Cells, *, names: int = 1, bold_last: bool = False) -> str:
    cells = [[text(abridged(cell)) for cell in row] for row in rows]
    if bold_last:
        cells[-1] = [f"**{cell}**" for cell in cells[-1]]
    alignment = ["left"] * names + ["right"] * (len(headings) - names)
    return tabulate(
        cells, [text(abridged(cell)) for cell in headings], "pipe", disable_numparse=True, colalign=alignment
    )


def score_sheet(path: str, assessment: Assessment, *, all_cards: bool, explained: bool) -> str:
    players = assessment.game.players
    parts = [
        f"### {text(heading(assessment) or path)}",
        table([_("Gold"), *players], sheet_cells(assessment), bold_last=True),
        text(announcement(assessment)),
    ]
    if all_cards and (others := other_cards(assessment)):
        parts += [text(_("Not in play, and not in the total:")), table([_("Gold"), *players], others)]
    if explained:
        for name, tally, total in zip(players, assessment.scores, assessment.totals, strict=True):
            parts.append("#### " + text(_("{player}: {gold} gold", player=name, gold=figure(total))))
            parts.append(_reasons(tally, players))
    return "\n\n".join(filter(None, parts))


def _reasons(tally: Tally, players: Sequence[str]) -> str:
    return "\n".join(
        f"- {text(label_of(card))}, {payment.gold}: {text(explain(card, payment, players))}"
        for card, payments in tally.payments.items()
        for payment in payments
    )
