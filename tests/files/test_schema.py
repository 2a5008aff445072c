"""The schema as an editor would use it, with no help from kbscore's reader."""

import json

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from kbscore._files.schema.build import VOCABULARIES
from kbscore._language import vocabulary
from tests.support import EXAMPLES, ROOT, SMALL_GAME, kbscore, read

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


def test_the_folder_holds_what_the_command_prints():
    assert (ROOT / "schemas/game.schema.json").read_text(encoding="utf-8") == kbscore("schema").out


@pytest.mark.parametrize("name", VOCABULARIES)
def test_every_accepted_word_fits_in_any_case_and_without_accents(name):
    spellings = Draft202012Validator(SCHEMA["$defs"][name.replace(" ", "-")])
    for word in VOCABULARIES[name].words:
        for form in (word, word.upper(), word.title(), vocabulary.fold(word), word.replace("-", " ")):
            assert VOCABULARIES[name].find(form) and spellings.is_valid(form), form
        assert not spellings.is_valid(word + "x")


@pytest.mark.parametrize(
    "keys",
    [{"title": 2026}, {"tiles": {"orange": None}}, {"supply": {"orange": "0"}}, {"notes": None}, {"format": "1"}],
    ids=str,
)
def test_the_schema_accepts_the_spellings_that_kbscore_accepts(keys):
    document = json.loads((EXAMPLES / "finished.json").read_text()) | keys
    assert read(json.dumps(document)) and VALIDATOR.is_valid(document)


def test_only_a_file_with_sections_of_its_own_may_name_one():
    board = {"sections": ["swamp", "farm", "barn", "oasis"]}
    assert not VALIDATOR.is_valid({"board": board, "players": ["a", "b"]})
    assert VALIDATOR.is_valid({"board": board | {"custom": {"swamp": {"map": "X"}}}, "players": ["a", "b"]})


def test_examples_and_new_files_fit_as_they_stand():
    texts = [path.read_text(encoding="utf-8") for path in EXAMPLES.rglob("*") if path.suffix in (".yaml", ".json")]
    for text in (*texts, SMALL_GAME, kbscore("new").out, kbscore("new", "--lang", "es").out):
        assert [error.message for error in VALIDATOR.iter_errors(YAML(typ="safe").load(text))] == []


@pytest.mark.parametrize(("turn", "fits"), [({"terrain": "?"}, True), ({}, True), ({"terrain": "??"}, False)])
def test_a_turn_may_have_an_unknown_card(turn, fits):
    assert VALIDATOR.is_valid(json.loads((EXAMPLES / "finished.json").read_text()) | {"turns": [turn]}) == fits


def test_a_wrong_card_does_not_fit():
    assert not VALIDATOR.is_valid(json.loads((EXAMPLES / "finished.json").read_text()) | {"cards": ["kings"]})
