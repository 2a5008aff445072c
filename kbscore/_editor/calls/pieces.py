"""Putting a piece or a marker on a hex, and clearing a hex."""

from kbscore._core.board import hexes
from kbscore._core.board.pieces import Marker, Piece
from kbscore._core.doubts.by_colour import seen_piece_of
from kbscore._core.doubts.readings import doubted_table, settled_as_empty, without_doubts
from kbscore._core.game.findings import Finding
from kbscore._core.game.record import Owned, Reading, Record
from kbscore._core.sets import MARKERS, PIECES
from kbscore._core.setup.start_position import start_position
from kbscore._editor.draft import as_shown, write_draft
from kbscore._editor.request import BadRequest, Fields
from kbscore._language.colours import colours_of
from kbscore._language.sentences.photos import described
from kbscore._language.sentences.plain import plainly
from kbscore._language.translate import _
from kbscore._reports.documents import Json

PLACEABLES: dict[str, Piece | Marker] = {**PIECES, **MARKERS}
"""Everything that can be put on a hex, by its id."""


def put(game: Record, request: Fields) -> Json:
    """The draft with a piece or marker on the hex, or the reason why it cannot be there.

    A request that names nothing to place clears the hex. Only the answer to a doubt replaces other pieces.
    """
    target = request.hex("hex")
    placeable = PLACEABLES.get(request.choice("placeable", PLACEABLES) or "")
    if not target:
        raise BadRequest
    is_answer = target in game.doubts and not request.get("painting", bool)
    if is_answer and game.reconstructed and not isinstance(placeable, Marker):
        return _confirm(game, target, _owned(game, request, placeable) if placeable else None)
    settled = target
    if placeable is None:
        changed = settled_as_empty(game, target) if is_answer else _erase(game, target)
    elif isinstance(placeable, Marker):
        changed = _toggle_marker(game, placeable.id, target)
    else:
        # In answer to a doubt, naming the piece that is there confirms it. Otherwise that would take it away.
        before = settled_as_empty(game, placeable.covers(target)) if is_answer else game
        owned = _owned(game, request, placeable)
        if taken := _in_the_way(before, owned, target):
            return {"refusal": _("{hex} is taken. Use Erase to clear it.", hex=hexes.name(hexes.first(taken)))}
        changed = _toggle_piece(before, owned, target)
        settled = placeable.covers(target)
    impossible = _new_impossibility(game, changed) if placeable else None
    if impossible:
        return {"refusal": plainly(impossible, as_shown(game).players)}
    return {"draft": write_draft(without_doubts(changed, settled))}


def _owned(game: Record, request: Fields, piece: Piece) -> Owned:
    return request.need_player(game) if piece.owned else None, piece


def _confirm(game: Record, target: hexes.Hexes, answer: Reading) -> Json:
    """Answer a doubt about the table after reconstructed turns. Only other turns could put something else there."""
    counted = doubted_table(game).reading_at(target)
    if answer == counted:
        return {"draft": write_draft(without_doubts(game, target))}
    refusal = _(
        "The turns were worked out with {hex} counted as {read}. If that is wrong, correct the turns under Record, or "
        "start a new game from a photo of the table.",
        hex=hexes.name(target),
        read=described(seen_piece_of(counted, colours_of(game))),
    )
    return {"refusal": refusal}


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


def _in_the_way(game: Record, owned: Owned, target: hexes.Hexes) -> hexes.Hexes:
    """The hexes of other pieces that this piece would cover. Taking a piece away is never blocked."""
    _owner, piece = owned
    if game.hexes_of(owned) & target:
        return 0
    others = hexes.union(covered for owner, kind, covered in game.covered() if (owner, kind) != owned)
    return piece.covers(target) & others


def _toggle_piece(game: Record, owned: Owned, target: hexes.Hexes) -> Record:
    """Put the piece on the target or, if it is there already, take it away."""
    _owner, piece = owned
    standing = game.hexes_of(owned)
    if standing & target:
        return game.without_piece(owned, target)
    if piece.stock == 1:  # The only piece of its kind moves to the target.
        game = game.without_piece(owned, standing)
    return game.with_piece(owned, target)
