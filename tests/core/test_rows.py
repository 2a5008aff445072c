"""Every row of every set is complete: it has its words, its translations and its drawing."""

import re

import pytest

from kbscore._core.board.pieces import Marker, Piece
from kbscore._core.board.terrain import Terrain
from kbscore._core.effects.arrival import Arrival
from kbscore._core.game.causes import SEVERITIES, Cause
from kbscore._core.game.payments import Reason
from kbscore._core.sets import SETS, TERRAINS, TILES
from kbscore._core.sets.elements import Bonus, Card, Task, Tile
from kbscore._language import rulebook
from kbscore._language.sentences.awards import describe_reason
from kbscore._language.sentences.context import sentences
from kbscore._language.sets import CONDITIONS, GLOSSARIES
from kbscore._language.translate import catalogue_entries, languages, speaking
from kbscore._pictures import sets as drawings

ROWS = [pytest.param(box.id, row, id=f"{box.id}-{row.id}") for box in SETS.values() for row in box.rows]
WITH_REASONS = (
    *("merchants", "discoverers", "lords", "farmers"),
    *("geologists", "messengers", "noblewomen", "scouts", "palaces", "homesteaders"),
)
"""The cards whose payments all have a `Reason`, and so need no `earned` sentence."""
FAMILY_MEMBERS = {member for tile in TILES.values() for member in tile.members}
TILES_WITH_AN_ICON = [tile.id for tile in TILES.values() if tile.origin != "marker" and tile.id not in FAMILY_MEMBERS]


@pytest.mark.parametrize(("box", "row"), ROWS)
def test_a_row_has_its_words_in_every_language(box, row):
    entry = GLOSSARIES[box].entries[row.id]
    if isinstance(row, Card | Task | Bonus | Tile):
        assert entry.about and row.id in rulebook.TEXTS
    if isinstance(row, Card | Task | Bonus) and row.gold:
        assert entry.earned or row.id in WITH_REASONS
    if (isinstance(row, Card) and row.on_placing) or (isinstance(row, Tile) and row.gold):
        assert entry.earned
    if isinstance(row, Piece | Marker):
        assert entry.with_article
    for language in languages()[1:]:
        with speaking(language):
            assert {entry.name, entry.about, entry.with_article} - {""} <= catalogue_entries().keys()


@pytest.mark.parametrize("box", SETS)
def test_every_row_of_a_set_has_a_drawing(box):
    assert [row.id for row in SETS[box].rows if lacks_a_drawing(row)] == []


def lacks_a_drawing(row):
    if isinstance(row, Terrain):
        return drawings.terrain_drawing(row.id) is drawings.MISSING_TERRAIN
    if isinstance(row, Marker):
        return drawings.marker_drawing(row.id) is drawings.MISSING_MARKER
    if isinstance(row, Piece):
        return drawings.piece_drawing(row.id) is drawings.MISSING_PIECE
    if isinstance(row, Tile) and row.id in TILES_WITH_AN_ICON:
        return drawings.tile_icon(row.id) == drawings.MISSING_ICON
    return False


def test_terrains_and_tiles_can_be_told_apart_without_colour():
    shapes = [re.sub(r'"#\w+"', "", drawings.terrain_drawing(terrain).svg) for terrain in TERRAINS]
    shapes += map(drawings.tile_icon, TILES_WITH_AN_ICON)
    assert len(set(shapes)) == len(shapes)


def test_no_two_terrains_share_a_letter_and_no_two_sets_share_an_id():
    assert len({terrain.letter for terrain in TERRAINS.values()}) == len(TERRAINS)
    ids = [id for box in SETS.values() for id in {row.id for row in box.rows}]
    assert len(set(ids)) == len(ids)


def test_every_rule_cause_and_reason_has_its_words():
    effects = [effect for tile in TILES.values() for effect in tile.effects.values() if isinstance(effect, Arrival)]
    conditions = {condition.rule for effect in effects for condition in effect.conditions}
    assert conditions <= CONDITIONS.keys()
    assert conditions | SEVERITIES.keys() <= rulebook.TEXTS.keys()
    assert set(Cause.__subclasses__()) <= sentences.registry.keys()
    assert set(Reason.__subclasses__()) <= describe_reason.registry.keys()
