"""A turn on one line: the player, the card and the actions, of which the first two may be left out."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from kbscore._core.board.board import Board
from kbscore._core.game.actions import Action, Placement, Redraw
from kbscore._files.errors import ErrorList, did_you_mean
from kbscore._language import vocabulary
from kbscore._language.text import quoted
from kbscore._language.translate import Phrase

from .notation import Words, has_digit, words_of


class WrittenTurn(NamedTuple):
    player: int | None
    terrain: str | None
    actions: Sequence[tuple[Action, int | None]]
    stands: str | bool = False


class Line(str):
    """A turn to be written on a line of its own."""

    __slots__ = ()


def line_of(player: str, terrain: str, actions: Sequence[str]) -> Line:
    return Line(" ".join((player, terrain, *actions)))


def opening_words(
    text: str, line: int | None, players: Sequence[str], errors: ErrorList
) -> tuple[int | None, str | None, Words]:
    """The player and the card that start the text, and the words that follow them."""
    player, name = _leading_player(text, players)
    words = words_of(text, line)[len(words_of(name, None)) :]
    names = list(takewhile(lambda word: not has_digit(word), (word for word, _ in words[: vocabulary.LONGEST_NAME])))
    terrain, count = vocabulary.TERRAIN_CARDS.leading(names)
    if not names or vocabulary.TILES.leading(names)[1] > count or vocabulary.REDRAW.leading(names)[0]:
        return player, None, words
    if terrain is None:
        errors.add(line, *_no_opening(names[0], players if player is None else ()))
        skipped = 1 + vocabulary.TERRAIN_CARDS.leading(names[1:])[1]
        return player, None, words[skipped:]
    return player, terrain, words[count:]


def _leading_player(text: str, players: Sequence[str]) -> tuple[int | None, str]:
    """The longest name that starts the text, and the way that it is typed there."""
    lengths = _lengths(tuple(players))
    words = text.split(maxsplit=lengths[0])
    for length in lengths:
        typed = " ".join(words[:length])
        for name in dict.fromkeys((typed, typed.rstrip(",;:"))):
            if (player := vocabulary.find_player(name, players)) is not None:
                return player, typed
    return None, ""


@lru_cache(maxsize=1)
def _lengths(players: tuple[str, ...]) -> list[int]:
    """Of the names, in words, the longest first."""
    return sorted({1, *(len(name.split()) for name in players)}, reverse=True)


def _no_opening(word: str, players: Sequence[str]) -> tuple[Phrase, Phrase]:
    if players:
        cause = Phrase("{word} is not a player, a card or an action.", word=quoted(word))
    else:
        cause = Phrase("{word} is not a card or an action.", word=quoted(word))
    known = (*players, *vocabulary.TERRAIN_CARDS.words, *vocabulary.TILES.words, *vocabulary.REDRAW.words)
    begun = [other for other in known if len(word) > 1 and vocabulary.fold(other).startswith(vocabulary.fold(word))]
    if meant := next(iter(begun), None) or vocabulary.nearest(word, known):
        return cause, did_you_mean(meant)
    return cause, Phrase("Write a turn like `orange canyon H8 I9 J9 farm C4`, with every word in full.")


def implied_card(actions: Sequence[Action], board: Board) -> str | None:
    """The terrain of the first build. One on ground that no card shows is illegal with any, and is passed over."""
    if any(isinstance(action, Redraw) for action in actions):
        return None
    builds = (action.target for action in actions if isinstance(action, Placement) and not action.tile)
    return next((board.terrain_at(build) for build in builds if build & board.buildable), None)
