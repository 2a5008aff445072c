"""The Big Box through the commands and the API, and the base game left as it was."""

import re
from xml.etree import ElementTree

import pytest
from jsonschema import Draft202012Validator

import kbscore as api
from kbscore._core.sets import REFEREED_EXPANSIONS
from tests.support import EXAMPLES, POSITION, SET_UP, example, faults, kbscore, read, totals

OUTPUT = Draft202012Validator(kbscore("schema", "output").json)
CUSTOM = POSITION.replace("paddock", "swamp").replace(
    "cards:",
    "  rotated: [swamp]\n  custom:\n    swamp:\n      locations: {A1: farm}\n      map: |\n"
    + "        LXGGGGGGGG\n"
    + "        GGGGGGGGGG\n" * 9
    + "cards:",
)


@pytest.mark.parametrize("box", REFEREED_EXPANSIONS)
@pytest.mark.parametrize("language", ["en", "es"])
def test_each_example_is_scored_explained_and_drawn(box, language, tmp_path):
    path = EXAMPLES / f"expansions/{box}.yaml"
    assert kbscore("validate", "--strict", path).status == 0
    document = kbscore("score", path, "--explain", "--format", "json", "--lang", language).json
    OUTPUT.validate(document)
    for player in document["files"][0]["players"]:
        parts = (*player["cards"].values(), *player["tasks"].values(), player["castles"], *player["extras"].values())
        assert sum(award["gold"] for award in player["awards"]) == sum(parts) == player["total"]
    assert kbscore("show", path, "--output", tmp_path / "x.svg", "--lang", language).status == 0
    root = ElementTree.parse(tmp_path / "x.svg").getroot()
    assert {use.get("href")[1:] for use in root.iter() if use.get("href")} <= {part.get("id") for part in root.iter()}
    assert api.load(path).score().winners == tuple(document["files"][0]["winners"])


def test_base_game_output_mentions_no_expansion():
    said = kbscore("new").out + kbscore("rules").out + kbscore("show", EXAMPLES / "finished.yaml").out
    assert not re.search("(?i)nomad|wagon|shepherd|capitol|task", said + faults(SET_UP.replace("knights", "zzz"))[0][2])


def test_seeded_draws_are_those_of_the_first_release():
    game = read(kbscore("new", "--seed", 7).out)
    assert (game.board.sections, game.cards) == (("paddock", "farm", "oasis", "barn"), ("miners", "lords", "farmers"))


@pytest.mark.parametrize("seed", range(6))
def test_a_draw_with_expansions_is_a_valid_file(seed, write):
    name = write(kbscore("new", "--seed", seed, "--sets", "all", "--lang", "es").out)
    problems = kbscore("validate", name, "--format", "json").json["files"][0]["problems"]
    assert [problem["rule"] for problem in problems if problem["severity"] != "note"] == ["game-unfinished"]


def test_moves_lists_every_effect_of_a_tile(write):
    text = (
        SET_UP.replace("tavern, paddock", "fort, faro") + "settlements: {orange: G6 Q6}\npieces: {orange: {ship: O1}}\n"
    )
    words = ("moves", write(text), "--player", "orange", "--terrain", "grass", "--tiles", "fort,lighthouse,outpost")
    document = kbscore(*words, "--format", "json").json
    OUTPUT.validate(document)
    ways = [(move["tile"], move["from"], move.get("terrain") or move.get("off")) for move in document["actions"]]
    assert ways[5:] == [
        ("fort", None, "grass"),
        ("lighthouse", "O1", None),
        ("lighthouse", None, True),
        ("outpost", None, None),
    ]
    assert re.search(r"faro retirar: +O1\n  avanzada\n", kbscore(*words, "--lang", "es").out)


def test_earned_gold_by_label(write):
    text = (
        POSITION.replace("fishermen", "shepherds")
        + "earned: {orange: 14, blue: {Pastores: 4, tesoro: 3, bet: -2, nil: 0}}\n"
    )
    orange, blue = kbscore("score", write(text), "--format", "json").json["files"][0]["players"]
    assert (orange["extras"], blue["extras"], blue["cards"]["shepherds"]) == (
        {"track": 14},
        {"treasure": 3, "bet": -2},
        4,
    )
    assert kbscore("score", "game.yaml", "--format", "csv").out.split("\n")[0].endswith(",final,shepherds,extras")


def test_a_section_of_ones_own(tmp_path):
    board = read(CUSTOM).board
    assert (board.letters[198:200], board.tiles_at(1 << 199)) == ("XL", ("farm",))
    assert totals(CUSTOM.replace("B6", "S10"))
    with pytest.raises(api.RuleError, match="hex-unbuildable"):
        api.loads(CUSTOM).start_turn("grass", "blue").play("S10")
    api.loads(CUSTOM).save(tmp_path / "game.json")
    assert read((tmp_path / "game.json").read_text()) == read(CUSTOM)


def test_a_piped_board_can_be_pasted_back_and_has_only_houses():
    text = example("expansions/crossroads.yaml")
    grid = kbscore("show", EXAMPLES / "expansions/crossroads.yaml").out
    assert "city hall" in grid and read(re.sub(r"(?ms)(?<=^settlements: \|\n).*?(?=^pieces)", grid, text)) == read(text)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("tasks: [geologists]", "It belongs under `cards`"),
        ("tasks: [knights]", "It belongs under `cards`"),
        ("tiles: {blue: [treasure]}", "Put its gold under `earned`"),
        ("tiles: {blue: [donation]}", "donation-canyon"),
        ("earned: {blue: {knights: 3}}", "would count twice"),
        ("earned: {blue: many}", "whole number"),
        ("nomads: {C6: farm}", "not a nomad tile"),
        ("pieces: {blue: {warrior: C4}}", "write `warriors`"),
        ("walls: [E2, E2]", "listed twice"),
        *(
            (f"turns: [{{player: blue, terrain: grass, actions: {actions}}}]", words)
            for actions, words in [
                ("resettlement C4 D4", "with a dash"),
                ("fort C4", "fort desert C4"),
                ("C4-D4", "names its tile"),
                ("farm C4-D4", "takes one hex"),
                ("crossroads", "has no action"),
                ("wagon off", "wagon off C4"),
                ("canoe C4", "does not referee the canoe"),
            ]
        ),
    ],
)
def test_bad_input(line, words):
    ((number, rule, message),) = faults(f"{POSITION}{line}\n")
    assert (number, rule) == (8, "schema") and words in message
