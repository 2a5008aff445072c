"""A photo's open doubts, kept as comments at the top of a YAML file: `# ? C4: Read as white, but may be empty.`"""

import re
from collections.abc import Sequence

from .._core import hexes
from .._core.game import COLOURS
from .._core.sighting import Uncertainty
from .._language import vocabulary
from .._language.photos import doubt_line

_LINE = re.compile(r"(?m)^# \? ([A-T](?:1?[1-9]|[12]0)): (.*)\n")


def doubts_in(text: str) -> list[Uncertainty]:
    """All that a line names counts among the `others`, in any language. One that names nothing is of a hidden hex."""
    doubts = {}
    for name, sentence in _LINE.findall(text):
        colours = [*filter(None, map(vocabulary.COLOURS.find, re.findall(r"\w+", sentence[:200])))]
        doubts[name] = Uncertainty(hexes.BY_NAME[name], None, (*(colours or COLOURS), None), hidden=not colours)
    return list(doubts.values())


def with_doubts(text: str, doubts: Sequence[Uncertainty], decisive: hexes.Hexes | None = None) -> str:
    """The text with these doubts and no others."""
    if {doubt.hex for doubt in doubts_in(text)} == {doubt.hex for doubt in doubts}:
        return text
    newline = "\r\n" if "\r\n" in text else "\n"
    return "".join(f"# ? {doubt_line(doubt, decisive)}{newline}" for doubt in doubts) + _LINE.sub("", text)
