"""The schema as an editor would use it, with no help from kbscore's reader."""

import json

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from kbscore._core.actions import TILES
from kbscore._core.scoring import CARDS
from kbscore._core.sections import SECTIONS
from kbscore._language import vocabulary
from tests.support import EXAMPLES, SMALL_GAME, kbscore

SCHEMA = kbscore("schema").json
VALIDATOR = Draft202012Validator(SCHEMA)


def parts(schema):
    yield schema
    for part in (*schema.get("properties", {}).values(), schema.get("items"), schema.get("additionalProperties")):
        if part:
            yield from parts(part)


@pytest.mark.parametrize("name", ["game", "output"])
def test_the_schemas_are_valid(name):
    assert not list(Draft202012Validator(Draft202012Validator.META_SCHEMA).iter_errors(kbscore("schema", name).json))


def test_every_part_has_a_description():
    assert [part for part in parts(SCHEMA) if not part.get("description")] == []


def test_the_enums_are_the_words_that_the_reader_accepts():
    expected = (
        vocabulary.TERRAIN_CARDS,
        vocabulary.TILES,
        vocabulary.CARDS,
        vocabulary.ALL_COLOURS,
        *vocabulary.SETTINGS.values(),
    )
    assert {tuple(part["enum"]) for part in parts(SCHEMA) if "enum" in part} == {
        (1,),
        *(words.words for words in expected),
    }
    assert (vocabulary.CARDS.ids, vocabulary.TILES.ids, tuple(SECTIONS)) == (tuple(CARDS), tuple(TILES), tuple(TILES))


def test_examples_and_new_files_fit_as_they_stand():
    texts = [path.read_text(encoding="utf-8") for path in EXAMPLES.rglob("*") if path.suffix in (".yaml", ".json")]
    for text in (*texts, SMALL_GAME, kbscore("new").out, kbscore("new", "--lang", "es").out):
        assert [error.message for error in VALIDATOR.iter_errors(YAML(typ="safe").load(text))] == []


def test_a_wrong_card_does_not_fit():
    assert not VALIDATOR.is_valid(json.loads((EXAMPLES / "finished.json").read_text()) | {"cards": ["kings"]})
