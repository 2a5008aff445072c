"""The data that the page loads once: its words, artwork and geometry, and the lists to choose from.

It is a plain file for each language, so that the site can draw its first screen before the engine has started.
"""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from kbscore._core import sets
from kbscore._core.board import hexes
from kbscore._core.board.pieces import HOUSE, Marker, Piece
from kbscore._core.game.record import CARDS_IN_PLAY, COLOURS, FEWEST_PLAYERS, OPTIONS, SUPPLY, Record
from kbscore._core.sets import CARDS, LETTERS, SECTIONS, TILES
from kbscore._core.sets.base import BASE
from kbscore._core.setup.assemble import FIRST_GAME_SECTIONS, from_sections
from kbscore._files import limits
from kbscore._language.names import name_of, sector_name
from kbscore._language.sentences.plain import SETTINGS
from kbscore._language.sets import ENTRIES, GLOSSARIES
from kbscore._language.translate import _, catalogue_entries, current_language, languages
from kbscore._pictures import board_svg
from kbscore._pictures.scene import PLAYER_COLOURS

from .artwork import Geometry, drawings, geometry
from .calls.pieces import PLACEABLES
from .calls.rules import rule_text
from .calls.views import View, view
from .draft import Draft, write_draft


class Placeable(TypedDict):
    id: str
    marker: bool
    owned: bool


class Limits(TypedDict):
    file_bytes: int
    photo_bytes: int
    photo_side: int


class PageData(TypedDict):
    language: str
    languages: list[str]
    words: dict[str, str]
    names: dict[str, str]
    about: dict[str, str]
    sectors: list[str]
    cards: list[str]
    tasks: list[str]
    scout_terrains: Sequence[str]
    nomad_tiles: Sequence[str]
    placeables: list[Placeable]
    expansions: dict[str, str]
    expansion_of: dict[str, str]
    map_letters: str
    cards_in_play: int
    options: Mapping[str, Sequence[str]]
    colours: list[str]
    fewest_players: int
    most_players: int
    supply: int
    blank: Draft
    blank_view: View
    limits: Limits
    definitions: str
    thumbnails: Mapping[str, Sequence[str]]
    """Each section as SVG, upright and turned."""
    geometry: Geometry


def page_data() -> PageData:
    blank = write_draft(Record(from_sections(FIRST_GAME_SECTIONS), tuple(map(name_of, COLOURS[:4])), (0,) * 4))
    blank["board"] = {"sections": [None] * len(hexes.SECTORS)}
    return {
        "language": current_language(),
        "languages": languages(),
        "words": catalogue_entries(),
        "names": {id: name_of(id) for id in (*ENTRIES, *PLAYER_COLOURS)}
        | {id: _(words) for id, words in SETTINGS.items()},
        "about": {id: rule_text(id) for id in (*CARDS, *sets.TASKS, *TILES)},
        "sectors": [sector_name(number) for number in range(len(hexes.SECTORS))],
        "cards": list(CARDS),
        "tasks": list(sets.TASKS),
        "scout_terrains": BASE.terrain_cards,
        "nomad_tiles": sets.NOMAD_TILES,
        "placeables": [_placeable(placeable) for placeable in PLACEABLES.values() if placeable is not HOUSE],
        "expansions": {box: _(GLOSSARIES[box].name) for box in sets.EXPANSIONS},
        "expansion_of": {id: box for id, box in sets.SET_OF.items() if box in sets.EXPANSIONS},
        "map_letters": ", ".join(f"{letter} {name_of(terrain)}" for terrain, letter in LETTERS.items()),
        "cards_in_play": CARDS_IN_PLAY,
        "options": OPTIONS,
        "colours": list(PLAYER_COLOURS),
        "fewest_players": FEWEST_PLAYERS,
        "most_players": len(COLOURS),
        "supply": SUPPLY,
        "blank": blank,
        "blank_view": view(blank),
        "limits": {"file_bytes": limits.BYTES, "photo_bytes": limits.PHOTO_BYTES, "photo_side": limits.PHOTO_SIDE},
        "definitions": drawings(),
        "thumbnails": {id: board_svg.thumbnails(section) for id, section in SECTIONS.items()},
        "geometry": geometry(),
    }


def _placeable(placeable: Piece | Marker) -> Placeable:
    if isinstance(placeable, Marker):
        return {"id": placeable.id, "marker": True, "owned": False}
    return {"id": placeable.id, "marker": False, "owned": placeable.owned}
