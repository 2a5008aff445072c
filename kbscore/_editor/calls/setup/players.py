"""Changing the players' names and colours.

Pieces belong to a colour. When a player takes a colour that is in the game, they take over everything that it has.
"""

from collections.abc import Collection, Iterable, Sequence

from kbscore._core.game.record import COLOURS, Record
from kbscore._editor.draft import as_shown, write_draft
from kbscore._files.errors import input_error
from kbscore._language.colours import bracketed, colour_in, colours_of, unbracketed
from kbscore._language.names import name_of
from kbscore._language.text import quoted
from kbscore._language.translate import Phrase, _
from kbscore._language.vocabulary import ALL_COLOURS, caseless, nearest
from kbscore._pictures.scene import PLAYER_COLOURS
from kbscore._reports.documents import Json


def is_colour_name(name: str) -> bool:
    """Whether a name only stands for a colour. The page writes those in lower case, so `Rosa` is a person."""
    return name.islower() and ALL_COLOURS.find(name) is not None


def rename(game: Record, player: int, typed: str) -> Json:
    """The name and colour that a player gets from what was typed, such as `first (red)`. Raises `InputError`."""
    name = _new_name(game, player, typed)
    colours = colours_of(game)
    colour = colours[player]
    if bracketed(typed.strip()) or is_colour_name(name):
        colour = colour_in(typed.strip()) or colour
    word_in_brackets = bracketed(name)
    remark = None
    if colour != colours[player] and colour in colours:
        holder = as_shown(game).players[colours.index(colour)]
        remark = _(
            "{player} has {colour}. To swap, tap the house beside the name.", player=holder, colour=name_of(colour)
        )
        colour = colours[player]
    elif colour != colours[player]:
        remark = _(
            "The name contains a colour, so this player's pieces are now {colour}. To change that, tap the house.",
            colour=name_of(colour),
        )
    elif word_in_brackets and nearest(word_in_brackets, ALL_COLOURS.words):
        remark = _(
            "{word} is not a colour. To choose one, tap the house beside the name.", word=quoted(word_in_brackets)
        )
    return _repainting(game, [_change(game, player, name, colour)]) | {"remark": remark}


def recolour(game: Record, player: int, colour: str) -> Json:
    """Give a player a colour. If nobody has it, their pieces are repainted. Otherwise they swap with its holder."""
    colours = colours_of(game)
    if colour == colours[player]:
        return {"players": []}
    if colour not in colours:
        name = _name_with_colour(game, player, colour, changing=[player])
        return _repainting(game, [_change(game, player, name, colour)])

    holder = colours.index(colour)
    name = _name_with_colour(game, player, colour, changing=[player, holder])
    other_name = _name_with_colour(game, holder, colours[player], changing=[player, holder])
    if not game.has_position and not game.turns:  # There are no pieces, and a total belongs to the name beside it.
        changes = [_change(game, player, name, colour), _change(game, holder, other_name, colours[player])]
        return _repainting(game, changes)

    order = list(game.players)
    order[player], order[holder] = name, other_name
    remark = _("The pieces keep their colour, so the two players have swapped pieces and gold.")
    return {
        "players": [_change(game, holder, name, colour), _change(game, player, other_name, colours[player])],
        "order": None if game.turns else order,  # Recorded turns fix the order of the colours.
        "remark": remark,
    }


def assign(game: Record, player: int, typed: str | None, turn_order: Sequence[str]) -> Json:
    """Say who played this player's colour. With None, the colour has no name. Raises `InputError`.

    Whoever had the name before gets this player's old one. The names in `turn_order` are put in that order.
    """
    colours = colours_of(game)
    shown = [caseless(name) for name in as_shown(game).players]
    wanted = unbracketed(" ".join((typed or "").split())) or name_of(colours[player])
    holder = shown.index(caseless(wanted)) if caseless(wanted) in shown else None
    if holder is None or (holder != player and is_colour_name(game.players[holder])):
        changes = [_change(game, player, _new_name(game, player, wanted), colours[player])]
    else:
        changes = recolour(game, holder, colours[player])["players"]
    new_names = {change["key"]: change["name"] for change in changes}
    names = [new_names.get(name, name) for name in game.players]
    return _repainting(game, changes) | {"order": None if game.turns else _in_order(names, turn_order)}


def next_player(game: Record) -> Json | None:
    """The name and colour of the player who would be added next, or None if nobody can be."""
    colours, names = colours_of(game), _names_in_use(game)
    if len(colours) >= len(COLOURS):
        return None
    for colour in PLAYER_COLOURS:
        if colour not in colours and not _is_taken(name_of(colour), names):
            return {"name": name_of(colour), "colour": colour}
    return None


def people_among(names: Iterable[str]) -> list[str]:
    """The names that belong to people and not to colours, each once."""
    people: dict[str, str] = {}
    for name in map(unbracketed, names):
        if not is_colour_name(name):
            people.setdefault(caseless(name), name)
    return list(people.values())


def _new_name(game: Record, player: int, typed: str) -> str:
    name = unbracketed(" ".join(typed.split()))
    if not name:
        raise input_error(None, Phrase("A player has no name. Write one, such as their colour."))
    if _is_taken(name, _names_in_use(game, ignoring=[player])):
        raise input_error(None, Phrase("Another player is called {name}.", name=quoted(name)))
    return name


def _name_with_colour(game: Record, player: int, colour: str, changing: Collection[int]) -> str:
    """A player who is named after their colour is renamed after the new one, if that name is free."""
    colours = colours_of(game)
    named_after_colour = [
        one for one in changing if is_colour_name(game.players[one]) and colour_in(game.players[one]) == colours[one]
    ]
    is_free = not _is_taken(name_of(colour), _names_in_use(game, ignoring=named_after_colour))
    return name_of(colour) if player in named_after_colour and is_free else game.players[player]


def _in_order(names: Sequence[str], order: Sequence[str]) -> list[str]:
    """Sort the names that are in `order`. The others keep their places."""
    known = iter([name for name in dict.fromkeys(order) if name in names])
    return [next(known) if name in order else name for name in names]


def _change(game: Record, player: int, name: str, colour: str) -> Json:
    """Everything that the draft has under `key` gets this name and colour."""
    return {"key": game.players[player], "name": name, "colour": colour}


def _repainting(game: Record, changes: list[Json]) -> Json:
    """The changes, and the draft's `meta` after them, because the doubts in it name their pieces by colour."""
    colours = dict(enumerate(colours_of(game)))
    colours |= {game.players.index(change["key"]): change["colour"] for change in changes}
    meta = write_draft(game._replace(colours=colours))["meta"] if game.doubts else None
    return {"players": changes, "meta": meta}


def _names_in_use(game: Record, ignoring: Collection[int] = ()) -> list[str]:
    """The players' names, both as they are written and as they are shown."""
    spellings = (game.players, as_shown(game).players)
    return [name for names in spellings for player, name in enumerate(names) if player not in ignoring]


def _is_taken(name: str, names: Iterable[str]) -> bool:
    return caseless(name) in map(caseless, names)
