"""How hexes, actions, tiles and players are written, in files and in arguments alike."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import takewhile

from .._core import hexes
from .._core.actions import TILES
from .._core.game import Action, ListedTile, Placement, Redraw
from .._language import vocabulary
from .._language.text import quoted
from .._language.translate import N_, Phrase
from . import limits
from .faults import Faults, did_you_mean, over_limit, suggestion
from .tree import Seq, lines_of

Words = Sequence[tuple[str, int | None]]
"""Each with its line, or None if it is an argument."""

_WORD = re.compile(r"[^\s,;]+")
_HEX = re.compile(r"([A-Z])0*([0-9]{1,4})")
_UNKNOWN = {
    vocabulary.ALL_COLOURS: N_("{word} is not a colour."),
    vocabulary.TERRAIN_CARDS: N_("{word} is not the terrain of a card."),
    vocabulary.TILES: N_("{word} is not a section or tile."),
    vocabulary.CARDS: N_("{word} is not a card."),
}


def words_of(value: str | Seq, line: int | None) -> Words:
    """The words of a string, or of all the strings in a list."""
    if isinstance(value, Seq):
        return [word for item, at in zip(value, value.lines, strict=True) if item for word in words_of(item, at)]
    words = _WORD.findall(value)
    if len(words) > limits.VALUES:
        raise over_limit(line, Phrase("This text holds more than 20,000 values."))
    return list(zip(words, lines_of(words, value, line) if line else [None] * len(words), strict=True))


def find_hex(word: str) -> hexes.Hexes:
    """The hex that the word names, or the empty set."""
    if word in hexes.BY_NAME:
        return hexes.BY_NAME[word]
    spelt = _HEX.fullmatch(vocabulary.fold(word).upper())
    return hexes.BY_NAME.get(spelt[1] + spelt[2], 0) if spelt else 0


def read_hex(word: str, line: int | None, faults: Faults) -> hexes.Hexes:
    if not (found := find_hex(word)):
        faults.add(line, *_not_a_hex(word))
    return found


def read_hexes(words: Words, faults: Faults) -> dict[hexes.Hexes, int | None]:
    """Each hex with its line."""
    found: dict[hexes.Hexes, int | None] = {}
    for word, line in words:
        single = read_hex(word, line, faults)
        if single in found:
            faults.add(line, _listed_twice(single))
        elif single:
            found[single] = line
    return found


def read_tiles(words: Words, faults: Faults) -> list[tuple[ListedTile, int | None]]:
    if len(words) == 1 and vocabulary.NO_TILES.find(words[0][0]):
        return []
    found: list[tuple[ListedTile, int | None]] = []
    seen = 0
    for word, line in words:
        if tile := vocabulary.TILES.find(word):
            found.append((tile, line))
        elif not _has_digit(word):
            faults.add(line, *unknown_word(word, vocabulary.TILES))
        elif (single := read_hex(word, line, faults)) & seen:
            faults.add(line, _listed_twice(single))
        elif single:
            found.append((single, line))
            seen |= single
    return found


def read_word(word: str, words: vocabulary.Vocabulary, faults: Faults) -> str | None:
    """An argument that names a card, tile or terrain."""
    if not (found := words.find(word)):
        faults.add(None, *unknown_word(word, words))
    return found


def read_player(word: str, line: int | None, players: Sequence[str], faults: Faults) -> int | None:
    player = vocabulary.find_player(word, players)
    if player is None:
        cause = Phrase("{word} is not one of the players.", word=quoted(word))
        if line and find_hex(word):
            faults.add(line, cause, Phrase("If it is part of a list, put the list in square brackets."))
        else:
            faults.add(line, cause, suggestion(word, players, players))
    return player


def read_actions(value: str | Seq, line: int | None, faults: Faults) -> list[tuple[Action, int | None]]:
    """Each action with its line. An action cannot run on from one entry of a list into the next."""
    if not isinstance(value, Seq):
        return list(_actions(words_of(value, line), faults))
    found: list[tuple[Action, int | None]] = []
    for item, at in zip(value, value.lines, strict=True):
        if item and len(item) < 40 and (action := _single_action(item)):
            found.append((action, at))
        elif item:
            several = list(_actions(words_of(item, at), faults))
            match several:
                case [(Placement(target, str(tile), 0), _), (Placement(_, None), _)]:
                    cause = N_("The {tile} tile builds, so it takes one hex, as in `{word} {hex}`.")
                    faults.add(at, Phrase(cause, tile=Phrase(tile), word=tile, hex=hexes.name(target)))
            found += several
    return found


def write_action(action: Action) -> str:
    if isinstance(action, Redraw):
        return f"redraw {action.terrain}"
    return " ".join([*filter(None, [action.tile]), *hexes.names(action.source), hexes.name(action.target)])


def unknown_word(word: str, words: vocabulary.Vocabulary) -> tuple[Phrase, Phrase]:
    cause = _UNKNOWN.get(words, N_("{word} is not a setting of this option."))
    if " " in word.strip() and all(map(words.find, word.split())):
        return Phrase(cause, word=quoted(word)), Phrase("If these are several, put commas between them.")
    return Phrase(cause, word=quoted(word)), suggestion(word, words.words, words.ids)


def how_to_write_actions() -> Phrase:
    return Phrase("Write actions like `D5`, `farm C4`, `paddock F3 H3` or `redraw forest`.")


def bare_pair() -> Phrase:
    return Phrase(
        "Numbers alone do not name a hex: is the row or the column first, and do they count from 0 or 1? "
        "Write the column letter and then the row, as in L7."
    )


@lru_cache(maxsize=8192)
def _single_action(text: str) -> Action | None:
    """The action, if the text is exactly one. The same few recur through every log of a league."""
    faults = Faults()
    actions = list(_actions(words_of(text, None), faults))
    return actions[0][0] if len(actions) == 1 and not faults else None


def _actions(words: Words, faults: Faults) -> Iterator[tuple[Action, int | None]]:
    position = 0
    while position < len(words):
        word, line = words[position]
        position += 1
        ahead = [following for following, _ in words[position : position + 3]]
        action: Action | None = None
        if _has_digit(word):
            action = Placement(target) if (target := read_hex(word, line, faults)) else None
        elif tile := vocabulary.TILES.find(word):
            action, taken = _tile_action(tile, ahead, line, faults)
            position += taken
        elif vocabulary.REDRAW.find(word):
            action, taken = _redraw(ahead, line, faults)
            position += taken
        else:
            faults.add(line, *_not_an_action(word))
        if action:
            yield action, line


def _tile_action(tile: str, ahead: list[str], line: int | None, faults: Faults) -> tuple[Action | None, int]:
    needed = 2 if TILES[tile].moves else 1
    places = list(takewhile(_has_digit, ahead[:needed]))
    found = [read_hex(word, line, faults) for word in places]
    if len(places) < needed:
        if TILES[tile].moves:
            cause = N_("The {tile} tile moves a settlement, so it takes two hexes, from and to, as in `{word} F3 H3`.")
        else:
            cause = N_("The {tile} tile builds, so it takes one hex, as in `{word} {hex}`.")
        faults.add(line, Phrase(cause, tile=Phrase(tile), word=tile, hex="C4"))
        return None, len(places)
    return (Placement(found[-1], tile, sum(found[:-1])) if all(found) else None), needed


def _redraw(ahead: list[str], line: int | None, faults: Faults) -> tuple[Action | None, int]:
    for taken in range(len(ahead), 0, -1):  # A terrain may be several words: campo de flores.
        if terrain := vocabulary.TERRAIN_CARDS.find(" ".join(ahead[:taken])):
            return Redraw(terrain), taken
    if not ahead or _has_digit(ahead[0]):
        faults.add(line, Phrase("A redraw names the new card, as in `redraw forest`."))
        return None, 0
    faults.add(line, *unknown_word(ahead[0], vocabulary.TERRAIN_CARDS))
    return None, 1


def _has_digit(word: str) -> bool:
    return any(map(str.isdigit, word))


def _listed_twice(single: hexes.Hexes) -> Phrase:
    return Phrase("{hex} is listed twice. Was one of them meant to be another hex?", hex=hexes.name(single))


def _not_a_hex(word: str) -> tuple[Phrase, ...]:
    spelt = vocabulary.fold(word).upper()
    if re.fullmatch(r"[-0-9()\[\]/.]+", spelt) and _has_digit(spelt):
        return (bare_pair(),)
    if _HEX.fullmatch(spelt):
        return (Phrase("{word} is off the board. Columns run from A to T, and rows from 1 to 20.", word=quoted(word)),)
    cause = Phrase("{word} is not a hex.", word=quoted(word))
    if (backwards := re.fullmatch(r"([0-9]+)([A-Z])", spelt)) and (meant := find_hex(backwards[2] + backwards[1])):
        return cause, did_you_mean(hexes.name(meant))
    return cause, Phrase("Write the column letter and then the row, as in L7, with spaces between hexes.")


def _not_an_action(word: str) -> tuple[Phrase, Phrase]:
    cause = Phrase("{word} is not an action.", word=quoted(word))
    if meant := vocabulary.nearest(word, (*vocabulary.TILES.words, *vocabulary.REDRAW.words)):
        return cause, did_you_mean(meant)
    return cause, how_to_write_actions()
