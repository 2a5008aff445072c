"""Sentences about a whole file."""

import errno
from collections.abc import Sequence
from typing import NamedTuple

from kbscore._core.board import hexes
from kbscore._core.game import causes
from kbscore._core.game.findings import LayoutFix
from kbscore._core.game.record import SUPPLY, Options
from kbscore._core.game.unanswerable import Unanswerable
from kbscore._core.sets import MARKERS, PIECES, SECTIONS
from kbscore._language.names import action_list, label_of, listing, name_of, with_article
from kbscore._language.sets import GLOSSARIES
from kbscore._language.text import abridged, quoted
from kbscore._language.translate import N_, Phrase, _, ngettext

from .context import Context, describe_occupant, describe_terrain, sentences, short_hex_list


def layout_advice(fix: LayoutFix) -> list[Phrase]:
    """How to turn or swap sections so that the board fits what stands on it."""
    names = SectionNames(fix.sections)
    if fix.rotated is None:
        swap = N_("If the hexes are right, check `sections`: everything fits with {sections} swapped.")
        return [Phrase(swap, sections=names)]
    turn = N_("If the hexes are right, everything fits with {sections} turned: `rotated: [{ids}]`.")
    advice = [Phrase(turn, sections=names, ids=", ".join(fix.rotated))]
    if fix.unknown:
        unknown = SectionNames(fix.unknown)
        advice.append(Phrase("The file does not show which way up to lay {sections}.", sections=unknown))
    return advice


class SectionNames(NamedTuple):
    """A list of sections that is translated only when it is printed."""

    ids: Sequence[str]

    def __str__(self) -> str:
        return listing([name_of(id) if id in SECTIONS else abridged(id) for id in self.ids])


_IMPOSSIBLE_TILES = {
    "third-holder": N_("{player} cannot hold a tile from {hex}: two other players hold its two tiles."),
    "untouched": N_("{player} cannot hold a tile from {hex} without a settlement next to it."),
    "no-location": N_("{player} cannot hold a tile from {hex}: it is not a location with tiles."),
    "not-on-board": N_("{player} cannot hold the {tile} tile: this board has no such location."),
    "none-touched": N_("{player} cannot hold the {tile} tile without a settlement next to its location: {hex}."),
    "too-few-touched": N_(
        "{player} cannot hold so many {tile} tiles: each comes from another location that they touch ({hex})."
    ),
}


@sentences.register
def _too_many_settlements(cause: causes.TooManySettlements, context: Context) -> list[str]:
    return [_("{player} has {count} settlements, but there are only 40.", player=context.player, count=cause.built)]


@sentences.register
def _stranded(cause: causes.Stranded, context: Context) -> list[str]:
    player, target = context.player, short_hex_list(cause.target)
    land = describe_terrain(cause.target, cause.found)
    if cause.thing in MARKERS:
        ground = name_of(MARKERS[cause.thing].on)
        return [_("Only a {terrain} hex can hold {piece}.", terrain=ground, piece=with_article(cause.thing)), land]
    if cause.thing not in PIECES:
        return [_("The {tile} tile can lie only on a nomad space.", tile=name_of(cause.thing)), land]
    if not player:
        return [_("Only a buildable hex can hold {piece}.", piece=with_article(cause.thing)), land]
    said = [
        _("{player} cannot have {piece} on {hex}.", player=player, piece=with_article(cause.thing), hex=target),
        land,
    ]
    if cause.found == "water" and PIECES[cause.thing].movable:
        said.append(_("This board has no harbor."))
    return said


@sentences.register
def _shared_hex(cause: causes.SharedHex, context: Context) -> list[str]:
    found = cause.found
    if context.player and found.owner is not None and context.players[found.owner] != context.player:
        other = context.players[found.owner]
        return [
            _(
                "{other} and {player} cannot both stand on {hex}.",
                other=other,
                player=context.player,
                hex=short_hex_list(found.hex),
            )
        ]
    return [describe_occupant(found, context), _("It cannot hold {piece} as well.", piece=with_article(cause.piece.id))]


