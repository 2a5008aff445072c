"""What the tests of `kbscore reconstruct` share."""

import json

import jsonschema

from tests.support import EXAMPLES, ROOT, kbscore

SET_UP = """\
board: {sections: [tavern, paddock, oasis, farm]}
cards: [fishermen, knights, merchants]
players: [orange, blue, black]
"""
FIRST = {"orange": "A1 A2 B2"}
SECOND = {"blue": "T1 S1 R1"}
THIRD = {"black": "J10 I10 H10"}
"""Legal first turns: on flowers, desert and grass."""
ROUNDS = EXAMPLES / "rounds"
SCHEMA = json.loads((ROOT / "schemas/output.schema.json").read_text(encoding="utf-8"))
OUTPUT = jsonschema.Draft202012Validator({"$ref": "#/$defs/reconstruct", "$defs": SCHEMA["$defs"]})


def ask(*words):
    run = kbscore("reconstruct", *words, "--format", "json")
    OUTPUT.validate(run.json)
    assert run.status == {True: 0, False: 1, None: 2}[run.json["legal"]]
    return run.json


def problems(answer):
    return [(problem["rule"], problem["player"], problem["snapshot"]) for problem in answer["problems"]]
