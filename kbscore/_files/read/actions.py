"""Reading actions such as `D5`, `farm C4` or `wagon C4-D4-E4`, in files and in arguments alike."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from kbscore._core.board import hexes
from kbscore._core.game.actions import Action, Form, Placement, Redraw
from kbscore._core.sets import SET_OF, SETS, TILES
from kbscore._core.sets.elements import Tile
from kbscore._files import limits
from kbscore._files.errors import ErrorList, InputError, did_you_mean, input_error, over_limit
from kbscore._files.text.nodes import Seq
from kbscore._language import vocabulary
from kbscore._language.names import is_dashed, name_of
from kbscore._language.text import quoted
from kbscore._language.translate import N_, Phrase, _

from .notation import Words, as_typed, before_any_hex, has_digit, read_hex, unknown_word, words_of

_DASH = re.compile("(?<=[0-9])(?:->|[-–—>→])(?=[^0-9])")
_TAKES_ONE_HEX = N_("The {tile} tile builds, so it takes one hex, as in `{word} {hex}`.")


def read_actions(value: str | Seq, line: int | None, errors: ErrorList) -> list[tuple[Action, int | None]]:
    """Each action with its line. An action cannot run on from one entry of a list into the next."""
    if not isinstance(value, Seq):
        return actions_in(words_of(value, line), errors)
    found: list[tuple[Action, int | None]] = []
    for entry, entry_line in value.with_lines():
        try:
            for action in _read_entry(entry or ""):
                found.append((action, entry_line))
        except InputError as error:
            errors.add_all(error.problems, entry_line)
        if len(found) > limits.VALUES:
            raise too_many_actions(entry_line)
    return found


@lru_cache(maxsize=16384)
def read_text(text: str) -> tuple[Action, ...]:
    """The actions in a text, or an `InputError`. The result is cached, since the same actions recur in every game."""
    errors = ErrorList()
    actions = tuple(action for action, _line in actions_in(words_of(text, None), errors))
    errors.raise_any()
    return actions


def _read_entry(text: str) -> tuple[Action, ...]:
    match actions := read_text(text):
        # `farm C4 D4` could be a farm and then a build, but as one entry it was meant as a move.
        case Placement(tile=str(tile), target=target), Placement(tile=None) if target and not _can_move(TILES[tile]):
            raise input_error(None, _AboutTile(TILES[tile], _TAKES_ONE_HEX, hex=hexes.name(target)))
    return actions


def actions_in(words: Words, errors: ErrorList) -> list[tuple[Action, int | None]]:
    return list(_ActionParser(words, errors).actions())


def how_to_write_actions() -> Phrase:
    return Phrase("Write actions like `D5`, `farm C4`, `paddock F3 H3` or `redraw forest`.")


def too_many_actions(line: int | None) -> InputError:
    return over_limit(line, Phrase("The turns hold more than 20,000 actions."))


class _ActionParser:
    """Takes words from left to right. A word with a digit is a hex or a path, and any other is part of a name."""

    def __init__(self, words: Words, errors: ErrorList) -> None:
        self._words = [word for word, _line in words]
        self._lines = [line for _word, line in words]
        self._errors = errors
        self._position = 0
        self._line: int | None = None
        """The line on which the current action starts."""

    def actions(self) -> Iterator[tuple[Action, int | None]]:
        while self._position < len(self._words):
            self._line = self._lines[self._position]
            for action in self._next_actions():
                yield action, self._line

    def _next_actions(self) -> list[Action]:
        """One action, or one for each step of a path, or none after an error."""
        if self._at_path():
            self._take_word()
            return self._error(Phrase("A move names its tile, as in `paddock F3-H3`."))
        if self._at_hex():
            return [Placement(target) for target in self._take_hexes(1)]
        if tile := self._take_name(vocabulary.TILES):
            return self._tile_actions(TILES[tile])
        if self._take_name(vocabulary.REDRAW):
            card = self._take_card(Phrase("A redraw names the new card, as in `redraw forest`."))
            return [Redraw(card)] if card else []
        word = self._take_word()
        return self._error(Phrase("{word} is not an action.", word=quoted(word)), _advice_for(word))

    def _tile_actions(self, tile: Tile) -> list[Action]:
        if not SETS[SET_OF[tile.id]].refereed:
            self._take_hexes(2)
            return self._error(_AboutTile(tile, N_("kbscore does not referee the {tile} tile.")))
        if not tile.effects:
            self._take_hexes(1)
            return self._error(_AboutTile(tile, N_("The {tile} tile has no action. Leave it out.")))
        if Form.BARE in tile.effects:
            return [Placement(0, tile.id)]
        if Form.OFF in tile.effects and self._take_name(vocabulary.OFF):
            missing = _AboutTile(tile, N_("Say which piece is taken back, as in `{word} off C4`."))
            return [Placement(target, tile.id, off=True) for target in self._take_hexes(1, missing)]
        if Form.CARD_AND_HEX in tile.effects:
            missing = _AboutTile(tile, N_("The {tile} tile takes the card drawn and a hex, as in `{word} desert C4`."))
            drawn = self._take_card(missing)
            targets = self._take_hexes(1, missing if drawn else None)
            return [Placement(target, tile.id, drawn=drawn) for target in targets]
        if self._at_path():
            return self._path(tile)
        if Form.HEX in tile.effects:
            missing = _AboutTile(tile, _TAKES_ONE_HEX, hex="C4")
            return [Placement(target, tile.id) for target in self._take_hexes(1, missing)]
        if is_dashed(tile.id):
            self._take_hexes(2)
            return self._error(_AboutTile(tile, N_("A step is written with a dash, as in `{word} C4-D4`.")))
        two_hexes = N_("The {tile} tile moves a settlement, so it takes two hexes, from and to, as in `{word} F3 H3`.")
        return _steps(tile, self._take_hexes(2, _AboutTile(tile, two_hexes)))

    def _path(self, tile: Tile) -> list[Action]:
        names = _DASH.split(self._take_word())
        if not _can_move(tile):
            return self._error(_AboutTile(tile, _TAKES_ONE_HEX, hex="C4"))
        if len(names) > limits.VALUES + 1:
            raise too_many_actions(self._line)
        stops = [read_hex(name, self._line, self._errors) for name in names]
        return _steps(tile, stops) if all(stops) else []

    def _at_hex(self) -> bool:
        return self._position < len(self._words) and has_digit(self._words[self._position])

    def _at_path(self) -> bool:
        return self._position < len(self._words) and bool(_DASH.search(self._words[self._position]))

    def _take_word(self) -> str:
        self._position += 1
        return self._words[self._position - 1]

    def _take_name(self, known: vocabulary.Vocabulary) -> str | None:
        ahead = self._words[self._position : self._position + vocabulary.LONGEST_NAME]
        found, count = known.leading(before_any_hex(ahead))
        self._position += count
        return found

    def _take_card(self, missing: Phrase) -> str | None:
        if card := self._take_name(vocabulary.TERRAIN_CARDS):
            return card
        if self._position == len(self._words) or self._at_hex():
            self._error(missing)
        else:
            self._error(*unknown_word(self._take_word(), vocabulary.TERRAIN_CARDS))
        return None

    def _take_hexes(self, count: int, missing: Phrase | None = None) -> list[hexes.Hexes]:
        """That many hexes, or none after an error. `missing` is the error if there are too few."""
        found: list[hexes.Hexes] = []
        while len(found) < count and self._at_hex():
            found.append(read_hex(self._take_word(), self._line, self._errors))
        if len(found) < count and missing:
            self._error(missing)
        return found if len(found) == count and all(found) else []

    def _error(self, *sentences: Phrase) -> list[Action]:
        self._errors.add(self._line, *sentences)
        return []


def _steps(tile: Tile, stops: list[hexes.Hexes]) -> list[Action]:
    return [Placement(target, tile.id, source) for source, target in pairwise(stops)]


def _can_move(tile: Tile) -> bool:
    return Form.FROM_TO in tile.effects


class _AboutTile(Phrase):
    """A sentence that may give the tile's name as `tile`, and the word to type for it as `word`."""

    def __init__(self, tile: Tile, sentence: str, **facts: object) -> None:
        super().__init__(sentence, **facts)
        self._id = tile.id

    def __str__(self) -> str:
        return _(self.text, tile=name_of(self._id), word=as_typed(self._id), **self.facts)


def _advice_for(word: str) -> Phrase:
    """What to do about a word that starts no action."""
    if vocabulary.TERRAIN_CARDS.find(word):
        return Phrase("A turn's card comes before its actions, and a later card after `redraw`.")
    if word.rstrip(":") == "stands":
        example = "{terrain: " + as_typed("grass") + ", actions: C8 D8 A1, stands: true}"
        return Phrase("For `stands`, write the turn with keys, as in `{example}`.", example=example)
    intended = vocabulary.nearest(word, (*vocabulary.TILES.words, *vocabulary.REDRAW.words))
    return did_you_mean(intended) if intended else how_to_write_actions()