@sentences.register
def _over_the_edge(cause: causes.OverTheEdge, context: Context) -> list[str]:
    return [
        _(
            "{player} cannot have {piece} on {hex}.",
            player=context.player,
            piece=with_article(cause.piece.id),
            hex=short_hex_list(cause.target),
        ),
        _("It would reach over the edge of the board."),
    ]


@sentences.register
def _too_many_pieces(cause: causes.TooManyPieces, context: Context) -> list[str]:
    facts = {
        "player": context.player,
        "piece": name_of(cause.piece.id),
        "count": cause.hexes.bit_count(),
        "most": cause.piece.stock,
    }
    if context.player:
        return [_("{player} has {count} {piece} pieces on the board, but the box gives them {most}.", **facts)]
    return [_("The board has {count} {piece} pieces, but the box has {most}.", **facts)]


@sentences.register
def _impossible_tile(cause: causes.ImpossibleTile, context: Context) -> list[str]:
    return [
        _(
            _IMPOSSIBLE_TILES[cause.why],
            player=context.player,
            tile=cause.tile and name_of(cause.tile),
            hex=short_hex_list(cause.hexes),
        )
    ]


@sentences.register
def _supply_mismatch(cause: causes.SupplyMismatch, context: Context) -> list[str]:
    total = cause.built + cause.off_board + cause.in_hand
    missing = SUPPLY - total
    if missing > 0:
        guess = ngettext("Was {n} settlement missed?", "Were {n} settlements missed?", missing)
    else:
        guess = ngettext("Is there {n} too many on the board?", "Are there {n} too many on the board?", -missing)
    if cause.off_board:
        sums = N_(
            "{player} has {built} on the board, {claims} used for Mayors and {in_hand} in hand, which makes {sum}, "
            "not 40."
        )
    else:
        sums = N_("{player} has {built} on the board and {in_hand} in hand, which makes {sum}, not 40.")
    counts = {"built": cause.built, "claims": cause.off_board, "in_hand": cause.in_hand, "sum": total}
    return [_(sums, player=context.player, **counts), guess]


@sentences.register
def _result_mismatch(cause: causes.ResultMismatch, context: Context) -> list[str]:
    facts = {"player": context.player, "total": cause.total, "claimed": cause.claimed}
    if cause.item:
        said = _(
            "{player} has {total} gold from {item}, but `result` claims {claimed}.", item=label_of(cause.item), **facts
        )
    else:
        said = _("{player} has {total} gold, but `result` claims {claimed}.", **facts)
    return [said, _("No piece is entered. For a game of totals alone, leave out `board`.")] if cause.bare else [said]


@sentences.register
def _deck_count(cause: causes.DeckCount, context: Context) -> list[str]:
    return [
        _("{player} cannot have drawn {terrain} here.", player=context.player, terrain=name_of(cause.terrain)),
        _("The deck has five cards of each terrain, and none of this one was left."),
    ]


@sentences.register
def _card_count(cause: causes.CardCount, context: Context) -> list[str]:
    return [
        ngettext(
            "The game is played with three cards, but `cards` holds {n}. It is scored all the same.",
            "The game is played with three cards, but `cards` holds {n}. They are scored all the same.",
            cause.count,
        )
    ]


@sentences.register
def _task_count(cause: causes.TaskCount, context: Context) -> list[str]:
    return [
        _(
            "Each Crossroads section brings one task. That makes {expected} here, but the game has {count}.",
            expected=cause.expected,
            count=cause.count,
        )
    ]


@sentences.register
def _nomads_unlisted(cause: causes.NomadsUnlisted, context: Context) -> list[str]:
    return [
        _("The nomad spaces at {hexes} are assumed to have no tile.", hexes=short_hex_list(cause.spaces)),
        _(
            "Say which tile lay on each, as in `{example}`.",
            example=f"nomads: {{{short_hex_list(hexes.first(cause.spaces))}: sword}}",
        ),
    ]


