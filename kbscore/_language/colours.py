"""Working out which colour each player has."""

import re
from collections.abc import Mapping, Sequence

from kbscore._core.game.record import Record

from .vocabulary import ALL_COLOURS, find_player

_BRACKETED = re.compile(r"\((\w+)\)$")


def bracketed(name: str) -> str | None:
    """The word in brackets that ends a name."""
    found = _BRACKETED.search(name)
    return found[1] if found else None


def colour_in(name: str) -> str | None:
    """The colour of `red` or of `Name (red)`."""
    return ALL_COLOURS.find(bracketed(name) or name)


def unbracketed(name: str) -> str:
    """`Name` for `Name (red)`."""
    if colour_in(name) is None:
        return name
    return _BRACKETED.sub("", name).strip() or name


def find_by_name_or_colour(word: str, game: Record) -> int | None:
    """The player whom an argument names: in full, without their `(colour)`, or by a colour that the game states."""
    for names in (game.players, list(map(unbracketed, game.players))):
        if (player := find_player(word, names)) is not None:
            return player
    colours = [stated_colour(game, player) for player in range(len(game.players))]
    colour = ALL_COLOURS.find(word)
    return colours.index(colour) if colour and colours.count(colour) == 1 else None


def stated_colour(game: Record, player: int) -> str | None:
    """The colour that the record gives a player, under `colours` or in their name."""
    return game.colours.get(player) or colour_in(game.players[player])


def following_names(colours: Sequence[str], names: Sequence[str]) -> tuple[str, ...]:
    """Hand out these colours again among the names that state none, so that `Name white` gets white if it can."""
    guessed = [player for player, name in enumerate(names) if not colour_in(name)]
    spare = [colours[player] for player in guessed]
    chosen = {player: colour for player, colour in enumerate(colours) if player not in guessed}
    for player in guessed:
        mentioned = map(ALL_COLOURS.find, re.findall(r"\w+", names[player]))
        if colour := next((colour for colour in mentioned if colour in spare), None):
            chosen[player] = colour
            spare.remove(colour)
    return tuple(chosen.get(player) or spare.pop(0) for player in range(len(names)))


def colours_of(game: Record) -> list[str]:
    """The colours that the game states, then those in the names. The other players get what is left, in order."""
    colours = dict(game.colours)
    for player, name in enumerate(game.players):
        if (named := colour_in(name)) and named not in colours.values():
            colours.setdefault(player, named)
    spare = (colour for colour in ALL_COLOURS.ids if colour not in colours.values())
    return [colours.get(player) or next(spare) for player in range(len(game.players))]


def with_colours(game: Record, colours: Sequence[str]) -> Record:
    """Give the players these colours. The game states them only if the names alone would give other colours."""
    plain = game._replace(colours={})
    return plain if colours_of(plain) == list(colours) else game._replace(colours=dict(enumerate(colours)))


def earned_by_colour(game: Record, colours: Sequence[str]) -> Mapping[int, Mapping[str, int]] | None:
    """The game's `earned` for players with these colours. Gold stays with its colour."""
    if game.earned is None:
        return None
    by_colour = {colours_of(game)[player]: gold for player, gold in game.earned.items()}
    return {player: by_colour[colour] for player, colour in enumerate(colours) if colour in by_colour}
