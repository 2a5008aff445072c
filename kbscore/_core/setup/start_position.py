"""The position that a record starts from, and whatever is impossible about it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kbscore._core.board.board import Board
from kbscore._core.board.hexes import BOARD, RIM, Hexes, around, each, first, union
from kbscore._core.board.pieces import HOUSE, Piece
from kbscore._core.game import causes
from kbscore._core.game.causes import ImpossibleTile, Occupant
from kbscore._core.game.events import GoldEarned
from kbscore._core.game.findings import Finding, Place
from kbscore._core.game.payments import Payment, Written
from kbscore._core.game.record import SUPPLY, TILES_PER_LOCATION, ListedTile, Record
from kbscore._core.game.state import Position
from kbscore._core.sets import MARKERS, NOMAD_TILES, RED_CARDS

from .contents import habitable, houses_off_the_board, houses_used


class StartPosition(NamedTuple):
    position: Position
    assumed: tuple[Hexes, ...]
    """The tiles that each player holds only because the record does not say otherwise."""
    findings: list[Finding]


def start_position(game: Record) -> StartPosition:
    board, players = game.board, range(len(game.players))
    findings = [*_too_many(game), *_misplaced_pieces(game), *_misplaced_markers(game)]
    settlements = [game.covered_by(player) for player in players]
    pieces: dict[Piece, Hexes] = {}
    for (_owner, piece), middles in game.pieces.items():
        pieces[piece] = pieces.get(piece, 0) | piece.covers(middles)
    touched = [around(own) for own in settlements]
    reached = [hexes & board.tile_hexes for hexes in touched]
    held = _held_tiles(game, reached, findings)
    taken_once = taken_twice = 0
    for tiles in held:
        taken_twice |= taken_once & tiles
        taken_once |= tiles
    supply = [max(0, SUPPLY - houses_used(game, player)) for player in players]
    position = Position(
        board=board,
        options=game.options,
        red_cards=tuple(card for card in game.cards or () if card in RED_CARDS),
        settlements=settlements,
        touched=touched,
        supply=supply,
        held=held,
        taken_from=reached,
        nomad_tiles=[_listed_nomad_tiles(game, player) for player in players],
        one_left=board.tile_hexes & ~taken_twice,
        two_left=board.tile_hexes & ~taken_once,
        pieces=pieces,
        nomads=game.nomads,
        ledger=tuple(_written_gold(game)),
        finisher=max((player for player in players if not supply[player]), default=None),
        scouts=game.scouts,
    )
    position.set_empty(BOARD & ~union((*settlements, *pieces.values())))
    assumed = tuple(0 if player in game.tiles else tiles for player, tiles in enumerate(held))
    return StartPosition(position, assumed, findings)


def _listed_nomad_tiles(game: Record, player: int) -> tuple[str, ...]:
    return tuple(tile for tile in game.tiles.get(player, ()) if isinstance(tile, str) and tile in NOMAD_TILES)


def _written_gold(game: Record) -> Iterator[GoldEarned]:
    for player, labels in (game.earned or {}).items():
        for label, gold in labels.items():
            if gold:
                yield GoldEarned(player, label, Payment(gold, 0, Written()))


def _held_tiles(game: Record, reached: Sequence[Hexes], findings: list[Finding]) -> list[Hexes]:
    """Each player's location tiles. A player whom the record does not list holds one from every location reached."""
    held = list(reached)
    handed_out: list[Hexes] = []
    for player, listed in game.tiles.items():
        held[player] = 0
        for number, home in enumerate(find_tiles(game.board, listed, reached[player])):
            if home and handed_out.count(home) < TILES_PER_LOCATION:
                handed_out.append(home)
                held[player] |= home
            elif listed[number] not in NOMAD_TILES:
                cause = _impossible_tile(game.board, listed[number], home, reached[player])
                findings.append(Finding(cause, player, ("tiles", player, number)))
    return held


def find_tiles(board: Board, listed: Sequence[ListedTile], touched: Hexes) -> list[Hexes]:
    """For each listed tile, the touched location that it comes from, or the empty set if there is none."""
    unclaimed = touched & ~union(tile for tile in listed if isinstance(tile, int))
    homes = []
    for tile in listed:
        home = tile & touched if isinstance(tile, int) else first(unclaimed & board.locations.get(tile, 0))
        homes.append(home)
        unclaimed &= ~home
    return homes


def _impossible_tile(board: Board, listed: ListedTile, home: Hexes, reached: Hexes) -> ImpossibleTile:
    if home:
        return ImpossibleTile("third-holder", home)
    if isinstance(listed, int):
        return ImpossibleTile("untouched" if listed & board.tile_hexes else "no-location", listed)
    homes = board.locations.get(listed, 0)
    if not homes:
        return ImpossibleTile("not-on-board", homes, listed)
    return ImpossibleTile("too-few-touched" if homes & reached else "none-touched", homes, listed)


def supply_mismatches(game: Record) -> Iterator[Finding]:
    for player, in_hand in game.supply.items():
        built, off_board = game.settlements[player].bit_count(), houses_off_the_board(game, player)
        if built + off_board + in_hand != SUPPLY:
            yield Finding(causes.SupplyMismatch(built, in_hand, off_board), player, ("supply", player))


def place_of(owner: int | None, piece: Piece) -> Place:
    """The part of a record that lists such pieces."""
    return (piece.key,) if owner is None else (piece.key, owner)


def _too_many(game: Record) -> Iterator[Finding]:
    for player, own in enumerate(game.settlements):
        if own.bit_count() > SUPPLY:
            yield Finding(causes.TooManySettlements(own.bit_count()), player, place_of(player, HOUSE))
    for (owner, piece), hexes in game.pieces.items():
        if hexes.bit_count() > piece.stock:
            yield Finding(causes.TooManyPieces(piece, hexes), owner, place_of(owner, piece))
        elif piece.wide and hexes & RIM:
            yield Finding(causes.OverTheEdge(piece, hexes), owner, place_of(owner, piece))


def _misplaced_pieces(game: Record) -> Iterator[Finding]:
    """Pieces on ground that cannot bear them, and pieces on a hex that another one covers."""
    board = game.board
    earlier: list[Occupant] = []
    for owner, piece, hexes in game.covered():
        stranded = hexes & ~board.buildable
        if stranded:
            stranded &= ~habitable(board, piece)
        shared = hexes & union(other.hex for other in earlier)
        for single in each(stranded | shared):
            place = place_of(owner, piece) if piece.wide else (*place_of(owner, piece), single)
            if single & stranded:
                yield Finding(causes.Stranded(piece.id, single, board.terrain_at(single)), owner, place)
            else:
                other = next(other for other in earlier if other.hex & single)
                yield Finding(causes.SharedHex(piece, other._replace(hex=single)), owner, place)
        earlier.append(Occupant(hexes, piece, owner))


def _misplaced_markers(game: Record) -> Iterator[Finding]:
    """Markers and nomad tiles that lie on the wrong terrain."""
    board = game.board
    things = [(marker, MARKERS[marker].key, MARKERS[marker].on, hexes) for marker, hexes in board.markers.items()]
    things += [(tile, "nomads", "nomad-space", space) for space, tile in game.nomads.items()]
    for thing, key, ground, hexes in things:
        for single in each(hexes & ~board.terrain[ground]):
            yield Finding(causes.Stranded(thing, single, board.terrain_at(single)), place=(key, single))
