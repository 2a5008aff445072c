"""How hexes, tiles and players are written, in files and in arguments alike."""

import re
from collections.abc import Iterable, Sequence

from kbscore._core.board import hexes
from kbscore._core.board.board import Board
from kbscore._core.game.actions import Action, Redraw
from kbscore._core.game.record import ListedTile
from kbscore._core.sets import TILES
from kbscore._core.sets.base import BASE
from kbscore._core.setup.contents import is_refereed, terrain_cards
from kbscore._files import limits
from kbscore._files.errors import ErrorList, did_you_mean, one_of, over_limit, suggestion
from kbscore._files.text.nodes import Seq, lines_of
from kbscore._language import vocabulary
from kbscore._language.sentences.file_findings import NOT_REFEREED
from kbscore._language.text import quoted
from kbscore._language.translate import N_, Phrase

Words = Sequence[tuple[str, int | None]]
"""Each with its line, or None if it is an argument."""

_WORD = re.compile(r"[^\s,;]+")
_HEX = re.compile(r"([A-Z])0*([0-9]{1,4})")
_UNKNOWN = {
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
_HOMES = {vocabulary.CARDS: "cards", vocabulary.TASKS: "tasks"}


def words_of(value: str | Seq, line: int | None) -> Words:
    """The words of a string, or of all the strings in a list."""
    if isinstance(value, Seq):
        listed: list[tuple[str, int | None]] = []
        for item, at in zip(value, value.lines, strict=True):
            listed += words_of(item, at) if item else ()
            if len(listed) > limits.VALUES:
                raise over_limit(at, Phrase("This text holds more than 20,000 values."))
        return listed
    words = _WORD.findall(value)
    if len(words) > limits.VALUES:
        raise over_limit(line, Phrase("This text holds more than 20,000 values."))
    return list(zip(words, lines_of(words, value, line) if line else [None] * len(words), strict=True))


def names_in(words: Words, known: vocabulary.Vocabulary) -> Words:
    """The words, with those joined that make one name, such as `city hall`."""
    names, at = [], 0
    for name in known.grouped([word for word, _line in words]):
        names.append((name, words[at][1]))
        at += name.count(" ") + 1
    return names


def find_hex(word: str) -> hexes.Hexes:
    """The hex that the word names, or the empty set."""
    if word in hexes.BY_NAME:
        return hexes.BY_NAME[word]
    parts = _HEX.fullmatch(vocabulary.fold(word).upper())
    return hexes.BY_NAME.get(parts[1] + parts[2], 0) if parts else 0


def read_hex(word: str, line: int | None, errors: ErrorList) -> hexes.Hexes:
    if not (found := find_hex(word)):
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


def read_tiles(words: Words, errors: ErrorList) -> list[tuple[ListedTile, int | None]]:
    if len(words) == 1 and vocabulary.NO_TILES.find(words[0][0]):
        return []
    found: list[tuple[ListedTile, int | None]] = []
    seen = 0
    for word, line in names_in(words, vocabulary.TILES):
        if (tile := vocabulary.TILES.find(word)) and (TILES[tile].gold or TILES[tile].origin in ("marker", "family")):
            errors.add(line, *_not_held(tile))
        elif tile:
            found.append((tile, line))
        elif not has_digit(word):
            errors.add(line, *unknown_word(word, vocabulary.TILES))
        elif (single := read_hex(word, line, errors)) & seen:
            errors.add(line, _listed_twice(single))
        elif single:
            found.append((single, line))
            seen |= single
    return found


def read_word(word: str, words: vocabulary.Vocabulary, errors: ErrorList) -> str | None:
    """An argument that names a card, tile or terrain."""
    if not (found := words.find(word)):
        errors.add(None, *unknown_word(word, words))
    return found


def check_refereed(board: Board, line: int | None, errors: ErrorList) -> bool:
    """Report a board on which kbscore referees no turns. Readers ask first, since a turn's words may be unknown too."""
    if not is_refereed(board):
        errors.add(line, Phrase(NOT_REFEREED))
        return False
    return True


def check_cards(board: Board, card: str | None, actions: Iterable[Action], line: int | None, errors: ErrorList) -> None:
    """Report each card of a turn that belongs to a set which is not in this game."""
    shown = [card, *(action.terrain if isinstance(action, Redraw) else action.drawn for action in actions)]
    for terrain in shown:
        if terrain and terrain not in BASE.terrain_cards and terrain not in terrain_cards(board):
            cause = Phrase(_UNKNOWN[vocabulary.TERRAIN_CARDS], word=quoted(terrain))
            errors.add(line, cause, one_of(terrain_cards(board)))


def read_player(word: str, line: int | None, players: Sequence[str], errors: ErrorList) -> int | None:
    player = vocabulary.find_player(word, players)
    if player is None:
        cause = Phrase("{word} is not one of the players.", word=quoted(word))
        if line and find_hex(word):
            errors.add(line, cause, Phrase("If it is part of a list, put the list in square brackets."))
        else:
            errors.add(line, cause, suggestion(word, players, players))
    return player


def unknown_word(word: str, words: vocabulary.Vocabulary) -> tuple[Phrase, Phrase]:
    cause = _UNKNOWN.get(words, N_("{word} is not a setting of this option."))
    if " " in word.strip() and all(map(words.find, word.split())):
        return Phrase(cause, word=quoted(word)), Phrase("If these are several, put commas between them.")
    for others, key in _HOMES.items():
        if words in _HOMES and others.find(word):
            return Phrase(cause, word=quoted(word)), Phrase("It belongs under `{key}`.", key=key)
    return Phrase(cause, word=quoted(word)), suggestion(word, words.words, words.offered)


def _not_held(tile: str) -> tuple[Phrase, ...]:
    if TILES[tile].members:
        return Phrase("Say which {word} it is.", word=tile), one_of(TILES[tile].members)
    if TILES[tile].gold:
        return (Phrase("Nobody holds a {word}: it pays at once. Put its gold under `earned`.", word=tile),)
    return (Phrase("The {word} action needs no tile. Leave it out here.", word=tile),)


def bare_pair() -> Phrase:
    return Phrase(
        "Numbers alone do not name a hex: is the row or the column first, and do they count from 0 or 1? "
        "Write the column letter and then the row, as in L7."
    )


def has_digit(word: str) -> bool:
    return any(map(str.isdigit, word))


def _listed_twice(single: hexes.Hexes) -> Phrase:
    return Phrase("{hex} is listed twice. Was one of them meant to be another hex?", hex=hexes.name(single))


def _not_a_hex(word: str) -> tuple[Phrase, ...]:
    plain = vocabulary.fold(word).upper()
    if re.fullmatch(r"[-0-9()\[\]/.]+", plain) and has_digit(plain):
        return (bare_pair(),)
    if _HEX.fullmatch(plain):
        return (Phrase("{word} is off the board. Columns run from A to T, and rows from 1 to 20.", word=quoted(word)),)
    cause = Phrase("{word} is not a hex.", word=quoted(word))
    if (backwards := re.fullmatch(r"([0-9]+)([A-Z])", plain)) and (meant := find_hex(backwards[2] + backwards[1])):
        return cause, did_you_mean(hexes.name(meant))
    return cause, Phrase("Write the column letter and then the row, as in L7, with spaces between hexes.")
