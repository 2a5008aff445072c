"""Every catalogue has every sentence, with the same placeholders."""

from collections import Counter
from string import Formatter

import pytest

from kbscore._cli.main import COMMANDS
from kbscore._files.schema.build import VOCABULARIES
from kbscore._language import vocabulary
from kbscore._language.names import typed_name
from kbscore._language.translate import languages, preferred_language, read_catalogue, speaking
from tests.language.sentences import marked_sentences
from tests.support import EXAMPLES, SMALL_GAME, kbscore

every_catalogue = pytest.mark.parametrize("language", languages()[1:])


def placeholders(text):
    return {(name, spec) for _text, name, spec, _conversion in Formatter().parse(text) if name is not None}


@every_catalogue
def test_no_sentence_is_missing_or_left_over(language):
    entries = read_catalogue(language).translated_entries()
    assert {entry.msgid: entry.msgid_plural for entry in entries} == marked_sentences()
    assert [text for text, count in Counter(entry.msgid for entry in entries).items() if count > 1] == []


@every_catalogue
def test_a_translation_has_the_same_placeholders_as_its_english_text(language):
    for entry in read_catalogue(language):
        for text in (entry.msgid_plural or entry.msgid, *(entry.msgstr_plural.values() or [entry.msgstr])):
            assert placeholders(text) == placeholders(entry.msgid), entry.msgid


@pytest.mark.parametrize("language", languages())
def test_names_that_are_printed_can_be_typed(language):
    known = (*VOCABULARIES.values(), vocabulary.TERRAINS, vocabulary.TILES, vocabulary.REDRAW, vocabulary.OFF)
    with speaking(language):
        for words in set(known) - set(vocabulary.SETTINGS.values()):
            ids = [id for id in words.ids if id not in ("other-land", "nomad-space")]  # A file has only their letters.
            assert [words.find(typed_name(id)) for id in ids] == ids


def test_a_language_is_added_without_touching_python(package_copy):
    folder, run = package_copy
    catalogues = folder / "_language/catalogues"
    (catalogues / "pt_BR").mkdir()
    spanish = (catalogues / "es/base.po").read_text(encoding="utf-8")
    (catalogues / "pt_BR/base.po").write_text(spanish.replace("Caballeros", "Cavaleiros"), encoding="utf-8")
    (catalogues / "pt_BR/words.json").write_text('{"names": {"knights": ["cavaleiros"]}}')
    for code in ("pt_BR", "pt-br", "pt", "pt_PT.UTF-8"):
        assert "Cavaleiros" in run("score", "-", "--lang", code, stdin=SMALL_GAME.replace("knights", "cavaleiros"))


@pytest.mark.parametrize(
    ("environment", "language"),
    [
        ({}, "en"),
        ({"LANG": "es_MX.UTF-8"}, "es"),
        ({"LANG": "es_ES.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "ca:es"}, "es"),
        ({"LANG": "es_ES.UTF-8", "KBSCORE_LANG": "en"}, "en"),
        ({"LANG": "fr_FR.UTF-8"}, "en"),
    ],
)
def test_the_environment_chooses_the_language(environment, language):
    assert preferred_language(environment) == language


def test_the_lang_option_overrides_the_environment(monkeypatch):
    monkeypatch.setenv("KBSCORE_LANG", "es")
    assert "Gana white, con 64 de oro." in kbscore("score", EXAMPLES / "finished.yaml").out
    assert "Winner: white" in kbscore("score", EXAMPLES / "finished.yaml", "--lang=en").out
    assert kbscore("rules", "--lang", "fr").status == 2


def test_spanish_arguments_verdicts_and_plurals(write):
    words = ("check", write(SMALL_GAME), "--lang", "es", "--player", "azul", "--terrain", "prado")
    assert "K16, L17 y M17 son casillas libres de prado y tocan uno." in kbscore(*words, "K17").out
    assert "Queda 1 construcción pendiente." in kbscore(*words, "granja", "M17", "K16", "K17").out


def test_spanish_input_errors_keep_their_english_ids(write):
    run = kbscore("validate", write(SMALL_GAME.replace("knights", "cabaleros")), "--lang", "es", "--format", "json")
    (problem,) = run.json["files"][0]["problems"]
    assert (problem["rule"], problem["message"]) == (
        "schema",
        '"cabaleros" no es una carta. ¿Querías decir caballeros?',
    )


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_an_example_and_fits_in_80_columns(command, language):
    run = kbscore(command, "--help", "--lang", language)
    assert run.status == 0
    assert f"\n  kbscore {command}" in run.out
    assert max(len(line) for line in run.out.splitlines() if not line.startswith("  kbscore")) <= 80
    assert ("Usage:" in run.out) == (language == "en")
