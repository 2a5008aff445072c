"""Reading the words for hexes, cards, tiles and players, in files and in arguments alike."""

import re
from collections.abc import Iterable, Sequence
from itertools import takewhile

from kbscore._core.board import hexes
from kbscore._core.board.board import Board
from kbscore._core.game.actions import Action, card_shown_by
from kbscore._core.game.record import ALL_COLOURS, UNKNOWN_CARD, ListedTile, Record
from kbscore._core.sets import TILES
from kbscore._core.sets.base import BASE
from kbscore._core.setup.contents import is_refereed, terrain_cards
from kbscore._files import limits
from kbscore._files.errors import ErrorList, InputError, did_you_mean, one_of, over_limit, suggestion
from kbscore._files.text.nodes import Seq, lines_of
from kbscore._language import vocabulary
from kbscore._language.colours import find_by_name_or_colour
from kbscore._language.names import typed_name
from kbscore._language.sentences.file_findings import NOT_REFEREED
from kbscore._language.sets import ENTRIES
from kbscore._language.text import quoted
from kbscore._language.translate import N_, Phrase

Words = Sequence[tuple[str, int | None]]
"""Each word with its line. The line is None for a command's argument."""

_WORD = re.compile(r"[^\s,;]+")
_HEX = re.compile(r"([A-Z])0*([0-9]{1,4})")
_NOT_A_WORD_OF = {
    vocabulary.ALL_COLOURS: N_("{word} is not a colour."),
    vocabulary.TERRAIN_CARDS: N_("{word} is not the terrain of a card."),
    vocabulary.BASE_TERRAIN_CARDS: N_("{word} is not a terrain of the base game's cards."),
    vocabulary.SECTIONS: N_("{word} is not a section or tile."),
    vocabulary.TILES: N_("{word} is not a section or tile."),
    vocabulary.LOCATIONS: N_("{word} is not the tile of a location."),
    vocabulary.NOMAD_TILES: N_("{word} is not a nomad tile."),
    vocabulary.TASKS: N_("{word} is not a task."),
    vocabulary.EXPANSIONS: N_("{word} is not an expansion."),
    vocabulary.CARDS: N_("{word} is not a card."),
}
_EASILY_CONFUSED = {vocabulary.CARDS: "cards", vocabulary.TASKS: "tasks"}
"""Each with the key that its words belong under."""


def words_of(value: str | Seq, line: int | None) -> Words:
    """The words of a string, or of all the strings in a list."""
    if isinstance(value, Seq):
        listed: list[tuple[str, int | None]] = []
        for entry, entry_line in value.with_lines():
            listed += words_of(entry or "", entry_line)
            if len(listed) > limits.VALUES:
                raise _too_many_words(entry_line)
        return listed
    words = _WORD.findall(value)
    if len(words) > limits.VALUES:
        raise _too_many_words(line)
    if line is None:
        return [(word, None) for word in words]
    return list(zip(words, lines_of(words, value, line), strict=True))


def _too_many_words(line: int | None) -> InputError:
    return over_limit(line, Phrase("This text holds more than 20,000 values."))


def has_digit(word: str) -> bool:
    return any(map(str.isdigit, word))


def before_any_hex(words: Iterable[str]) -> list[str]:
    """The words up to the first that has a digit. Only they can be part of a name."""
    return list(takewhile(lambda word: not has_digit(word), words))


def find_hex(word: str) -> hexes.Hexes:
    """The hex that the word names, in any case and with any leading zeros. The empty set if there is none."""
    if word in hexes.BY_NAME:
        return hexes.BY_NAME[word]
    parts = _HEX.fullmatch(vocabulary.fold(word).upper())
    return hexes.BY_NAME.get(parts[1] + parts[2], 0) if parts else 0


def read_hex(word: str, line: int | None, errors: ErrorList) -> hexes.Hexes:
    found = find_hex(word)
    if not found:
        errors.add(line, *_not_a_hex(word))
    return found


def read_hexes(words: Words, errors: ErrorList) -> dict[hexes.Hexes, int | None]:
    """Each hex with its line."""
    found: dict[hexes.Hexes, int | None] = {}
    for word, line in words:
        single = read_hex(word, line, errors)
        if single in found:
            errors.add(line, _listed_twice(single))
        elif single:
            found[single] = line
    return found


def numbers_are_no_hex() -> Phrase:
    return Phrase(
        "Numbers alone do not name a hex: is the row or the column first, and do they count from 0 or 1? "
        "Write the column letter and then the row, as in L7."
    )


def _listed_twice(single: hexes.Hexes) -> Phrase:
    return Phrase("{hex} is listed twice. Was one of them meant to be another hex?", hex=hexes.name(single))