@sentences.register
def _earned_missing(cause: causes.EarnedMissing, context: Context) -> list[str]:
    return [
        _(
            "Gold from {cards} is paid during play, and the board cannot show it.",
            cards=listing([name_of(card) for card in cause.cards]),
        ),
        _("Add it as in `{example}`.", example=f"earned: {{{context.players[0]}: {{{cause.cards[0]}: 4}}}}"),
    ]


@sentences.register
def _gold_unknown(cause: causes.GoldUnknown, context: Context) -> list[str]:
    example = "earned: {" + ", ".join(f"{player}: 0" for player in context.players) + "}"
    return [
        *why_gold_is_unknown(cause),
        _("That goes under `earned`, with a figure for every player, as in `{example}`.", example=example),
    ]


def why_gold_is_unknown(cause: causes.GoldUnknown) -> list[str]:
    """The reason, and which figures are needed."""
    reason = _(
        "This game was worked out from snapshots, which do not show the gold that was paid during play ({labels}).",
        labels=listing([label_of(label) for label in cause.labels]),
    )
    if not cause.turn:
        return [reason, _("The totals need each player's gold on the track as it stood at the starting position.")]
    return [
        reason,
        _("The totals need each player's gold on the track as it stood after turn {turn}.", turn=cause.turn),
    ]


@sentences.register
def _rules_unverified(cause: causes.RulesUnverified, context: Context) -> list[str]:
    return [
        _(
            "No rulebook was available for {sets}. The maps and most amounts come from one fan's engine, "
            "torgoton/kbc, so check them against your box.",
            sets=listing([_(GLOSSARIES[box].name) for box in cause.sets]),
        )
    ]


@sentences.register
def _game_unfinished(cause: causes.GameUnfinished, context: Context) -> list[str]:
    if cause.last_round:
        return [_("The last round has not been played out. Any score is as if the game ended now.")]
    return [_("Nobody has built all 40 settlements. Any score is as if the game ended now.")]


@sentences.register
def _duplicate_matters(cause: causes.DuplicateMatters, context: Context) -> list[str]:
    depends, tile = _depends_on("duplicate_tiles", cause.options), name_of(cause.tile)
    if cause.options.duplicate_tiles == "once":
        return [depends, _("With `each`, the second {tile} tile could be used as well.", tile=tile)]
    return [depends, _("With `once`, the second {tile} tile could not be used.", tile=tile)]


@sentences.register
def _lords_matter(cause: causes.LordsMatter, context: Context) -> list[str]:
    other = cause.options.with_other_setting("lords_empty_sector").lords_empty_sector
    would = _("With `{other}`, the totals would be {totals}.", other=other, totals=totals_list(cause.totals, context))
    return [_depends_on("lords_empty_sector", cause.options), would]


@sentences.register
def _let_stand(cause: causes.LetStand, context: Context) -> list[str]:
    rule = cause.fault.rule
    if cause.reason:
        excuse = _("The table let a breach of `{rule}` stand ({reason}).", rule=rule, reason=quoted(cause.reason))
    else:
        excuse = _("The table let a breach of `{rule}` stand.", rule=rule)
    return [excuse, *sentences(cause.fault, context)]


@sentences.register
def _nothing_to_let_stand(cause: causes.NothingToLetStand, context: Context) -> list[str]:
    return [_("This turn has `stands`, but it breaks no rule. Was it meant for another turn?")]


@sentences.register
def _totals_only(cause: causes.TotalsOnly, context: Context) -> list[str]:
    return [_("There is no `board`, so the totals count as they are written, unchecked.")]


@sentences.register
def _cards_missing(cause: causes.CardsMissing, context: Context) -> list[str]:
    return [
        _("The game is over, but without `cards` it cannot be scored or counted in the standings."),
        _("Write it as in `{example}`.", example="cards: [fishermen, knights, merchants]"),
    ]


@sentences.register
def _few_settlements(cause: causes.FewSettlements, context: Context) -> list[str]:
    said = ngettext(
        "{player} has {n} settlement, though another player has all 40. Were some left out?",
        "{player} has {n} settlements, though another player has all 40. Were some left out?",
        cause.built,
        player=context.player,
    )
    return [said, _("If not, confirm it under `supply`, with {count} left in hand.", count=SUPPLY - cause.built)]


