"""What the page needs that does not depend on any game: words, artwork, geometry and the lists to choose from."""

import re

from .._core import hexes
from .._core.actions import TILES
from .._core.board import BUILDABLE, FIRST_GAME_SECTIONS, LETTERS, from_sections
from .._core.game import CARDS_IN_PLAY, COLOURS, FEWEST_PLAYERS, OPTIONS, SUPPLY, Game
from .._core.scoring import CARDS
from .._core.sections import SECTIONS
from .._files import limits
from .._language.names import name_of, sector_name
from .._language.plain import SETTINGS
from .._language.rulebook import ENTRIES
from .._language.translate import _, catalogue_entries, current_language, languages
from .._pictures import artwork, board_svg
from .._pictures.scene import PIECES
from .._reports.documents import Json
from .draft import BY_PLAYER, Draft

_ARROWS = {"ArrowLeft": (0, -1), "ArrowRight": (0, 1), "ArrowUp": (-1, 0), "ArrowDown": (1, 0)}
_CROSS_REFERENCE = re.compile(r"[^.]*_[^.]*\.")
"""A sentence that names an option as a file would."""
_CORNERS = ("A1", "T1", "T20", "A20")


def kit() -> Json:
    blank = Game(from_sections(FIRST_GAME_SECTIONS), tuple(map(name_of, COLOURS[:4])), (0,) * 4)
    return {
        "language": current_language(),
        "languages": languages(),
        "words": catalogue_entries(),
        "names": {id: name_of(id) for id in (*LETTERS, *TILES, *CARDS, *PIECES)}
        | {id: _(words) for id, words in SETTINGS.items()},
        "about": {id: _CROSS_REFERENCE.sub("", _(ENTRIES[id])) for id in (*CARDS, *TILES)},
        "sectors": [sector_name(number) for number in range(len(hexes.SECTORS))],
        "terrains": BUILDABLE,
        "cards": list(CARDS),
        "cardsInPlay": CARDS_IN_PLAY,
        "options": OPTIONS,
        "colours": list(PIECES),
        "fewestPlayers": FEWEST_PLAYERS,
        "mostPlayers": len(COLOURS),
        "supply": SUPPLY,
        "blank": Draft(blank).document | {"board": {"sections": [None] * len(hexes.SECTORS)}},
        "byPlayer": BY_PLAYER,
        "limits": {"file": limits.BYTES, "photo": limits.PHOTO_BYTES, "side": limits.PHOTO_SIDE},
        "definitions": artwork.terrain_definitions()
        + "".join(artwork.piece_definitions([paint] * len(COLOURS), colour) for colour, paint in PIECES.items()),
        "outline": artwork.OUTLINE,
        "frame": board_svg.frame(),
        "thumbnails": {section: board_svg.thumbnails(section) for section in SECTIONS},
        "size": [board_svg.WIDTH, board_svg.HEIGHT],
        "centres": {name: board_svg.centre(single) for name, single in hexes.BY_NAME.items()},
        "corners": _CORNERS,
        "arrows": {key: _steps(*step) for key, step in _ARROWS.items()},
    }


def _steps(down: int, across: int) -> dict[str, str]:
    """Where an arrow key leads from each hex, unless that is off the board."""
    inside = range(hexes.SIZE)
    return {
        hexes.name(hexes.at(row, column)): hexes.name(hexes.at(row + down, column + across))
        for row in inside
        for column in inside
        if row + down in inside and column + across in inside
    }