def _not_a_hex(word: str) -> tuple[Phrase, ...]:
    plain = vocabulary.fold(word).upper()
    if re.fullmatch(r"[-0-9()\[\]/.]+", plain) and has_digit(plain):
        return (numbers_are_no_hex(),)
    if _HEX.fullmatch(plain):
        return (Phrase("{word} is off the board. Columns run from A to T, and rows from 1 to 20.", word=quoted(word)),)
    cause = Phrase("{word} is not a hex.", word=quoted(word))
    backwards = re.fullmatch(r"([0-9]+)([A-Z])", plain)
    intended = find_hex(backwards[2] + backwards[1]) if backwards else 0
    if intended:
        return cause, did_you_mean(hexes.name(intended))
    return cause, Phrase("Write the column letter and then the row, as in L7, with spaces between hexes.")


def read_tiles(words: Words, errors: ErrorList) -> list[tuple[ListedTile, int | None]]:
    """The tiles that a player holds, each given by its name or by its location's hex."""
    if len(words) == 1 and vocabulary.NO_TILES.find(words[0][0]):
        return []
    found: list[tuple[ListedTile, int | None]] = []
    locations = 0
    for word, line in _joined_into_names(words, vocabulary.TILES):
        if tile := vocabulary.TILES.find(word):
            if why_not := _why_it_cannot_be_held(tile):
                errors.add(line, *why_not)
            else:
                found.append((tile, line))
        elif not has_digit(word):
            errors.add(line, *unknown_word(word, vocabulary.TILES))
        elif location := read_hex(word, line, errors):
            if location & locations:
                errors.add(line, _listed_twice(location))
            found.append((location, line))
            locations |= location
    return found


def _joined_into_names(words: Words, known: vocabulary.Vocabulary) -> Words:
    """The words, with those that make one name joined, such as `city hall`."""
    names = []
    position = 0
    for name in known.grouped([word for word, _line in words]):
        names.append((name, words[position][1]))
        position += name.count(" ") + 1
    return names


def _why_it_cannot_be_held(id: str) -> tuple[Phrase, ...]:
    tile = TILES[id]
    if not tile.gold and tile.origin not in ("marker", "family"):
        return ()
    if tile.members:
        return Phrase("Say which {word} it is.", word=as_typed(id)), one_of(map(as_typed, tile.members))
    if tile.gold:
        return (Phrase("Nobody holds a {word}: it pays at once. Put its gold under `earned`.", word=as_typed(id)),)
    return (Phrase("The {word} action needs no tile. Leave it out here.", word=as_typed(id)),)


def read_word(word: str, known: vocabulary.Vocabulary, errors: ErrorList) -> str | None:
    """The id for an argument that names a card, tile or terrain."""
    found = known.find(word)
    if not found:
        errors.add(None, *unknown_word(word, known))
    return found


def read_card(word: str, errors: ErrorList) -> str | None:
    """The id for an argument that names a turn's terrain card, which may be unknown."""
    return word if word == UNKNOWN_CARD else read_word(word, vocabulary.TERRAIN_CARDS, errors)


def check_refereed(board: Board, line: int | None, errors: ErrorList) -> bool:
    """Report a board on which kbscore referees no turns. Readers ask first, since a turn's words may be unknown too."""
    if not is_refereed(board):
        errors.add(line, Phrase(NOT_REFEREED))
        return False
    return True


def check_cards(board: Board, card: str | None, actions: Iterable[Action], line: int | None, errors: ErrorList) -> None:
    """Report each card of a turn that belongs to a set which is not in this game."""
    for terrain in (card, *map(card_shown_by, actions)):
        if not terrain or terrain == UNKNOWN_CARD or terrain in BASE.terrain_cards:
            continue
        if terrain not in terrain_cards(board):
            cause = Phrase(_NOT_A_WORD_OF[vocabulary.TERRAIN_CARDS], word=quoted(as_typed(terrain)))
            errors.add(line, cause, one_of(map(as_typed, terrain_cards(board))))


def read_player(word: str, line: int | None, players: Sequence[str], errors: ErrorList) -> int | None:
    player = vocabulary.find_player(word, players)
    if player is None:
        errors.add(
            line, Phrase("{word} is not one of the players.", word=quoted(word)), suggestion(word, players, players)
        )
    return player


def read_player_argument(word: str, game: Record, errors: ErrorList) -> int | None:
    player = find_by_name_or_colour(word, game)
    return read_player(word, None, game.players, errors) if player is None else player


def as_typed(id: str) -> str:
    """The word for an id in the current language. Anything without a name, such as a setting, stays as it is."""
    has_name = id in ENTRIES or id in ALL_COLOURS or id in vocabulary.REDRAW.ids
    return typed_name(id) if has_name else id


def unknown_word(word: str, known: vocabulary.Vocabulary) -> tuple[Phrase, Phrase]:
    """The cause of the error and the advice, for a word that is not in a vocabulary."""
    cause = Phrase(_NOT_A_WORD_OF.get(known, N_("{word} is not a setting of this option.")), word=quoted(word))
    if " " in word.strip() and all(map(known.find, word.split())):
        return cause, Phrase("If these are several, put commas between them.")
    if known in _EASILY_CONFUSED:
        for other, key in _EASILY_CONFUSED.items():
            if other.find(word):
                return cause, Phrase("It belongs under `{key}`.", key=key)
    return cause, suggestion(word, known.words, map(as_typed, known.offered))
