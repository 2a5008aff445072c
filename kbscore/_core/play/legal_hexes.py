"""Where an action may go. Judging and listing both rest on `reach`."""

from collections.abc import Iterator

from kbscore._core.board.hexes import Hexes, around, union
from kbscore._core.game.elements import BUILD, CARD, DRAWN, Way
from kbscore._core.game.record import Placement
from kbscore._core.game.state import Position, Turn
from kbscore._core.sets import TILES

Sieves = list[tuple[str, Hexes]]
"""Ever narrower sets of hexes, each with the rule that is broken by the first to leave a target out."""


def way_of(action: Placement) -> Way:
    if not action.tile:
        return BUILD
    tile = TILES[action.tile]
    way = (tile.move if action.target else tile.off) if action.source else tile.plain
    assert way is not None, "the reader lets no such action through"
    return way


def terrain_for(way: Way, turn: Turn, drawn: str | None = None) -> str | None:
    return turn.terrain if way.terrain == CARD else drawn if way.terrain == DRAWN else way.terrain


def reach(
    position: Position, turn: Turn, way: Way, source: Hexes = 0, drawn: str | None = None, sieves: Sieves | None = None
) -> Hexes:
    """Where a piece may be placed, or moved from `source`. Each step on the way is added to `sieves`, if given."""
    board, player, free = position.board, turn.player, position.free
    own, touched, lifted = position.settlements[player], position.touched[player], source if way.lifts else 0
    if lifted:
        own, free = own ^ lifted, free | lifted
        touched = around(own)
    if source and position.pieces:  # A warrior that is being moved blocks nothing.
        free = (position.empty | lifted) & ~around(position.blockers & ~source)
    ground = board.buildable | board.terrain[way.also_on] if way.also_on else board.buildable
    legal = room = free & ground
    if way.terrain:
        legal &= board.terrain[turn.terrain if way.terrain == CARD else drawn or way.terrain]
    if sieves is not None:
        sieves += [("hex-occupied", position.empty | lifted), ("hex-unbuildable", ground), ("hex-blocked", room)]
        sieves.append(("wrong-terrain", legal))
    for rule, hexes in way.conditions:
        legal &= hexes(board, own, source, room)
        if sieves is not None:
            sieves.append((rule, legal))
    if way.adjacent and (source or not turn.waivers):
        return legal & touched or legal
    return legal


def targets_of(position: Position, turn: Turn, action: Placement) -> Hexes:
    """Every hex that this action, with the same tile and source, could end on."""
    way = way_of(action)
    if way.verb == "strike":
        return victims(position, turn)
    return reach(position, turn, way, action.source, action.drawn) if action.target else 0


def sources(position: Position, turn: Turn, way: Way) -> Hexes:
    """The player's pieces that this way can move or take off."""
    own = position.hexes_of(way.piece, turn.player) if way.piece else movable(position, turn.player)
    return own & way.start.hexes(position.board, own, 0, position.free) if way.start else own


def movable(position: Position, player: int) -> Hexes:
    own = position.settlements[player]
    return (
        own & ~union(hexes for piece, hexes in position.pieces.items() if not piece.movable) if position.pieces else own
    )


def victims(position: Position, turn: Turn) -> Hexes:
    """What a sword may strike."""
    return union(movable(position, rival) for rival in _rivals(position, turn))


def _rivals(position: Position, turn: Turn) -> Iterator[int]:
    spared = (turn.player, *(turn.open.struck if turn.open else ()))
    return (player for player in range(len(position.settlements)) if player not in spared)


def must_go_on(position: Position, turn: Turn) -> Hexes:
    """Where the open use must put its next part, or the empty set if it need not."""
    use = turn.open
    if not (use and use.way.binding):
        return 0
    if use.way.verb == "strike":
        return victims(position, turn)
    return reach(position, turn, use.way) if position.supply[turn.player] else 0


def resolved(position: Position, turn: Turn, action: Placement) -> Placement:
    """The action with the member that a family's short name, such as `donation`, stands for now."""
    members = TILES[action.tile].members if action.tile else ()
    if not members:
        return action
    held = [tile for tile in members if tile in (*turn.gifts, *turn.used, *position.pockets[turn.player])]
    going = [turn.open.tile] if turn.open and turn.open.tile in members else []
    ground = position.board.terrain_at(action.target)
    fitting = [tile for tile in members if TILES[tile].ways[0].terrain == ground]
    choices = (*(tile for tile in fitting if tile in held), *going, *held, *fitting, *members)
    return Placement(action.target, choices[0])
