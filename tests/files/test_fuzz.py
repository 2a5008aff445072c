"""Whatever the input, the outcome is a game or an error with a line. `--hypothesis-profile thorough` tries more."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from kbscore._core.validation.assessment import assess
from kbscore._files.errors import ErrorList, InputError
from kbscore._files.read.actions import read_actions
from kbscore._files.read.game import read_data
from kbscore._files.schema.validator import game_schema, schema_errors
from kbscore._files.write.document import document_of
from kbscore._files.write.edit_in_place import revise
from kbscore._language.names import notation_of
from kbscore._language.problems import describe
from tests.support import SMALL_GAME, diagram, example, read

pytestmark = pytest.mark.usefixtures("each_yaml_parser")

SAMPLES = [SMALL_GAME, example("finished.yaml"), example("finished.json")]
SIGNS = [
    *"[]{}:,-#&*!|>'\"?%@`\\\t\n ~“”\u00a0\x85\u2028",
    "\n---\n",
    "<<: ",
    "&a ",
    "*a",
    "\\U99999999",
    "\\ud800",
    "? ",
    "\n  ",
]
WORDS = [
    "farm",
    "barn",
    "paddock",
    "redraw",
    "robar",
    "grass",
    "campo de flores",
    "A1",
    "t20",
    "C7",
    "U1",
    "7",
    "²",
    "none",
    "orange",
    "null",
    "",
]

values = st.recursive(
    st.none() | st.integers(-2, 50) | st.sampled_from(WORDS) | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from([*WORDS, "map", "terrain"]), inner, max_size=3)
    ),
    max_leaves=6,
)


def check_outcome(data):
    try:
        file = read_data(data)
    except InputError as error:
        assert error.problems
        for problem in error.problems:
            assert problem.message
            assert problem.line >= 1 if problem.line else problem.rule == "unreadable"
        return
    for finding in assess(file.game, keep_going=True).findings:
        assert describe(finding, file.game.players, file.lines).message
    other = file.game._replace(cards=("lords",), supply={0: 3}, turns=())
    assert document_of(read(revise(file, other))) == document_of(other)


@given(st.binary(max_size=60))
def test_any_bytes(data):
    check_outcome(data)


@given(
    st.sampled_from(SAMPLES),
    st.lists(st.tuples(st.floats(0, 1), st.integers(0, 8), st.sampled_from(SIGNS + WORDS)), max_size=3),
)
def test_damaged_files(text, damage):
    for share, length, sign in damage:
        place = int(share * len(text))
        text = text[:place] + sign + text[place + length :]
    check_outcome(text.encode())


@given(st.sampled_from([read(SMALL_GAME), diagram("L 1", locations={"A1": "farm"})]), st.data())
def test_any_value_in_any_place(game, data):
    document = holder = document_of(game)
    while True:
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        if not (holder[key] and isinstance(holder[key], dict | list) and data.draw(st.booleans())):
            break
        holder = holder[key]
    holder[key] = data.draw(values)
    check_outcome(json.dumps(document).encode())
    found, stock = schema_errors(document), Draft202012Validator(game_schema()).iter_errors(document)
    assert {(error.json_path, error.message) for error in found} == {(e.json_path, e.message) for e in stock}


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=8))
def test_any_words_as_actions(words):
    errors = ErrorList()
    actions = [action for action, _line in read_actions(" ".join(words), 7, errors)]
    assert all(problem.line == 7 and problem.message for problem in errors)
    again = read_actions(" ".join(map(notation_of, actions)), 7, ErrorList())
    assert [action for action, _line in again] == actions
