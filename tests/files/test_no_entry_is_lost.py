"""Every entry of a file is either read as it was meant or reported. None is dropped or given to the wrong person."""

from pathlib import Path

import pytest

from kbscore._files.errors import InputError
from kbscore._files.read.roster import read_roster_file
from tests.support import SET_UP, faults, kbscore, read

pytestmark = pytest.mark.usefixtures("each_yaml_parser")

MAP = "players: [orange, blue]\nboard:\n  map: [L" + "G" * 19 + (", " + "G" * 20) * 19 + "]\n"


@pytest.mark.parametrize(
    "text",
    [
        SET_UP + "earned: {orange: 5, blue:<>14}",
        SET_UP + "earned: {orange:<>5,blue :<>14}",
        SET_UP + "earned: {blue: {treasure:<>3, house rule:<>-2}}",
        SET_UP + "result: {orange:<>99, blue:<>5}",
        SET_UP + "supply: {orange: 40, blue:<>39}",
        SET_UP + "nomads: {C6:<>sword}",
        SET_UP + "colours: {orange:<>red}",
        SET_UP + "pieces: {orange: {wagon:<>B3}}",
        SET_UP + "settlements: {orange:<>B6 C6, blue:<>L15}",
        SET_UP + "tiles: {orange:<>farm}",
        SET_UP + "rules: {duplicate_tiles:<>each}",
        SET_UP + "turns: [{player:<>blue, terrain:<>grass, actions:<>B5 A5, stands:<>at 12:30}]",
        MAP + "  locations: {A1:<>farm}",
        "players: Ann Bob Cy\nresult: {Ann:<>1, Bob:<>2, Cy:<>3}",
    ],
    ids=lambda text: text.split("\n")[-1],
)
def test_a_colon_in_braces_needs_no_space_after_it(text):
    assert read(text.replace("<>", "")) == read(text.replace("<>", " "))


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("earned: {orange: 1,000}", "without commas"),
        ("earned: {orange: {house rule: 1,000}}", "without commas"),
        ("result: {orange: 5,5, blue: 3}", "without commas"),
        ("earned: {orange: 1.000}", "must be a whole number"),
        ("earned: {orange: 5, blue 6}", '"blue 6" stands alone'),
        ("earned: {orange: {treasure 3}}", "{treasure: 3}"),
        ("supply: {orange: 40, blue=40}", '"blue=40" stands alone'),
        ("supply: {orange: 40, blue\uff1a40}", "stands alone"),
        ("colours: {orange red}", "stands alone"),
        ("nomads: {C6 sword}", "{C6: sword}"),
        ("pieces: {orange wagon B3}", "stands alone"),
        ("pieces: {orange: {wagon}}", "stands alone"),
        ("pieces: {orange: {wagon B3}}", '"wagon B3" is not a key'),
        ("pieces: {orange:{wagon: B3}}", "needs a space after the colon"),
        ("tiles: {orange: farm, barn}", "square brackets"),
        ("turns: [{terrain: grass, stands}]", '"stands" stands alone'),
        ("earned: {blue: 1, blue:14}", "already on line"),
        ("earned: {bleu:14}", "Did you mean blue?"),
        ("earned: {bleu: }", "Did you mean blue?"),
        ("colours: {bleu: ~}", "Did you mean blue?"),
        ("pieces: {bleu: {}}", "Did you mean blue?"),
        ("nomads: {Z99: }", "off the board"),
    ],
)
def test_any_other_incomplete_entry_is_an_error_on_its_line(line, words):
    [(number, _rule, message)] = faults(f"{SET_UP}{line}\n")
    assert (number, words in message) == (5, True), message


@pytest.mark.parametrize("line", ["supply: {orange: , blue}", "earned: {blue: {treasure: }}", "meta: {a:1, b c}"])
def test_an_entry_that_says_nothing_is_accepted(line):
    game = read(f"{SET_UP}{line}\n")
    assert not (game.supply or game.earned)


@pytest.mark.parametrize("text", ["{Red:R, Blue: []}", "{Red: R, Rojo}"])
def test_an_incomplete_entry_in_a_roster_is_an_error(write, text):
    with pytest.raises(InputError, match="line 1"):
        read_roster_file(write(text), str.lower, None)


