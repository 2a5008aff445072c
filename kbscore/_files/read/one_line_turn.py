"""A turn on one line: the player, the card and the actions. The player and the card may be left out."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeGuard

from kbscore._core.board.board import Board
from kbscore._core.game.actions import Action, Placement, Redraw
from kbscore._core.game.record import UNKNOWN_CARD
from kbscore._files.errors import ErrorList, did_you_mean
from kbscore._language import vocabulary
from kbscore._language.text import quoted
from kbscore._language.translate import Phrase

from .notation import Words, before_any_hex, words_of


def opening_words(
    text: str, line: int | None, players: Sequence[str], errors: ErrorList
) -> tuple[int | None, str | None, Words]:
    """The player and the card that start the text, and the words that follow them."""
    player, name = leading_player(text, players)
    words = words_of(text, line)[len(words_of(name, None)) :]
    before_hex = before_any_hex(word for word, _line in words[: vocabulary.LONGEST_NAME])
    if not before_hex:
        return player, None, words
    if before_hex[0] == UNKNOWN_CARD:
        return player, UNKNOWN_CARD, words[1:]
    card, card_length = vocabulary.TERRAIN_CARDS.leading(before_hex)
    _tile, tile_length = vocabulary.TILES.leading(before_hex)
    redraw, _length = vocabulary.REDRAW.leading(before_hex)
    if tile_length > card_length or redraw:  # The actions start at once.
        return player, None, words
    if card:
        return player, card, words[card_length:]
    errors.add(line, *_unknown_first_word(before_hex[0], players if player is None else ()))
    # If the word was a misspelt player, a card may follow it. Skipping that too avoids a second error.
    _card, card_length = vocabulary.TERRAIN_CARDS.leading(before_hex[1:])
    return player, None, words[1 + card_length :]


def leading_player(text: str, players: Sequence[str]) -> tuple[int | None, str]:
    """The player with the longest name that starts the text, and that name as it is typed there."""
    lengths = _name_lengths(tuple(players))
    words = text.split(maxsplit=lengths[0])
    for length in lengths:
        typed = " ".join(words[:length])
        for name in (typed, typed.rstrip(",;:")):
            player = vocabulary.find_player(name, players)
            if player is not None:
                return player, typed
    return None, ""


@lru_cache(maxsize=1)
def _name_lengths(players: tuple[str, ...]) -> list[int]:
    """How many words the names have, the longest first. It is cached because a name can be very long."""
    return sorted({1, *(len(name.split()) for name in players)}, reverse=True)


def _unknown_first_word(word: str, players: Sequence[str]) -> tuple[Phrase, Phrase]:
    if players:
        cause = Phrase("{word} is not a player, a card or an action.", word=quoted(word))
    else:
        cause = Phrase("{word} is not a card or an action.", word=quoted(word))
    known = (*players, *vocabulary.TERRAIN_CARDS.words, *vocabulary.TILES.words, *vocabulary.REDRAW.words)
    completions = [other for other in known if vocabulary.fold(other).startswith(vocabulary.fold(word))]
    intended = completions[0] if completions and len(word) > 1 else vocabulary.nearest(word, known)
    if intended:
        return cause, did_you_mean(intended)
    return cause, Phrase("Write a turn like `orange canyon H8 I9 J9 farm C4`, with every word in full.")


def implied_card(actions: Sequence[Action], board: Board) -> str | None:
    """The terrain of the first build. A build on water or the like is illegal with any card, so it is skipped."""
    if any(isinstance(action, Redraw) for action in actions):
        return None
    for action in actions:
        if is_build(action) and action.target & board.buildable:
            return board.terrain_at(action.target)
    return None


def is_build(action: Action) -> TypeGuard[Placement]:
    """Whether the action is one of the turn's three builds, as opposed to a tile's action or a redraw."""
    return isinstance(action, Placement) and not action.tile
