"""The position that a record starts from, and what is impossible about it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kbscore._core.board.board import Board
from kbscore._core.board.hexes import RIM, Hexes, around, each, first, union
from kbscore._core.game.causes import (
    Finding,
    ImpossibleTile,
    Occupant,
    OverTheEdge,
    Place,
    SharedHex,
    Stranded,
    SupplyMismatch,
    TooManyPieces,
    TooManySettlements,
)
from kbscore._core.game.elements import HOUSE, Piece
from kbscore._core.game.events import GoldEarned
from kbscore._core.game.payments import Payment, Written
from kbscore._core.game.record import SUPPLY, TILES_PER_LOCATION, ListedTile, Record
from kbscore._core.game.state import Position
from kbscore._core.sets import CARDS, MARKERS, NOMAD_TILES, RED_CARDS

from .assemble import habitable


class StartPosition(NamedTuple):
    position: Position
    assumed: tuple[Hexes, ...]
    """The tiles that each player holds only because the record does not say otherwise."""
    findings: list[Finding]


def start_position(game: Record) -> StartPosition:
    board, players = game.board, range(len(game.players))
    findings = [*_too_many(game), *_misplaced(game), *_mislaid(game)]
    settlements, pieces = list(game.settlements), dict[Piece, Hexes]()
    for owner, piece, hexes in game.covered():
        if owner is not None:
            settlements[owner] |= hexes
        if piece is not HOUSE:
            pieces[piece] = pieces.get(piece, 0) | hexes
    touched = [around(own) for own in settlements]
    reached = [hexes & board.tile_hexes for hexes in touched]
    held = _held(game, reached, findings)
    taken_once = taken_twice = 0
    for tiles in held:
        taken_twice |= taken_once & tiles
        taken_once |= tiles
    supply = [max(0, SUPPLY - houses.bit_count()) for houses in game.settlements]
    position = Position(
        board,
        game.options,
        tuple(CARDS[card] for card in game.cards or () if card in RED_CARDS),
        settlements,
        touched,
        supply,
        held,
        drawn_on=reached,
        pockets=[tuple(str(t) for t in game.tiles.get(player, ()) if t in NOMAD_TILES) for player in players],
        one_left=board.tile_hexes & ~taken_twice,
        two_left=board.tile_hexes & ~taken_once,
        pieces=pieces,
        nomads=game.nomads,
        ledger=tuple(
            GoldEarned(player, label, Payment(gold, 0, Written()))
            for player, labels in (game.earned or {}).items()
            for label, gold in labels.items()
            if gold
        ),
        finisher=max((player for player in players if not supply[player]), default=None),
    )
    position.survey()
    assumed = tuple(0 if player in game.tiles else tiles for player, tiles in enumerate(held))
    return StartPosition(position, assumed, findings)


def _held(game: Record, reached: Sequence[Hexes], findings: list[Finding]) -> list[Hexes]:
    held = list(reached)
    holders: list[Hexes] = []
    for player, listed in game.tiles.items():
        held[player] = 0
        for number, found in enumerate(find_tiles(game.board, listed, reached[player])):
            if found and holders.count(found) < TILES_PER_LOCATION:
                holders.append(found)
                held[player] |= found
            elif listed[number] not in NOMAD_TILES:
                cause = _impossible_tile(game.board, listed[number], found, reached[player])
                findings.append(Finding(cause, player, ("tiles", player, number)))
    return held


def find_tiles(board: Board, listed: Sequence[ListedTile], touched: Hexes) -> list[Hexes]:
    """The touched location that each listed tile comes from, or the empty set if there is none."""
    spare = touched & ~union(tile for tile in listed if isinstance(tile, int))
    found = []
    for tile in listed:
        found.append(tile & touched if isinstance(tile, int) else first(spare & board.locations.get(tile, 0)))
        spare &= ~found[-1]
    return found


def supply_mismatches(game: Record) -> Iterator[Finding]:
    for player, in_hand in game.supply.items():
        built = game.settlements[player].bit_count()
        if built + in_hand != SUPPLY:
            yield Finding(SupplyMismatch(built, in_hand), player, ("supply", player))


def place_of(owner: int | None, piece: Piece) -> Place:
    return (piece.key,) if owner is None else (piece.key, owner)


def _too_many(game: Record) -> Iterator[Finding]:
    for player, own in enumerate(game.settlements):
        if own.bit_count() > SUPPLY:
            yield Finding(TooManySettlements(own.bit_count()), player, place_of(player, HOUSE))
    for (owner, piece), hexes in game.pieces.items():
        if hexes.bit_count() > piece.stock:
            yield Finding(TooManyPieces(piece, hexes), owner, place_of(owner, piece))
        elif piece.wide and hexes & RIM:
            yield Finding(OverTheEdge(piece, hexes), owner, place_of(owner, piece))


def _misplaced(game: Record) -> Iterator[Finding]:
    board, earlier = game.board, list[Occupant]()
    for owner, piece, hexes in game.covered():
        stranded = hexes & ~board.buildable and hexes & ~habitable(board, piece)
        for single in each(stranded | hexes & union(other.hex for other in earlier)) if hexes else ():
            place = place_of(owner, piece) + (() if piece.wide else (single,))
            if single & stranded:
                yield Finding(Stranded(piece.id, single, board.terrain_at(single)), owner, place)
            else:
                found = next(other for other in earlier if other.hex & single)
                yield Finding(SharedHex(piece, found._replace(hex=single)), owner, place)
        earlier.append(Occupant(hexes, piece, owner))


def _mislaid(game: Record) -> Iterator[Finding]:
    board = game.board
    things = [(marker, MARKERS[marker].key, MARKERS[marker].on, hexes) for marker, hexes in board.markers.items()]
    things += [(tile, "nomads", "nomad-space", space) for space, tile in game.nomads.items()]
    for thing, key, ground, hexes in things:
        for single in each(hexes & ~board.terrain[ground]):
            yield Finding(Stranded(thing, single, board.terrain_at(single)), place=(key, single))


def _impossible_tile(board: Board, listed: ListedTile, found: Hexes, reached: Hexes) -> ImpossibleTile:
    if found:
        return ImpossibleTile("third-holder", found)
    if isinstance(listed, int):
        return ImpossibleTile("untouched" if listed & board.tile_hexes else "no-location", listed)
    homes = board.locations.get(listed, 0)
    return ImpossibleTile(
        "too-few-touched" if homes & reached else "none-touched" if homes else "not-on-board", homes, listed
    )
