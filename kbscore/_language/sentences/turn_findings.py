"""Sentences about one turn: the rule that an action broke, the facts that decide it, and why another was legal."""

from collections.abc import Sequence

from kbscore._core.board import hexes
from kbscore._core.dispute.ruling import Step
from kbscore._core.effects.arrival import Arrival
from kbscore._core.game import causes
from kbscore._core.game.actions import Redraw
from kbscore._core.play.tiles import effect_of
from kbscore._core.sets import TILES
from kbscore._core.setup.contents import is_base_game
from kbscore._language.names import hex_list, name_of, one
from kbscore._language.sets import CONDITIONS, ENTRIES
from kbscore._language.translate import N_, Nn_, _, ngettext
from kbscore._language.vocabulary import ALL_COLOURS

from .context import Case, lie_of_the_land, sentences, some, what_stands


@sentences.register
def _game_over(cause: causes.GameOver, case: Case) -> list[str]:
    return [
        _("{player} cannot play: the game is over.", player=case.player),
        _(
            "{other} has built all 40 settlements, and the round has been played out.",
            other=case.players[cause.finisher],
        ),
    ]


@sentences.register
def _out_of_turn(cause: causes.OutOfTurn, case: Case) -> list[str]:
    return [
        _(
            "{player} cannot play now: it is the turn of {other}.",
            player=case.player,
            other=case.players[cause.expected],
        )
    ]


@sentences.register
def _tile_unfinished(cause: causes.TileUnfinished, case: Case) -> list[str]:
    return [
        _("{player} must first finish using the {tile} tile.", player=case.player, tile=name_of(cause.tile)),
        _("It can go on at {hexes}.", hexes=some(cause.targets)),
    ]


@sentences.register
def _redraw_required(cause: causes.RedrawRequired, case: Case) -> list[str]:
    return [
        _("{player} must draw a new card before doing anything else.", player=case.player),
        _("A build is owed and no {terrain} hex is free.", terrain=name_of(cause.terrain)),
    ]


@sentences.register
def _redraw_not_allowed(cause: causes.RedrawNotAllowed, case: Case) -> list[str]:
    rule = _("{player} may redraw only when a build is owed and the card has no free hex.", player=case.player)
    if not cause.owed:
        return [rule, _("No build is owed.")]
    return [rule, _("Free {terrain} remains at {hexes}.", terrain=name_of(cause.terrain), hexes=some(cause.free))]


@sentences.register
def _tile_not_held(cause: causes.TileNotHeld, case: Case) -> list[str]:
    if TILES[cause.tile].origin == "marker":
        return [
            _("{player} cannot move through {piece}: this board has none.", player=case.player, piece=one(cause.tile))
        ]
    rule = _("{player} does not hold the {tile} tile.", player=case.player, tile=name_of(cause.tile))
    if TILES[cause.tile].origin == "location":
        return [rule]
    return [rule, _("A nomad tile works only in the turn after it was taken.")]


@sentences.register
def _tile_not_ready(cause: causes.TileNotReady, case: Case) -> list[str]:
    rule, tile = (
        _("{player} cannot use a tile in the turn in which it was taken.", player=case.player),
        name_of(cause.tile),
    )
    if not cause.homes:
        return [rule, _("The {tile} tile works in the next turn.", tile=tile)]
    return [rule, _("The {tile} tile from {hexes} works from the next turn.", tile=tile, hexes=some(cause.homes))]


@sentences.register
def _tile_already_used(cause: causes.TileAlreadyUsed, case: Case) -> list[str]:
    return [
        _("{player} has no use of the {tile} tile left in this turn.", player=case.player, tile=name_of(cause.tile))
    ]


@sentences.register
def _tile_interrupts_builds(cause: causes.TileInterruptsBuilds, case: Case) -> list[str]:
    return [
        _("{player} may use a tile before or after the three builds, but not between them.", player=case.player),
        ngettext("{n} build is still owed.", "{n} builds are still owed.", cause.owed),
    ]


@sentences.register
def _supply_empty(cause: causes.SupplyEmpty, case: Case) -> list[str]:
    return [_("{player} has no settlement left to build: all 40 are on the board.", player=case.player)]


@sentences.register
def _no_piece_left(cause: causes.NoPieceLeft, case: Case) -> list[str]:
    return [
        _("{player} cannot place {piece}: none is left off the board.", player=case.player, piece=one(cause.piece.id))
    ]


@sentences.register
def _fourth_build(cause: causes.FourthBuild, case: Case) -> list[str]:
    return [_("{player} has already made the three builds of this turn.", player=case.player)]


@sentences.register
def _builds_owed(cause: causes.BuildsOwed, case: Case) -> list[str]:
    return [
        _("{player} must make three builds in a turn, unless the supply runs out.", player=case.player),
        ngettext("The turn ended with {n} build owed.", "The turn ended with {n} builds owed.", cause.owed),
    ]


@sentences.register
def _not_own_settlement(cause: causes.NotOwnSettlement, case: Case) -> list[str]:
    return [
        _("{player} may move only one of their own settlements.", player=case.player),
        what_stands(cause.found, case),
    ]


@sentences.register
def _wrong_piece(cause: causes.WrongPiece, case: Case) -> list[str]:
    if cause.wanted:
        rule = _(
            "{player} can do that with the {tile} tile only to {piece}.",
            player=case.player,
            tile=name_of(cause.tile),
            piece=one(cause.wanted.id),
        )
    else:
        rule = _("{player} cannot move that piece: it stays where it was put.", player=case.player)
    return [rule, what_stands(cause.found, case)]


