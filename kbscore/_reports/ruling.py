"""A ruling, or a list of moves, as a referee would give it."""

from collections import Counter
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
    """The problems that `verdict` does not mention."""
    return problems[1:] if ruling.legal is False else problems


def steps(ruling: Ruling, players: Sequence[str]) -> Iterator[str]:
    """Each action with the facts that make it legal. A single illegal action is covered by the verdict."""
    if not ruling.legal and len(ruling.steps) < 2:
        return
    for number, step in enumerate(ruling.steps, 1):
        name = action_name(step.action)
        if not ruling.legal and number == len(ruling.steps):
            yield paragraph(_("{action} is the illegal action.", action=name), f"  {number}. ")
        elif name in hexes.BY_NAME:  # The reason for a plain build already starts with its hex.
            yield paragraph(why_legal(step, players), f"  {number}. ")
        else:
            yield paragraph(f"{name}: {why_legal(step, players)}", f"  {number}. ")


def what_is_owed(terrain: str | None, builds: int, *, redraw: bool, unfinished: str | None = None) -> str:
    if unfinished and not redraw:
        return _("Finish using the {tile} tile first.", tile=name_of(unfinished))
    if redraw and terrain:
        return _("No {terrain} hex is free: a new card must be drawn first.", terrain=name_of(terrain))
    if builds:
        return ngettext("{n} build is still owed.", "{n} builds are still owed.", builds)
    return _("No build is owed.")


def moves(ruling: Ruling) -> Iterator[str]:
    """A line for the builds, and one for each tile and each piece that the tile can move."""
    return _columns([(_label(move), " ".join(hexes.names(move.targets))) for move in ruling.moves])


def moves_by_gain(ruling: Ruling, gold: Sequence[Sequence[int]]) -> Iterator[str]:
    """The moves in order of gain, where `gold` has the gain for each target of each move.

    A tile that moves pieces has many moves that gain nothing, so those are only counted.
    """
    listed: list[tuple[int, str, str]] = []
    folded: Counter[str] = Counter()
    for move, gains in zip(ruling.moves, gold, strict=True):
        targets: dict[int, list[str]] = {}
        for name, gain in zip(hexes.names(move.targets) or [""], gains or [0], strict=False):
            targets.setdefault(gain, []).append(name)
        for gain, names in targets.items():
            if gain <= 0 and move.tile and move.source:
                folded[move.tile] += len(names)
            else:
                listed.append((gain, _label(move), " ".join(names)))
    listed.sort(key=lambda line: -line[0])
    yield from _columns([(f"{signed(gain):>3}  {label}", names) for gain, label, names in listed])
    for tile, count in folded.items():
        yield ngettext(
            "{n} move with {tile} gains nothing, and is not listed.",
            "{n} moves with {tile} gain nothing, and are not listed.",
            count,
            tile=typed_name(tile),
        )


def signed(gold: int) -> str:
    return f"{gold:+}" if gold else "0"


def _label(move: LegalMove) -> str:
    """The start of the action as it is typed, such as `paddock F3:`."""
    ids = [move.tile, move.drawn, "off" if move.off else None]
    words = [*(typed_name(id) for id in ids if id), *hexes.names(move.source)]
    label = " ".join(words) or _("build")
    return f"{label}:" if move.targets else label


def _columns(lines: Sequence[tuple[str, str]]) -> Iterator[str]:
    """Lay out pairs of a label and a text, with the texts wrapped and aligned."""
    room = max((width(label) for label, _text in lines), default=0)
    for label, text in lines:
        yield paragraph(text, f"  {inert(label):{room}} ").rstrip()
