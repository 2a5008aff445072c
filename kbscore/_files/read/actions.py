"""How actions are written, in files and in arguments alike."""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile

from kbscore._core.board import hexes
from kbscore._core.game.actions import Action, Form, Placement, Redraw
from kbscore._core.sets import SET_OF, SETS, TILES
from kbscore._core.sets.elements import Tile
from kbscore._files import limits
from kbscore._files.errors import ErrorList, did_you_mean
from kbscore._files.text.nodes import Seq
from kbscore._language import vocabulary
from kbscore._language.names import is_dashed, name_phrase
from kbscore._language.text import quoted
from kbscore._language.translate import N_, Phrase

from .notation import Words, has_digit, read_hex, unknown_word, words_of

_DASH = re.compile("(?<=[0-9])(?:->|[-–—>→])(?=[^0-9])")
BUILDS = {name: Placement(single) for name, single in hexes.BY_NAME.items()}
_AHEAD = 2 * vocabulary.LONGEST_NAME + 1
_ONE_HEX = N_("The {tile} tile builds, so it takes one hex, as in `{word} {hex}`.")


def read_actions(value: str | Seq, line: int | None, errors: ErrorList) -> list[tuple[Action, int | None]]:
    """Each action with its line. An action cannot run on from one entry of a list into the next."""
    if not isinstance(value, Seq):
        return list(actions_in(words_of(value, line), errors))
    found: list[tuple[Action, int | None]] = []
    for entry, entry_line in value.with_lines():
        actions = list(actions_in(words_of(entry or "", entry_line), errors))
        if len(actions) == 2:
            _check_not_meant_as_a_move(actions[0][0], actions[1][0], entry_line, errors)
        found += actions
        if len(found) > limits.VALUES:
            break  # The caller counts the actions, and refuses so many.
    return found


def _check_not_meant_as_a_move(first: Action, second: Action, line: int, errors: ErrorList) -> None:
    """`farm C4 D4` as one entry of a list could be read as a farm and a build, but was meant as one action."""
    if not (isinstance(first, Placement) and first.tile and first.target and not _moves(first.tile)):
        return
    if isinstance(second, Placement) and not second.tile:
        errors.add(line, Phrase(_ONE_HEX, tile=name_phrase(first.tile), word=first.tile, hex=hexes.name(first.target)))


def _moves(tile: str) -> bool:
    return Form.FROM_TO in TILES[tile].effects


def how_to_write_actions() -> Phrase:
    return Phrase("Write actions like `D5`, `farm C4`, `paddock F3 H3` or `redraw forest`.")


def _misplaced(word: str) -> Phrase | None:
    if vocabulary.TERRAIN_CARDS.find(word):
        return Phrase("A turn's card comes before its actions, and a later card after `redraw`.")
    if word.rstrip(":") == "stands":
        example = "{terrain: grass, actions: C8 D8 A1, stands: true}"
        return Phrase("For `stands`, write the turn with keys, as in `{example}`.", example=example)
    return None


def actions_in(words: Words, errors: ErrorList) -> Iterator[tuple[Action, int | None]]:
    position = 0
    while position < len(words):
        word, line = words[position]
        if word in BUILDS:
            position += 1
            yield BUILDS[word], line
            continue
        clause = _Clause([following for following, _ in words[position : position + _AHEAD]], line, errors)
        yield from ((action, line) for action in clause.read())
        position += clause.taken


