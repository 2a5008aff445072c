"""How things are called in the current language, and how lists of them read."""

from collections.abc import Sequence

from .._core import hexes
from .._core.game import Action, Redraw
from .translate import N_, _, ngettext

_NAMES = {
    **{id: id for id in (N_("grass"), N_("canyon"), N_("desert"), N_("flowers"), N_("forest"))},
    **{id: id for id in (N_("water"), N_("mountain"), N_("castle"), N_("location"), N_("redraw"))},
    **{id: id for id in (N_("barn"), N_("farm"), N_("harbor"), N_("oasis"))},
    **{id: id for id in (N_("oracle"), N_("paddock"), N_("tavern"), N_("tower"))},
    **{id: id for id in (N_("orange"), N_("blue"), N_("black"), N_("white"), N_("red"))},
    **{id: id for id in (N_("green"), N_("yellow"), N_("purple"), N_("pink"), N_("brown"), N_("grey"))},
    **{title.lower(): title for title in (N_("Fishermen"), N_("Miners"), N_("Workers"), N_("Merchants"))},
    **{title.lower(): title for title in (N_("Discoverers"), N_("Knights"), N_("Hermits"), N_("Citizens"))},
    **{title.lower(): title for title in (N_("Lords"), N_("Farmers"), N_("Castles"))},
    **{id: id for id in (N_("error"), N_("warning"), N_("note"))},
}
_SECTORS = (N_("top left"), N_("top right"), N_("bottom left"), N_("bottom right"))
LONGEST_LIST = 24


def name_of(id: str) -> str:
    """A terrain, tile, card, colour or severity."""
    return _(_NAMES[id])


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
    if isinstance(action, Redraw):
        return f"{name_of('redraw')} {name_of(action.terrain)}"
    words = [name_of(action.tile)] if action.tile else []
    return " ".join([*words, *hexes.names(action.source), hexes.name(action.target)])
