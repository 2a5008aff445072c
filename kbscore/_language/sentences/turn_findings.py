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
from kbscore._language.names import hex_list, name_of, with_article
from kbscore._language.sets import CONDITIONS, ENTRIES
from kbscore._language.translate import N_, Nn_, _, ngettext
from kbscore._language.vocabulary import ALL_COLOURS

from .context import Context, describe_occupant, describe_terrain, sentences, short_hex_list


@sentences.register
def _game_over(cause: causes.GameOver, context: Context) -> list[str]:
    return [
        _("{player} cannot play: the game is over.", player=context.player),
        _(
            "{other} has built all 40 settlements, and the round has been played out.",
            other=context.players[cause.finisher],
        ),
    ]


@sentences.register
def _out_of_turn(cause: causes.OutOfTurn, context: Context) -> list[str]:
    return [
        _(
            "{player} cannot play now: it is the turn of {other}.",
            player=context.player,
            other=context.players[cause.expected],
        )
    ]


@sentences.register
def _tile_unfinished(cause: causes.TileUnfinished, context: Context) -> list[str]:
    return [
        _("{player} must first finish using the {tile} tile.", player=context.player, tile=name_of(cause.tile)),
        _("It can go on at {hexes}.", hexes=short_hex_list(cause.targets)),
    ]


@sentences.register
def _redraw_required(cause: causes.RedrawRequired, context: Context) -> list[str]:
    return [
        _("{player} must draw a new card before doing anything else.", player=context.player),
        _("A settlement must still be built, and no {terrain} hex is free.", terrain=name_of(cause.terrain)),
    ]


@sentences.register
def _redraw_not_allowed(cause: causes.RedrawNotAllowed, context: Context) -> list[str]:
    rule = _(
        "{player} may draw a new card only if they must still build and their card has no free hex.",
        player=context.player,
    )
    if not cause.owed:
        return [rule, _("No build is owed.")]
    return [
        rule,
        _("Free {terrain} remains at {hexes}.", terrain=name_of(cause.terrain), hexes=short_hex_list(cause.free)),
    ]


@sentences.register
def _tile_not_held(cause: causes.TileNotHeld, context: Context) -> list[str]:
    if TILES[cause.tile].origin == "marker":
        return [
            _(
                "{player} cannot move through {piece}: this board has none.",
                player=context.player,
                piece=with_article(cause.tile),
            )
        ]
    rule = _("{player} does not hold the {tile} tile.", player=context.player, tile=name_of(cause.tile))
    if cause.lost_from:
        return [rule, _how_it_was_lost(cause)]
    if TILES[cause.tile].origin == "location":
        return [rule]
    return [rule, _("A nomad tile works only in the turn after it was taken.")]


def _how_it_was_lost(cause: causes.TileNotHeld) -> str:
    home = hex_list(cause.lost_from)
    if cause.lost_in_turn is None:
        return _("They lost it earlier in this turn, when a move left no settlement of theirs next to {hex}.", hex=home)
    return _(
        "They lost it in turn {turn}, when an action left no settlement of theirs next to {hex}.",
        turn=cause.lost_in_turn,
        hex=home,
    )


@sentences.register
def _tile_not_ready(cause: causes.TileNotReady, context: Context) -> list[str]:
    rule = _("{player} cannot use a tile in the turn in which it was taken.", player=context.player)
    tile = name_of(cause.tile)
    if not cause.homes:
        return [rule, _("The {tile} tile works in the next turn.", tile=tile)]
    return [
        rule,
        _("The {tile} tile from {hexes} works from the next turn.", tile=tile, hexes=short_hex_list(cause.homes)),
    ]


@sentences.register
def _tile_already_used(cause: causes.TileAlreadyUsed, context: Context) -> list[str]:
    return [
        _("{player} has already used the {tile} tile in this turn.", player=context.player, tile=name_of(cause.tile))
    ]


@sentences.register
def _tile_interrupts_builds(cause: causes.TileInterruptsBuilds, context: Context) -> list[str]:
    return [
        _("{player} may use a tile before or after the three builds, but not between them.", player=context.player),
        ngettext("{n} build is still owed.", "{n} builds are still owed.", cause.owed),
    ]


@sentences.register
def _supply_empty(cause: causes.SupplyEmpty, context: Context) -> list[str]:
    return [_("{player} has no settlement left to build: all 40 are on the board.", player=context.player)]


@sentences.register
def _no_piece_left(cause: causes.NoPieceLeft, context: Context) -> list[str]:
    return [
        _(
            "{player} cannot place {piece}: none is left off the board.",
            player=context.player,
            piece=with_article(cause.piece.id),
        )
    ]


@sentences.register
def _fourth_build(cause: causes.FourthBuild, context: Context) -> list[str]:
    return [_("{player} has already made the three builds of this turn.", player=context.player)]


@sentences.register
def _builds_owed(cause: causes.BuildsOwed, context: Context) -> list[str]:
    return [
        _("{player} must make three builds in a turn, unless the supply runs out.", player=context.player),
        ngettext("The turn ended with {n} build owed.", "The turn ended with {n} builds owed.", cause.owed),
    ]


@sentences.register
def _not_own_settlement(cause: causes.NotOwnSettlement, context: Context) -> list[str]:
    return [
        _("{player} may move only one of their own settlements.", player=context.player),
        describe_occupant(cause.found, context),
    ]


@sentences.register
def _wrong_piece(cause: causes.WrongPiece, context: Context) -> list[str]:
    if cause.wanted:
        rule = _(
            "{player} can use the {tile} tile in this way only on {piece}.",
            player=context.player,
            tile=name_of(cause.tile),
            piece=with_article(cause.wanted.id),
        )
    else:
        rule = _("{player} cannot move that piece: it stays where it was put.", player=context.player)
    return [rule, describe_occupant(cause.found, context)]


