"""Putting a piece or a marker on a hex, and clearing a hex."""

from kbscore._core.board import hexes
from kbscore._core.board.pieces import Marker, Piece
from kbscore._core.doubts.readings import without_doubts
from kbscore._core.game.findings import Finding
from kbscore._core.game.record import Record
from kbscore._core.sets import MARKERS, PIECES
from kbscore._core.setup.start_position import start_position
from kbscore._language.sentences.plain import plainly
from kbscore._reports.documents import Json

from .draft import Draft, as_shown
from .request import BadRequest, Fields

PLACEABLES: dict[str, Piece | Marker] = {**PIECES, **MARKERS}
"""Everything that can be put on a hex, by its id."""


def put(draft: Draft, request: Fields) -> Json:
    """The draft with a piece or marker on the hex, or the reason why it cannot be there.

    A request that names nothing to place clears the hex.
    """
    game, target = draft.game, request.hex("hex")
    placeable = PLACEABLES.get(request.choice("placeable", PLACEABLES) or "")
    if not target:
        raise BadRequest
    settled = target
    if placeable is None:
        changed = _erase(game, target)
    elif isinstance(placeable, Marker):
        changed = _toggle_marker(game, placeable.id, target)
    else:
        # In answer to a doubt, naming the piece that is there confirms it. Otherwise that would take it away.
        before = game.cleared(target) if target in game.doubts else game
        changed = _toggle_piece(before, placeable, request.player(game) or 0, target)
        settled = placeable.covers(target)
    impossible = _new_impossibility(game, changed) if placeable else None
    if impossible:
        return {"refusal": plainly(impossible, as_shown(game).players)}
    return {"draft": Draft(without_doubts(changed, settled)).document}


def _new_impossibility(before: Record, after: Record) -> Finding | None:
    known = {repr(finding.cause) for finding in start_position(before).findings}
    for finding in start_position(after).findings:
        if finding.rule == "impossible-position" and repr(finding.cause) not in known:
            return finding
    return None


def _erase(game: Record, target: hexes.Hexes) -> Record:
    """Remove the piece on a hex or, if there is none, its markers."""
    changed = game.cleared(target)
    if changed == game:
        for marker, marked in game.board.markers.items():
            changed = _toggle_marker(changed, marker, marked & target)
    return changed


def _toggle_marker(game: Record, marker: str, target: hexes.Hexes) -> Record:
    markers = {**game.board.markers, marker: game.board.markers.get(marker, 0) ^ target}
    return game._replace(board=game.board.with_markers(markers))


def _toggle_piece(game: Record, piece: Piece, player: int, target: hexes.Hexes) -> Record:
    """Take the piece away if it is on the target already. Otherwise it replaces whatever stands there."""
    owned = (player if piece.owned else None, piece)
    standing = game.pieces.get(owned, 0)
    if standing & target:
        return game.without_piece(owned, target)
    if piece.stock == 1:  # The only piece of its kind moves to the target.
        game = game.without_piece(owned, standing)
    return game.cleared(piece.covers(target)).with_piece(owned, target)
