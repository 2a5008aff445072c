"""Every row of every set is whole: it has its sentences, its translations and its drawings."""

import re

import pytest

from kbscore._core.board.pieces import Marker, Piece
from kbscore._core.board.terrain import Terrain
from kbscore._core.effects.arrival import Arrival
from kbscore._core.game.causes import SEVERITIES, Cause
from kbscore._core.game.payments import Reason
from kbscore._core.sets import SETS, TILES
from kbscore._core.sets.elements import Bonus, Card, Task, Tile
from kbscore._language import rulebook
from kbscore._language.sentences import file_findings  # noqa: F401 (findings registers the sentences)
from kbscore._language.sentences.awards import describe_reason
from kbscore._language.sentences.context import sentences
from kbscore._language.sets import CONDITIONS, GLOSSARIES
from kbscore._language.translate import catalogue_entries, languages, speaking
from kbscore._pictures import artwork, terminal
from kbscore._pictures.scene import PLAYER_COLOURS
from tests.support import EXAMPLES, ROOT, SMALL_GAME, kbscore

ROWS = [(box.id, row) for box in SETS.values() for row in box.rows]
WITH_REASONS = ("merchants", "discoverers", "lords", "farmers")
"""The cards whose every payment has a `Reason`, and so needs no sentence of the card's own."""


@pytest.mark.parametrize(("box", "row"), ROWS, ids=lambda value: getattr(value, "id", value))
def test_a_row_has_its_sentences_translations_and_drawings(box, row):
    entry = GLOSSARIES[box].entries[row.id]
    if isinstance(row, Card | Task | Bonus | Tile):
        assert entry.about and row.id in rulebook.TEXTS
    if isinstance(row, Card | Task | Bonus) or (isinstance(row, Tile) and row.gold):
        assert entry.earned or row.id in WITH_REASONS
    if isinstance(row, Piece | Marker):
        assert entry.one
    for language in languages()[1:]:
        with speaking(language):
            assert {entry.name, entry.about, entry.one} - {""} <= catalogue_entries().keys()
    drawings = artwork.terrain_definitions() + artwork.piece_definitions(
        [PLAYER_COLOURS["red"]], pieces=SETS[box].pieces
    )
    if isinstance(row, Terrain | Tile | Marker | Piece):
        assert (
            f'id="{artwork.piece_id(row, 0 if row.owned else None) if isinstance(row, Piece) else row.id}"' in drawings
        )
    signs = {Terrain: terminal._GROUNDS, Piece: terminal._PIECES, Marker: terminal._MARKERS}
    assert type(row) not in signs or getattr(row, "letter", row.id) in signs[type(row)]


def test_every_rule_cause_and_reason_has_its_words():
    effects = [effect for tile in TILES.values() for effect in tile.effects.values() if isinstance(effect, Arrival)]
    own = {condition.rule for effect in effects for condition in effect.conditions}
    assert own == CONDITIONS.keys()
    assert own | SEVERITIES.keys() <= rulebook.TEXTS.keys()
    assert set(Cause.__subclasses__()) <= sentences.registry.keys()
    assert set(Reason.__subclasses__()) <= describe_reason.registry.keys()


def test_a_card_is_added_as_the_manual_shows(package_copy):
    folder, run = package_copy
    (patch,) = re.findall(r"(?ms)^```diff\n(.*?)^```$", (ROOT / "docs/development.md").read_text(encoding="utf-8"))
    for name, hunk in re.findall(r"(?m)^@@ (\S+)\n((?:[ +].*\n|\+\n)*)", patch):
        path, lines = folder / name, hunk.splitlines(keepends=True)
        before, text = "".join(line[1:] for line in lines if line[0] == " "), path.read_text(encoding="utf-8")
        assert text.count(before) == 1
        path.write_text(text.replace(before, "".join(line[1:] for line in lines)), encoding="utf-8")
    game = SMALL_GAME.replace("fishermen", "Wardens").partition("result")[0]
    assert "+1  1 settlement on the rim: A5." in run("score", "-", "--explain", stdin=game)
    assert ",final,wardens" in run("score", "-", "--format", "csv", stdin=game)
    assert "on the rim of the board" in run("rules", "wardens") and '"wardens"' in run("schema")
    for words in (("new", "--seed", "5"), ("score", str(EXAMPLES / "finished.yaml"), "--format", "csv", "--all-cards")):
        assert run(*words) == kbscore(*words).out
