"""How things are called in the current language, and how lists of them read."""

import re
from collections.abc import Callable, Sequence

from kbscore._core.board import hexes
from kbscore._core.game.record import Action, Redraw
from kbscore._core.sets import TILES

from .sets import ENTRIES
from .text import abridged
from .translate import N_, Phrase, _, ngettext
from .vocabulary import GOLD

_OTHER_NAMES = (
    *(N_("orange"), N_("blue"), N_("black"), N_("white"), N_("red")),
    *(N_("green"), N_("yellow"), N_("purple"), N_("pink"), N_("brown"), N_("grey")),
    *(N_("error"), N_("warning"), N_("note"), N_("redraw"), N_("off")),
)
_LABELS = {"track": N_("Gold track"), "claimed": N_("As claimed")}
_SECTORS = (N_("top left"), N_("top right"), N_("bottom left"), N_("bottom right"))
LONGEST_LIST = 24


def name_of(id: str) -> str:
    """An element of the game, a colour or a severity."""
    return _(ENTRIES[id].name if id in ENTRIES else _OTHER_NAMES[_OTHER_NAMES.index(id)])


def named(id: str) -> Phrase:
    """An element's name, to be put into a language later."""
    return Phrase(ENTRIES[id].name)


def typed(id: str) -> str:
    """The name as one word, for a file or a command line."""
    return re.sub("[()']", "", name_of(id)).replace(" ", "-").lower()


def one(piece: str) -> str:
    """`a wall`."""
    return _(ENTRIES[piece].one or ENTRIES[piece].name)


def label_of(label: str) -> str:
    """The heading of some gold. A label of the players' own is shown as they typed it."""
    if label not in GOLD.ids:
        return _(_LABELS[label]) if label in _LABELS else abridged(label)
    name = name_of(label)
    return name[0].upper() + name[1:]


def sector_name(number: int) -> str:
    return _(_SECTORS[number])


def listing(items: Sequence[str]) -> str:
    """`K16, K17 and L17`."""
    if len(items) < 2:
        return "".join(items)
    return _("{most} and {last}", most=", ".join(items[:-1]), last=items[-1])


def hex_list(some: hexes.Hexes, *, most: int | None = None) -> str:
    names = hexes.names(some)
    if most is None or len(names) <= most:
        return listing(names)
    return ngettext("{some} and {n} more", "{some} and {n} more", len(names) - most, some=", ".join(names[:most]))


def action_name(action: Action) -> str:
    """The action as it would be typed in the current language."""
    return notation_of(action, typed)


def notation_of(action: Action, word: Callable[[str], str] = str) -> str:
    """The notation of an action, with each id put into a word."""
    if isinstance(action, Redraw):
        return f"{word('redraw')} {word(action.terrain)}"
    if not action.tile:
        return hexes.name(action.target)
    places = [hexes.name(single) for single in (action.source, action.target) if single]
    ids = (action.tile, action.drawn, "off" if action.source and not action.target else None)
    joined = ["-".join(places)] if places and is_dashed(action.tile) else places
    return " ".join([*(word(id) for id in ids if id), *joined])


def is_dashed(tile: str) -> bool:
    """Whether its move is a step, which is always written with a dash."""
    move = TILES[tile].move
    return bool(move and move.parts > 1)