@pytest.mark.parametrize(
    ("text", "players"),
    [
        ("naranja y azul", "naranja|azul"),
        ("orange and blue and black", "orange|blue|black"),
        ("Ana e Inés", "Ana|Inés"),
        ("ANA Y LUIS", "ANA|LUIS"),
        ("one & two", "one|two"),
        ("one vs. two", "one|two"),
        ("one; two", "one|two"),
        ("naranja, azul y negro", "naranja|azul|negro"),
        ("one, two, and three", "one|two|three"),
        ("naranja, y, azul", "naranja|azul"),
        ("One and Two, Three", "One and Two|Three"),
        ("Three, One and Two,", "Three|One and Two"),
        ("One, Two E Three", "One|Two E Three"),
        ("x y z", "x|y|z"),
    ],
)
def test_a_conjunction_is_not_a_player(text, players):
    assert read(SET_UP.replace("[orange, blue]", text)).players == tuple(players.split("|"))
    assert read(kbscore("new", "--players", text).out).players == tuple(players.split("|"))


@pytest.mark.parametrize("text", ["One, Two and Three", "a y b"])
def test_a_conjunction_that_may_be_part_of_a_name_is_an_error(text):
    [(line, _rule, message)] = faults(SET_UP.replace("[orange, blue]", text))
    run = kbscore("new", "--players", text)
    assert (line, run.status, message.split(".")[0] in run.err) == (4, 2, True)


@pytest.mark.parametrize(
    ("text", "players"),
    [
        ("a y b\nresult: {a: 1, y: 2, b: 3}", ("a", "y", "b")),
        ("One, Two and Three\nresult: {One: 1, Two: 2, Three: 3}", ("One", "Two", "Three")),
        ("One, Two and Three\nresult: {One: 1, Two and Three: 2}", ("One", "Two and Three")),
        ("[one, and, two]\nresult: {one: 1, and: 2, two: 3}", ("one", "and", "two")),
    ],
)
def test_the_rest_of_the_file_settles_who_plays(text, players):
    assert read(f"players: {text}").players == players


@pytest.mark.parametrize("section", ['""', '" "', "~"])
@pytest.mark.parametrize(
    "board", ["sections: [tavern, %s, oasis, farm]", "sections: barn tower oasis farm, rotated: [%s]"]
)
def test_an_empty_section_makes_only_its_own_file_unusable(write, section, board):
    bad = write(f"board: {{{board % section}}}\nplayers: [orange, blue]\n", "bad.yaml")
    run = kbscore("validate", bad, write(SET_UP), "--format", "json")
    assert (run.status, [file["status"] for file in run.json["files"]]) == (2, ["unusable", "valid"])


def test_a_path_has_an_action_for_each_step_up_to_the_limit():
    def log(steps):
        return SET_UP + "turns: [grass wagon A1" + "-A1" * steps + "]"

    assert len(read(log(20_000)).turns[0].actions) == 20_000
    assert faults(log(20_001))[0][1] == "limit"


@pytest.mark.parametrize("actions", ["[B5, A5]", "B5 A5", "[]"])
def test_play_and_undo_leave_a_short_turn_that_stood_as_it_was(write, actions):
    text = SET_UP + f"turns:\n  - {{terrain: flores, actions: {actions}, stands: 'forgot, sorry'}}  # short\n"
    name = write(text)
    assert kbscore("play", name, "A6").status == 0
    assert [turn.actions[-1:] for turn in read(Path(name).read_text()).turns] == [
        read(SET_UP + "turns: [A6]").turns[0].actions
    ]
    assert kbscore("play", name, "--undo").status == 0
    assert Path(name).read_text() == text


def test_three_builds_after_a_short_turn_that_stood_start_the_next_turn(write):
    name = write(SET_UP + "turns:\n  - {terrain: flowers, actions: [B5, A5], stands: forgot the third}\n")
    assert kbscore("play", name, "L16", "L17", "K17").status == 0
    first, second = read(Path(name).read_text()).turns
    assert (len(first.actions), first.stands, second.player, len(second.actions)) == (2, "forgot the third", 1, 3)
