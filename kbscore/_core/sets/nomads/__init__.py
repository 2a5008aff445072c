"""Nomads: four locations, the tiles of the nomad spaces, walls, and the red cards."""

from collections.abc import Iterator

from kbscore._core.board.hexes import around, each, line_of, neighbours, slides, touching_three, union
from kbscore._core.game.elements import CARD, HOUSE, ONE_STEP, Card, Condition, Piece, Set, Terrain, Tile, Way, build_on
from kbscore._core.game.events import Placed
from kbscore._core.game.payments import Payment, each_pays, together_pay
from kbscore._core.game.record import BUILDS, COLOURS
from kbscore._core.game.state import Position, Turn

from .sections import SECTIONS

WALL = Piece("wall", 25, "walls", owned=False)

_AS_FAR_AS_IT_GOES = Condition("caravan-wrong-stop", lambda board, own, source, free: slides(source, free))
_TOUCHING = Condition("must-touch", lambda board, own, source, free: around(own))
_AMONG_THREE = Condition("village-needs-three", lambda board, own, source, free: touching_three(own))
_DONATIONS = tuple(
    Tile(
        f"donation-{terrain}",
        Way("place", terrain, piece=HOUSE, also_on=terrain, adjacent=True, parts=3, binding=True),
        origin="nomad",
    )
    for terrain in ("canyon", "desert", "flowers", "forest", "grass", "mountain", "water")
)


def families(position: Position, turn: Turn, placed: Placed) -> Iterator[Payment]:
    third = placed.tile is None and turn.builds == BUILDS
    return together_pay(2, line_of(BUILDS, turn.built) if third else 0)


def shepherds(position: Position, turn: Turn, placed: Placed) -> Iterator[Payment]:
    board, empty = position.board, position.empty
    alone = (new for new in each(placed.hexes) if not neighbours(new) & empty & board.terrain[board.terrain_at(new)])
    return each_pays(2, union(alone))


def ambassadors(position: Position, turn: Turn, placed: Placed) -> Iterator[Payment]:
    return each_pays(1, placed.hexes & around(union(position.settlements) ^ position.settlements[placed.player]))


NOMADS = Set(
    "nomads",
    terrains=(Terrain("nomad-space", "N", site=True),),
    sections=SECTIONS,
    pieces=(WALL,),
    tiles=(
        Tile("caravan", move=Way("move", None, _AS_FAR_AS_IT_GOES)),
        Tile("garden", build_on("flowers")),
        Tile("quarry", Way("place", CARD, _TOUCHING, piece=WALL, parts=2)),
        Tile("village", build_on(None, _AMONG_THREE, adjacent=False)),
        Tile("donation", Way("place", piece=HOUSE), origin="family", members=tuple(tile.id for tile in _DONATIONS)),
        *_DONATIONS,
        Tile("outpost", Way("waive"), origin="nomad"),
        Tile("resettlement", move=Way("move", None, ONE_STEP, parts=4), origin="nomad"),
        Tile("sword", Way("strike", parts=len(COLOURS) - 1, binding=True), origin="nomad"),
        Tile("treasure", origin="nomad", gold=3),
    ),
    cards=(
        Card("families", on_placing=families),
        Card("shepherds", on_placing=shepherds),
        Card("ambassadors", on_placing=ambassadors),
    ),
)
