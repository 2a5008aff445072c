"""Making whatever depends on a section or a card follow it, or go with it.

This works on drafts as the page holds them, because a board that lacks a section is not a `Board`.
"""

from typing import Any, NamedTuple, cast

from kbscore._core.board import hexes
from kbscore._core.board.board import Board
from kbscore._core.sets import MARKERS, SECTIONS, TILES
from kbscore._core.setup.assemble import FIRST_GAME_SECTIONS, from_sections, section_letters
from kbscore._core.setup.contents import tasks_due
from kbscore._editor.draft import Draft, DraftBoard, Edit, has_board, read_draft
from kbscore._editor.request import BadRequest
from kbscore._files.read.game import read_document
from kbscore._language.names import label_of, listing, name_of
from kbscore._language.translate import _


class _Layout(NamedTuple):
    board: Board
    """A section of the base game stands in for each one that is missing."""
    upright: list[str | None]
    """For each sector, the letters of its section when that is upright."""
    turned: list[bool]


def follow(draft: Draft, after: Draft) -> Edit:
    """Complete the draft `after` a choice was changed. The remark names what else that removes."""
    old, new = _layout(draft), _layout(after)
    moves = _moves(old, new)
    changed = after.copy()
    removed: list[str] = []

    nomads = after.get("nomads") or {}
    changed["nomads"] = {moves[space]: tile for space, tile in nomads.items() if space in moves} or None
    removed += [name_of(tile) for space, tile in nomads.items() if space not in moves]

    board: dict[str, Any] = dict(after["board"])
    for marker in MARKERS.values():
        if marked := board.get(marker.key):
            board[marker.key] = [moves[name] for name in marked if name in moves] or None
            removed += [name_of(marker.id) for name in marked if name not in moves]
    changed["board"] = cast(DraftBoard, board)

    if tasks_due(old.board) and not tasks_due(new.board):
        changed["tasks"] = None
        removed += map(name_of, after.get("tasks") or ())

    gone = set(draft.get("cards") or ()) - set(after.get("cards") or ())
    if "scouts" in gone:
        changed["scouts"] = None
    if old.board.terrain["nomad-space"] and not new.board.terrain["nomad-space"]:
        gone |= {tile.id for tile in TILES.values() if tile.gold}
    earned = after.get("earned") or {}
    if labels := sorted(gone & {label for gold in earned.values() for label in gold}):
        changed["earned"] = _without_labels(earned, labels)
        removed += [_("the gold for {source}", source=label_of(label)) for label in labels]

    if any(new.upright) and after["result"] and not after.get("cards"):  # A file cannot have such claims.
        changed["result"] = {}
        removed.append(_("the claimed result"))

    warning = None
    land_changes = (old.upright, old.turned) != (new.upright, new.turned)
    if land_changes and has_board(draft) and read_draft(draft, allow_partial=True).has_position:
        warning = _("The settlements stay on their hexes, so the score may change. Change the board?")
    remark = _("Also removed: {things}.", things=listing(list(dict.fromkeys(removed)))) if removed else None
    return {"draft": changed, "warning": warning, "remark": remark}


def _layout(draft: Draft) -> _Layout:
    """Raises `InputError` if the draft's board cannot be read."""
    written = draft["board"]
    readable = written if has_board(draft) else {"sections": FIRST_GAME_SECTIONS, "custom": written.get("custom")}
    board = read_document({"players": draft["players"], "board": readable}).board
    names = written.get("sections", ())
    if not names:  # A home-made map
        return _Layout(board, [board.letters] * len(hexes.SECTORS), [False] * len(hexes.SECTORS))
    known = {**SECTIONS, **board.custom}
    if any(name is not None and name not in list(known) for name in names):
        raise BadRequest
    rotated = written.get("rotated", ())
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


def _without_labels(earned: dict[str, dict[str, int]], labels: list[str]) -> dict[str, dict[str, int]] | None:
    kept = {
        player: {label: gold for label, gold in by_label.items() if label not in labels}
        for player, by_label in earned.items()
    }
    return {player: by_label for player, by_label in kept.items() if by_label} or None
