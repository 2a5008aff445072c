"""Making whatever depends on a section or a card follow it, or go with it.

This works on drafts as the page holds them, because a board that lacks a section is not a `Board`.
"""

from typing import NamedTuple

from kbscore._core.board import hexes
from kbscore._core.board.board import Board
from kbscore._core.sets import MARKERS, SECTIONS, TILES
from kbscore._core.setup.assemble import FIRST_GAME_SECTIONS, from_sections, section_letters
from kbscore._core.setup.contents import tasks_due
from kbscore._editor.draft import read_draft
from kbscore._editor.request import BadRequest, Fields
from kbscore._language.names import label_of, listing, name_of
from kbscore._language.translate import _
from kbscore._reports.documents import Json


class _Layout(NamedTuple):
    board: Board
    """A section of the base game stands in for each one that is missing."""
    upright: list[str | None]
    """For each sector, the letters of its section when that is upright."""
    turned: list[bool]


def follow(before: Fields, after: Fields) -> Json:
    """The `changes` that a draft needs after a choice was changed, and a `remark` that names what they remove."""
    old, new = _layout(before), _layout(after)
    moves = _moves(old, new)
    changes: Json = {}
    removed: list[str] = []

    nomads = after.part("nomads").values
    changes["nomads"] = {moves[space]: tile for space, tile in nomads.items() if space in moves} or None
    removed += [name_of(tile) for space, tile in nomads.items() if space not in moves]

    changes["board"] = dict(after.part("board").values)
    for marker in MARKERS.values():
        if marked := after.part("board").each(marker.key, str):
            changes["board"][marker.key] = [moves[name] for name in marked if name in moves] or None
            removed += [name_of(marker.id) for name in marked if name not in moves]

    if tasks_due(old.board) and not tasks_due(new.board):
        changes["tasks"] = None
        removed += map(name_of, after.each("tasks", str))

    gone = set(before.each("cards", str)) - set(after.each("cards", str))
    if "scouts" in gone:
        changes["scouts"] = None
    if old.board.terrain["nomad-space"] and not new.board.terrain["nomad-space"]:
        gone |= {tile.id for tile in TILES.values() if tile.gold}
    earned = after.part("earned").values
    if labels := sorted(gone & {label for gold in earned.values() for label in gold}):
        changes["earned"] = _without_labels(earned, labels)
        removed += [_("the gold for {source}", source=label_of(label)) for label in labels]

    has_board = any(new.upright)
    if has_board and after.part("result").values and not after.each("cards", str):  # A file cannot have such claims.
        changes["result"] = {}
        removed.append(_("the claimed result"))

    remark = _("Also removed: {things}.", things=listing(list(dict.fromkeys(removed)))) if removed else None
    return {
        "changes": {key: value for key, value in changes.items() if value != after.values.get(key)},
        "remark": remark,
    }


def _layout(draft: Fields) -> _Layout:
    """Raises `InputError` if the draft's board cannot be read."""
    written = draft.part("board")
    board_alone = Fields({"players": draft.each("players", str), "board": written.values})
    board = read_draft(board_alone, allow_partial=True).board
    names = written.get("sections", list) or ()
    if not names:  # A home-made map
        return _Layout(board, [board.letters] * len(hexes.SECTORS), [False] * len(hexes.SECTORS))
    known = {**SECTIONS, **board.custom}
    if any(name is not None and name not in list(known) for name in names):
        raise BadRequest
    rotated = written.get("rotated", list) or ()
    return _Layout(
        board=from_sections([name or FIRST_GAME_SECTIONS[0] for name in names], custom=board.custom),
        upright=[name and section_letters(known[name]) for name in names],
        turned=[name in rotated for name in names],
    )


def _moves(old: _Layout, new: _Layout) -> dict[str, str]:
    """The new name of each hex whose section is still on the board."""
    moves: dict[str, str] = {}
    for number, sector in enumerate(hexes.SECTORS):
        if old.upright[number] == new.upright[number]:
            names = hexes.names(sector)
            was_turned = old.turned[number] != new.turned[number]
            moves.update(zip(names, reversed(names) if was_turned else names, strict=True))
    return moves


def _without_labels(earned: Json, labels: list[str]) -> Json | None:
    kept = {
        player: {label: gold for label, gold in by_label.items() if label not in labels}
        for player, by_label in earned.items()
    }
    return {player: by_label for player, by_label in kept.items() if by_label} or None
