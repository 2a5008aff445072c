"""Who plays with which pieces: a name as it is typed, and the players once a photo has been read."""

from collections.abc import Sequence

from kbscore._core.game.record import FEWEST_PLAYERS, Record
from kbscore._core.photo.result import SeenTable
from kbscore._files.errors import input_error
from kbscore._language.colours import bracketed, colour_in, colours_of, unbracketed
from kbscore._language.names import listing, name_of
from kbscore._language.sentences.photos import other_pieces
from kbscore._language.text import quoted
from kbscore._language.translate import Phrase, _
from kbscore._language.vocabulary import ALL_COLOURS, caseless, nearest
from kbscore._reports.documents import Json

from .draft import Draft, as_shown
from .request import Fields


def renamed(game: Record, player: int, typed: str) -> Json:
    """The name to keep, and the colour that goes with it. Raises `InputError`."""
    typed = " ".join(typed.split())
    name, colours, shown = unbracketed(typed), colours_of(game), as_shown(game).players
    others = {caseless(other) for names in (game.players, shown) for n, other in enumerate(names) if n != player}
    if not name:
        raise input_error(None, Phrase("A player has no name. Write one, such as their colour."))
    if caseless(name) in others:
        raise input_error(None, Phrase("Another player is called {name}.", name=quoted(name)))
    colour, remark = colour_in(typed) or colours[player], None
    if colour in colours and colours.index(colour) != player:
        holder = shown[colours.index(colour)]
        remark = _(
            "{player} has {colour}. To swap, tap the house beside the name.", player=holder, colour=name_of(colour)
        )
        colour = colours[player]
    elif (word := bracketed(name)) and nearest(word, ALL_COLOURS.words):
        remark = _("{word} is not a colour. To choose one, tap the house beside the name.", word=quoted(word))
    return {"name": name, "colour": colour, "remark": remark}


def seated(game: Record, seen_table: SeenTable, earlier: Fields) -> Json:
    """The draft with a photo's table in it. Players keep their colours, and a colour that nobody has is added.

    It goes to whoever had it `earlier` in the evening. Capitols and caves are not read, and stay if the board does.
    """
    seen = seen_table.colours_seen
    before = dict(zip(colours_of(game), game.players, strict=True))
    seats = {colour: name for colour, name in before.items() if colour in seen or len(seen) < FEWEST_PLAYERS}
    for colour in seen:
        seats.setdefault(colour, _free_name(earlier.get(colour, str) or name_of(colour), list(seats.values())))
    added = [name for colour, name in seats.items() if colour not in before]
    gone = [name for colour, name in before.items() if colour not in seats and ALL_COLOURS.find(name) is None]
    table = game._replace(
        board=game.board if game.board._replace(markers={}) == seen_table.board else seen_table.board,
        players=tuple(seats.values()),
        colours=dict(enumerate(seats)),
        settlements=tuple(seen_table.houses.get(colour, 0) for colour in seats),
        tiles={},
        supply={},
        result={},
        pieces=seen_table.pieces(list(seats)),
        nomads={},
        earned=None,
    )
    remarks = [_("Left out, with no houses in the photo: {names}.", names=listing(gone))] * bool(gone)
    remarks += [_("Added, for houses that nobody had: {names}.", names=listing(added))] * bool(added)
    remarks += other_pieces(seen_table)
    return {"draft": Draft(table, seen_table.doubts).document, "remark": " ".join(remarks) or None}


def _free_name(name: str, taken: Sequence[str]) -> str:
    return _free_name(f"{name} 2", taken) if caseless(name) in map(caseless, taken) else name
