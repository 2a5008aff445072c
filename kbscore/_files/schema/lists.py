"""Lists that are written without brackets, as in `cards: knights, miners, lords`."""

import re
from collections.abc import Iterator

from kbscore._files.errors import ErrorList
from kbscore._files.text.nodes import Map, Null, Seq, lines_of
from kbscore._language.colours import colour_in
from kbscore._language.text import quoted
from kbscore._language.translate import Phrase
from kbscore._language.vocabulary import Vocabulary, caseless

from .build import BY_PLAYER

_NAME = re.compile(r"\S+(?:\s+\(\w+\)(?!\S))?")
"""A word, with the colour in brackets that may follow it."""
_COMMA = re.compile("[,\u060c\u3001\uff0c]")
"""Also as Arabic, Chinese and Japanese keyboards type it."""
_MOST = 50
"""Entries beyond this stay in one piece: the list is far too long already."""


def names_listed(text: str, line: int, known: Vocabulary) -> Seq:
    """Commas always part names. Spaces do so too, unless there are commas and the words are not all known."""
    names: list[str] = []
    for part in (parts := re.split("[,;]", text, maxsplit=_MOST)):
        grouped = known.grouped(part.split(maxsplit=_MOST))
        names += grouped if len(parts) == 1 or all(map(known.find, grouped)) else [part.strip()]
    return _listed(names, text, line)


def list_players(document: Map, errors: ErrorList) -> None:
    """Make a list of `players` if it is text. Without commas, `Mary Ann Lee` may be two players or three."""
    text = document.get("players")
    if not isinstance(text, str) or type(text) is Null or not text.strip():
        return
    line = document.lines["players"]
    if _COMMA.search(text):
        names = [name.strip() for name in _COMMA.split(text, _MOST) if name.strip()]
    else:
        names = _NAME.findall(text)[:_MOST]
        used = set(map(caseless, _names_used(document)))
        doubtful = [name for name in names if not colour_in(name) and caseless(name) not in used]
        if len(names) > 2 and doubtful and any(name[0].isupper() for name in names):
            cause = Phrase("It is not clear where each name ends in {names}.", names=quoted(text))
            errors.add(line, cause, Phrase("If these are several, put commas between them."))
            errors.raise_any()
    document["players"] = _listed(names, text, line)


def _names_used(document: Map) -> Iterator[str]:
    for key in BY_PLAYER:
        if isinstance(document.get(key), Map):
            yield from document[key]
    turns = document.get("turns")
    for turn in turns if isinstance(turns, Seq) else ():
        if isinstance(turn, str):
            yield from turn.split(maxsplit=1)[:1]
        elif isinstance(turn, Map) and isinstance(turn.get("player"), str):
            yield turn["player"]


def _listed(names: list[str], text: str, line: int) -> Seq:
    listed = Seq(names)
    listed.lines = lines_of(names, text, line)
    return listed