@sentences.register
def _unequal_turns(cause: causes.UnequalTurns, context: Context) -> list[str]:
    names = listing([context.players[player] for player in cause.fewer])
    return [_("The game was stopped in the middle of a round, with one turn fewer for {names}.", names=names)]


@sentences.register
def _order_matters(cause: causes.OrderMatters, context: Context) -> list[str]:
    order = action_list(cause.order)
    return [_("Another order is legal: {order}. If nobody remembers the order, add --any-order.", order=order)]


@sentences.register
def _tile_assumed(cause: causes.TileAssumed, context: Context) -> list[str]:
    said = _(
        _ASSUMPTIONS[cause.why], player=context.player, hexes=short_hex_list(cause.homes), tile=name_of(cause.tile)
    )
    return [said] if cause.why == "left" else [said, _("If that is wrong, list the tiles held.")]


_ASSUMPTIONS = {
    "held": N_("{player} touches {hexes}, and so is assumed to hold the {tile} tile."),
    "left": N_("{player} touched {hexes} before this turn's moves. If they held its {tile} tile then, list it."),
    "missed": N_("{player} got no {tile} tile from {hexes}, because others who touch it are assumed to hold both."),
}


def _depends_on(option: str, options: Options) -> str:
    return _("This depends on the option `{option}: {setting}`.", option=option, setting=getattr(options, option))


def totals_list(totals: Sequence[int], context: Context) -> str:
    return listing([f"{name} {total}" for name, total in zip(context.players, totals, strict=True)])


NO_BOARD = N_("This file has only the totals. Without `board`, there is nothing to show or to rule on.")
NOT_REFEREED = N_(
    "Turns on the sections of Marshlands and Harvest are not refereed, because no rulebook was "
    "available for their moves. kbscore can only score a position on them."
)
_UNANSWERABLE = {
    "placed-in-log": N_("--placed is for a file without turns. To judge the turns of a log, use `kbscore validate`."),
    "other-card": N_(
        "The last turn belongs to {player}, whose card is {terrain}, so it cannot go on with another card. "
        "To start a new turn, name the next player."
    ),
    "no-player": N_("A position does not say whose turn it is. Add --player."),
    "no-player-or-card": N_(
        "A position does not say whose turn it is, or with which card. Add --player and --terrain."
    ),
    "no-card": N_("A new turn of {player} needs a card. Add --terrain, as in --terrain grass."),
    "several-cards": N_("The moves of {player} depend on the unknown card. Name it with --player and --terrain."),
    "not-placed": N_("{hex} cannot be taken back: {player} did not put {piece} there."),
    "source-taken": N_("The move from {hex} cannot be taken back: a settlement stands there."),
    "too-many": N_("--any-order takes up to 12 actions. For more, give them in the order of play."),
    "no-board": NO_BOARD,
    "not-refereed": NOT_REFEREED,
    "gone": N_(
        "The table does not show what stood on {hex}, so that cannot be taken back. Put the piece there again, and "
        "ask about the action as one that is still to be played."
    ),
}


def describe_unanswerable(error: Unanswerable, players: Sequence[str]) -> str:
    facts = {
        "terrain": error.terrain and name_of(error.terrain),
        "piece": with_article(error.piece.id),
        "hex": short_hex_list(error.hex),
    }
    return _(_UNANSWERABLE[error.why], player=players[error.player], **facts)


def write_failure(path: object, error: OSError) -> str:
    if error.errno == errno.EAGAIN:
        return _("Another program has just changed {path}, so nothing was written. Try again.", path=path)
    if isinstance(error, FileExistsError):
        return _("{path} exists already, and is left as it is. Choose another name.", path=path)
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return _("{path} cannot be written: its folder does not exist.", path=path)
    if isinstance(error, PermissionError):
        return _("{path} cannot be written: you have no permission.", path=path)
    return _("{path} cannot be written: {reason}.", path=path, reason=error.strerror)
