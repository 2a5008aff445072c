"""The data that the page loads once: its words, artwork and geometry, and the lists to choose from."""

import re

from kbscore._core import sets
from kbscore._core.board import hexes
from kbscore._core.board.pieces import HOUSE, Marker, Piece
from kbscore._core.game.record import CARDS_IN_PLAY, COLOURS, FEWEST_PLAYERS, OPTIONS, SUPPLY, Record
from kbscore._core.sets import CARDS, LETTERS, SECTIONS, TILES
from kbscore._core.sets.base import BASE
from kbscore._core.setup.assemble import FIRST_GAME_SECTIONS, from_sections
from kbscore._editor.draft import write_draft
from kbscore._files import limits
from kbscore._files.schema.build import BY_PLAYER
from kbscore._language.names import name_of, sector_name
from kbscore._language.rulebook import TEXTS
from kbscore._language.sentences.plain import SETTINGS, unmarked
from kbscore._language.sets import ENTRIES, GLOSSARIES
from kbscore._language.translate import _, catalogue_entries, current_language, languages
from kbscore._pictures import artwork, board_svg
from kbscore._pictures.scene import PLAYER_COLOURS
from kbscore._reports.documents import Json

from .pieces import PLACEABLES

_ARROWS = {"ArrowLeft": (0, -1), "ArrowRight": (0, 1), "ArrowUp": (-1, 0), "ArrowDown": (1, 0)}
_SENTENCE_ABOUT_A_KEY = re.compile(r"[^.]*(_|`earned`|`scouts:)[^.]*\.")
"""Such a sentence names a key of the file, which means nothing to a user of the page."""
_CORNERS = ("A1", "T1", "T20", "A20")


def page_data() -> Json:
    blank = Record(from_sections(FIRST_GAME_SECTIONS), tuple(map(name_of, COLOURS[:4])), (0,) * 4)
    return {
        "language": current_language(),
        "languages": languages(),
        "words": catalogue_entries(),
        "names": {id: name_of(id) for id in (*ENTRIES, *PLAYER_COLOURS)}
        | {id: _(words) for id, words in SETTINGS.items()},
        "about": {id: _description(id) for id in (*CARDS, *sets.TASKS, *TILES)},
        "sectors": [sector_name(number) for number in range(len(hexes.SECTORS))],
        "cards": list(CARDS),
        "tasks": list(sets.TASKS),
        "scoutTerrains": BASE.terrain_cards,
        "nomadTiles": sets.NOMAD_TILES,
        "placeables": [_placeable(placeable) for placeable in PLACEABLES.values() if placeable is not HOUSE],
        "expansions": {box: _(GLOSSARIES[box].name) for box in sets.EXPANSIONS},
        "expansionOf": {id: box for id, box in sets.SET_OF.items() if box in sets.EXPANSIONS},
        "mapLetters": ", ".join(f"{letter} {name_of(terrain)}" for terrain, letter in LETTERS.items()),
        "cardsInPlay": CARDS_IN_PLAY,
        "options": OPTIONS,
        "colours": list(PLAYER_COLOURS),
        "fewestPlayers": FEWEST_PLAYERS,
        "mostPlayers": len(COLOURS),
        "supply": SUPPLY,
        "blank": write_draft(blank) | {"board": {"sections": [None] * len(hexes.SECTORS)}},
        "byPlayer": BY_PLAYER,
        "limits": {"file": limits.BYTES, "photo": limits.PHOTO_BYTES, "side": limits.PHOTO_SIDE},
        "definitions": _drawings(),
        "outline": artwork.OUTLINE,
        "frame": board_svg.frame(),
        "thumbnails": {id: board_svg.thumbnails(section) for id, section in SECTIONS.items()},
        "size": [board_svg.WIDTH, board_svg.HEIGHT],
        "centres": {name: board_svg.centre(single) for name, single in hexes.BY_NAME.items()},
        "corners": _CORNERS,
        "arrows": {key: _steps(*step) for key, step in _ARROWS.items()},
    }


def _description(id: str) -> str:
    return unmarked(_SENTENCE_ABOUT_A_KEY.sub("", _(TEXTS[id])))


def _placeable(placeable: Piece | Marker) -> Json:
    if isinstance(placeable, Marker):
        return {"id": placeable.id, "marker": True, "owned": False}
    return {"id": placeable.id, "marker": False, "owned": placeable.owned}


def _drawings() -> str:
    """The SVG definitions of every terrain, and of every piece in every colour."""
    pieces = [
        artwork.piece_definitions([paint] * len(COLOURS), colour, sets.PIECES.values())
        for colour, paint in PLAYER_COLOURS.items()
    ]
    return artwork.terrain_definitions() + "".join(pieces)


def _steps(down: int, across: int) -> dict[str, str]:
    """Where an arrow key leads from each hex, unless that is off the board."""
    inside = range(hexes.SIZE)
    return {
        hexes.name(hexes.at(row, column)): hexes.name(hexes.at(row + down, column + across))
        for row in inside
        for column in inside
        if row + down in inside and column + across in inside
    }
