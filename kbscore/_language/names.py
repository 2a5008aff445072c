"""The names of things, lists and actions in the current language."""

import re
from collections.abc import Callable, Sequence
from functools import cache

from kbscore._core.board import hexes
from kbscore._core.game.actions import Action, Form, Placement, Redraw
from kbscore._core.game.record import UNKNOWN_CARD
from kbscore._core.play.referee import LegalMove
from kbscore._core.sets import TILES

from .sets import ENTRIES
from .text import abridged
from .translate import N_, Phrase, _, ngettext
from .vocabulary import GOLD

_COLOURS = (
    *(N_("orange"), N_("blue"), N_("black"), N_("white"), N_("red")),
    *(N_("green"), N_("yellow"), N_("purple"), N_("pink"), N_("brown"), N_("grey")),
)
_SEVERITIES = (N_("error"), N_("warning"), N_("note"))
_ACTION_WORDS = (N_("redraw"), N_("off"))
_OTHER_NAMES = {name: name for name in (*_COLOURS, *_SEVERITIES, *_ACTION_WORDS)}
"""For these, the id is also the English name."""
_LABELS = {"track": N_("Gold track"), "claimed": N_("As claimed")}
_SECTORS = (N_("top left"), N_("top right"), N_("bottom left"), N_("bottom right"))


def name_of(id: str) -> str:
    """The name of an element of the game, a colour or a severity."""
    if id == UNKNOWN_CARD:
        return id
    return _(ENTRIES[id].name if id in ENTRIES else _OTHER_NAMES[id])


def name_phrase(id: str) -> Phrase:
    """An element's name, translated only when it is printed."""
    return Phrase(ENTRIES[id].name)


def typed_name(id: str) -> str:
    """The name as one word, for a file or a command line."""
    return re.sub("[()']", "", name_of(id)).replace(" ", "-").lower()


def with_article(piece: str) -> str:
    """The name of a piece or marker in a sentence, such as "a wall"."""
    return _(ENTRIES[piece].with_article or ENTRIES[piece].name)


def label_of(label: str) -> str:
    """The heading of a row of the score sheet. A label that the players made up is shown as they typed it."""
    if label in _LABELS:
        return _(_LABELS[label])
    if label not in GOLD.ids:
        return abridged(label)
    name = name_of(label)
    return name[0].upper() + name[1:]


def sector_name(number: int) -> str:
    return _(_SECTORS[number])


def sector_counts(counts: Sequence[int]) -> str:
    """A number for each sector, as in "top left 3, top right 0, ..."."""
    return ", ".join(f"{sector_name(number)} {count}" for number, count in enumerate(counts))


def listing(items: Sequence[str]) -> str:
    """The items as a list in a sentence, such as "K16, K17 and L17"."""
    if len(items) < 2:
        return "".join(items)
    return _("{most} and {last}", most=", ".join(items[:-1]), last=items[-1])


def hex_list(listed: hexes.Hexes, *, most: int | None = None) -> str:
    """The hexes as a list in a sentence. Any beyond the first `most` are only counted."""
    names = hexes.names(listed)
    if most is None or len(names) <= most:
        return listing(names)
    return ngettext("{some} and {n} more", "{some} and {n} more", len(names) - most, some=", ".join(names[:most]))


def action_name(action: Action) -> str:
    """The action as it would be typed in the current language."""
    return notation_of(action, typed_name)


def action_list(actions: Sequence[Action]) -> str:
    return ", ".join(map(action_name, actions))


def notation_of(action: Action, word: Callable[[str], str] = str) -> str:
    """The action as it is written in a file. `word` turns each id into the word to use."""
    if isinstance(action, Redraw):
        return f"{word('redraw')} {word(action.terrain)}"
    if not action.target:
        return word(action.tile or "")
    return _text_before_target(action, word) + hexes.name(action.target)


def notations_of(move: LegalMove) -> list[str]:
    """Each action of the move, as it is written in a file."""
    tile, source, targets, drawn, off = move
    if not tile:
        return hexes.names(targets)
    start = _written_start(tile, source, drawn, off)
    return [start + target for target in hexes.names(targets)] or [tile]


@cache
def _written_start(tile: str, source: hexes.Hexes, drawn: str | None, off: bool) -> str:
    return _text_before_target(Placement(0, tile, source, drawn, off))


def _text_before_target(action: Placement, word: Callable[[str], str] = str) -> str:
    """The start of an action's notation, such as `paddock F3 ` or `wagon C4-`. For a build it is empty."""
    if not action.tile:
        return ""
    ids = (action.tile, action.drawn, "off" if action.off else None)
    text = "".join(f"{word(id)} " for id in ids if id)
    if action.source:
        text += hexes.name(action.source) + ("-" if is_dashed(action.tile) else " ")
    return text


def is_dashed(tile: str) -> bool:
    """Whether the tile moves a piece in steps, which are always written with a dash."""
    move = TILES[tile].effects.get(Form.FROM_TO)
    return move is not None and move.parts > 1
