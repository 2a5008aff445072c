"""The `doubts` key, and the sentences that the first release wrote in its place."""

import json

import pytest

from kbscore._core.board.pieces import HOUSE
from kbscore._core.doubts.readings import settled
from kbscore._core.game.record import Doubt
from kbscore._core.sets import PIECES
from kbscore._core.validation.assessment import assess
from kbscore._files.read.game import read_data
from kbscore._files.write.document import write_game
from kbscore._files.write.edit_in_place import file_for, is_json
from tests.support import ROOT, faults, hex_set, read

TABLE = """\
board: {sections: [tavern, paddock, oasis, farm]}
players: [first, second]
colours: {first: white, second: blue}
settlements: {first: C4}
"""
C4 = hex_set("C4")
WHITE, BLUE = (0, HOUSE), (1, HOUSE)
OLDER = sorted((ROOT / "tests/fixtures/doubts-in-prose").iterdir())


@pytest.mark.parametrize(
    ("written", "doubt"),
    [
        ("[white, empty]", Doubt((WHITE, None))),
        ("White, Azul, vacía", Doubt((WHITE, BLUE, None))),
        ("[white, null]", Doubt((WHITE, None))),
        ("[white, hidden]", Doubt((WHITE,), hidden=True)),
        ("[white, blue wagon, wall]", Doubt((WHITE, (1, PIECES["wagon"]), (None, PIECES["wall"])))),
        ("[white, blue city hall, ayuntamiento azul]", Doubt((WHITE, (1, PIECES["city-hall"])))),
        ("[white, red]", Doubt((WHITE,), unplayed=(("red", HOUSE),))),
    ],
)
def test_every_reading_is_read_and_written(written, doubt):
    game = read(f"{TABLE}doubts:\n  c4: {written}")
    assert game.doubts == {C4: doubt}
    for json_format in (False, True):
        assert read(write_game(game, json_format=json_format)) == game


def test_a_hall_answers_the_doubts_around_its_middle():
    text = (
        "board: {sections: [city-hall, paddock, oasis, farm]}\nplayers: [orange, blue]\n"
        "pieces: {orange: {city-hall: C2}}\ndoubts: {C1: [orange, empty], C2: [orange, orange city-hall]}"
    )
    assert list(read(text).doubts) == [hex_set("C2")]


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("C4: [white, emtpy]", "Did you mean empty?"),
        ("C4: [white, wagon]", "such as `blue wagon`"),
        ("C4: [white, blue wall]", "is not a reading"),
        ("C4: white empty", "with commas"),
        ("C4: []", "Write a colour"),
        ("C4:", "Write a colour"),
        ("Z4: [white, empty]", "off the board"),
    ],
)
def test_a_wrong_doubt_is_an_error_on_its_line(entry, words):
    ((line, _rule, message),) = faults(f"{TABLE}doubts:\n  {entry}")
    assert line == 6 and words in message


def test_what_was_counted_is_written_first_after_the_hex_has_changed():
    game = read(TABLE + "doubts: {C4: [blue, empty]}")
    assert "C4: [white, blue, empty]" in write_game(game, json_format=False)


def test_settling_a_doubt_keeps_the_other_lines():
    file = read_data(f"{TABLE}doubts:\n  C4: [white, empty]\n  D4: [empty, azul]  # glare\n".encode())
    text = file_for(file, settled(file.game, C4, WHITE), json_format=False).text
    assert "doubts:\n  D4: [empty, azul]  # glare\n" in text


@pytest.mark.parametrize("path", OLDER, ids=lambda path: path.name)
def test_an_older_file_opens_with_its_doubts_and_gets_a_note(path):
    file = read_data(path.read_bytes())
    sentences = json.loads(file.text)["notes"].splitlines() if is_json(file.text) else file.text.split("\n# ? ")[1:]
    assert set(file.game.doubts) == {hex_set(sentence.partition(":")[0]) for sentence in sentences}
    assessed = assess(file.game)
    assert [finding.severity for finding in assessed.doubts] == ["warning" if assessed.decisive else "note"]
    assert file_for(file, file.game, json_format=is_json(file.text)).text == file.text


@pytest.mark.parametrize("path", OLDER, ids=lambda path: path.name)
@pytest.mark.parametrize("json_format", [False, True])
def test_settled_doubts_of_an_older_file_stay_settled_and_the_others_move_to_the_key(path, json_format):
    file = read_data(path.read_bytes())
    first, *others = file.game.doubts
    file = file_for(file, settled(file.game, first, file.game.reading_at(first)), json_format=json_format)
    assert list(file.game.doubts) == others
    assert not any(doubt.in_prose for doubt in file.game.doubts.values())
    assert file_for(file, file.game._replace(doubts={}), json_format=json_format).game.doubts == {}


def test_the_readings_are_found_in_an_older_sentence():
    game = read("# ? C4: Counted as a white house, but it may be a blue house or an empty hex.\n" + TABLE)
    assert game.doubts == {C4: Doubt((WHITE, BLUE, None), in_prose=True)}


def test_notes_of_the_users_own_are_no_doubts_and_are_kept():
    notes = "D4: a good move\\nC4: Counted as a white house, but it may be an empty hex."
    file = read_data(f'{TABLE}notes: "{notes}"\n'.encode())
    assert list(file.game.doubts) == [C4]
    assert 'notes: "D4: a good move"' in file_for(file, settled(file.game, C4, None), json_format=False).text
