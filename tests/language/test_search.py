"""`kbscore rules` answers questions in everyday words."""

import pytest

from kbscore._core.sets import SETS
from kbscore._language import rulebook
from kbscore._language.rule_index import questions, words_in
from kbscore._language.sets import ENTRIES
from kbscore._language.translate import catalogue_data, languages
from kbscore._language.vocabulary import fold
from tests.support import ROOT, kbscore

BASE_RULES = {id for chapter in rulebook.CHAPTERS for id in chapter.entries}


def found(*words):
    run = kbscore("rules", *words, "--format", "json")
    assert run.status == 0, run.err
    return [rule["id"] for rule in run.json["rules"]]


@pytest.mark.parametrize(
    ("query", "rule"),
    [
        ("agua", "hex-unbuildable"),
        ("ficha", "tiles"),
        ("jugador inicial", "who-starts"),
        ("fin de la partida", "end"),
        ("oro", "final-scoring"),
        ("prado", "terrain-types"),
        ("MONTANAS", "miners"),
        ("lugares", "tiles"),
        ("¿cuántas casas pongo por turno?", "build-count"),
        ("qué pasa si no hay casillas libres", "redraw-required"),
        ("se puede usar una ficha dos veces", "tile-already-used"),
        ("mover un poblado", "moving-settlements"),
        ("caballo", "paddock"),
        ("can I build on water?", "hex-unbuildable"),
        ("who goes first", "who-starts"),
        ("I can't build", "redraw-required"),
        ("when do I lose a token", "tiles"),
        ("how many points is a castle worth", "castles"),
        ("do I have to build next to my own houses", "must-be-adjacent"),
        ("tie breaker", "ties"),
    ],
)
@pytest.mark.parametrize("language", languages())
def test_a_question_in_either_language_finds_a_few_rules_of_the_base_game(query, rule, language):
    rules = found(*query.split(), "--lang", language)
    assert rule in rules[:3]
    assert len(rules) <= 4 and set(rules) <= BASE_RULES


@pytest.mark.parametrize(
    ("words", "rule"),
    [
        (["nomad tiles"], "nomads"),
        (["el guerrero bloquea"], "warrior"),
        (["what does the ship do"], "ship"),
        (["cordillera"], "geologists"),
    ],
)
def test_an_expansion_comes_first_when_the_question_is_about_it(words, rule):
    assert found(*words)[0] == rule


def test_the_sets_option_adds_an_expansion_to_the_search():
    assert "road" not in found("diagonal")
    assert "road" in found("diagonal", "--sets", "crossroads")


def test_an_exact_name_gives_only_its_own_rule():
    for id in rulebook.TEXTS.keys() - SETS.keys() - {"cave"}:
        assert rulebook.rules_named(id) == [id]
    assert found("potrero") == ["paddock"]


def test_the_donation_rule_is_printed_once_but_every_donation_has_it():
    assert kbscore("rules", "nomads").out.count("Nomad tile: build three settlements") == 1
    assert "Nomad tile: build three settlements" in kbscore("rules", "donation-water").out


@pytest.mark.parametrize(
    ("query", "advice"),
    [("xyzzy", "Try other words"), ("de la", "Prueba"), ("what is the weather", "Try"), ("?", "Try")],
)
def test_a_question_without_a_match_is_an_error_with_advice(query, advice):
    run = kbscore("rules", query, "--lang", "en" if advice.startswith("Try") else "es")
    assert run.status == 2 and advice in run.err


@pytest.mark.parametrize("language", languages())
def test_every_rule_of_the_game_has_questions_and_they_belong_to_rules_that_exist(language):
    assert BASE_RULES - rulebook.FILE_PROBLEMS <= questions(language).keys() <= rulebook.TEXTS.keys()


def test_the_questions_of_the_benchmark_are_not_indexed():
    rows = [line.split("\t") for line in (ROOT / "benchmarks/questions.tsv").read_text("utf-8").splitlines()[1:]]
    indexed = {fold(" ".join(words)) for each in languages() for some in questions(each).values() for words in some}
    assert indexed.isdisjoint(fold(" ".join(words_in(question))) for _language, question, _rules in rows)


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("qué pasa si empatáis", "ties"),
        ("que pasa si empatais", "ties"),
        ("¿Puedo poner mi casa donde ya hay otra?", "hex-occupied"),
        ("adyasente", "must-be-adjacent"),
        ("how do knigts score", "knights"),
        ("what year did it come out", "publisher"),
    ],
)
def test_endings_accents_and_typing_errors_do_not_matter(question, rule):
    assert found(question)[0] == rule


def test_a_question_prints_no_maps():
    assert len(kbscore("rules", "which way up do the sections go").out.splitlines()) < 25


def test_the_whole_book_only_names_the_messages_about_files():
    rules, _heading, messages = kbscore("rules", "--sets", "nomads").out.partition("PROBLEMS WITH A FILE")
    assert "nomads-unlisted" in messages and "nomads-unlisted" not in rules
    assert "NOMADS" in rules and len(messages.splitlines()) < 20


@pytest.mark.parametrize("language", languages()[1:])
def test_every_rule_has_a_translated_heading(language):
    assert catalogue_data(language, "headings").keys() == rulebook.TEXTS.keys() - ENTRIES.keys()


def test_a_spanish_heading_keeps_the_id():
    assert kbscore("rules", "must-be-adjacent", "--lang", "es").out.startswith("Adyacencia (must-be-adjacent)\n")


def test_the_sections_are_drawn_upright():
    lines = kbscore("rules", "sections").out.splitlines()
    start = next(number for number, line in enumerate(lines) if line.split() == ["barn", "farm", "harbor"])
    assert lines[start + 1].startswith("C D D D D D D D D D       D D C W W T T T G G")
    assert max(map(len, lines)) <= 80
    assert "B=swamp" in kbscore("rules", "sections", "--sets", "marshlands").out


def test_the_picture_of_the_sections_in_the_manual_is_current(tmp_path):
    assert kbscore("rules", "sections", "--output", tmp_path / "x.svg").status == 0
    assert (tmp_path / "x.svg").read_text("utf-8") == (ROOT / "docs/sections.svg").read_text("utf-8")
    assert kbscore("rules", "knights", "--output", tmp_path / "y.svg").status == 2
