"""A ruling, or a list of moves, as a referee would give it."""

from collections.abc import Iterator, Sequence

from kbscore._core.board import hexes
from kbscore._core.dispute.ruling import Ruling
from kbscore._core.play.referee import LegalMove
from kbscore._language.names import action_name, name_of, typed_name
from kbscore._language.problems import Problem
from kbscore._language.sentences.turn_findings import why_legal
from kbscore._language.text import inert, paragraph, width
from kbscore._language.translate import _, ngettext


def whose_turn(player: str, terrain: str | None) -> str:
    if terrain is None:
        return _("Turn of {player}, with any card.", player=player)
    return _("Turn of {player}, with the {terrain} card.", player=player, terrain=name_of(terrain))


def verdict(ruling: Ruling, problems: Sequence[Problem], *, any_order: bool = False) -> str:
    if ruling.legal is None:
        return _("No ruling: something is wrong before this turn begins.")
    if ruling.legal:
        return _("Legal in this order:") if any_order else _("Legal.")
    if any_order:
        return _("Illegal in every order: {reason} [{rule}]", reason=problems[0].message, rule=problems[0].rule)
    return _("Illegal: {reason} [{rule}]", reason=problems[0].message, rule=problems[0].rule)


def remarks(ruling: Ruling, problems: Sequence[Problem]) -> Sequence[Problem]:
    """The findings that `verdict` does not give."""
    return problems[1:] if ruling.legal is False else problems


def steps(ruling: Ruling, players: Sequence[str]) -> Iterator[str]:
    """Each action with the facts that make it legal. One that stands alone and is illegal needs no line."""
    if not ruling.legal and len(ruling.steps) < 2:
        return
    for number, step in enumerate(ruling.steps, 1):
        name = action_name(step.action)
        if not ruling.legal and number == len(ruling.steps):
            yield paragraph(_("{action} is the illegal action.", action=name), f"  {number}. ")
        else:
            yield paragraph(
                (f"{name}: " if name not in hexes.BY_NAME else "") + why_legal(step, players), f"  {number}. "
            )


def what_is_owed(terrain: str | None, builds: int, *, redraw: bool, unfinished: str | None = None) -> str:
    if unfinished and not redraw:
        return _("The {tile} tile must go on first.", tile=name_of(unfinished))
    if redraw and terrain:
        return _("No {terrain} hex is free: a new card must be drawn first.", terrain=name_of(terrain))
    if builds:
        return ngettext("{n} build is still owed.", "{n} builds are still owed.", builds)
    return _("No build is owed.")


def moves(ruling: Ruling, gold: Sequence[Sequence[int]] | None = None) -> Iterator[str]:
    """With `gold` for each move's hexes, they are grouped by it, the best first."""
    labels = [
        " ".join([*map(typed_name, _ids(move)), *hexes.names(move.source)] or [_("build")]) + ":" * bool(move.targets)
        for move in ruling.moves
    ]
    room = max(map(width, labels), default=0)
    for number, (label, move) in enumerate(zip(labels, ruling.moves, strict=True)):
        names, lead = hexes.names(move.targets), f"  {inert(label):{room}} "
        if gold is None or not names:
            yield paragraph(" ".join(names), lead).rstrip()
            continue
        for gain in sorted(set(gold[number]), reverse=True):
            alike = [name for name, own in zip(names, gold[number], strict=True) if own == gain]
            yield paragraph(" ".join(alike), f"{lead}{f'{gain:+}' if gain else 0:>3}  ")
            lead = " " * width(lead)


def _ids(move: LegalMove) -> list[str]:
    return [id for id in (move.tile, move.drawn, "off" if move.off else None) if id]
