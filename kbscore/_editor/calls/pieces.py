"""Putting a piece or a marker on a hex, and clearing a hex."""

from kbscore._core.board import hexes
from kbscore._core.board.pieces import Marker, Piece
from kbscore._core.doubts.by_colour import seen_piece_of
from kbscore._core.doubts.readings import doubted_table, settled_as_empty, without_doubts
from kbscore._core.game.findings import Finding
from kbscore._core.game.record import Owned, Reading, Record
from kbscore._core.sets import MARKERS, PIECES
from kbscore._core.setup.start_position import start_position
from kbscore._editor.draft import Draft, Edit, as_shown, player_with, read_draft, write_draft
from kbscore._editor.request import hex_named, one_of
from kbscore._files.errors import input_error
from kbscore._language.colours import colours_of
from kbscore._language.names import name_of
from kbscore._language.sentences.photos import described
from kbscore._language.sentences.plain import plainly
from kbscore._language.translate import Phrase, _

PLACEABLES: dict[str, Piece | Marker] = {**PIECES, **MARKERS}
"""Everything that can be put on a hex, by its id."""


def put(draft: Draft, hex: str, placeable: str | None, colour: str | None = None, painting: bool = False) -> Edit:
    """Put a piece or marker on the hex or, for None, clear it. Only the answer to a doubt replaces other pieces."""
    game, target = read_draft(draft), hex_named(hex)
    thing = PLACEABLES[one_of(placeable, PLACEABLES)] if placeable else None
    owned = None
    if isinstance(thing, Piece):
        owned = player_with(game, colour or "") if thing.owned else None, thing
    is_answer = target in game.doubts and not painting
    if is_answer and game.reconstructed and not isinstance(thing, Marker):
        return {"draft": write_draft(_confirmed(game, target, owned))}

    settled, remark = target, None
    if owned:
        _owner, piece = owned
        settled = piece.covers(target)
        # In answer to a doubt, naming the piece that is there confirms it. Otherwise that would take it away.
        before = settled_as_empty(game, settled) if is_answer else game
        if taken := _in_the_way(before, owned, target):
            name = hexes.name(hexes.first(taken))
            raise input_error(None, Phrase("{hex} is taken. Use Erase to clear it.", hex=name))
        changed = _toggle_piece(before, owned, target)
        if left := before.hexes_of(owned) & ~changed.hexes_of(owned) & ~target:
            remark = _(
                "Each player has only one {piece}, so it has moved from {source} to {target}.",
                piece=name_of(piece.id),
                source=hexes.name(left),
                target=hex,
            )
    elif thing:
        changed = _toggle_marker(game, thing.id, target)
    else:
        changed = settled_as_empty(game, target) if is_answer else _erase(game, target)
    if thing and (impossible := _new_impossibility(game, changed)):
        raise input_error(None, plainly(impossible, as_shown(game).players))
    return {"draft": write_draft(without_doubts(changed, settled)), "remark": remark}


def _confirmed(game: Record, target: hexes.Hexes, answer: Reading) -> Record:
    """Answer a doubt about the table after reconstructed turns. Only other turns could put something else there."""
    counted = doubted_table(game).reading_at(target)
    if answer == counted:
        return without_doubts(game, target)
    refusal = Phrase(
        "The turns were worked out with {hex} counted as {read}. If that is wrong, correct the turns under Record, or "
        "start a new game from a photo of the table.",
        hex=hexes.name(target),
        read=described(seen_piece_of(counted, colours_of(game))),
    )
    raise input_error(None, refusal)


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