@sentences.register
def _no_target(cause: causes.NoTarget, context: Context) -> list[str]:
    rule = _("{player} must remove one piece of each rival, and never a city hall.", player=context.player)
    said = [rule, describe_occupant(cause.found, context)]
    if cause.struck:
        said.append(_("That rival has already lost a piece."))
    return said


@sentences.register
def _occupied(cause: causes.Occupied, context: Context) -> list[str]:
    return [
        _("{player} must choose a free hex.", player=context.player),
        describe_occupant(cause.found, context),
        _legal_hexes(context),
    ]


@sentences.register
def _unbuildable(cause: causes.Unbuildable, context: Context) -> list[str]:
    if not is_base_game(cause.board):
        rule = _("{player} cannot use that terrain with this action.", player=context.player)
    elif cause.found == "water":
        rule = _("{player} can reach water only by the harbor.", player=context.player)
    else:
        rule = _("{player} cannot settle on a mountain, castle or location.", player=context.player)
    return [rule, describe_terrain(cause.target, cause.found), _legal_hexes(context)]


@sentences.register
def _blocked(cause: causes.Blocked, context: Context) -> list[str]:
    return [
        _("{player} cannot put anything next to a warrior.", player=context.player),
        _("{hex} is blocked from {hexes}.", hex=short_hex_list(cause.target), hexes=short_hex_list(cause.blockers)),
        _legal_hexes(context),
    ]


@sentences.register
def _wrong_terrain(cause: causes.WrongTerrain, context: Context) -> list[str]:
    player, terrain = context.player, name_of(cause.terrain)
    if cause.tile:
        tile = name_of(cause.tile)
        rule = _("{player} must choose {terrain} for the {tile} tile.", player=player, terrain=terrain, tile=tile)
    else:
        rule = _("{player} must build on {terrain}, as the card says.", player=player, terrain=terrain)
    return [rule, describe_terrain(cause.target, cause.found), _legal_hexes(context)]


@sentences.register
def _unmet(cause: causes.Unmet, context: Context) -> list[str]:
    texts = CONDITIONS[cause.condition]
    facts = {
        "player": context.player,
        "tile": name_of(cause.tile),
        "source": short_hex_list(cause.source),
        "hex": short_hex_list(cause.hex),
    }
    said = [_(texts.demand, **facts), _(texts.unmet, **facts)]
    return said if cause.at_start else [*said, _legal_hexes(context)]


@sentences.register
def _not_adjacent(cause: causes.NotAdjacent, context: Context) -> list[str]:
    rule = _(_adjacency_rule(context.player, moves=cause.moves), player=context.player)
    if cause.terrain:
        fact = Nn_("{hexes} is free {terrain} and touches one.", "{hexes} are free {terrain} and touch one.")
    elif cause.on_the_rim:
        fact = Nn_("{hexes} is free, on the rim, and touches one.", "{hexes} are free, on the rim, and touch one.")
    else:
        fact = Nn_("{hexes} is free and touches one.", "{hexes} are free and touch one.")
    terrain = cause.terrain and name_of(cause.terrain)
    return [rule, ngettext(*fact, context.legal.bit_count(), hexes=hex_list(context.legal), terrain=terrain)]


def _adjacency_rule(player: str, *, moves: bool) -> str:
    """Say "a blue settlement" if the player is named after a colour, and "one of their own" otherwise."""
    if not ALL_COLOURS.find(player):
        if moves:
            return N_("{player} must move next to another of their settlements when possible.")
        return N_("{player} must build next to one of their own settlements when possible.")
    if moves:
        return N_("{player} must move next to another {player} settlement when possible.")
    if player[0].lower() in "aeiou":
        return N_("{player} must build next to an {player} settlement when possible.")
    return N_("{player} must build next to a {player} settlement when possible.")


def _legal_hexes(context: Context) -> str:
    if not context.legal:
        return _("This action has no legal hex.")
    count = context.legal.bit_count()
    return ngettext(
        "The only legal hex is {hexes}.", "The legal hexes are {hexes}.", count, hexes=short_hex_list(context.legal)
    )


def why_legal(step: Step, players: Sequence[str]) -> str:
    """The facts that make an action legal."""
    action, position, turn = step
    if isinstance(action, Redraw):
        return _("A settlement must still be built, and no {terrain} hex is free.", terrain=name_of(turn.terrain))
    effect, target = effect_of(action), short_hex_list(action.target)
    if action.tile and ENTRIES[action.tile].effect:
        return _(ENTRIES[action.tile].effect, hex=target)
    if not isinstance(effect, Arrival):
        return describe_occupant(position.occupant(action.target), Context("", players, 0))
    terrain = effect.required_terrain(turn, action.drawn)
    facts = [_("{hex} is free {terrain}.", hex=target, terrain=name_of(terrain))] if terrain else []
    for condition in effect.conditions:
        facts.append(_(CONDITIONS[condition.rule].met, hex=target, source=short_hex_list(action.source)))
    facts = facts or [_("{hex} is free.", hex=target)]
    if not effect.adjacent:
        return " ".join(facts)
    if touched := position.settlements[turn.player] & ~action.source & hexes.around(action.target):
        facts.append(_("It touches {hexes}.", hexes=hex_list(touched)))
    elif turn.waivers and not action.source:
        facts.append(_("After the outpost it need not be adjacent."))
    else:
        facts.append(
            _("No such hex touches a settlement of {player}, so any of them is legal.", player=players[turn.player])
        )
    return " ".join(facts)
