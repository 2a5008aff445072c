"""Lists that are written without brackets, such as `cards: knights, miners, lords` or `players: orange and blue`."""

import re
from collections.abc import Collection, Iterator
from string import ascii_lowercase

from kbscore._core.game.record import COLOURS
from kbscore._files.errors import ErrorList, InputError, input_error
from kbscore._files.text.nodes import Map, Seq, lines_of
from kbscore._language.colours import colour_in
from kbscore._language.text import quoted
from kbscore._language.translate import Phrase
from kbscore._language.vocabulary import Vocabulary, caseless

from .build import BY_PLAYER

_ONE_WORD_NAME = re.compile(r"\S+(?:\s+\(\w+\)(?!\S))?")
"""A word, with the colour in brackets that may follow it."""
_COMMA = re.compile("[,;\u060c\u3001\uff0c]")
"""This includes the commas of Arabic, Chinese and Japanese keyboards."""
_CONJUNCTIONS = Vocabulary(["and", "vs", "vs.", "versus", "&", "+", "/", "|", "-", "–"], group="conjunctions")
_MOST_ENTRIES = 50
"""A longer list is not split any further, since it is far too long already."""


def listed_names(text: str, line: int, known: Vocabulary) -> Seq:
    """Commas always separate names. So do spaces, except that unknown words between two commas stay together."""
    parts = _COMMA.split(text, _MOST_ENTRIES)
    names: list[str] = []
    for part in parts:
        words = known.grouped(part.split(maxsplit=_MOST_ENTRIES))
        words = [word for word in words if not _CONJUNCTIONS.find(word)]
        if len(parts) == 1 or all(map(known.find, words)):
            names += words
        else:
            names.append(part.strip())
    return Seq(names, lines_of(names, text, line))


def player_names(document: Map) -> list[str]:
    """The players of a document that has not been checked yet."""
    players = document.get("players")
    if not isinstance(players, Seq):
        return []
    return [name for name in players[: len(COLOURS)] if isinstance(name, str)]


def listed_players(document: Map, errors: ErrorList) -> Seq:
    """The players of a document that has them as text. Raises `InputError` if the text can be read in two ways."""
    text, line = document["players"], document.lines["players"]
    used = set(map(caseless, _names_used(document)))
    try:
        names = split_players(text, line, used)
    except InputError as error:
        raise InputError([*errors, *error.problems]) from None
    if not _COMMA.search(text) and _may_run_together(names, used):
        cause = Phrase("It is not clear where each name ends in {names}.", names=quoted(text))
        errors.add(line, cause, Phrase("If these are several, put commas between them."))
        errors.raise_any()
    return Seq(names, lines_of(names, text, line))


def split_players(text: str, line: int | None = None, used: Collection[str] = ()) -> list[str]:
    """The names in a text, which commas or else spaces separate. Raises `InputError` if that is ambiguous.

    A word such as "and" is no name, unless it is among the names that are `used` elsewhere in the file.
    """
    if not _COMMA.search(text):
        return _without_conjunctions(_ONE_WORD_NAME.findall(text)[:_MOST_ENTRIES], line, used)
    parts = [part.strip() for part in _COMMA.split(text, _MOST_ENTRIES)]
    names: list[str] = []
    for part in _without_conjunctions([part for part in parts if part], line, used):
        pieces = [part] if caseless(part) in used else _split_at_conjunctions(part)
        if len(pieces) == 1 or all(_is_known(piece, used) for piece in pieces):
            names += pieces
        elif part == parts[-1]:
            cause = Phrase(
                "{names} could be one player or two. For two, put a comma between them. "
                "For one, end the list with a comma.",
                names=quoted(part),
            )
            raise input_error(line, cause)
        else:
            names.append(part)
    return names


def _without_conjunctions(names: list[str], line: int | None, used: Collection[str]) -> list[str]:
    inner = names[1:-1]
    kept = [name for name in inner if not _CONJUNCTIONS.find(name) or caseless(name) in used]
    if kept == inner or "".join(names).lower() in ascii_lowercase:  # Such as `x y z`.
        return names
    if all(len(name) == 1 and name.isalpha() for name in names):
        cause = Phrase(
            'It is not clear whether each letter in {names} is a player. Leave out any that means "and", '
            "or write the names in square brackets in the file.",
            names=quoted(" ".join(names)),
        )
        raise input_error(line, cause)
    return [names[0], *kept, names[-1]]


def _split_at_conjunctions(text: str) -> list[str]:
    """`["blue", "black"]` for "blue and black". A capital, such as the E of "Mary E Lee", is part of a name."""
    words = text.split(maxsplit=_MOST_ENTRIES)
    pieces: list[list[str]] = [[]]
    for word in words[:-1]:
        if word == word.lower() and _CONJUNCTIONS.find(word):
            pieces.append([])
        else:
            pieces[-1].append(word)
    if len(pieces) == 1:
        return [text]
    pieces[-1].append(words[-1])
    return [" ".join(piece) for piece in pieces if piece]


def _may_run_together(names: list[str], used: Collection[str]) -> bool:
    """`Mary Ann Lee` may be two players or three."""
    capitalised = any(name[0].isupper() for name in names)
    return len(names) > 2 and capitalised and not all(_is_known(name, used) for name in names)


def _is_known(name: str, used: Collection[str]) -> bool:
    return bool(colour_in(name)) or caseless(name) in used


def _names_used(document: Map) -> Iterator[str]:
    """Whatever stands where the rest of the document may name a player."""
    for key in BY_PLAYER:
        if isinstance(document.get(key), Map):
            yield from (name.partition(":")[0] for name in document[key])
    turns = document.get("turns")
    for turn in turns if isinstance(turns, Seq) else ():
        if isinstance(turn, str):
            words = turn.split(maxsplit=5)[:5]
            yield from (" ".join(words[: count + 1]) for count in range(len(words)))
        elif isinstance(turn, Map) and isinstance(turn.get("player"), str):
            yield turn["player"]
