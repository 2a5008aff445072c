"""Putting on the table what is not a house: the other pieces, and markers."""

from kbscore._core.board import hexes
from kbscore._core.board.pieces import HOUSE, Marker, Piece
from kbscore._core.game.record import Record
from kbscore._core.sets import MARKERS, PIECES
from kbscore._core.setup.start_position import start_position
from kbscore._language.sentences.plain import plainly
from kbscore._reports.documents import Json

from .draft import Draft, as_shown
from .request import BadRequest, Fields

PLACEABLES: dict[str, Piece | Marker] = {id: piece for id, piece in PIECES.items() if piece is not HOUSE} | {**MARKERS}


def put(draft: Draft, request: Fields) -> Json:
    """The draft with that thing on the hex, or with no thing the hex cleared. Or else why it cannot be there."""
    things = PLACEABLES | {HOUSE.id: HOUSE}
    game, thing, target = draft.game, things.get(request.choice("placeable", things) or ""), request.hex("hex")
    if not target:
        raise BadRequest
    if isinstance(thing, Marker):
        changed = _marked(game, thing.id, target)
    elif thing:
        player = request.choice("player", range(len(game.players))) or 0
        doubted = any(doubt.hex == target for doubt in draft.doubts)  # Then the piece that is there is meant to stay.
        changed = _with_piece(_cleared(game, target) if doubted else game, thing, player, target)
    elif (changed := _cleared(game, target)) == game:
        for marker, some in game.board.markers.items():
            changed = _marked(changed, marker, some & target)
    known = {repr(finding.cause) for finding in start_position(game).findings}
    for finding in start_position(changed).findings:
        if finding.rule == "impossible-position" and repr(finding.cause) not in known and thing:
            return {"refusal": plainly(finding, as_shown(game).players)}
    settled = thing.covers(target) if isinstance(thing, Piece) else target
    return {"draft": Draft(changed, [doubt for doubt in draft.doubts if not doubt.hex & settled]).document}


def _marked(game: Record, marker: str, toggled: hexes.Hexes) -> Record:
    markers = {**game.board.markers, marker: game.board.markers.get(marker, 0) ^ toggled}
    return game._replace(board=game.board.with_markers(markers))


def _with_piece(game: Record, piece: Piece, player: int, target: hexes.Hexes) -> Record:
    """It takes the place of whatever stood there. A piece of which there is only one moves."""
    owned = (player if piece.owned else None, piece)
    before = game.pieces.get(owned, 0)
    if before & target or piece.stock == 1:
        game = game.without_piece(owned, before & target or before)
    return game if before & target else _cleared(game, piece.covers(target)).with_piece(owned, target)


def _cleared(game: Record, some: hexes.Hexes) -> Record:
    for owner, piece, covered in list(game.covered()):
        if covered & some:
            game = game.without_piece((owner, piece), game.pieces[owner, piece] if piece.wide else covered & some)
    return game
