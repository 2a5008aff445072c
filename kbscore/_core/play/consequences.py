"""Carrying an action out, and telling what happened."""

from itertools import islice

from kbscore._core.board.hexes import NEIGHBOURS, Hexes, around, each, first, neighbours, union
from kbscore._core.game.elements import HOUSE, Piece, Way
from kbscore._core.game.events import Event, GoldEarned, Moved, Placed, Removed, TileLost, TileTaken
from kbscore._core.game.payments import InTurn, Payment
from kbscore._core.game.record import Placement
from kbscore._core.game.state import Position, Turn, Use
from kbscore._core.sets import TILES

from .legal_hexes import victims


def spend(position: Position, turn: Turn, action: Placement, way: Way) -> None:
    """Count a tile's action against the turn: as a use of the tile, or a part of one."""
    tile, use = action.tile, turn.open
    assert tile
    if turn.waivers and way.adjacent and way.verb == "place":
        turn.waivers -= 1
    if not (use and use.way is way):
        use = Use(tile, way, way.parts) if way.parts > 1 else None
        turn.unspent ^= first(turn.unspent & position.board.locations.get(tile, 0))
        turn.used += (tile,)
        if tile in turn.gifts:
            spent = turn.gifts.index(tile)
            turn.gifts = turn.gifts[:spent] + turn.gifts[spent + 1 :]
    if way.verb == "waive":
        turn.waivers += 1
    else:
        turn.open = use._replace(parts=use.parts - 1) if use and use.parts > 1 else None


def carry_out(position: Position, turn: Turn, action: Placement, way: Way, events: list[Event]) -> None:
    """Change the table, and add to the events."""
    player, target, source = turn.player, action.target, action.source
    if way.verb == "place":
        _place(position, turn, target, action.tile, way.piece or HOUSE, events)
    elif way.verb == "move":
        piece = position.piece_at(source)
        events.append(Moved(player, piece, source, target))
        _flip(position, player, piece, source ^ target)  # A piece that goes back to its own hex flips nothing.
        _abandon(position, turn, player, events)
        _arrive(position, turn, neighbours(target), events)
    elif way.verb == "remove":
        _remove(position, turn, player, source, events)
    elif way.verb == "strike":
        rival = position.owner(target)
        assert rival is not None
        _remove(position, turn, rival, target, events)
        if turn.open:
            turn.open = turn.open._replace(struck=(*turn.open.struck, rival))
            turn.open = turn.open if victims(position, turn) else None


def build(position: Position, turn: Turn, target: Hexes, events: list[Event], *, stands: bool = True) -> None:
    """One of the three builds. It counts against the turn even if no house `stands` for it."""
    turn.builds, turn.built, turn.open = turn.builds + 1, turn.built | target, None
    if turn.waivers:
        turn.waivers -= 1
    if stands:
        _place(position, turn, target, None, HOUSE, events)


def _place(position: Position, turn: Turn, hexes: Hexes, tile: str | None, piece: Piece, events: list[Event]) -> None:
    player, beside = turn.player, NEIGHBOURS[hexes.bit_length()]
    if piece is HOUSE:  # It is spared the general way.
        position.settlements[player] |= hexes
        position.touched[player] |= beside
        position.free ^= hexes & position.free
        position.supply[player] -= 1
        if not position.supply[player]:
            position.finisher = max(player, position.finisher or 0)
    else:
        if piece.wide:
            hexes, beside = hexes | beside, around(beside)
        _flip(position, player, piece, hexes)
    events.append(placed := Placed(player, piece, hexes, tile))
    if not piece.owned:
        return
    if position.nomads or ((offered := beside & position.one_left) and offered & ~position.drawn_on[player]):
        _arrive(position, turn, beside, events)
    for card in position.red_cards:
        for payment in card.on_placing(position, turn, placed) if card.on_placing else ():
            _earn(position, turn, card.id, payment, events)


def _remove(position: Position, turn: Turn, owner: int, source: Hexes, events: list[Event]) -> None:
    piece = position.piece_at(source)
    events.append(Removed(owner, piece, source))
    _flip(position, owner, piece, source)
    position.supply[owner] += piece is HOUSE
    _abandon(position, turn, owner, events)


def _flip(position: Position, player: int, piece: Piece, hexes: Hexes) -> None:
    """Put such a piece on those of the hexes that are empty, and take it off the others."""
    if piece.owned:
        position.settlements[player] ^= hexes
        position.touched[player] = around(position.settlements[player])
    if piece is not HOUSE:
        position.pieces = {**position.pieces, piece: position.pieces.get(piece, 0) ^ hexes}
    position.survey()


def _arrive(position: Position, turn: Turn, beside: Hexes, events: list[Event]) -> None:
    """Take the tiles of the hexes that a settlement has come to touch."""
    player = turn.player
    if taken := beside & position.one_left & ~position.drawn_on[player]:
        position.held[player] |= taken
        position.drawn_on[player] |= taken
        position.one_left &= ~taken | position.two_left
        position.two_left &= ~taken
        events += [TileTaken(player, position.board.tile_at(home) or "", home) for home in each(taken)]
    for home, tile in position.nomads.items():
        if home & beside:
            position.nomads = {space: lying for space, lying in position.nomads.items() if space != home}
            events.append(TileTaken(player, tile, home))
            if TILES[tile].gold:
                _earn(position, turn, tile, Payment(TILES[tile].gold, home), events)
            else:
                position.pockets[player] += (tile,)


def _abandon(position: Position, turn: Turn, player: int, events: list[Event]) -> None:
    """Drop the tiles of locations no longer touched. Of a pair, a spent one goes first."""
    if not (lost := position.held[player] & ~position.touched[player]):
        return
    position.held[player] ^= lost
    events += [TileLost(player, position.board.tile_at(home) or "", home) for home in each(lost)]
    if player == turn.player:
        turn.ready &= ~lost
        turn.unspent = union(
            tile
            for homes in position.board.locations.values()
            for tile in islice(each(turn.ready & homes), (turn.unspent & homes).bit_count())
        )


def _earn(position: Position, turn: Turn, label: str, payment: Payment, events: list[Event]) -> None:
    events.append(earned := GoldEarned(turn.player, label, payment._replace(reason=InTurn(turn.number))))
    position.ledger += (earned,)
