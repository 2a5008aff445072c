"""Sentences about one turn: the rule that an action broke, the facts that decide it, and why another was legal."""

from collections.abc import Callable, Sequence

from .._core import hexes
from .._core.actions import kind_of, reach
from .._core.dispute import Step
from .._core.game import Redraw
from .._core.problems import Problem
from .names import LONGEST_LIST, hex_list, name_of
from .translate import N_, _, ngettext


class Case:
    """A problem, with its facts ready to go into sentences."""

    def __init__(self, problem: Problem, players: Sequence[str]) -> None:
        self.facts, self.legal, self.players = problem.facts, problem.legal or 0, players
        self.player = "" if problem.player is None else players[problem.player]

    def name(self, fact: str) -> str:
        return name_of(self.facts[fact])

    def hexes(self, fact: str) -> str:
        return hex_list(self.facts[fact], most=LONGEST_LIST)

    def someone(self, fact: str) -> str:
        number: int = self.facts[fact]
        return self.players[number]


Wording = Callable[[Case], list[str]]


def _turn_order(case: Case) -> list[str]:
    return [
        _("{player} cannot play now: it is the turn of {other}.", player=case.player, other=case.someone("expected"))
    ]


def _game_over(case: Case) -> list[str]:
    return [
        _("{player} cannot play: the game is over.", player=case.player),
        _("All 40 settlements of {other} stand, and the round has been played out.", other=case.someone("finished")),
    ]


def _build_count(case: Case) -> list[str]:
    if "made" not in case.facts:
        return [_("{player} has already made the three builds of this turn.", player=case.player)]
    return [
        _("{player} must make three builds in a turn, unless the supply runs out.", player=case.player),
        ngettext("The turn ended with {n} build owed.", "The turn ended with {n} builds owed.", case.facts["owed"]),
    ]


def _supply_empty(case: Case) -> list[str]:
    return [_("{player} has no settlement left to build: all 40 are on the board.", player=case.player)]


def _redraw_required(case: Case) -> list[str]:
    return [
        _("{player} must draw a new card before doing anything else.", player=case.player),
        _("A build is owed and no {terrain} hex is free.", terrain=case.name("terrain")),
    ]


def _redraw_not_allowed(case: Case) -> list[str]:
    rule = _("{player} may redraw only when a build is owed and the card has no free hex.", player=case.player)
    if not case.facts["owed"]:
        return [rule, _("No build is owed.")]
    return [rule, _("Free {terrain} remains at {hexes}.", terrain=case.name("terrain"), hexes=case.hexes("free"))]


def _tile_not_held(case: Case) -> list[str]:
    return [_("{player} does not hold the {tile} tile.", player=case.player, tile=case.name("tile"))]


def _tile_not_ready(case: Case) -> list[str]:
    return [
        _("{player} cannot use a tile in the turn in which it was taken.", player=case.player),
        _("The {tile} tile from {hexes} works from the next turn.", tile=case.name("tile"), hexes=case.hexes("held")),
    ]


def _tile_already_used(case: Case) -> list[str]:
    return [_("{player} has no use of the {tile} tile left in this turn.", player=case.player, tile=case.name("tile"))]


def _tile_interrupts_builds(case: Case) -> list[str]:
    return [
        _("{player} may use a tile before or after the three builds, but not between them.", player=case.player),
        ngettext("{n} build is still owed.", "{n} builds are still owed.", case.facts["owed"]),
    ]


def _not_own_settlement(case: Case) -> list[str]:
    rule = _("{player} may move only one of their own settlements.", player=case.player)
    if case.facts["owner"] is None:
        return [rule, _("No settlement stands on {hex}.", hex=case.hexes("source"))]
    return [rule, _("{hex} holds a settlement of {other}.", hex=case.hexes("source"), other=case.someone("owner"))]


def _hex_occupied(case: Case) -> list[str]:
    return [
        _("{player} must choose a free hex.", player=case.player),
        _("{hex} holds a settlement of {other}.", hex=case.hexes("target"), other=case.someone("owner")),
        _could_have_gone(case),
    ]


def _hex_unbuildable(case: Case) -> list[str]:
    if case.facts["found"] == "water":
        rule = _("{player} can reach water only by the harbor.", player=case.player)
    else:
        rule = _("{player} cannot settle on a mountain, castle or location.", player=case.player)
    return [rule, lie_of_the_land(case), _could_have_gone(case)]


def _wrong_terrain(case: Case) -> list[str]:
    player, terrain = case.player, case.name("terrain")
    if case.facts["tile"]:
        tile = case.name("tile")
        rule = _("{player} must choose {terrain} for the {tile} tile.", player=player, terrain=terrain, tile=tile)
    else:
        rule = _("{player} must build on {terrain}, as the card says.", player=player, terrain=terrain)
    return [rule, lie_of_the_land(case), _could_have_gone(case)]


