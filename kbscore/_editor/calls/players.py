"""Changing the players: their names, their colours, and who plays once a photo has been read."""

from collections.abc import Collection, Iterable

from kbscore._core.game.record import COLOURS, FEWEST_PLAYERS, Record
from kbscore._core.photo.result import SeenTable
from kbscore._files.errors import input_error
from kbscore._language.colours import bracketed, colour_in, colours_of, unbracketed
from kbscore._language.names import listing, name_of
from kbscore._language.sentences.photos import other_pieces
from kbscore._language.text import quoted
from kbscore._language.translate import Phrase, _
from kbscore._language.vocabulary import ALL_COLOURS, caseless, nearest
from kbscore._pictures.scene import PLAYER_COLOURS
from kbscore._reports.documents import Json

from .draft import Draft, as_shown
from .request import Fields


def rename(game: Record, player: int, typed: str) -> Json:
    """The name and colour that a player gets from what was typed, such as `first (red)`. Raises `InputError`."""
    typed = " ".join(typed.split())
    name = unbracketed(typed)
    if not name:
        raise input_error(None, Phrase("A player has no name. Write one, such as their colour."))
    if _is_taken(name, _names_in_use(game, ignoring=[player])):
        raise input_error(None, Phrase("Another player is called {name}.", name=quoted(name)))

    colours = colours_of(game)
    colour = colour_in(typed) or colours[player]
    word_in_brackets = bracketed(name)
    remark = None
    if colour != colours[player] and colour in colours:
        holder = as_shown(game).players[colours.index(colour)]
        remark = _(
            "{player} has {colour}. To swap, tap the house beside the name.", player=holder, colour=name_of(colour)
        )
        colour = colours[player]
    elif word_in_brackets and nearest(word_in_brackets, ALL_COLOURS.words):
        remark = _(
            "{word} is not a colour. To choose one, tap the house beside the name.", word=quoted(word_in_brackets)
        )
    return {"players": [_change(game, player, name, colour)], "remark": remark}


def recolour(game: Record, player: int, colour: str) -> Json:
    """Give a player a colour. Whoever had it gets the player's old one.

    A player who is named after their colour is renamed after the new one, if that name is free.
    """
    colours = colours_of(game)
    new_colours = {player: colour}
    if colour in colours:
        new_colours[colours.index(colour)] = colours[player]
    named_after_colour = [one for one in new_colours if game.players[one] in (colours[one], name_of(colours[one]))]
    kept_names = _names_in_use(game, ignoring=named_after_colour)
    changes = []
    for one, new_colour in new_colours.items():
        renamed = one in named_after_colour and not _is_taken(name_of(new_colour), kept_names)
        name = name_of(new_colour) if renamed else game.players[one]
        changes.append(_change(game, one, name, new_colour))
    return {"players": changes}


def next_player(game: Record) -> Json | None:
    """The name and colour of the player who would be added next, or None if nobody can be."""
    colours, names = colours_of(game), _names_in_use(game)
    if len(colours) >= len(COLOURS):
        return None
    for colour in PLAYER_COLOURS:
        if colour not in colours and not _is_taken(name_of(colour), names):
            return {"name": name_of(colour), "colour": colour}
    return None


def with_photo(game: Record, seen_table: SeenTable, earlier: Fields) -> Json:
    """The draft with a photo's table in it.

    Players keep their colours. A colour that nobody has goes to whoever had it `earlier` in the evening, or else to a
    new player. A photo does not show capitols and caves, so they stay as long as the board is the same.
    """
    old_names = dict(zip(colours_of(game), game.players, strict=True))
    enough_seen = len(seen_table.colours_seen) >= FEWEST_PLAYERS
    names = {colour: name for colour, name in old_names.items() if colour in seen_table.colours_seen or not enough_seen}
    for colour in seen_table.colours_seen:
        if colour not in names:
            names[colour] = _free_name(earlier.get(colour, str) or name_of(colour), names.values())
    same_board = game.board._replace(markers={}) == seen_table.board
    table = game._replace(
        board=game.board if same_board else seen_table.board,
        players=tuple(names.values()),
        colours=dict(enumerate(names)),
        settlements=tuple(seen_table.houses.get(colour, 0) for colour in names),
        tiles={},
        supply={},
        result={},
        pieces=seen_table.pieces(list(names)),
        nomads={},
        earned=None,
    )
    remarks = [*_who_changed(old_names, names), *other_pieces(seen_table)]
    return {"draft": Draft(table, seen_table.doubts).document, "remark": " ".join(remarks) or None}


def _who_changed(old_names: dict[str, str], new_names: dict[str, str]) -> list[str]:
    """Both arguments give the names by colour. A player who was only called after a colour leaves without a remark."""
    gone = [name for colour, name in old_names.items() if colour not in new_names and ALL_COLOURS.find(name) is None]
    added = [name for colour, name in new_names.items() if colour not in old_names]
    remarks = []
    if gone:
        remarks.append(_("Left out, with no houses in the photo: {names}.", names=listing(gone)))
    if added:
        remarks.append(_("Added, for houses that nobody had: {names}.", names=listing(added)))
    return remarks


def _change(game: Record, player: int, name: str, colour: str) -> Json:
    return {"key": game.players[player], "name": name, "colour": colour}


def _names_in_use(game: Record, ignoring: Collection[int] = ()) -> list[str]:
    """The players' names, both as they are written and as they are shown."""
    spellings = (game.players, as_shown(game).players)
    return [name for names in spellings for player, name in enumerate(names) if player not in ignoring]


def _is_taken(name: str, names: Iterable[str]) -> bool:
    return caseless(name) in map(caseless, names)


def _free_name(name: str, taken: Collection[str]) -> str:
    while _is_taken(name, taken):
        name += " 2"
    return name