@sentences.register
def _no_target(cause: causes.NoTarget, case: Case) -> list[str]:
    rule = _("{player} must strike one piece of each rival, and no city hall.", player=case.player)
    return [rule, what_stands(cause.found, case), *[_("That rival has been struck already.")] * cause.struck]


@sentences.register
def _occupied(cause: causes.Occupied, case: Case) -> list[str]:
    return [
        _("{player} must choose a free hex.", player=case.player),
        what_stands(cause.found, case),
        _could_have_gone(case),
    ]


@sentences.register
def _unbuildable(cause: causes.Unbuildable, case: Case) -> list[str]:
    if not is_base_game(cause.board):
        rule = _("{player} cannot reach that ground with this action.", player=case.player)
    elif cause.found == "water":
        rule = _("{player} can reach water only by the harbor.", player=case.player)
    else:
        rule = _("{player} cannot settle on a mountain, castle or location.", player=case.player)
    return [rule, lie_of_the_land(cause.target, cause.found), _could_have_gone(case)]


@sentences.register
def _blocked(cause: causes.Blocked, case: Case) -> list[str]:
    return [
        _("{player} cannot put anything next to a warrior.", player=case.player),
        _("{hex} is blocked from {hexes}.", hex=some(cause.target), hexes=some(cause.blockers)),
        _could_have_gone(case),
    ]


@sentences.register
def _wrong_terrain(cause: causes.WrongTerrain, case: Case) -> list[str]:
    player, terrain = case.player, name_of(cause.terrain)
    if cause.tile:
        tile = name_of(cause.tile)
        rule = _("{player} must choose {terrain} for the {tile} tile.", player=player, terrain=terrain, tile=tile)
    else:
        rule = _("{player} must build on {terrain}, as the card says.", player=player, terrain=terrain)
    return [rule, lie_of_the_land(cause.target, cause.found), _could_have_gone(case)]


@sentences.register
def _unmet(cause: causes.Unmet, case: Case) -> list[str]:
    terms = CONDITIONS[cause.condition]
    facts = {"player": case.player, "tile": name_of(cause.tile), "source": some(cause.source), "hex": some(cause.hex)}
    said = [_(terms.demand, **facts), _(terms.unmet, **facts)]
    return said if cause.at_start else [*said, _could_have_gone(case)]


@sentences.register
def _not_adjacent(cause: causes.NotAdjacent, case: Case) -> list[str]:
    rule = _(_adjacency(case.player, moves=cause.moves), player=case.player)
    if cause.terrain:
        fact = Nn_("{hexes} is free {terrain} and touches one.", "{hexes} are free {terrain} and touch one.")
    elif cause.on_the_rim:
        fact = Nn_("{hexes} is free, on the rim, and touches one.", "{hexes} are free, on the rim, and touch one.")
    else:
        fact = Nn_("{hexes} is free and touches one.", "{hexes} are free and touch one.")
    terrain = cause.terrain and name_of(cause.terrain)
    return [rule, ngettext(*fact, case.legal.bit_count(), hexes=hex_list(case.legal), terrain=terrain)]


def _adjacency(player: str, *, moves: bool) -> str:
    """Only a colour can stand before the word "settlement"."""
    if not ALL_COLOURS.find(player):
        if moves:
            return N_("{player} must move next to another of their settlements when possible.")
        return N_("{player} must build next to one of their own settlements when possible.")
    if moves:
        return N_("{player} must move next to another {player} settlement when possible.")
    if player[0].lower() in "aeiou":
        return N_("{player} must build next to an {player} settlement when possible.")
    return N_("{player} must build next to a {player} settlement when possible.")


def _could_have_gone(case: Case) -> str:
    if not case.legal:
        return _("This action has no legal hex.")
    count = case.legal.bit_count()
    return ngettext("The only legal hex is {hexes}.", "The legal hexes are {hexes}.", count, hexes=some(case.legal))


def why_legal(step: Step, players: Sequence[str]) -> str:
    """The facts on which a legal action rests."""
    action, position, turn = step
    if isinstance(action, Redraw):
        return _("A build is owed and no {terrain} hex is free.", terrain=name_of(turn.terrain))
    if not action.target:
        return _(ENTRIES[action.tile or ""].effect)
    effect, target = effect_of(action), some(action.target)
    if not isinstance(effect, Arrival):
        return what_stands(position.occupant(action.target), Case("", players, 0))
    terrain = effect.required_terrain(turn, action.drawn)
    facts = [_("{hex} is free {terrain}.", hex=target, terrain=name_of(terrain))] if terrain else []
    facts += [_(CONDITIONS[rule].met, hex=target, source=some(action.source)) for rule, _hexes in effect.conditions]
    facts = facts or [_("{hex} is free.", hex=target)]
    if not effect.adjacent:
        return " ".join(facts)
    if touched := position.settlements[turn.player] & ~action.source & hexes.around(action.target):
        facts.append(_("It touches {hexes}.", hexes=hex_list(touched)))
    elif turn.waivers and not action.source:
        facts.append(_("After the outpost it need not be adjacent."))
    else:
        facts.append(_("No such hex touches a settlement of {player}, so any will do.", player=players[turn.player]))
    return " ".join(facts)
