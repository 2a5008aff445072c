"""The table as it is now, and painting it."""

from kbscore._core.board import hexes
from kbscore._core.board.pieces import HOUSE
from kbscore._core.game.record import Record
from kbscore._core.game.state import Position
from kbscore._core.play.replay import Replay
from kbscore._core.reconstruct.snapshot import Pieces, last_table
from kbscore._editor.calls import pieces
from kbscore._editor.calls.views import other_pieces
from kbscore._editor.draft import as_shown, read_draft, write_draft
from kbscore._editor.request import BadRequest, Fields
from kbscore._language.colours import colours_of
from kbscore._reports.documents import Json


def bare_table(game: Record, standing: Pieces) -> Record:
    """The game's board and players with these pieces, and nothing else."""
    empty = Record(game.board, game.players, game.settlements, colours=dict(enumerate(colours_of(game))))
    return empty.with_table(standing)


def read_table(game: Record, request: Fields) -> Record:
    """The request's table, with the game's players. They are matched by colour, since names and order may change."""
    table = request.part("table")
    by_colour = {table.part("colours").need(name, str): name for name in table.each("players", str)}
    if by_colour.keys() != set(colours_of(game)):
        raise BadRequest
    in_order = Fields(table.values | {"players": [by_colour[colour] for colour in colours_of(game)]})
    return read_draft(in_order)._replace(players=game.players)


def paint_table(game: Record, request: Fields) -> Json:
    """The table after a tap on `hex`, if there was one. Without a table, it starts from the game's last position."""
    has_table = request.get("table", dict) is not None
    table = read_table(game, request) if has_table else bare_table(game, last_table(game))
    if request.hex("hex"):
        answer = _tap(table, request)
        if "refusal" in answer:
            return answer
        table = read_draft(Fields(answer["draft"]))
    return {"table": write_draft(table), "scene": table_scene(game, table)}


def _tap(table: Record, request: Fields) -> Json:
    """A tap on one of the player's own houses takes it away, unless it confirms a house that is in doubt."""
    if request.get("placeable", str) == HOUSE.id:
        sure_houses = table.settlements[request.need_player(table)] & ~hexes.union(table.doubts)
        if request.hex("hex") & sure_houses:
            request = Fields(request.values | {"placeable": None})
    return pieces.put(table, request)


def changed_hexes(game: Record, table: Record) -> hexes.Hexes:
    before, now = last_table(game), last_table(table)
    return hexes.union(now.get(kind, 0) ^ before.get(kind, 0) for kind in {*now, *before})


def table_scene(game: Record, table: Record) -> Json:
    """The table's pieces, with those hexes marked that differ from the game's last position."""
    return {
        "pieces": pieces_view(game, Replay(table).position),
        "marked": hexes.names(changed_hexes(game, table)),
        "doubted": hexes.names(hexes.union(table.doubts)),
    }


def pieces_view(game: Record, position: Position) -> Json:
    houses = [hexes.names(position.hexes_of(HOUSE, player)) for player in range(len(game.players))]
    return {"houses": houses, "others": other_pieces(as_shown(game), position)}
