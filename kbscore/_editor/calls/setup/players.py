"""Changing the players' names and colours.

Pieces belong to a colour. When a player takes a colour that is in the game, they take over everything that it has.
"""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple, cast

from kbscore._core.game.record import Record
from kbscore._editor.draft import Draft, Edit, as_shown, player_with, read_draft, write_draft
from kbscore._editor.request import one_of
from kbscore._files.errors import input_error
from kbscore._files.schema.build import BY_PLAYER
from kbscore._language.colours import bracketed, colour_in, colours_of, unbracketed
from kbscore._language.names import name_of
from kbscore._language.text import quoted
from kbscore._language.translate import Phrase, _
from kbscore._language.vocabulary import ALL_COLOURS, caseless, nearest
from kbscore._pictures.scene import PLAYER_COLOURS


class _Change(NamedTuple):
    """Everything that the draft has for this player gets this name and colour."""

    player: int
    name: str
    colour: str


def is_colour_name(name: str) -> bool:
    """Whether a name only stands for a colour. The page writes those in lower case, so `Rosa` is a person."""
    return name.islower() and ALL_COLOURS.find(name) is not None


def rename(draft: Draft, colour: str, typed: str) -> Edit:
    """Give a player the name and colour that were typed, such as `first (red)`."""
    game = read_draft(draft, allow_partial=True)
    player = player_with(game, colour)
    name = _new_name(game, player, typed)
    colours = colours_of(game)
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
    return {"draft": _changed(draft, game, [_Change(player, name, colour)]), "remark": remark}


def recolour(draft: Draft, colour: str, new_colour: str) -> Edit:
    """Give a player a colour. If nobody has it, their pieces are repainted. Otherwise they swap with its holder."""
    game = read_draft(draft, allow_partial=True)
    player = player_with(game, colour)
    changes = _taking_colour(game, player, one_of(new_colour, PLAYER_COLOURS))
    changed = _changed(draft, game, changes)
    if not changes or changes[0].player == player:
        return {"draft": changed}
    if not game.turns:  # Each person keeps their place. Recorded turns fix the order of the colours instead.
        players, holder = changed["players"], changes[0].player
        players[player], players[holder] = players[holder], players[player]
    remark = _("The pieces keep their colour, so the two players have swapped pieces and gold.")
    return {"draft": changed, "remark": remark}


def assign(draft: Draft, colour: str, typed: str | None, order: Sequence[str] = ()) -> Edit:
    """Say who played this colour. With None, the colour has no name.

    Whoever had the name before gets this colour's old one. The names in `order` are put in that order.
    """
    game = read_draft(draft)
    player = player_with(game, colour)
    shown = [caseless(name) for name in as_shown(game).players]
    wanted = unbracketed(" ".join((typed or "").split())) or name_of(colour)
    holder = shown.index(caseless(wanted)) if caseless(wanted) in shown else None
    if holder is None or (holder != player and is_colour_name(game.players[holder])):
        changes = [_Change(player, _new_name(game, player, wanted), colour)]
    else:
        changes = _taking_colour(game, holder, colour)
    changed = _changed(draft, game, changes)
    if not game.turns:
        changed["players"] = _in_order(changed["players"], order)
    return {"draft": changed}


def people_among(names: Sequence[str]) -> list[str]:
    """The names that belong to people and not to colours, each once."""
    people: dict[str, str] = {}
    for name in map(unbracketed, names):
        if not is_colour_name(name):
            people.setdefault(caseless(name), name)
    return list(people.values())


def is_name_in_use(name: str, game: Record, ignoring: Collection[int] = ()) -> bool:
    """Whether a player has this name, as it is written or as it is shown."""
    spellings = zip(game.players, as_shown(game).players, strict=True)
    others = (names for player, names in enumerate(spellings) if player not in ignoring)
    return any(caseless(name) in map(caseless, names) for names in others)


def _taking_colour(game: Record, player: int, colour: str) -> list[_Change]:
    """The first change is the one that has the new colour."""
    colours = colours_of(game)
    if colour == colours[player]:
        return []
    if colour not in colours:
        return [_Change(player, _name_with_colour(game, player, colour, changing=[player]), colour)]
    holder = colours.index(colour)
    name = _name_with_colour(game, player, colour, changing=[player, holder])
    other_name = _name_with_colour(game, holder, colours[player], changing=[player, holder])
    if game.has_position or game.turns:
        return [_Change(holder, name, colour), _Change(player, other_name, colours[player])]
    # There are no pieces, and a total belongs to the name beside it.
    return [_Change(player, name, colour), _Change(holder, other_name, colours[player])]


def _new_name(game: Record, player: int, typed: str) -> str:
    name = unbracketed(" ".join(typed.split()))
    if not name:
        raise input_error(None, Phrase("A player has no name. Write one, such as their colour."))
    if is_name_in_use(name, game, ignoring=[player]):
        raise input_error(None, Phrase("Another player is called {name}.", name=quoted(name)))
    return name


def _name_with_colour(game: Record, player: int, colour: str, changing: Collection[int]) -> str:
    """A player who is named after their colour is renamed after the new one, if that name is free."""
    colours = colours_of(game)
    named_after_colour = [
        one for one in changing if is_colour_name(game.players[one]) and colour_in(game.players[one]) == colours[one]
    ]
    is_free = not is_name_in_use(name_of(colour), game, ignoring=named_after_colour)
    return name_of(colour) if player in named_after_colour and is_free else game.players[player]


def _in_order(names: Sequence[str], order: Sequence[str]) -> list[str]:
    """Sort the names that are in `order`. The others keep their places."""
    known = iter([name for name in dict.fromkeys(order) if name in names])
    return [next(known) if name in order else name for name in names]


def _changed(draft: Draft, game: Record, changes: list[_Change]) -> Draft:
    """This works on the draft itself, because one that lacks a section cannot be written from a `Record`."""
    names, colours = list(game.players), list(colours_of(game))
    for player, name, colour in changes:
        names[player], colours[player] = name, colour
    new_name = dict(zip(game.players, names, strict=True))
    document: dict[str, Any] = dict(draft)
    for key in BY_PLAYER:
        if by_player := document.get(key):
            document[key] = {new_name[name]: entry for name, entry in by_player.items()}
    document["players"] = names
    document["colours"] = dict(zip(names, colours, strict=True))
    document["turns"] = [{**turn, "player": new_name[turn["player"]]} for turn in draft["turns"]]
    if game.doubts:  # Doubts name their pieces by colour.
        document["meta"] = write_draft(game._replace(colours=dict(enumerate(colours))))["meta"]
    return cast(Draft, document)