def _tower_not_edge(case: Case) -> list[str]:
    return [
        _("{player} must use the tower on the rim of the board.", player=case.player),
        _("{hex} is not on the rim.", hex=case.hexes("target")),
        _could_have_gone(case),
    ]


def _tavern_no_line(case: Case) -> list[str]:
    return [
        _("{player} must use the tavern at the end of a straight line of three or more.", player=case.player),
        _("{hex} continues no such line.", hex=case.hexes("target")),
        _could_have_gone(case),
    ]


def _paddock_not_straight(case: Case) -> list[str]:
    return [
        _("{player} must use the paddock to jump exactly two hexes in a straight line.", player=case.player),
        _("{source} to {hex} is no such jump.", source=case.hexes("source"), hex=case.hexes("target")),
        _could_have_gone(case),
    ]


def _must_be_adjacent(case: Case) -> list[str]:
    if case.facts["source"]:
        rule = _("{player} must move next to another {player} settlement when possible.", player=case.player)
    elif case.player[0].lower() in "aeiou":
        rule = _("{player} must build next to an {player} settlement when possible.", player=case.player)
    else:
        rule = _("{player} must build next to a {player} settlement when possible.", player=case.player)
    count, free = case.legal.bit_count(), hex_list(case.legal)
    if not case.facts["terrain"]:
        return [
            rule,
            ngettext(
                "{hexes} is free, on the rim, and touches one.",
                "{hexes} are free, on the rim, and touch one.",
                count,
                hexes=free,
            ),
        ]
    return [
        rule,
        ngettext(
            "{hexes} is free {terrain} and touches one.",
            "{hexes} are free {terrain} and touch one.",
            count,
            hexes=free,
            terrain=case.name("terrain"),
        ),
    ]


_LAND = {
    "mountain": N_("{hex} is a mountain."),
    "castle": N_("{hex} is a castle."),
    "location": N_("{hex} is a location."),
}


def lie_of_the_land(case: Case) -> str:
    sentence = _LAND.get(case.facts["found"], N_("{hex} is {terrain}."))
    return _(sentence, hex=case.hexes("target"), terrain=case.name("found"))


def _could_have_gone(case: Case) -> str:
    if not case.legal:
        return _("This action has no legal hex.")
    free = hex_list(case.legal, most=LONGEST_LIST)
    return ngettext(
        "The only legal hex is {hexes}.", "The legal hexes are {hexes}.", case.legal.bit_count(), hexes=free
    )


VERDICTS: dict[str, Wording] = {
    "game-over": _game_over,
    "turn-order": _turn_order,
    "redraw-required": _redraw_required,
    "redraw-not-allowed": _redraw_not_allowed,
    "tile-not-held": _tile_not_held,
    "tile-not-ready": _tile_not_ready,
    "tile-already-used": _tile_already_used,
    "tile-interrupts-builds": _tile_interrupts_builds,
    "supply-empty": _supply_empty,
    "build-count": _build_count,
    "not-own-settlement": _not_own_settlement,
    "hex-occupied": _hex_occupied,
    "hex-unbuildable": _hex_unbuildable,
    "wrong-terrain": _wrong_terrain,
    "tower-not-edge": _tower_not_edge,
    "tavern-no-line": _tavern_no_line,
    "paddock-not-straight": _paddock_not_straight,
    "must-be-adjacent": _must_be_adjacent,
}

_SHAPES = {
    "tower": N_("{hex} is free and on the rim."),
    "tavern": N_("{hex} is free and continues a straight line of three."),
    "paddock": N_("{hex} is free and two hexes away in a straight line."),
}


def why_legal(step: Step, players: Sequence[str]) -> str:
    """The facts on which a legal action rests."""
    action, position, turn = step
    if isinstance(action, Redraw):
        return _("A build is owed and no {terrain} hex is free.", terrain=name_of(turn.terrain))
    target, terrain = hexes.name(action.target), kind_of(action.tile).terrain_in(turn)
    if terrain:
        fact = _("{hex} is free {terrain}.", hex=target, terrain=name_of(terrain))
    else:
        fact = _(_SHAPES[action.tile or ""], hex=target)
    if not kind_of(action.tile).adjacent:
        return fact
    touched = reach(position, turn, action.tile, action.source).neighbours & hexes.around(action.target)
    if touched:
        return f"{fact} {_('It touches {hexes}.', hexes=hex_list(touched))}"
    player = players[turn.player]
    return f"{fact} {_('No such hex touches a settlement of {player}, so any will do.', player=player)}"
