"""What a board brings into a game: its sets, terrain cards, pieces and tasks."""

from collections.abc import Iterator

from kbscore._core.board.board import Board
from kbscore._core.board.hexes import BOARD, Hexes
from kbscore._core.board.pieces import HOUSE, Piece
from kbscore._core.effects.arrival import Arrival
from kbscore._core.effects.place import Place
from kbscore._core.game.record import Record
from kbscore._core.game.state import Position
from kbscore._core.game.unanswerable import Unanswerable
from kbscore._core.sets import CARDS, EXPANSIONS, PIECES, SET_OF, SETS, TILES
from kbscore._core.sets.elements import Tile

from .assemble import OTHER_LAND


def sets_on(board: Board) -> set[str]:
    """The base game, and the expansions that have something on this board."""
    terrains = (terrain for terrain, hexes in board.terrain.items() if hexes)
    return {"base", *(SET_OF[id] for id in (*terrains, *board.locations, *board.markers))}


def sets_in(game: Record) -> set[str]:
    """The sets that a game uses anything of."""
    pieces = (piece.id for _owner, piece in game.pieces)
    ids = (*(game.cards or ()), *game.tasks, *pieces, *game.nomads.values())
    return sets_on(game.board) | {SET_OF[id] for id in ids}


def is_base_game(board: Board) -> bool:
    return sets_on(board).isdisjoint(EXPANSIONS)


def require_refereed(board: Board) -> None:
    """Raise `Unanswerable` if the board has anything of a set that kbscore only scores."""
    if not is_refereed(board):
        raise Unanswerable("not-refereed")


def is_refereed(board: Board) -> bool:
    return all(SETS[box].refereed for box in sets_on(board))


def houses_off_the_board(game: Record, player: int) -> int:
    """The houses that have left a player's supply without being built, such as those that claim rows for Mayors."""
    earned = (game.earned or {}).get(player, {})
    cards = (CARDS[card] for card in game.cards or ())
    return sum(max(0, earned.get(card.id, 0)) // card.gold_per_house for card in cards if card.gold_per_house)


def houses_used(game: Record, player: int) -> int:
    """How many of a player's 40 houses have left their supply before the record's turns."""
    return game.settlements[player].bit_count() + houses_off_the_board(game, player)


def terrain_cards(board: Board) -> tuple[str, ...]:
    """The terrains that have cards in the deck of a game on this board."""
    in_play = sets_on(board)
    return tuple(card for box in SETS.values() if box.id in in_play for card in box.terrain_cards)


def tasks_due(board: Board) -> int:
    """One task is drawn for each printed section of a set that has tasks."""
    printed = [section for section in board.sections if section not in board.custom]
    return sum(1 for section in printed if SETS[SET_OF[section]].tasks)


def pieces_of(board: Board, locations: Hexes = BOARD) -> list[Piece]:
    """The house, and the other pieces that the locations among these hexes bring."""
    effects = (effect for tile in board.tiles_at(locations) for effect in TILES[tile].effects.values())
    brought = {effect.piece for effect in effects if isinstance(effect, Place)}
    return [piece for piece in PIECES.values() if piece is HOUSE or piece in brought]


def may_have_warriors(position: Position) -> bool:
    return any(piece.blocks for piece in (*position.pieces, *pieces_of(position.board)))


def habitable(board: Board, piece: Piece = HOUSE) -> Hexes:
    """Where a piece can stand: on land, and wherever a tile of this board could have brought it."""
    if not piece.owned:
        return board.buildable
    hexes = board.buildable | board.terrain[OTHER_LAND]
    if piece.also_on:
        hexes |= board.terrain[piece.also_on]
    for tile in _possible_tiles(board):
        if tile.houses_on and piece is HOUSE and tile.id in board.locations:
            hexes |= board.terrain[tile.houses_on]
        for effect in tile.effects.values():
            if isinstance(effect, Arrival) and effect.carries(piece):
                hexes |= effect.ground(board)
    return hexes


def _possible_tiles(board: Board) -> Iterator[Tile]:
    """The tiles that a player might have had. An unnamed location or a nomad space may have held any of its kind."""
    might_hold_any = {"location": board.unnamed, "nomad": board.terrain["nomad-space"]}
    return (tile for tile in TILES.values() if tile.id in board.locations or might_hold_any.get(tile.origin))
