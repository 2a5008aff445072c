"""The entry point from a cause to its sentences, and the sentences that several causes share."""

from collections.abc import Sequence
from functools import singledispatch
from typing import NamedTuple

from kbscore._core.board import hexes
from kbscore._core.game.causes import Cause, Occupant
from kbscore._core.game.findings import Finding
from kbscore._language.names import hex_list, name_of, with_article
from kbscore._language.sets import ENTRIES
from kbscore._language.text import abridged
from kbscore._language.translate import _

_MOST_HEXES = 24


class Context(NamedTuple):
    """What a sentence needs besides the cause: who is at fault, who is playing, and which hexes were legal."""

    player: str
    players: Sequence[str]
    legal: hexes.Hexes

    @classmethod
    def of(cls, finding: Finding, players: Sequence[str]) -> "Context":
        players = [abridged(name) for name in players]  # A log may have hundreds of problems.
        player = "" if finding.player is None else players[finding.player]
        return cls(player, players, finding.legal or 0)


@singledispatch
def sentences(cause: Cause, context: Context) -> list[str]:
    """The sentences that explain a cause. Each kind of cause registers its own function."""
    raise NotImplementedError(cause)


def short_hex_list(listed: hexes.Hexes) -> str:
    """The hexes as a list that is short enough for a message."""
    return hex_list(listed, most=_MOST_HEXES)


def describe_terrain(target: hexes.Hexes, terrain: str) -> str:
    if ENTRIES[terrain].with_article:
        return _("{hex} is {thing}.", hex=short_hex_list(target), thing=with_article(terrain))
    return _("{hex} is {terrain}.", hex=short_hex_list(target), terrain=name_of(terrain))


def describe_occupant(found: Occupant, context: Context) -> str:
    if found.piece is None:
        return _("No settlement stands on {hex}.", hex=short_hex_list(found.hex))
    if found.owner is None:
        return _("{hex} holds {piece}.", hex=short_hex_list(found.hex), piece=with_article(found.piece.id))
    other = context.players[found.owner]
    return _(
        "{hex} holds {piece} of {other}.",
        hex=short_hex_list(found.hex),
        piece=with_article(found.piece.id),
        other=other,
    )