class _Clause:
    """The next few words, of which one action or path takes some."""

    def __init__(self, words: list[str], line: int | None, errors: ErrorList) -> None:
        self.words, self.line, self.errors, self.taken = words, line, errors, 0

    def read(self) -> list[Action]:
        word = self.words[0]
        if has_digit(word):
            if _DASH.search(word):
                self.taken = 1
                return self._fault(Phrase("A move names its tile, as in `paddock F3-H3`."))
            return [Placement(target) for target in self._hexes(1)]
        if tile := self._name(vocabulary.TILES):
            return self._tile_action(TILES[tile])
        if self._name(vocabulary.REDRAW):
            terrain = self._card(Phrase("A redraw names the new card, as in `redraw forest`."))
            return [Redraw(terrain)] if terrain else []
        self.taken = 1
        meant = vocabulary.nearest(word, (*vocabulary.TILES.words, *vocabulary.REDRAW.words))
        advice = _misplaced(word) or (did_you_mean(meant) if meant else how_to_write_actions())
        return self._fault(Phrase("{word} is not an action.", word=quoted(word)), advice)

    def _tile_action(self, tile: Tile) -> list[Action]:
        facts = {"tile": name_phrase(tile.id), "word": tile.id}
        if not SETS[SET_OF[tile.id]].refereed:
            self._hexes(len(self._places()))
            return self._fault(Phrase("kbscore does not referee the {tile} tile.", **facts))
        if not tile.effects:
            self._hexes(1)
            return self._fault(Phrase("The {tile} tile has no action. Leave it out.", **facts))
        if Form.BARE in tile.effects:
            return [Placement(0, tile.id)]
        if Form.OFF in tile.effects and self._name(vocabulary.OFF):
            missing = Phrase("Say which piece is taken back, as in `{word} off C4`.", word=tile.id)
            return [Placement(target, tile.id, off=True) for target in self._hexes(1, missing)]
        if Form.CARD_AND_HEX in tile.effects:
            missing = Phrase("The {tile} tile takes the card drawn and a hex, as in `{word} desert C4`.", **facts)
            drawn = self._card(missing)
            return [Placement(target, tile.id, 0, drawn) for target in self._hexes(1, missing if drawn else None)]
        path = _DASH.split(next(iter(self._places()), ""))
        if len(path) > 1:
            self.taken += 1
            if not _moves(tile.id):
                return self._fault(Phrase(_ONE_HEX, **facts, hex="C4"))
            stops = [read_hex(word, self.line, self.errors) for word in path]
            return [Placement(target, tile.id, source) for source, target in pairwise(stops) if all(stops)]
        if Form.HEX in tile.effects:
            return [Placement(target, tile.id) for target in self._hexes(1, Phrase(_ONE_HEX, **facts, hex="C4"))]
        if is_dashed(tile.id):
            self._hexes(2)
            return self._fault(Phrase("A step is written with a dash, as in `{word} C4-D4`.", word=tile.id))
        cause = N_("The {tile} tile moves a settlement, so it takes two hexes, from and to, as in `{word} F3 H3`.")
        ends = self._hexes(2, Phrase(cause, **facts))
        return [Placement(ends[1], tile.id, ends[0])] if ends else []

    def _places(self) -> list[str]:
        return list(takewhile(has_digit, self.words[self.taken :]))

    def _name(self, known: vocabulary.Vocabulary) -> str | None:
        found, count = known.leading(list(takewhile(lambda word: not has_digit(word), self.words[self.taken :])))
        self.taken += count
        return found

    def _card(self, missing: Phrase) -> str | None:
        if terrain := self._name(vocabulary.TERRAIN_CARDS):
            return terrain
        if self.taken == len(self.words) or self._places():
            self._fault(missing)
        else:
            self._fault(*unknown_word(self.words[self.taken], vocabulary.TERRAIN_CARDS))
            self.taken += 1
        return None

    def _hexes(self, count: int, missing: Phrase | None = None) -> list[hexes.Hexes]:
        """That many, or none."""
        found = [read_hex(word, self.line, self.errors) for word in self._places()[:count]]
        self.taken += len(found)
        if len(found) < count and missing:
            self._fault(missing)
        return found if len(found) == count and all(found) else []

    def _fault(self, *sentences: Phrase) -> list[Action]:
        self.errors.add(self.line, *sentences)
        return []
