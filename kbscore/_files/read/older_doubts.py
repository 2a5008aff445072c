"""Doubts as the first release wrote them: a sentence for each, in a comment or, in a JSON file, under `notes`.

# ? C4: Counted as a white house, but it may be an empty hex.
"""

import re
from collections.abc import Iterator, Sequence

from kbscore._core.board import hexes
from kbscore._core.board.pieces import HOUSE
from kbscore._core.doubts.by_colour import doubt_of
from kbscore._core.game.record import Doubt
from kbscore._core.photo.result import NOTHING, SeenPiece, house
from kbscore._core.sets import PIECES
from kbscore._language import vocabulary

_HEX = r"([A-T](?:1?[1-9]|[12]0))"
COMMENT = re.compile(rf"(?m)^# \? {_HEX}: (.*)\n?")
NOTE = re.compile(rf"(?m)^{_HEX}: ((?:Counted as|Cannot be seen,|Se cuenta como|No se ve,) .*)\n?")
"""Users write about hexes in `notes` too, so only the sentences of that release count, in its two languages."""
_LONGEST_SENTENCE = 300
_OTHER_PIECES = vocabulary.Vocabulary(id for id, piece in PIECES.items() if piece is not HOUSE)


def doubts_in(text: str, pattern: re.Pattern[str], colours: Sequence[str]) -> Iterator[tuple[hexes.Hexes, Doubt, int]]:
    """Each hex that a `COMMENT` or a `NOTE` is about, with its doubt and the sentence's offset in the text."""
    by_name = {found[1]: found for found in pattern.finditer(text)}
    for name, found in by_name.items():
        named = _named_in(found[2][:_LONGEST_SENTENCE])
        doubt = doubt_of(named, colours, hidden=not named)
        yield hexes.BY_NAME[name], doubt._replace(in_prose=True), found.start()


def _named_in(sentence: str) -> list[SeenPiece]:
    """Whatever the sentence may mean. Each colour in it may go with each piece, and a hidden hex names nothing."""
    words = _OTHER_PIECES.grouped(re.findall(r"\w+", sentence))
    colours = [colour for colour in map(vocabulary.ALL_COLOURS.find, words) if colour]
    pieces = [PIECES[id] for id in map(_OTHER_PIECES.find, words) if id]
    named = [house(colour) for colour in colours]
    named += [SeenPiece(colour, piece) for piece in pieces if piece.owned for colour in colours]
    named += [SeenPiece(None, piece) for piece in pieces if not piece.owned]
    if named and "empty" in map(vocabulary.READINGS.find, words):
        named.append(NOTHING)
    return named
