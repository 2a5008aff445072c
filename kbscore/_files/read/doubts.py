"""A photo's open doubts, kept as comments at the top of a YAML file: `# ? C4: Counted as a white house, but ...`"""

import re
from collections.abc import Sequence

from kbscore._core.board import hexes
from kbscore._core.board.pieces import HOUSE
from kbscore._core.game.record import COLOURS
from kbscore._core.photo.result import NOTHING, HexDoubt, Occupant, house
from kbscore._core.sets import PIECES
from kbscore._language import vocabulary
from kbscore._language.sentences.photos import doubt_line

_LINE = re.compile(r"(?m)^# \? ([A-T](?:1?[1-9]|[12]0)): (.*)\n")
_OTHER_PIECES = vocabulary.Vocabulary(id for id, piece in PIECES.items() if piece is not HOUSE)


def doubts_in(text: str) -> list[HexDoubt]:
    """All that a line names counts among the `others`, in any language. One that names nothing is of a hidden hex."""
    doubts = {}
    for name, sentence in _LINE.findall(text):
        words = _OTHER_PIECES.grouped(re.findall(r"\w+", sentence[:300]))
        colours = [*filter(None, map(vocabulary.ALL_COLOURS.find, words))]
        pieces = [PIECES[id] for id in map(_OTHER_PIECES.find, words) if id]
        named = [*map(house, colours)]
        named += [Occupant(colour, piece) for piece in pieces if piece.owned for colour in colours]
        named += [Occupant(None, piece) for piece in pieces if not piece.owned]
        others = (*dict.fromkeys(named or map(house, COLOURS)), NOTHING)
        doubts[name] = HexDoubt(hexes.BY_NAME[name], NOTHING, others, hidden=not named)
    return list(doubts.values())


def with_doubts(text: str, doubts: Sequence[HexDoubt], decisive: hexes.Hexes | None = None) -> str:
    """The text with these doubts and no others."""
    if {doubt.hex for doubt in doubts_in(text)} == {doubt.hex for doubt in doubts}:
        return text
    newline = "\r\n" if "\r\n" in text else "\n"
    return "".join(f"# ? {doubt_line(doubt, decisive)}{newline}" for doubt in doubts) + _LINE.sub("", text)
